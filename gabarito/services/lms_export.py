"""Matching the rows of an LMS sheet to students, so that its adapter can fill in their final grades."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gabarito.errors import CourseError, Translatable
from gabarito.ingest.identity import StudentMatcher
from gabarito.ingest.student_index import StudentIndex
from gabarito.lms.base import GradeRow, LmsAdapter, Sheet
from gabarito.lms.sheets import read_sheet
from gabarito.models.assignment import Assignment
from gabarito.models.collect_notices import SheetNotice
from gabarito.models.grade import GradeStatus
from gabarito.models.notice import Notice
from gabarito.models.person import Student
from gabarito.models.version import VersionHistory
from gabarito.scoring.lateness import compute_lateness
from gabarito.services.summaries import load_grade_summaries
from gabarito.storage.course import Course
from gabarito.storage.roster import load_collection, read_roster


@dataclass(frozen=True)
class BlankGrade:
    student: str
    """The student id, or the name or line of a row that matches no student."""
    assignment_name: str
    reason: Notice


@dataclass
class ExportResult:
    path: Path
    written_count: int = 0
    blank: list[BlankGrade] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


def fill_lms_sheet(
    course: Course,
    assignments: Sequence[Assignment],
    path: Path,
    column_title: str | None,
    result: ExportResult,
) -> tuple[str, str]:
    """Return the default name and the text of the file to upload, and add the details to `result`."""
    sheet = read_sheet(path, course.settings)
    if sheet.adapter is None:
        raise CourseError(
            Translatable("{file} is neither a Moodle worksheet nor a Canvas gradebook", file=path.name)
        )
    students = read_roster(course)
    sources = {name: _list_sources(course, name, sheet.adapter, students) for name in course.names}
    names = sheet.adapter.select_assignments(sheet, [assignment.name for assignment in assignments], sources)
    grades = {a.name: _match_rows(course, a, sheet, result) for a in assignments if a.name in names}
    filled = sheet.adapter.fill_sheet(sheet, grades, column_title)
    result.written_count += filled.written_count
    result.notices += filled.notices
    result.blank += [BlankGrade(s.student_id, s.assignment_name, reason) for s, reason in filled.skipped]
    prefix = f"{names[0]}-" if len(names) == 1 else ""
    return f"{prefix}{sheet.adapter.name}.csv", filled.text


def _list_sources(
    course: Course, assignment_name: str, adapter: LmsAdapter, students: Mapping[str, Student]
) -> set[str]:
    """A group's upload counts as coming from the id that its submitter has in the roster."""
    sources: set[str] = set()
    if not (directories := course.list_submissions(assignment_name)):
        return sources
    histories = load_collection(course, assignment_name).histories
    for student_id in directories.keys() & histories.keys():
        lms_id = students.get(student_id, Student()).keys.get(adapter.get_key_kind(assignment_name))
        for version in histories[student_id].versions.values():
            if not version.other_assignment or version is histories[student_id].current:
                sources.add(
                    adapter.format_source(lms_id) if version.is_group_upload and lms_id else version.source
                )
    return sources


def _match_rows(course: Course, assignment: Assignment, sheet: Sheet, result: ExportResult) -> list[GradeRow]:
    """Return the rows whose student has a final grade. The other rows and students go to `result.blank`."""
    summaries = load_grade_summaries(course, assignment)
    histories = load_collection(course, assignment.name).histories
    rows = {sheet.build_person(row, assignment.name): row for row in sheet.rows}
    matches = StudentMatcher(StudentIndex(course, read_roster(course))).match_people(list(rows))
    grade_rows = []
    for person, row in rows.items():
        student_id = matches.student_ids.get(person, "")
        summary = summaries.get(student_id)
        if summary and summary.is_final:
            history = histories.get(student_id, VersionHistory())
            grade_row = GradeRow(row, summary, history, histories.get(summary.submitter_id, history))
            if not _has_uncollected_evidence(course, grade_row):
                grade_rows.append(grade_row)
                continue
            reason = Notice(SheetNotice.SHEET_NOT_COLLECTED)
        elif person.name and person in matches.doubts:
            reason = matches.doubts[person]
        else:
            reason = Notice(summary.status if summary else GradeStatus.MISSING)
        student = student_id or person.name or f"line {row.row.line_number}"
        result.blank.append(BlankGrade(student, assignment.name, reason))
    no_row = Notice(SheetNotice.NO_ROW, {"file": sheet.table.path.name})
    for student_id in sorted(summaries.keys() - matches.student_ids.values()):
        if summaries[student_id].status is not GradeStatus.MISSING:
            result.blank.append(BlankGrade(student_id, assignment.name, no_row))
    return grade_rows


def _has_uncollected_evidence(course: Course, grade_row: GradeRow) -> bool:
    """Whether the row has a draft status, a time or an extension that would change the grade if collected."""
    row, summary, current = grade_row.sheet_row, grade_row.summary, grade_row.submitter_history.current
    if (
        row.is_draft
        and current
        and current.feedback_directory
        and not any(v.is_draft for v in grade_row.submitter_history.versions.values())
    ):
        return True
    lateness = summary.lateness
    if lateness.due_date is None:
        return False
    due_date = max(lateness.due_date, row.due_date or lateness.due_date)
    submitted_at = lateness.submitted_at
    if not submitted_at and current and current.feedback_directory and not current.submitted_at:
        submitted_at = row.submitted_at
    return (
        compute_lateness(submitted_at, due_date, summary.maximum, course.settings).penalty != lateness.penalty
    )
