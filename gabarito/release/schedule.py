"""Whether a release carries an earlier assignment's solutions while that assignment is still open."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from gabarito.models.notice import Notice
from gabarito.models.source import SourceProblem
from gabarito.storage.acceptances import is_extension_accepted
from gabarito.storage.course import Course


def find_schedule_problems(
    course: Course, assignment_name: str, earlier_extensions: Mapping[str, Mapping[str, datetime]]
) -> Iterator[Notice]:
    """`earlier_extensions` has, for each assignment whose solutions are carried, the extensions by student id."""
    settings = course.settings
    release_date = settings.release_dates.get(assignment_name)
    for earlier_name, extensions in sorted(earlier_extensions.items()):
        due_date = settings.due_dates.get(earlier_name)
        if release_date is None:
            if due_date or extensions:
                yield Notice(SourceProblem.NO_RELEASE_DATE, {"earlier": earlier_name})
            continue
        parameters = {"earlier": earlier_name, "release_date": f"{release_date:%Y-%m-%d %H:%M}"}
        if due_date and release_date <= due_date:
            yield Notice(
                SourceProblem.RELEASED_BEFORE_DUE, parameters | {"due_date": f"{due_date:%Y-%m-%d %H:%M}"}
            )
            continue
        for student_id, extension in extensions.items():
            if release_date <= extension and not is_extension_accepted(
                course, assignment_name, student_id, earlier_name, extension
            ):
                details = {
                    "assignment": assignment_name,
                    "student_id": student_id,
                    "due_date": f"{extension:%Y-%m-%d %H:%M}",
                }
                yield Notice(SourceProblem.RELEASED_BEFORE_EXTENSION, parameters | details)
