"""`gabarito groups`: submissions that several students share, conflicting claims, and individual adjustments."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gabarito.errors import CourseError, Translatable, suggest_name
from gabarito.models.assignment import Assignment
from gabarito.models.group import Adjustment, GroupConflict, GroupState
from gabarito.models.marking import MarkingNotice
from gabarito.models.version import VersionHistory
from gabarito.services.marking_input import MarkingError, parse_points, validate_text
from gabarito.storage.course import Course
from gabarito.storage.roster import list_student_ids, load_collection
from gabarito.storage.submissions import open_store


@dataclass(frozen=True)
class Group:
    name: str
    """From the roster or the LMS. Empty for a group that a notebook or the instructor made."""
    member_ids: tuple[str, ...]
    """The first is the submitter, under whose id the submission is graded and marked."""


@dataclass(frozen=True)
class GroupListing:
    groups: list[Group]
    conflicts: list[GroupConflict]
    adjustments: dict[str, Adjustment]
    """By student id."""


def load_submission_members(course: Course, assignment_name: str) -> dict[str, tuple[str, ...]]:
    """Return the students of each submission, by the id that it is stored under. That id comes first."""
    return _list_members(course, assignment_name, load_collection(course, assignment_name).groups)


def load_group_uploads(course: Course, assignment_name: str) -> dict[str, tuple[str, ...]]:
    """Like `load_submission_members`, but only the submissions whose feedback the LMS gives to a whole group."""
    collection = load_collection(course, assignment_name)
    return {
        submitter_id: member_ids
        for submitter_id, member_ids in _list_members(course, assignment_name, collection.groups).items()
        if (version := collection.histories.get(submitter_id, VersionHistory()).current)
        and version.is_group_upload
        and version.feedback_directory
    }


def list_groups(course: Course, assignment: Assignment) -> GroupListing:
    state = load_collection(course, assignment.name).groups
    members = _list_members(course, assignment.name, state)
    groups = [Group(state.names.get(key, ""), ids) for key, ids in members.items() if len(ids) > 1]
    return GroupListing(groups, state.conflicts, state.adjustments)


def add_member(course: Course, assignment: Assignment, student_id: str, submitter_id: str) -> None:
    """Give `student_id` the submission of `submitter_id`. The student's own, if any, is kept under `.earlier/`."""
    with _edit_groups(course, assignment, student_id, submitter_id) as state:
        submitter_id = state.submitter_ids.get(submitter_id, submitter_id)
        if submitter_id not in course.list_submissions(assignment.name):
            raise CourseError(
                Translatable(
                    "{submitter_id} has no submission of {assignment}; name a member who has one",
                    submitter_id=submitter_id,
                    assignment=assignment.name,
                )
            )
        if submitter_id == student_id:
            raise CourseError(
                Translatable(
                    "that submission is already the one of {student_id}; name another group's member",
                    student_id=student_id,
                )
            )
        state.decisions[student_id] = submitter_id
        if state.decisions.get(submitter_id, submitter_id) != submitter_id:
            del state.decisions[submitter_id]


def remove_member(course: Course, assignment: Assignment, student_id: str) -> None:
    """Give `student_id` nobody else's submission, whatever a sheet or a notebook says."""
    with _edit_groups(course, assignment, student_id) as state:
        member_ids = [key for key, submitter_id in state.submitter_ids.items() if submitter_id == student_id]
        if member_ids:
            raise CourseError(
                Translatable(
                    "the submission of {member_ids} is stored under {student_id}; separate those members "
                    "instead, or adjust the score of {student_id}",
                    member_ids=", ".join(sorted(member_ids)),
                    student_id=student_id,
                )
            )
        state.decisions[student_id] = student_id


def reset_groups(course: Course, assignment: Assignment) -> None:
    """Forget the groups of earlier sheets and the instructor's decisions. Adjustments stay."""
    with _edit_groups(course, assignment) as state:
        state.names.clear()
        state.decisions.clear()


def set_adjustment(
    course: Course, assignment: Assignment, student_id: str, points_text: str, reason: str
) -> None:
    """Add to the score of `student_id` alone, replacing an earlier adjustment. Zero removes it."""
    points = parse_points(points_text, -assignment.points, assignment.points)
    if points and not reason.strip():
        raise MarkingError(MarkingNotice.EMPTY_REASON)
    with _edit_groups(course, assignment, student_id) as state:
        if not points:
            state.adjustments.pop(student_id, None)
        elif state.submitter_ids.get(student_id, student_id) in course.list_submissions(assignment.name):
            state.adjustments[student_id] = Adjustment(points, validate_text(reason))
        else:
            raise CourseError(
                Translatable(
                    "{student_id} has no submission of {assignment} to adjust",
                    student_id=student_id,
                    assignment=assignment.name,
                )
            )


def _list_members(course: Course, assignment_name: str, state: GroupState) -> dict[str, tuple[str, ...]]:
    directories, sharing_ids = course.list_submissions(assignment_name), defaultdict(list)
    for student_id, submitter_id in sorted(state.submitter_ids.items()):
        if student_id not in directories:
            sharing_ids[submitter_id].append(student_id)
    return {submitter_id: (submitter_id, *sharing_ids[submitter_id]) for submitter_id in directories}


@contextmanager
def _edit_groups(course: Course, assignment: Assignment, *student_ids: str) -> Iterator[GroupState]:
    known_ids = list_student_ids(course)
    for student_id in student_ids:
        if student_id not in known_ids:
            raise CourseError(
                Translatable(
                    "no student {student_id!r}. {hint}",
                    student_id=student_id,
                    hint=suggest_name(student_id, known_ids),
                )
            )
    with open_store(course, assignment.name) as store:
        yield store.collection.groups
        store.commit_changes()
