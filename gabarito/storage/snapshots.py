"""Consistent copies of the gradebook."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gabarito.errors import CourseError, Translatable
from gabarito.utils.files import replace_atomically


def copy_database(source_path: Path, target_path: Path) -> None:
    """Copy the state of one instant, even while a marker is saving."""
    try:
        with (
            replace_atomically(target_path) as temporary_path,
            closing(sqlite3.connect(source_path)) as source,
            closing(sqlite3.connect(temporary_path)) as target,
        ):
            source.backup(target)
    except sqlite3.Error as error:
        raise CourseError(
            Translatable(
                "the gradebook cannot be copied: {error} ({source_path})",
                error=error,
                source_path=source_path,
            )
        ) from None
