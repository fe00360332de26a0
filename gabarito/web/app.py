"""The Flask application."""

import hashlib
import pkgutil
from datetime import timedelta
from importlib import import_module

from flask import Flask, jsonify, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import Environment, PackageLoader
from werkzeug.exceptions import HTTPException

from gabarito.config.settings import LANGUAGES
from gabarito.errors import CourseError
from gabarito.models.marking import MarkingNotice
from gabarito.reporting.pages import create_environment, format_sentence
from gabarito.scoring.rounding import format_points
from gabarito.services.marking_input import MarkingError
from gabarito.web import pages
from gabarito.web.access import add_security_headers, check_request
from gabarito.web.context import (
    describe_notice,
    get_state,
    gettext,
    is_script_request,
    render_view,
    translate_error,
)
from gabarito.web.state import ServerState

_STATUS_CODES = {
    MarkingNotice.OWNER_ONLY: 403,
    MarkingNotice.NOT_GRADED: 409,
    MarkingNotice.STALE_ANSWER: 409,
    MarkingNotice.STALE_MARK: 409,
    MarkingNotice.STALE_RUBRIC: 409,
    MarkingNotice.UNCONFIRMED_RESCORE: 409,
}


def create_app(state: ServerState) -> Flask:
    app = Flask(__package__ or __name__)
    app.config.update(
        SECRET_KEY=state.signing_key,
        # Browsers share cookies between ports, so each course has its own name.
        SESSION_COOKIE_NAME=f"gabarito-{hashlib.sha256(state.signing_key.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=bool(state.options.public_url),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        MAX_CONTENT_LENGTH=int((state.last_course.settings.zip_mb + 1) * 2**20),
    )
    app.extensions["gabarito"] = state
    app.extensions["templates"] = {language: _create_templates(language) for language in LANGUAGES}
    for module in pkgutil.iter_modules(pages.__path__):
        app.register_blueprint(import_module(f"{pages.__name__}.{module.name}").blueprint)
    app.before_request(check_request)
    app.after_request(add_security_headers)
    app.register_error_handler(HTTPException, _handle_http_error)
    app.register_error_handler(CourseError, _handle_course_error)
    app.register_error_handler(OSError, _handle_course_error)
    return app


def _create_templates(language: str) -> Environment:
    environment = create_environment(PackageLoader("gabarito.web"), language)
    environment.globals |= {"url_for": url_for, "request": request}
    return environment


def _handle_http_error(error: HTTPException) -> ResponseReturnValue:
    descriptions = {
        404: gettext("There is no such page."),
        413: gettext(
            "The upload is over the limit of {limit} MB (c.Gabarito.zip_mb). Nothing was changed.",
            limit=format_points(get_state().last_course.settings.zip_mb),
        ),
        500: gettext("The server had an internal error. The terminal that runs it has the details."),
    }
    code = error.code or 500
    return _build_error_response(descriptions.get(code) or error.description or error.name, code)


def _handle_course_error(error: Exception) -> ResponseReturnValue:
    if isinstance(error, MarkingError):
        notice = error.notice
        status_code = _STATUS_CODES.get(MarkingNotice(notice.code), 400)
        text = format_sentence(describe_notice(notice))
        return _build_error_response(text, status_code, code=notice.code, parameters=dict(notice.parameters))
    return _build_error_response(translate_error(error), 422)


def _build_error_response(text: str, status_code: int, **fields: object) -> ResponseReturnValue:
    if is_script_request():
        return jsonify(error=text, **fields), status_code
    return render_view("error.html", text=text, status_code=status_code), status_code
