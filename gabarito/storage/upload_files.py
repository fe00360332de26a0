"""Copying an upload's files into a directory, and listing them there."""

import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from gabarito.models.submission import TIMESTAMP
from gabarito.models.version import UploadedFile


def list_stored_files(directory: Path) -> list[UploadedFile]:
    """Return the student's files in `directory`, which exclude `timestamp.txt`."""
    paths = (
        path for path in sorted(directory.rglob("*")) if path.is_file() and path != directory / TIMESTAMP
    )
    return [UploadedFile(path.relative_to(directory).parts, path) for path in paths]


def copy_files(files: Iterable[UploadedFile], directory: Path) -> None:
    """Copy `files` into the new `directory`. A file whose path is taken goes under `outro-<n>/`."""
    directory.mkdir(parents=True)
    for index, file in enumerate(files, 1):
        target, suffixes = directory.joinpath(*file.parts), count(index)
        while _is_path_taken(target, directory):
            target = directory.joinpath(f"outro-{next(suffixes)}", *file.parts)
        if target.parent != directory:
            target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, target)


def _is_path_taken(target: Path, directory: Path) -> bool:
    """A student's own `timestamp.txt` must never be read as the submission time."""
    parts = target.relative_to(directory).parts
    parents = (directory.joinpath(*parts[:length]) for length in range(1, len(parts)))
    return parts[0].lower() == TIMESTAMP or target.exists() or any(parent.is_file() for parent in parents)
