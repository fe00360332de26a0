"""Canvas: the zip of submissions, the gradebook, and the export of a group set.

The formats are those of lib/content_zipper.rb and lib/gradebook_importer.rb.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import tzinfo

from gabarito.errors import CourseError, Translatable
from gabarito.lms.base import FilledSheet, GradeRow, LmsAdapter, ParsedPath, Sheet, SheetRow, UploadName
from gabarito.lms.columns import read_group_name, read_lms_id, read_maximum, read_name, read_person
from gabarito.lms.tables import Row, Table
from gabarito.models.collect_notices import SheetNotice
from gabarito.models.notice import Notice
from gabarito.models.person import Person, normalize_name, normalize_number, split_words
from gabarito.scoring.rounding import format_fixed, format_points, scale_score
from gabarito.utils.tables import escape_formula, to_csv

_UPLOAD_NAME = re.compile(
    r"(?:(?P<name>[^\WA-Z]+?)_)??(?P<late>LATE_|late_)?(?P<id>[1-9]\d*|anon_[A-Za-z0-9]{5})_"
    r"(?:(?P<upload>[1-9]\d*)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_NON_STUDENT_NAMES = {"pointspossible", "studenttest", "alunotestar"}
_EXCUSED_VALUES = ("EX", "N/A")
_OTHER_ACTIVITY = re.compile(r"\b(quiz|prova|exame?|teste?|questionario|forum|leitura|reading)\b")


class CanvasAdapter(LmsAdapter):
    name = "canvas"
    column_titles = {"section": "section", "canvas_user_id": "canvasuserid", "sis_user_id": "userid"}

    def parse_upload_name(self, component: str) -> UploadName | None:
        if not (match := _UPLOAD_NAME.fullmatch(component)):
            return None
        return UploadName(
            match["id"],
            match["name"] or "",
            match["file"],
            upload_id=match["upload"] or "",
            is_id_stable=match["id"].isdecimal(),
            is_late=bool(match["late"]),
        )

    def is_own_download(self, files: Sequence[ParsedPath], people: Collection[Person]) -> bool:
        """E-mailed names such as `atividade_1_20270001_ana.ipynb` have Canvas's format, so each id is tested."""
        files_by_id = defaultdict(list)
        for file in files:
            files_by_id[file.name.lms_id].append(file)
        known_ids = {person.keys.get(self.name) for person in people}
        enrolments = {person.number_key for person in people}
        upload_counts = Counter(upload for upload, _ in {(f.name.upload_id, f.name.lms_id) for f in files})
        confirmed_count = refuted_count = 0
        for lms_id, own_files in files_by_id.items():
            if lms_id in known_ids:
                confirmed_count += 1
            elif _has_contradiction(own_files, enrolments, upload_counts):
                refuted_count += 1
            elif any(map(_has_matching_name, own_files)):
                confirmed_count += 1
        if confirmed_count or refuted_count:
            return confirmed_count > refuted_count
        if len(files_by_id) > 1:
            return True
        # A single id is an assignment's number if it has one digit, several notebooks, or an unrelated `NOME`.
        signatures = [file.signature for file in files if file.signature]
        return len(files[0].name.lms_id) > 1 and signatures in ([], [("", "")])

    def is_own_table(self, table: Table) -> bool:
        if "canvas_user_id" in table.columns:
            return True
        return {"id", "section"} <= table.columns.keys() and not {"student", "lastname"}.isdisjoint(
            map(normalize_name, table.header)
        )

    def read_rows(self, table: Table, timezone: tzinfo, notices: list[Notice]) -> list[SheetRow]:
        sheet_rows = []
        for row in table.rows:
            lms_id = row["canvas_user_id"] or row["id"]
            if lms_id and normalize_name(read_name(row)) not in _NON_STUDENT_NAMES:
                name = " ".join(reversed(read_name(row).split(", ", 1)))
                person = read_person(table, row, name, row["enrolment"] or row["sis_user_id"], notices)
                sheet_rows.append(
                    SheetRow(row, person, read_lms_id(table, row, lms_id), group_name=read_group_name(row))
                )
        return sheet_rows

    def find_excused_ids(self, sheet: Sheet, assignment_name: str) -> list[str] | None:
        try:
            index = _find_column(sheet.table, assignment_name, None)
        except CourseError:
            return None
        return [row.lms_id for row in sheet.rows if row.row.cells[index].strip().upper() in _EXCUSED_VALUES]

    def fill_sheet(
        self, sheet: Sheet, grades: Mapping[str, Sequence[GradeRow]], column_title: str | None
    ) -> FilledSheet:
        """Keep only the identity columns and the filled ones: Canvas would revert later changes in the others."""
        table, filled = sheet.table, FilledSheet()
        if column_title and len(grades) > 1:
            raise CourseError(
                Translatable(
                    "--column {column_title!r} takes one assignment; name it", column_title=column_title
                )
            )
        if table.header[0] not in ("Student", "LastName") or "section" not in table.columns:
            raise CourseError(
                Translatable(
                    "Canvas cannot import a sheet whose first column is {title!r}; export the gradebook again",
                    title=table.header[0],
                )
            )
        points_row = _find_points_row(table)
        indices = {name: _find_column(table, name, column_title) for name in grades}
        if len(set(indices.values())) < len(indices):
            raise CourseError(
                Translatable(
                    "two assignments fit one column of {file}; name one, with --column", file=table.path.name
                )
            )
        for name, index in indices.items():
            maximum = read_maximum(table, points_row, points_row.cells[index])
            parameters = {
                "assignment": name,
                "column": table.header[index],
                "maximum": format_points(maximum),
            }
            filled.notices.append(Notice(SheetNotice.COLUMN_FILLED, parameters))
            for grade_row in grades[name]:
                cells, summary = grade_row.sheet_row.row.cells, grade_row.summary
                if (value := cells[index].strip().upper()) in _EXCUSED_VALUES:
                    filled.skipped.append((summary, Notice(SheetNotice.EXCUSED, {"value": value})))
                else:
                    cells[index] = format_fixed(scale_score(summary.score, summary.maximum, maximum))
                    filled.written_count += 1
        for sheet_row in sheet.rows:
            for index, name in enumerate(sheet_row.row.cells[: table.columns["id"]]):
                if not re.fullmatch('="[^"]*"', name):
                    sheet_row.row.cells[index] = escape_formula(name)
        kept_indices = sorted({*range(table.columns["section"] + 1), *indices.values()})
        lines = [table.header, *(row.cells for row in table.rows)]
        # Canvas compares the first title as it is, so there is no byte-order mark.
        filled.text = to_csv(([cells[index] for index in kept_indices] for cells in lines), bom=False)
        return filled


