"""The review page: unmatched files and held grades, each with its evidence and its decision."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from gabarito.models.group import GroupReviewReason
from gabarito.services.overview import load_overview
from gabarito.services.review import accept_grades, compute_evidence_digest
from gabarito.services.students import load_student_profiles
from gabarito.services.summaries import load_grade_summaries
from gabarito.services.unmatched import assign_unmatched, list_unmatched
from gabarito.storage.fingerprint import list_submitted_files
from gabarito.storage.roster import list_student_ids
from gabarito.web.context import (
    describe_notice,
    get_assignment,
    get_course,
    get_state,
    gettext,
    redirect_with_message,
    render_view,
)
from gabarito.web.state import Message

blueprint = Blueprint("review", __name__)


@blueprint.get("/review")
def show_review() -> str:
    course = get_course()
    assignments, profiles = course.load_readable_assignments(), load_student_profiles(course)
    return render_view(
        "review.html",
        held_grades=[
            (summary, compute_evidence_digest(course, summary))
            for assignment in assignments
            for summary in load_overview(course, assignment).held_grades
        ],
        unmatched=[
            (assignment.name, upload, list(list_submitted_files(upload.directory)))
            for assignment in assignments
            for upload in list_unmatched(course, assignment)
        ],
        profiles=profiles,
        group_reasons=list(GroupReviewReason),
        student_ids=sorted(list_student_ids(course), key=lambda key: (profiles[key].name or key).casefold()),
    )


@blueprint.post("/assignments/<name>/students/<student_id>/accept")
def accept_grade(name: str, student_id: str) -> ResponseReturnValue:
    course, assignment = get_course(), get_assignment(name)
    with get_state().run_exclusively():
        summary = load_grade_summaries(course, assignment, [student_id]).get(student_id) or abort(404)
        if request.form["evidence"] != compute_evidence_digest(course, summary):
            abort(
                409, gettext("The submission or its evidence changed after you opened this page. Reload it.")
            )
        accept_grades(course, assignment, [student_id])
    text = gettext("Accepted the grade of {student} in {assignment}.", student=student_id, assignment=name)
    return redirect_with_message(url_for(".show_review"), Message(text))


@blueprint.post("/assignments/<name>/unmatched")
def assign_upload(name: str) -> ResponseReturnValue:
    decision = request.form["decision"]
    with get_state().run_exclusively():
        result = assign_unmatched(get_course(), get_assignment(name), request.form["label"], decision)
    details = [
        describe_notice(notice) for notice in [*result.notices, *(item.reason for item in result.unmatched)]
    ]
    if result.unmatched:
        message = Message(gettext("The file is still unmatched."), details, is_error=True)
    elif result.new or result.updated:
        message = Message(
            gettext("The file was assigned. Grade {assignment} again to include it.", assignment=name),
            details,
        )
    else:
        message = Message(gettext("The decision was recorded. No current submission changed."), details)
    return redirect_with_message(url_for(".show_review"), message)
