"""Writing an exported table, in the format that its file name has."""

from collections.abc import Iterable
from pathlib import Path

from gabarito.errors import CourseError, Translatable
from gabarito.reporting.tables import Values, format_row
from gabarito.utils.files import write_file
from gabarito.utils.tables import to_csv
from gabarito.utils.workbook import build_workbook

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", "")


def is_workbook_path(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def write_table(path: Path, rows: Iterable[Values], excel: bool) -> None:
    """`excel` selects the semicolons and decimal commas of Brazilian Excel for a CSV file."""
    if is_workbook_path(path):
        write_export(path, build_workbook(list(rows)))
    else:
        decimal_mark, delimiter = (",", ";") if excel else (".", ",")
        write_export(path, to_csv([format_row(row, decimal_mark) for row in rows], delimiter))


def write_export(path: Path, content: str | bytes) -> None:
    """Refuse to replace a file that is not a table, such as the gradebook or a notebook."""
    try:
        if path.is_file() and path.resolve().suffix.lower() not in _TABLE_SUFFIXES:
            raise CourseError(
                Translatable("{path} exists and is not a table; name a .csv or .xlsx file with -o", path=path)
            )
        write_file(path, content)
    except (OSError, RuntimeError) as error:  # RuntimeError is a symlink loop
        raise CourseError(
            Translatable("cannot write {path}: {reason}", path=path, reason=getattr(error, "strerror", error))
        ) from None
