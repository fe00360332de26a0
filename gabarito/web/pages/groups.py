"""An assignment's groups, conflicting claims and individual adjustments."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from gabarito.services import groups
from gabarito.storage.roster import list_student_ids, read_roster
from gabarito.web.context import (
    get_assignment,
    get_course,
    get_state,
    gettext,
    redirect_with_message,
    render_view,
)
from gabarito.web.state import Message

blueprint = Blueprint("groups", __name__, url_prefix="/assignments/<name>/groups")


@blueprint.get("")
def show_groups(name: str) -> str:
    course, assignment = get_course(), get_assignment(name)
    roster = read_roster(course)
    labels = {
        key: f"{roster[key].name} ({key})" if key in roster and roster[key].name else key
        for key in sorted(list_student_ids(course))
    }
    listing = groups.list_groups(course, assignment)
    return render_view("groups.html", assignment=assignment, listing=listing, student_labels=labels)


@blueprint.post("/join")
def add_member(name: str) -> ResponseReturnValue:
    with get_state().run_exclusively():
        groups.add_member(
            get_course(), get_assignment(name), request.form["student_id"], request.form["submitter_id"]
        )
    return _report_membership_change(name)


@blueprint.post("/separate")
def remove_member(name: str) -> ResponseReturnValue:
    with get_state().run_exclusively():
        groups.remove_member(get_course(), get_assignment(name), request.form["student_id"])
    return _report_membership_change(name)


@blueprint.post("/reset")
def reset_groups(name: str) -> ResponseReturnValue:
    with get_state().run_exclusively():
        groups.reset_groups(get_course(), get_assignment(name))
    return _report_membership_change(name)


@blueprint.post("/adjust")
def set_adjustment(name: str) -> ResponseReturnValue:
    student_id, points = request.form["student_id"], request.form["points"]
    reason = request.form.get("reason", "")
    with get_state().run_exclusively():
        groups.set_adjustment(get_course(), get_assignment(name), student_id, points, reason)
    message = Message(gettext("The adjustments were updated."))
    return redirect_with_message(url_for(".show_groups", name=name), message)


def _report_membership_change(name: str) -> ResponseReturnValue:
    message = Message(gettext("The groups were updated. Grade the assignment again before you export."))
    return redirect_with_message(url_for(".show_groups", name=name), message)
