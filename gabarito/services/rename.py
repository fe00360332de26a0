"""`gabarito rename`: moving what is stored under an assignment's former name."""

from collections.abc import Iterator
from pathlib import Path

from gabarito.errors import CourseError, suggest_name
from gabarito.models.assignment import Assignment
from gabarito.release.shared_files import MANIFEST_FILE
from gabarito.storage.acceptances import ACCEPTANCES_FILE
from gabarito.storage.comment_bank import COMMENTS_FILE
from gabarito.storage.course import Course
from gabarito.storage.database import connect
from gabarito.storage.manifests import rename_entries
from gabarito.storage.orphans import list_former_names, rename_assignment_row
from gabarito.storage.release_history import rename_history
from gabarito.storage.roster import load_collection, rename_collection


def rename_assignment(course: Course, old_name: str, assignment: Assignment) -> int:
    """Move the marks and submissions of `old_name` to `assignment`, and return its number of submissions.

    The gradebook is committed last, so an interrupted run can be repeated.
    """
    if old_name in course.names:
        raise CourseError(
            f"{old_name!r} is still in source/; rename its directory to {assignment.name!r} first"
        )
    with course.lock(), connect(course) as database, database.begin_transaction():
        former_names = list_former_names(database, course.names)
        if old_name not in former_names:
            raise CourseError(
                f"the gradebook has no former assignment {old_name!r}. {suggest_name(old_name, former_names)}"
            )
        rename_assignment_row(database, old_name, assignment.name)
        rename_history(course, old_name, assignment.name)
        for file_name in (ACCEPTANCES_FILE, COMMENTS_FILE, MANIFEST_FILE):
            rename_entries(course.source / file_name, old_name, assignment.name)
        # If the class was collected again under the new name, that collection stays, and so do the old files.
        if not load_collection(course, assignment.name).histories:
            for path in _list_stored_paths(course, old_name):
                destination = path.with_name(assignment.name + path.name.removeprefix(old_name))
                if path.exists() and not destination.exists():
                    path.rename(destination)
            rename_collection(course, old_name, assignment.name)
    return len(course.list_submissions(assignment.name))


def _list_stored_paths(course: Course, name: str) -> Iterator[Path]:
    """The pattern under `submitted/` also matches `.unmatched/`."""
    for parent in (course.submitted, course.submitted / ".earlier", course.autograded, course.feedback):
        yield from (directory / name for directory in parent.glob("*/"))
    yield course.submitted / ".unmatched" / f"{name}.csv"