def _has_contradiction(
    files: list[ParsedPath], enrolments: set[str], upload_counts: Counter[str | None]
) -> bool:
    """In Canvas a user id has one name and one author, and an upload id is unique across the site."""
    signatures = [file.signature for file in files if file.signature]
    typed_numbers = {normalize_number(number) for _, number in signatures}
    upload_ids = [file.name.upload_id for file in files if file.name.upload_id]
    return (
        len({file.name.display_name for file in files}) > 1
        or len({normalize_name(name) for name, _ in signatures} - {""}) > 1
        or any(
            len(n) < 2 or upload_counts[n] > 1 or n in enrolments or n in typed_numbers for n in upload_ids
        )
    )


def _has_matching_name(file: ParsedPath) -> bool:
    """Whether the prefix is empty, as in anonymous grading, or contains a word of `NOME`."""
    prefix = normalize_name(file.name.display_name)
    typed_words = split_words(file.signature[0]) if file.signature else ()
    return not prefix or file.name.is_late or any(len(word) > 2 and word in prefix for word in typed_words)


def _find_points_row(table: Table) -> Row:
    for row in table.rows:
        if normalize_name(row.cells[0]) == "pointspossible":
            return row
    raise CourseError(
        Translatable("{file} has no Points Possible row; export the gradebook again", file=table.path.name)
    )


def _find_column(table: Table, assignment_name: str, column_title: str | None) -> int:
    """Canvas writes an assignment's column title as `Title (id)`."""
    matches = {index: re.fullmatch(r"(.*) \((\d+)\)", title) for index, title in enumerate(table.header)}
    titles = {index: match for index, match in matches.items() if match}
    if column_title:
        expected = normalize_name(column_title)
        indices = [
            i for i, title in titles.items() if expected in map(normalize_name, (title[0], *title.groups()))
        ]
        indices = indices or [
            i for i, title in titles.items() if _has_words(title[1], split_words(column_title))
        ]
    else:
        topic = tuple(word for word in split_words(assignment_name) if not word.isdigit())
        indices = [index for index, title in titles.items() if _has_words(title[1], topic)]
        indices = [
            index for index in indices if not _OTHER_ACTIVITY.search(" ".join(split_words(titles[index][1])))
        ]
    if len(indices) == 1:
        return indices[0]
    choices = "; ".join(titles[index][0] for index in indices or titles) or "it has no assignments"
    raise CourseError(
        Translatable(
            "{count} columns of {file} fit {title}; export {assignment} alone, with "
            "--column and a title or its id ({choices})",
            count=len(indices),
            file=table.path.name,
            title=column_title or assignment_name,
            assignment=assignment_name,
            choices=choices,
        )
    )


def _has_words(title: str, words: tuple[str, ...]) -> bool:
    """`TFIDF` and `TF-IDF` both have the words of tf-idf; `Tarefa 10` does not have those of `Tarefa 1`."""
    return bool(words and re.search(rf"\b{' ?'.join(words)}\b", " ".join(split_words(title))))
