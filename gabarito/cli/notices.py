"""Printing where the gradebook disagrees with the course's files."""

from collections.abc import Sequence

from gabarito.cli.arguments import load_current_course
from gabarito.cli.console import print_list
from gabarito.reporting.messages import format_with_advice
from gabarito.services.notices import list_gradebook_notices
from gabarito.storage.course import Course
from gabarito.utils.progress import show_status


def load_checked_course(assignment_names: Sequence[str]) -> Course:
    course = load_current_course()
    print_warnings(course, assignment_names)
    return course


def print_warnings(course: Course, assignment_names: Sequence[str]) -> None:
    """Print the warnings on `assignment_names`, or on all assignments."""
    assignments = (
        course.get_assignments(assignment_names) if assignment_names else course.load_readable_assignments()
    )
    with show_status("Checking the gradebook"):
        notices = list_gradebook_notices(course, assignments)
    print_list("Warnings:", map(format_with_advice, notices))
