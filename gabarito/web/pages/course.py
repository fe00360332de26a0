"""The course page: each assignment's state and its next step."""

from flask import Blueprint, g

from gabarito.errors import CourseError
from gabarito.services.notices import list_gradebook_notices
from gabarito.services.overview import load_overview
from gabarito.services.unmatched import list_unmatched
from gabarito.web.access import allow_markers
from gabarito.web.context import get_course, render_view, translate_error

blueprint = Blueprint("course", __name__)


@blueprint.get("/")
@allow_markers
def show_course() -> str:
    course, overviews, errors = get_course(), [], []
    for name in course.names:
        try:
            overviews.append(load_overview(course, course.get_assignment(name)))
        except CourseError as error:  # an unfinished assignment must not hide the others
            errors.append(translate_error(error))
    assignments = [overview.assignment for overview in overviews]
    return render_view(
        "course.html",
        overviews=overviews,
        unmatched_counts={
            assignment.name: len(list_unmatched(course, assignment)) for assignment in assignments
        },
        due_dates=course.settings.due_dates,
        notices=list_gradebook_notices(course, assignments) if g.marker.is_owner else [],
        errors=errors if g.marker.is_owner else [],
    )
