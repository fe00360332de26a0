"""Reading a roster or the sheet of any LMS."""

from collections import Counter
from pathlib import Path

from gabarito.config.settings import Settings
from gabarito.errors import CourseError, Translatable
from gabarito.lms.base import Sheet, SheetRow
from gabarito.lms.columns import PERSON_TITLES, list_student_rows, read_group_name, read_name, read_person
from gabarito.lms.registry import ADAPTERS
from gabarito.lms.tables import Table, read_table
from gabarito.models.notice import Notice
from gabarito.models.person import normalize_name, normalize_number

_TITLES = {
    field: titles.split()
    for column_titles in (PERSON_TITLES, *(adapter.column_titles for adapter in ADAPTERS))
    for field, titles in column_titles.items()
}


def read_sheet(path: Path, settings: Settings) -> Sheet:
    expected_titles = Translatable("Nome and Matrícula, or the columns of an LMS sheet")
    table = read_table(path, _TITLES, expected_titles, settings.zip_mb)
    adapter = next((adapter for adapter in ADAPTERS if adapter.is_own_table(table)), None)
    notices: list[Notice] = []
    rows = adapter.read_rows(table, settings.timezone, notices) if adapter else _read_roster_rows(table)
    if not rows:
        raise CourseError(Translatable("{file} has a header but no students", file=path.name))
    rows = _remove_duplicate_rows(table, rows)
    _remove_shared_keys(rows)
    return Sheet(table, adapter, rows, notices)


def _read_roster_rows(table: Table) -> list[SheetRow]:
    if not table.columns.keys() & {"name", "first_name"}:
        raise CourseError(
            Translatable("{file} has no column of names; give it the title Nome", file=table.path.name)
        )
    number_field, rows = "enrolment" if "enrolment" in table.columns else "id", []
    for row in list_student_rows(table):
        if not normalize_name(read_name(row)):
            raise table.build_error(row, Translatable("the student has no name"))
        person = read_person(table, row, read_name(row), row[number_field], notices=None)
        rows.append(SheetRow(row, person, group_name=read_group_name(row)))
    return rows


def _remove_duplicate_rows(table: Table, rows: list[SheetRow]) -> list[SheetRow]:
    unique_rows: dict[str, SheetRow] = {}
    for row in rows:
        person = row.person
        number = row.lms_id or normalize_number(person.enrolment)
        key = number or (person.email and person.email + person.name) or f"line {row.row.line_number}"
        first = unique_rows.setdefault(key, row)
        if normalize_name(first.person.name) != normalize_name(person.name):
            raise table.build_error(
                row.row,
                Translatable(
                    "{name} has the number of line {line}, {number}",
                    name=person.name,
                    line=first.row.line_number,
                    number=number,
                ),
            )
        if first.group_name != row.group_name:
            raise table.build_error(
                row.row,
                Translatable(
                    "{name} has another group on line {line}; keep one of the rows",
                    name=person.name,
                    line=first.row.line_number,
                ),
            )
    return list(unique_rows.values())


def _remove_shared_keys(rows: list[SheetRow]) -> None:
    """An address or a number that several rows share identifies none of them."""
    counts = Counter(item for row in rows for item in row.person.keys.items())
    for row in rows:
        row.person.keys = {kind: key for kind, key in row.person.keys.items() if counts[kind, key] == 1}
