"""The package's table reader: CSV, xlsx, xls and ods, as an LMS writes them and as spreadsheets save them."""

import csv
import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from gabarito.errors import CourseError, Translatable
from gabarito.models.person import normalize_name

Lines = list[tuple[int, list[str]]]
"""Each row's line number and cells."""
ColumnTitles = Mapping[str, Sequence[str]]
"""By field name, the normalized titles that its column may have, in order of preference."""

MAX_HEADER_LINE = 30
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNSUPPORTED_FORMATS = {
    Translatable("a PDF"): rb"%PDF",
    Translatable("an HTML or XML page"): rb"(?i)\W*<(\?xml|!doctype|html|table|meta)",
}
_SAVE_ADVICE = Translatable("in a spreadsheet, use Save As with xlsx, ods or CSV UTF-8")


@dataclass
class Row:
    line_number: int
    cells: list[str]
    columns: dict[str, int]

    def __getitem__(self, field: str) -> str:
        """Return the cell's text without formula escapes, or an empty string if there is no such column."""
        text = " ".join(self.cells[self.columns[field]].split()) if field in self.columns else ""
        return re.sub(r"""^="(.*)"$|^'(?=[-=+@\d])""", r"\1", text)


@dataclass
class Table:
    path: Path
    header: list[str]
    columns: dict[str, int]
    """The column index of each field that the header has."""
    rows: list[Row]

    def build_error(self, row: Row, message: Translatable) -> CourseError:
        return CourseError(
            Translatable(
                "{file}, line {line}: {message}", file=self.path.name, line=row.line_number, message=message
            )
        )


def read_table(path: Path, titles: ColumnTitles, expected_titles: Translatable, limit_mb: float) -> Table:
    """Read the rows below the header, which is the early line that has the most of `titles`."""
    content = _read_content(path, limit_mb)
    is_workbook = content.startswith(_WORKBOOK_SIGNATURES)
    candidates = _parse_workbook(path, content) if is_workbook else _parse_csv(path, content)
    columns, lines = _find_header(candidates, titles)
    if not columns or any(_is_unsplit_line(cells, len(lines[0][1])) for _, cells in lines):
        # A spreadsheet in Portuguese opens a comma-separated file as one column, and saves it that way.
        text = "\n".join(";".join(cells).rstrip(";") for _, cells in candidates[0])
        columns, lines = _find_header([_split_cells(text, ","), lines], titles)
    if not columns:
        raise CourseError(
            Translatable(
                "{file} has no header line with {expected_titles}",
                file=path.name,
                expected_titles=expected_titles,
            )
        )
    header = [title.strip() for title in lines[0][1]]
    while not header[-1]:
        header.pop()
    table = Table(path, header, columns, [])
    for line_number, cells in lines[1:]:
        row = Row(line_number, (cells + [""] * len(header))[: len(header)], columns)
        if "".join(cells[len(lines[0][1]) :]).strip():
            raise table.build_error(
                row, Translatable("it has more cells than the header; quote text that has commas")
            )
        if not is_workbook and any(_contains_row(row.cells[index]) for index in columns.values()):
            raise table.build_error(
                row, Translatable("a cell spans several lines; look for a quote that is never closed")
            )
        is_repeated_header = all(normalize_name(row[field][:80]) in titles[field] for field in columns)
        if "".join(row.cells).strip() and not is_repeated_header:
            table.rows.append(row)
    return table


def _read_content(path: Path, limit_mb: float) -> bytes:
    try:
        size = path.stat().st_size
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                size = sum(member.file_size for member in archive.infolist())
        if size > limit_mb * 2**20:
            raise CourseError(
                Translatable(
                    "{file} unpacks to more than c.Gabarito.zip_mb = {limit_mb:g} MB",
                    file=path.name,
                    limit_mb=limit_mb,
                )
            )
        return path.read_bytes()
    except (OSError, zipfile.BadZipFile) as error:
        raise CourseError(
            Translatable("cannot read {path}: {reason}", path=path, reason=getattr(error, "strerror", error))
        ) from None


def _parse_workbook(path: Path, content: bytes) -> list[Lines]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [
            sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible
        ]
        sheets = [
            workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in names
        ]
    except CalamineError as error:
        raise CourseError(
            Translatable(
                "{file} is not a readable xlsx, xls or ods file ({error}); {advice}",
                file=path.name,
                error=error,
                advice=_SAVE_ADVICE,
            )
        ) from None
    return [[(n, [*map(_format_cell, row)]) for n, row in enumerate(rows, 1)] for rows in sheets] or [[]]


def _format_cell(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _parse_csv(path: Path, content: bytes) -> list[Lines]:
    """Return one reading for each delimiter."""
    for format_name, pattern in _UNSUPPORTED_FORMATS.items():
        if re.match(pattern, content):
            raise CourseError(
                Translatable(
                    "{file} is {format_name}, not a sheet; {advice}",
                    file=path.name,
                    format_name=format_name,
                    advice=_SAVE_ADVICE,
                )
            )
    text = from_bytes(content, cp_isolation=["utf_8", "cp1252", "utf_16"], threshold=1).best()
    if text is None:
        raise CourseError(
            Translatable(
                "{file} is not text in UTF-8, Windows-1252 or UTF-16; {advice}",
                file=path.name,
                advice=_SAVE_ADVICE,
            )
        )
    return [_split_cells(str(text), delimiter) for delimiter in ";,\t|"]


def _split_cells(text: str, delimiter: str) -> Lines:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    return [(reader.line_num, cells) for cells in reader]


def _find_header(candidates: list[Lines], titles: ColumnTitles) -> tuple[dict[str, int], Lines]:
    """Return the columns of the best header in `candidates`, and the lines from that header on."""
    headers = (
        (_find_columns(lines[index][1], titles), lines, index)
        for lines in candidates
        for index in range(len(lines[:MAX_HEADER_LINE]))
    )
    columns, lines, index = max(headers, key=lambda header: len(header[0]), default=({}, [], 0))
    return columns, lines[index:]


def _find_columns(cells: list[str], titles: ColumnTitles) -> dict[str, int]:
    header = [normalize_name(cell[:80]) for cell in cells]
    matches = {field: [header.index(t) for t in known if t in header] for field, known in titles.items()}
    return {field: indices[0] for field, indices in matches.items() if indices}


def _is_unsplit_line(cells: list[str], column_count: int) -> bool:
    return len(cells) == 1 < column_count <= cells[0].count(",") + 1 and not _contains_row(cells[0])


def _contains_row(cell: str) -> bool:
    return bool(re.search(r"[\r\n].*[;,\t]", cell))
