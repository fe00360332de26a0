"""Moodle: the zip of submissions, the offline grading worksheet, and the zip of feedback files.

The formats are those of mod/assign: classes/downloader.php, gradingtable.php and feedback/offline/.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, tzinfo

from gabarito.errors import CourseError, Translatable
from gabarito.lms.base import FilledSheet, GradeRow, LmsAdapter, Sheet, SheetRow, UploadName
from gabarito.lms.columns import (
    list_student_rows,
    read_group_name,
    read_lms_id,
    read_maximum,
    read_name,
    read_person,
)
from gabarito.lms.dates import parse_date_column
from gabarito.lms.tables import Row, Table
from gabarito.models.collect_notices import SheetNotice
from gabarito.models.notice import Notice
from gabarito.models.person import normalize_name
from gabarito.scoring.rounding import format_fixed, format_points, round_points, scale_score
from gabarito.utils.tables import escape_formula, to_csv

_UPLOAD_NAME = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+(?P<separator>_|$)(?P<file>.*)")
# These follow the language packs en, pt_br, pt, es and es_mx.
_DRAFT_STATUSES = ("draft", "rascunho", "trabalhoemcurso", "borrador", "reopened", "reabert", "reabierto")
_NO_GROUP = re.compile(
    r"defaultgroup|grupo(padrao|predefinido|predeterminado|pordefecto)|.*(member|membro|miembro)(of|de).*"
)
_EXTENSION = re.compile(
    r"(?i)(?:extens|prorroga|pr[oó]rroga|prazo prolongado|plazo ampliado)\D*?\b(?:until|at[eé]|hasta)\b:?(.*)"
)


class MoodleAdapter(LmsAdapter):
    name = "moodle"
    has_ids_per_assignment = True
    column_titles = {
        "participant": "identificador identifier",
        "status": "status estado estatus",
        "due_date": "duedate datadeentrega datalimiteparasubmetertrabalhos datadeentregaprevista fechadeentrega",
        "grade": "nota grade calificacion avaliacao",
        "maximum": "notamaxima maximumgrade calificacionmaxima",
        "editable": "notapodeseralterada anotapodeseralterada gradecanbechanged lacalificacionpuedesercambiada "
        "lacalificacionpuedecambiarse",
        "submitted_at": "ultimamodificacaoenvio ultimamodificacaosubmissao ultimaatualizacaosubmissao "
        "lastmodifiedsubmission ultimamodificacionentrega ultimamodificacionenvio",
        "graded_at": "ultimamodificacaonota ultimamodificacaoavaliacao ultimaatualizacaoavaliacao "
        "lastmodifiedgrade ultimamodificacioncalificacion",
    }

    def parse_upload_name(self, component: str) -> UploadName | None:
        if not (match := _UPLOAD_NAME.fullmatch(component)):
            return None
        name = match["name"]
        return UploadName(
            match["id"],
            name,
            match["file"],
            is_name_hidden=normalize_name(name) in ("participant", "participante"),
            feedback_directory=_format_feedback_directory(name, match["id"]) + match["separator"],
        )

    def split_group_prefix(self, display_name: str) -> list[tuple[str, str]]:
        """Before version 4.1, each member has a copy named `<group>-<member>`. Since then, only the group is named."""
        splits = [
            (display_name[: m.start()], display_name[m.end() :]) for m in re.finditer("-", display_name)
        ]
        return [(_filter_group_name(group_name) or "", name) for group_name, name in splits]

    def is_own_table(self, table: Table) -> bool:
        fields = table.columns.keys()
        return "participant" in fields and bool(fields & {"maximum", "submitted_at", "graded_at"})

    def read_rows(self, table: Table, timezone: tzinfo, notices: list[Notice]) -> list[SheetRow]:
        _require_submission_times(table)
        rows, sheet_rows = list_student_rows(table), []
        cells = [(row, text) for row in rows for text in (row["submitted_at"], _get_due_date_text(row))]
        dates = parse_date_column(table, cells, timezone, prefers_day_first=not _is_english(table))
        for row, submitted_at, due_date in zip(rows, dates[::2], dates[1::2], strict=True):
            lms_id = read_lms_id(table, row, re.sub(r"(?i)^participante? ?", "", row["participant"]))
            person = read_person(table, row, read_name(row), row["enrolment"], notices)
            is_draft = normalize_name(row["status"]).startswith(_DRAFT_STATUSES)
            sheet_rows.append(
                SheetRow(
                    row,
                    person,
                    lms_id,
                    submitted_at,
                    due_date,
                    is_draft,
                    _filter_group_name(read_group_name(row)),
                    _format_feedback_directory(person.name or "Participant", lms_id),
                )
            )
        return sheet_rows

    def select_assignments(
        self, sheet: Sheet, requested: Sequence[str], sources: Mapping[str, Collection[str]]
    ) -> list[str]:
        """Participant ids are unique to one assignment, so they identify it."""
        file_name = sheet.table.path.name
        sheet_sources = {self.format_source(row.lms_id) for row in sheet.rows}
        owners = [name for name, collected in sources.items() if sheet_sources.intersection(collected)]
        selected = [name for name in requested if name in owners]
        if len(selected) == 1:
            return selected
        if owners and not selected:
            raise CourseError(
                Translatable(
                    "{file} is the worksheet of {owner}, not of {requested}",
                    file=file_name,
                    owner=owners[0],
                    requested=", ".join(requested),
                )
            )
        if len(requested) > 1:
            raise CourseError(
                Translatable(
                    "the ids in {file} match no single assignment; name the assignment", file=file_name
                )
            )
        if any(source.startswith(self.format_source("")) for source in sources.get(requested[0], ())):
            raise CourseError(
                Translatable(
                    "{file} shares no id with {assignment}: it is of another assignment or class",
                    file=file_name,
                    assignment=requested[0],
                )
            )
        return list(requested)

    def fill_sheet(
        self, sheet: Sheet, grades: Mapping[str, Sequence[GradeRow]], column_title: str | None
    ) -> FilledSheet:
        """Return the worksheet as Moodle reads it by default: UTF-8, with commas."""
        table, filled = sheet.table, FilledSheet()
        if column_title:
            raise CourseError(
                Translatable(
                    "--column {column_title!r} needs a Canvas gradebook as --sheet", column_title=column_title
                )
            )
        if not {"grade", "maximum", "graded_at"} <= table.columns.keys():
            raise CourseError(
                Translatable(
                    "{file} lacks the grade, its maximum or its date; set the assignment to be graded in "
                    "points, and download the worksheet again",
                    file=table.path.name,
                )
            )
        (grade_rows,) = grades.values()
        for grade_row in grade_rows:
            if reason := self._find_skip_reason(grade_row):
                filled.skipped.append((grade_row.summary, reason))
            else:
                _write_grade(table, grade_row, filled)
        # Moodle imports the columns after the grade's date, the marker's comments, so they are not escaped.
        end = table.columns["graded_at"]
        rows = ([*map(escape_formula, row.row.cells[:end]), *row.row.cells[end:]] for row in sheet.rows)
        filled.text = to_csv([table.header, *rows])
        return filled

    def _find_skip_reason(self, grade_row: GradeRow) -> Notice | None:
        row, history = grade_row.sheet_row, grade_row.history
        if normalize_name(row.row["editable"]) in ("no", "nao"):
            return Notice(SheetNotice.GRADE_LOCKED)
        current = history.current
        is_individual = current and current.feedback_directory and not current.is_group_upload
        if current and is_individual and current.source != self.format_source(row.lms_id):
            return Notice(SheetNotice.OTHER_PARTICIPANT, {"source": current.feedback_directory})
        versions = list(history.versions.values())
        if row.group_name:  # Every member's row has the time of the group's submission.
            versions += grade_row.submitter_history.versions.values()
        times = [version.submitted_at for version in versions if version.submitted_at]
        is_uncollected = not versions and history is not grade_row.submitter_history
        if row.submitted_at and (is_uncollected or (times and row.submitted_at > max(times))):
            return Notice(SheetNotice.RESUBMITTED)
        return None


def _format_feedback_directory(name: str, lms_id: str) -> str:
    """The importer splits the name at underscores, and reads only the id and the plugin."""
    return re.sub(r"[_/\\]", " ", name) + f"_{lms_id}_assignsubmission_file"


def _filter_group_name(name: str | None) -> str | None:
    """Students without a group, or with several, are not one another's partners."""
    return "" if name and _NO_GROUP.fullmatch(normalize_name(name)) else name


