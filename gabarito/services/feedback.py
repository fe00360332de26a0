"""`gabarito feedback`: a page for each submitted notebook, and a zip for the LMS."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment
from gabarito.models.grade import GradeStatus
from gabarito.reporting.feedback import render_feedback
from gabarito.reporting.i18n import get_translator
from gabarito.scoring.grades import remove_adjustment
from gabarito.services.groups import load_group_uploads, load_submission_members
from gabarito.services.rubrics import load_rubric_marks
from gabarito.services.students import load_student_profiles
from gabarito.services.summaries import load_grade_summaries
from gabarito.storage.course import Course
from gabarito.storage.roster import load_feedback_directories
from gabarito.storage.timestamps import copy_exchange_files
from gabarito.utils.files import build_zip, write_file
from gabarito.utils.progress import show_status, track_progress


@dataclass
class FeedbackResult:
    page_count: int = 0
    provisional_count: int = 0
    archives: list[Path] = field(default_factory=list)
    ungraded: list[tuple[str, str]] = field(default_factory=list)
    """The student id and assignment name of each submission that has no page."""
    omitted_from_archive: list[tuple[str, str]] = field(default_factory=list)
    """The same for each page whose submission did not come from Moodle."""


def write_feedback(
    course: Course, assignments: Sequence[Assignment], student_ids: Sequence[str] = ()
) -> FeedbackResult:
    """Write the pages of `student_ids`, or of everybody. The zip always has the whole class."""
    member_ids = {
        student_id
        for assignment in assignments
        if student_ids
        for members in load_submission_members(course, assignment.name).values()
        for student_id in members
    }
    course.require_submissions(assignments, [key for key in student_ids if key not in member_ids])
    result = FeedbackResult()
    with course.lock():
        for assignment in assignments:
            if course.has_submissions(assignment.name):
                pages = _write_pages(course, assignment, student_ids, result)
                _write_archive(course, assignment, pages, result)
    if not result.page_count:
        raise CourseError(Translatable("nothing is graded yet, or it has changed since. Run: gabarito grade"))
    return result


def _write_pages(
    course: Course, assignment: Assignment, student_ids: Sequence[str], result: FeedbackResult
) -> dict[str, str]:
    """Return each student's page for the whole assignment."""
    with show_status(f"{assignment.name}: reading the gradebook"):
        profiles, summaries = load_student_profiles(course), load_grade_summaries(course, assignment)
        rubric_marks = load_rubric_marks(course, assignment)
    language, directories, pages = course.settings.language, course.list_submissions(assignment.name), {}
    for student_id in track_progress(summaries, assignment.name):
        summary, name = summaries[student_id], profiles[student_id].name or student_id
        output_directory = course.feedback / student_id / assignment.name
        paths = {
            notebook.name: output_directory / f"{notebook.name}.html" for notebook in assignment.notebooks
        }
        is_submitted = summary.graded_student_id in directories
        if summary.status is GradeStatus.NOT_GRADED or not is_submitted:
            for path in paths.values():
                path.unlink(missing_ok=True)
            if is_submitted:
                result.ungraded.append((student_id, assignment.name))
            continue
        page = pages[student_id] = render_feedback(assignment, summary, rubric_marks, name, language)
        if student_ids and student_id not in student_ids:
            continue
        for notebook_name, path in paths.items():
            if len(paths) > 1:
                page = render_feedback(assignment, summary, rubric_marks, name, language, notebook_name)
            write_file(path, page)
            result.page_count += 1
            result.provisional_count += bool(summary.cell_scores) and not summary.is_final
        copy_exchange_files(directories[summary.graded_student_id], output_directory)
    # The LMS shows a group's directory to every member, so that page has nothing individual.
    for submitter_id, member_ids in load_group_uploads(course, assignment.name).items():
        if submitter_id in pages:
            summary = remove_adjustment(summaries[submitter_id])
            name = ", ".join(profiles[key].name or key for key in member_ids)
            pages |= dict.fromkeys(
                member_ids, render_feedback(assignment, summary, rubric_marks, name, language)
            )
    return pages


def _write_archive(
    course: Course, assignment: Assignment, pages: Mapping[str, str], result: FeedbackResult
) -> None:
    directory_names = load_feedback_directories(course, assignment.name) or {
        student_id: student_id for student_id in pages
    }
    template = get_translator(course.settings.language).gettext("feedback-{assignment}.html")
    entries = {}
    for student_id, page in pages.items():
        if student_id in directory_names:
            entry_name = f"{directory_names[student_id]}/{template.format(assignment=assignment.name)}"
            entries[entry_name] = page.encode(errors="replace")
        else:
            result.omitted_from_archive.append((student_id, assignment.name))
    path = course.exports / f"feedback-{assignment.name}.zip"
    if entries:
        write_file(path, build_zip(entries.items()))
        result.archives.append(path)
    else:
        path.unlink(missing_ok=True)
