"""What every view uses: the course, the person's language, pages and redirects."""

from typing import Any

from flask import abort, current_app, g, jsonify, redirect, request, session
from flask.typing import ResponseReturnValue

from gabarito.config.settings import LANGUAGES
from gabarito.errors import describe_error
from gabarito.models.assignment import Assignment, Cell
from gabarito.models.notice import Notice
from gabarito.reporting.i18n import get_translator
from gabarito.reporting.messages import format_with_advice
from gabarito.storage.course import Course
from gabarito.web.state import Message, ServerState


def get_state() -> ServerState:
    return current_app.extensions["gabarito"]


def get_course() -> Course:
    if "course" not in g:
        g.course = get_state().load_course()
    return g.course


def get_assignment(name: str) -> Assignment:
    if name not in get_course().names:
        abort(404)
    return get_course().get_assignment(name)


def get_graded_cell(assignment: Assignment, key: str) -> Cell:
    return next((cell for cell in assignment.graded if cell.key == key), None) or abort(404)


def get_language() -> str:
    """The person's choice, or else `c.Gabarito.language`."""
    language = session.get("language")
    return language if language in LANGUAGES else get_state().last_course.settings.language


def gettext(message: str, **values: Any) -> str:
    return get_translator(get_language()).gettext(message).format(**values)


def translate_error(error: Exception) -> str:
    return describe_error(error, get_translator(get_language()).gettext) or str(error)


def describe_notice(notice: Notice) -> str:
    return format_with_advice(notice, get_language(), is_web=True)


def render_view(template_name: str, **values: Any) -> str:
    state, marker = get_state(), g.get("marker")
    course = state.last_course
    template = current_app.extensions["templates"][get_language()].get_template(template_name)
    return template.render(
        marker=marker,
        course_name=(course.course_id or course.root.name) if marker else "",
        messages=state.messages.pop(marker.id, []) if marker else [],
        **values,
    )


def is_script_request() -> bool:
    return request.accept_mimetypes.best == "application/json"


def redirect_with_message(url: str, message: Message | None = None) -> ResponseReturnValue:
    """End a POST. `static/forms.js` submits forms, so that an error leaves what was typed in place."""
    if message:
        get_state().messages[g.marker.id].append(message)
    return jsonify(redirect=url) if is_script_request() else redirect(url, 303)