def _is_english(table: Table) -> bool:
    return normalize_name(table.header[table.columns["participant"]]) == "identifier"


def _require_submission_times(table: Table) -> None:
    """Without this check, a title from an unknown language pack would waive every late penalty."""
    unknown_titles = [
        title
        for index, title in enumerate(table.header)
        if index not in table.columns.values() and re.search(r"(?i)(modifi|a[ct]+ualiza).*\(", title)
    ]
    if unknown_titles and "submitted_at" not in table.columns:
        raise CourseError(
            Translatable(
                "{file} has the unknown column title {title!r}; set Moodle to English, Portuguese or "
                "Spanish and download the worksheet again",
                file=table.path.name,
                title=unknown_titles[0],
            )
        )


def _get_due_date_text(row: Row) -> str:
    """An extension is the last part of the status. It replaces the due date, which reflects overrides."""
    match = _EXTENSION.search(row["status"])
    return match[1].strip(" -") if match else row["due_date"]


def _write_grade(table: Table, grade_row: GradeRow, filled: FilledSheet) -> None:
    row, summary = grade_row.sheet_row.row, grade_row.summary
    decimal_mark = "." if _is_english(table) else ","
    maximum = read_maximum(table, row, row["maximum"], decimal_mark)
    grade = scale_score(summary.score, summary.maximum, maximum)
    if round_points(grade) > round_points(maximum):
        parameters = {"student_id": summary.student_id, "maximum": format_points(maximum)}
        filled.notices.append(Notice(SheetNotice.GRADE_CAPPED, parameters))
    row.cells[table.columns["grade"]] = format_fixed(min(grade, maximum), decimal_mark)
    if time := _compute_graded_time(table, grade_row.sheet_row):
        row.cells[table.columns["graded_at"]] = time.isoformat()
    elif Notice(SheetNotice.UPLOAD_ORDER) not in filled.notices:
        filled.notices.append(Notice(SheetNotice.UPLOAD_ORDER))
    filled.written_count += 1


def _compute_graded_time(table: Table, row: SheetRow) -> datetime | None:
    """Return the `Last modified (grade)` with which the row imports before or after the feedback zip.

    Moodle skips a row whose grade record is more than a minute newer than that cell, and parses the cell as
    English. The feedback zip creates the record with the submission's time, so that time is sufficient.
    A grade that somebody changed in Moodle after the download is still newer, and is still protected.
    """
    if not (row.submitted_at and row.submitted_at.tzinfo):
        return None
    try:
        cells = [(row.row, row.row["graded_at"])]
        (graded_at,) = parse_date_column(table, cells, row.submitted_at.tzinfo, not _is_english(table))
    except CourseError:
        return None
    return max(row.submitted_at, graded_at or row.submitted_at)
