"""The directories of `submitted/`. No submitted file is ever deleted.

A change has three steps. New versions are copied to `.staging/`, the roster is saved, and directories are
renamed to match the roster. A failure before the second step changes nothing, and the next run completes the third.
"""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from gabarito.models.version import UploadedFile, Version, VersionHistory
from gabarito.storage.course import Course
from gabarito.storage.digests import compute_digest
from gabarito.storage.group_resolution import resolve_groups
from gabarito.storage.roster import load_collection, read_roster, save_collection
from gabarito.storage.roster_migration import EARLIER_DIRECTORY
from gabarito.storage.timestamps import write_timestamp
from gabarito.storage.upload_files import copy_files, list_stored_files
from gabarito.storage.version_selection import merge_evidence, select_current_version


class SubmissionStore:
    """One assignment's versions. A version is moved with its directory, so the instructor's edits stay."""

    def __init__(self, course: Course, assignment_name: str) -> None:
        self.course, self.assignment_name = course, assignment_name
        self.students = read_roster(course)
        self.collection = load_collection(course, assignment_name)
        self.staging_directory = course.submitted / ".staging" / assignment_name
        self._synchronized_ids: set[str] = set()

    def get_directory(self, student_id: str) -> Path:
        return self.course.submitted.joinpath(student_id, self.assignment_name)

    def get_version_directory(self, student_id: str, number: int) -> Path:
        if number == self.collection.histories[student_id].installed_number:
            return self.get_directory(student_id)
        staged = self.staging_directory.joinpath(student_id, str(number))
        return staged if staged.is_dir() else self._get_earlier_directory(student_id, number)

    def get_history(self, student_id: str) -> VersionHistory:
        """Return the history, updated for directories that the instructor deleted or created."""
        history = self.collection.histories.setdefault(student_id, VersionHistory())
        if student_id in self._synchronized_ids:
            return history
        self._synchronized_ids.add(student_id)
        for number in list(history.versions):
            if not self.get_version_directory(student_id, number).is_dir():
                del history.versions[number]
        if history.installed_number not in history.versions:
            history.installed_number = None
        if history.current is None:
            history.current_number = None
        if history.installed_number is None and self.get_directory(student_id).is_dir():
            digest = compute_digest(list_stored_files(self.get_directory(student_id)))
            version = self._append_version(student_id, Version(digest), history.last_sequence_number + 1)
            history.current_number = history.installed_number = version.number
            self.select_version(student_id, preferred_number=version.number)
        return history

    def add_versions(
        self, student_id: str, uploads: Iterable[tuple[Version, Sequence[UploadedFile]]]
    ) -> list[int]:
        """Store or merge the versions of one download; return their numbers. `select_version` must follow."""
        history, numbers = self.get_history(student_id), []
        previous_run = history.last_sequence_number
        for incoming, files in uploads:
            stored = next(
                (v for v in reversed(history.versions.values()) if v.digest == incoming.digest), None
            )
            if stored:
                version = history.versions[stored.number] = merge_evidence(stored, incoming)
            else:
                version = self._append_version(student_id, incoming, previous_run + 1)
                copy_files(files, self.staging_directory.joinpath(student_id, str(version.number)))
            if version.submitted_at and version.submitted_at != (stored and stored.submitted_at):
                write_timestamp(self.get_version_directory(student_id, version.number), version.submitted_at)
            numbers.append(version.number)
        # Repeating the previous download leaves the roster unchanged.
        if set(numbers) != {n for n, v in history.versions.items() if v.last_collected >= previous_run}:
            for number in numbers:
                history.versions[number] = replace(history.versions[number], last_collected=previous_run + 1)
        return numbers

    def select_version(self, student_id: str, preferred_number: int | None = None) -> None:
        """Update the current version. `preferred_number` becomes the instructor's choice if it would lose."""
        history = self.get_history(student_id)
        current = select_current_version(history.versions.values(), history.chosen_number)
        history.current_number = current.number if current else None
        if preferred_number and preferred_number != history.current_number:
            self.choose_version(student_id, preferred_number)

    def choose_version(self, student_id: str, number: int | None) -> None:
        """Record the instructor's choice. `None` returns the decision to the evidence."""
        history = self.get_history(student_id)
        history.chosen_number, history.chosen_at = number, history.last_sequence_number
        self.select_version(student_id)

    def commit_changes(self) -> None:
        self._update_groups()
        self._save_roster()
        self.move_directories()

    def move_directories(self) -> None:
        """Make the directories match the saved roster. Each rename can be interrupted and repeated."""
        histories, has_changed = self.collection.histories, False
        for student_id, history in histories.items():
            # A group's submission is installed once, so that it is graded and marked once.
            number = None if student_id in self.collection.groups.submitter_ids else history.current_number
            if number == history.installed_number:
                continue
            directory, has_changed = self.get_directory(student_id), True
            if history.installed_number:
                _move_directory(directory, self._get_earlier_directory(student_id, history.installed_number))
            history.installed_number = None
            if number:
                _move_directory(self.get_version_directory(student_id, number), directory)
            history.installed_number = number
        for staged in list(self.staging_directory.glob("*/*")):
            student_id, number = staged.parent.name, int(staged.name)
            if student_id in histories and number in histories[student_id].versions:
                _move_directory(staged, self._get_earlier_directory(student_id, number))
        shutil.rmtree(self.staging_directory, ignore_errors=True)
        if has_changed:
            self._save_roster()

    def _update_groups(self) -> None:
        groups, versions = self.collection.groups, {}
        student_ids = {*groups.names, *groups.decisions, *groups.decisions.values()}
        for student_id, history in self.collection.histories.items():
            if history.current and history.current.coauthor_ids:
                student_ids.update([student_id, *history.current.coauthor_ids])
        for student_id in student_ids:
            if current := self.get_history(student_id).current:
                versions[student_id] = current
        installed_ids = {key for key in versions if self.get_history(key).installed_number}
        self.collection.groups = resolve_groups(groups, versions, installed_ids)

    def _save_roster(self) -> None:
        save_collection(self.course, self.assignment_name, self.collection, self.students)

    def _append_version(self, student_id: str, version: Version, sequence_number: int) -> Version:
        history = self.collection.histories[student_id]
        numbers = count(
            max([history.installed_number or 0, history.chosen_number or 0, *history.versions]) + 1
        )
        number = next(n for n in numbers if not self._get_earlier_directory(student_id, n).exists())
        history.versions[number] = replace(
            version, number=number, first_collected=sequence_number, last_collected=sequence_number
        )
        return history.versions[number]

    def _get_earlier_directory(self, student_id: str, number: int) -> Path:
        return self.course.submitted.joinpath(
            EARLIER_DIRECTORY, student_id, self.assignment_name, str(number)
        )


@contextmanager
def open_store(course: Course, assignment_name: str) -> Iterator[SubmissionStore]:
    """Lock the course and complete an interrupted change. Uncommitted changes are discarded on exit."""
    with course.lock():
        store = SubmissionStore(course, assignment_name)
        store.move_directories()
        try:
            yield store
        except BaseException:
            SubmissionStore(course, assignment_name).move_directories()
            raise


def _move_directory(source: Path, target: Path) -> None:
    """Do nothing if an interrupted run has already made this move."""
    if source.is_dir() and not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
