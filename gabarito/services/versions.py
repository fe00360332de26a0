"""`gabarito versions`: list the collected versions of each submission, and choose the one that is graded."""

from dataclasses import dataclass
from pathlib import Path

from gabarito.errors import CourseError, Translatable, suggest_name
from gabarito.models.assignment import Assignment
from gabarito.models.version import Version
from gabarito.storage.course import Course
from gabarito.storage.submissions import SubmissionStore, open_store


@dataclass(frozen=True)
class VersionEntry:
    version: Version
    directory: Path
    is_current: bool
    is_chosen: bool
    """Whether the instructor chose it, overriding the evidence."""


def list_versions(
    course: Course, assignment: Assignment, student_id: str | None = None
) -> dict[str, list[VersionEntry]]:
    """Return the versions of `student_id`, or of every student who has one, by student id and number."""
    store = SubmissionStore(course, assignment.name)
    if student_id is not None:
        _require_versions(store, student_id)
    student_ids = _list_student_ids(store) if student_id is None else [student_id]
    return {key: entries for key in student_ids if (entries := _list_entries(store, key))}


def choose_version(
    course: Course, assignment: Assignment, student_id: str, number: int | None
) -> VersionEntry:
    """Make version `number` current until another is chosen. With `None`, the evidence decides again."""
    with open_store(course, assignment.name) as store:
        _require_versions(store, student_id)
        numbers = sorted(store.get_history(student_id).versions)
        if number is not None and number not in numbers:
            choices = ", ".join(map(str, numbers))
            raise CourseError(
                Translatable(
                    "{student_id} has no version {number} of {assignment}; choose one of {choices}",
                    student_id=student_id,
                    number=number,
                    assignment=assignment.name,
                    choices=choices,
                )
            )
        store.choose_version(student_id, number)
        store.commit_changes()
        return next(entry for entry in _list_entries(store, student_id) if entry.is_current)


def _list_student_ids(store: SubmissionStore) -> list[str]:
    return sorted({*store.collection.histories, *store.course.list_submissions(store.assignment_name)})


def _require_versions(store: SubmissionStore, student_id: str) -> None:
    student_ids = _list_student_ids(store)
    if student_id not in student_ids or not store.get_history(student_id).versions:
        hint = suggest_name(student_id, set(student_ids) - {student_id})
        raise CourseError(
            Translatable(
                "{assignment} has no submission from {student_id!r}. {hint}",
                assignment=store.assignment_name,
                student_id=student_id,
                hint=hint,
            )
        )


def _list_entries(store: SubmissionStore, student_id: str) -> list[VersionEntry]:
    history = store.get_history(student_id)
    return [
        VersionEntry(
            version,
            store.get_version_directory(student_id, number),
            is_current=number == history.current_number,
            is_chosen=number == history.chosen_number,
        )
        for number, version in sorted(history.versions.items())
    ]
