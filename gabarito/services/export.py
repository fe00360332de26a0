"""`gabarito export`: final grades as CSV, or filled into the LMS's own sheet."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment
from gabarito.models.notice import Notice
from gabarito.reporting import tables
from gabarito.services.lms_export import BlankGrade, ExportResult, fill_lms_sheet
from gabarito.services.students import load_student_profiles
from gabarito.services.summaries import load_grade_summaries
from gabarito.services.table_output import is_workbook_path, write_export, write_table
from gabarito.storage.course import Course

Grouping = Literal["assignment", "question"]


def export_grades(
    course: Course,
    assignments: Sequence[Assignment],
    *,
    by: Grouping = "assignment",
    scale: int = 100,
    sheet: Path | None = None,
    output: Path | None = None,
    column: str | None = None,
    excel: bool = False,
) -> ExportResult:
    """Export `assignments`, or all. Of several, those without submissions are skipped.

    `excel` selects the semicolons and decimal commas of Brazilian Excel.
    """
    selected = list(assignments) or course.get_assignments()
    if len(selected) > 1:
        selected = [assignment for assignment in selected if course.has_submissions(assignment.name)]
    if not selected:
        raise CourseError(Translatable("there are no submissions yet; start with gabarito collect"))
    if sheet and by == "question":
        raise CourseError(
            Translatable("an LMS sheet takes one grade for each assignment; omit --by or --sheet")
        )
    result = ExportResult(course.exports)
    if sheet:
        file_name, text = fill_lms_sheet(course, selected, sheet, column, result)
        result.path = _select_path(course, output, file_name)
        if result.path.exists() and result.path.samefile(sheet):
            raise CourseError(
                Translatable("{path} is the sheet being read; name another file with -o", path=result.path)
            )
        if is_workbook_path(result.path):
            raise CourseError(
                Translatable(
                    "the LMS imports only CSV, not {file}; name a .csv file with -o", file=result.path.name
                )
            )
        write_export(result.path, text)
    elif column:
        raise CourseError(Translatable("--column takes one assignment and a Canvas gradebook as --sheet"))
    else:
        prefix = f"{selected[0].name}-" if len(selected) == 1 else ""
        result.path = _select_path(
            course, output, prefix + ("grades.csv" if by == "assignment" else "questions.csv")
        )
        write_table(result.path, _build_rows(course, selected, by, scale, result), excel)
    return result


def _select_path(course: Course, output: Path | None, file_name: str) -> Path:
    return output if output and not output.is_dir() else (output or course.exports) / file_name


def _build_rows(
    course: Course, assignments: list[Assignment], by: Grouping, scale: int, result: ExportResult
) -> Iterator[tables.Values]:
    yield [*tables.IDENTITY_COLUMNS, *(tables.QUESTION_COLUMNS if by == "question" else tables.TOTAL_COLUMNS)]
    profiles = load_student_profiles(course)
    for assignment in assignments:
        for student_id, summary in load_grade_summaries(course, assignment).items():
            if summary.is_final:
                result.written_count += 1
            else:
                result.blank.append(BlankGrade(student_id, assignment.name, Notice(summary.status)))
            profile = profiles[student_id]
            identity = [student_id, profile.name, profile.enrolment, profile.email, assignment.name]
            if by == "question":
                yield from (
                    [*identity, *row] for row in tables.build_question_rows(assignment, summary, scale)
                )
            else:
                yield [*identity, *tables.build_total_row(summary, scale)]
