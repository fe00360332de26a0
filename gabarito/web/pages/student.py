"""One student's submission: scores, code, test results, versions, overrides and feedback."""

from datetime import datetime

from flask import Blueprint, abort, g, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from gabarito.models.assignment import Assignment, Cell
from gabarito.models.grade import GradeSummary
from gabarito.reporting.answers import render_answer
from gabarito.reporting.failures import format_failure
from gabarito.reporting.feedback import render_feedback
from gabarito.services.answer_index import index_answer
from gabarito.services.deadlines import set_submission_time
from gabarito.services.overrides import Override, apply_override, load_student_marks
from gabarito.services.rubrics import load_rubric_marks
from gabarito.services.students import load_student_profiles
from gabarito.services.summaries import load_grade_summaries
from gabarito.services.versions import choose_version, list_versions
from gabarito.web.context import (
    get_assignment,
    get_course,
    get_graded_cell,
    get_language,
    get_state,
    gettext,
    redirect_with_message,
    render_view,
)
from gabarito.web.state import Message

FEEDBACK_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)

blueprint = Blueprint("student", __name__, url_prefix="/assignments/<name>/students/<student_id>")


@blueprint.get("/")
def show_student(name: str, student_id: str) -> str:
    course, assignment = get_course(), get_assignment(name)
    # The marks are read first: if a regrade intervenes, their revisions are stale and an override is refused.
    graded_id = _load_summary(assignment, student_id).graded_student_id
    marks, history = load_student_marks(course, assignment, graded_id)
    summary = _load_summary(assignment, student_id)
    is_submitted = graded_id in course.list_submissions(name)
    return render_view(
        "student.html",
        assignment=assignment,
        summary=summary,
        profile=load_student_profiles(course)[student_id],
        marks=marks,
        history=history,
        versions=list_versions(course, assignment, graded_id)[graded_id] if is_submitted else [],
        timezone=course.settings.timezone,
        render_work=lambda cell: _render_work(cell, summary),
        format_failure=format_failure,
    )


@blueprint.get("/feedback")
def show_feedback(name: str, student_id: str) -> ResponseReturnValue:
    course, assignment = get_course(), get_assignment(name)
    summary = _load_summary(assignment, student_id)
    if not (summary.cell_scores or summary.result.problem):
        abort(404)
    student_name = load_student_profiles(course)[student_id].name or student_id
    rubric_marks = load_rubric_marks(course, assignment)
    page = render_feedback(assignment, summary, rubric_marks, student_name, course.settings.language)
    return page.encode(errors="replace"), {"Content-Security-Policy": FEEDBACK_POLICY}


@blueprint.post("/override")
def save_override(name: str, student_id: str) -> ResponseReturnValue:
    assignment, form = get_assignment(name), request.form
    cell = get_graded_cell(assignment, form["key"])
    override = Override(form["revision"], form["score"], form["extra_credit"], form["reason"])
    graded_id = _load_summary(assignment, student_id).graded_student_id
    apply_override(get_course(), assignment, graded_id, cell, override, g.marker.name)
    message = Message(gettext("Saved the score of {cell}.", cell=cell.key))
    return redirect_with_message(url_for(".show_student", name=name, student_id=student_id), message)


@blueprint.post("/version")
def select_version(name: str, student_id: str) -> ResponseReturnValue:
    with get_state().run_exclusively():
        entry = choose_version(
            get_course(), get_assignment(name), student_id, request.form.get("number", type=int)
        )
    message = Message(gettext("Version {number} is now the current one.", number=entry.version.number))
    return redirect_with_message(url_for(".show_student", name=name, student_id=student_id), message)


@blueprint.post("/time")
def save_submission_time(name: str, student_id: str) -> ResponseReturnValue:
    assignment = get_assignment(name)
    try:
        time = datetime.strptime(request.form["time"], "%Y-%m-%dT%H:%M")
    except ValueError:
        abort(400, gettext("Enter the date and the time of the submission."))
    graded_id = _load_summary(assignment, student_id).graded_student_id
    with get_state().run_exclusively():
        set_submission_time(get_course(), assignment, graded_id, time)
    message = Message(gettext("Saved the submission time."))
    return redirect_with_message(url_for(".show_student", name=name, student_id=student_id), message)


def _load_summary(assignment: Assignment, student_id: str) -> GradeSummary:
    return load_grade_summaries(get_course(), assignment, [student_id]).get(student_id) or abort(404)


def _render_work(cell: Cell, summary: GradeSummary) -> Markup:
    if summary.result.has_internal_error:  # its answers are those of an earlier result
        return Markup()
    indexed = index_answer(cell, summary.result, summary.student_id)
    return render_answer(indexed.cells, indexed.answer, get_language())
