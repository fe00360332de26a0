"""Each student's due date and lateness, from the settings, the LMS and the gradebook."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from gabarito.models.assignment import Assignment
from gabarito.models.evidence import SubmissionEvidence
from gabarito.models.grade import GradebookNotice, Lateness
from gabarito.models.notice import Notice, ReviewReason
from gabarito.scoring.lateness import compute_lateness, resolve_lateness
from gabarito.storage.course import Course
from gabarito.storage.database import has_gradebook
from gabarito.storage.deadlines import ExternalDates, load_external_dates, write_dates
from gabarito.storage.evidence import load_submission_evidence
from gabarito.storage.gradebook import GradebookRepository, open_repository
from gabarito.storage.roster import list_student_ids
from gabarito.storage.students import load_student_rows
from gabarito.storage.timestamps import copy_exchange_files, read_timestamp, write_timestamp

MIN_LATE_CLASS_SIZE = 5
"""If at least this many submissions have a time and all are late, the due date is probably wrong."""


@dataclass(frozen=True)
class Deadlines:
    course: Course
    assignment: Assignment
    student_ids: Collection[str]
    """Everybody in the roster, in `submitted/` or in the gradebook."""
    evidence: Mapping[str, SubmissionEvidence]
    external: ExternalDates

    def get_due_date(self, student_id: str) -> datetime | None:
        """The latest of the class's due date and the student's extensions. The settings override the gradebook."""
        extension = self._configured_extensions.get(student_id) or self._get_stored_extension(student_id)
        dates = [date for date in (self._class_due_date, extension) if date]
        evidence = self.evidence.get(student_id)
        if dates and evidence and evidence.due_date:
            dates.append(evidence.due_date)
        return max(dates).astimezone(self.course.settings.timezone) if dates else None

    def list_extensions(self) -> dict[str, datetime]:
        """By student id: each configured extension, and each later due date from the LMS or the gradebook."""
        extensions = dict(self._configured_extensions)
        for student_id in sorted(self.student_ids):
            due_date, usual = self.get_due_date(student_id), extensions.get(student_id, self._class_due_date)
            if due_date and usual and due_date > usual:
                extensions[student_id] = due_date
        return extensions

    def get_submitter_id(self, student_id: str) -> str:
        """The group member under whose id the student's submission is stored; empty outside a group."""
        submitter_id = self.evidence.get(student_id, SubmissionEvidence()).submitter_id
        if submitter_id not in ("", student_id) and self._get_directory(student_id).is_dir():
            return ""  # The instructor has given the student a directory of their own.
        return submitter_id

    def evaluate_lateness(self, student_id: str) -> tuple[Lateness, list[Notice]]:
        """Return the student's lateness, and the reasons why its penalty may be wrong."""
        settings, maximum = self.course.settings, self.assignment.points
        graded_id = self.get_submitter_id(student_id) or student_id
        timestamp = read_timestamp(self._get_directory(graded_id), settings.timezone)
        due_date = self.get_due_date(student_id)
        lateness, is_certain = resolve_lateness(timestamp.possible_times, due_date, maximum, settings)
        reasons = []
        if timestamp.text and due_date and not (timestamp.possible_times and is_certain):
            reasons.append(Notice(ReviewReason.UNREADABLE_TIMESTAMP, {"text": timestamp.text}))
        is_marked_late = self.evidence.get(graded_id, SubmissionEvidence()).is_late
        if is_marked_late and not timestamp.text and due_date and settings.late_percent_per_day:
            reasons.append(Notice(ReviewReason.LATE_WITHOUT_TIME))
        if lateness.penalty and self._is_whole_class_late:
            reasons.append(
                Notice(ReviewReason.WHOLE_CLASS_LATE, {"due_date": f"{self._class_due_date:%Y-%m-%d}"})
            )
        for notice, extension in self._unmatched_extensions:
            if (
                compute_lateness(lateness.submitted_at, extension, maximum, settings).penalty
                < lateness.penalty
            ):
                reasons.append(notice)
        return lateness, reasons

    def list_notices(self) -> Iterator[Notice]:
        """The extensions that match nobody, and the dates on which the settings and the gradebook disagree."""
        yield from (notice for notice, _ in self._unmatched_extensions)
        configured = self.course.settings.due_dates.get(self.assignment.name)
        yield from self._compare_dates(GradebookNotice.DUE_DATE_CONFLICT, configured, self.external.due_date)
        for student_id, extension in self._configured_extensions.items():
            stored = self._get_stored_extension(student_id)
            yield from self._compare_dates(
                GradebookNotice.EXTENSION_CONFLICT, extension, stored, student_id=student_id
            )

    @cached_property
    def _class_due_date(self) -> datetime | None:
        return self.course.settings.due_dates.get(self.assignment.name, self.external.due_date)

    @cached_property
    def _is_whole_class_late(self) -> bool:
        settings, late_count = self.course.settings, 0
        for directory in self.course.list_submissions(self.assignment.name).values():
            if times := read_timestamp(directory, settings.timezone).possible_times:
                if not compute_lateness(min(times), self._class_due_date, 1, settings).days_late:
                    return False
                late_count += 1
        return late_count >= MIN_LATE_CLASS_SIZE

    @cached_property
    def _configured_extensions(self) -> dict[str, datetime]:
        name, extensions = self.assignment.name, self.course.settings.extensions
        return {student_id: dates[name] for student_id, dates in extensions.items() if name in dates}

    @cached_property
    def _unmatched_extensions(self) -> list[tuple[Notice, datetime]]:
        unmatched = []
        for student_id, extension in self._configured_extensions.items():
            if student_id not in self.student_ids:
                closest = "".join(get_close_matches(student_id, self.student_ids, n=1, cutoff=0))
                parameters = {
                    "assignment": self.assignment.name,
                    "student_id": student_id,
                    "closest": closest,
                }
                unmatched.append((Notice(GradebookNotice.UNMATCHED_EXTENSION, parameters), extension))
        return unmatched

    def _get_directory(self, student_id: str) -> Path:
        return self.course.submitted / student_id / self.assignment.name

    def _get_stored_extension(self, student_id: str) -> datetime | None:
        """nbgrader stores an extension as a duration after the due date."""
        duration = self.external.extensions.get(student_id)
        return self._class_due_date + duration if duration and self._class_due_date else None

    def _compare_dates(
        self, code: GradebookNotice, configured: datetime | None, stored: datetime | None, **parameters: str
    ) -> Iterator[Notice]:
        if configured and stored and abs((configured - stored).total_seconds()) >= 60:
            for name, date in (("configured", configured), ("stored", stored)):
                parameters[name] = f"{date.astimezone(self.course.settings.timezone):%Y-%m-%d %H:%M}"
            yield Notice(code, parameters | {"assignment": self.assignment.name})


def load_deadlines(
    course: Course, assignment: Assignment, repository: GradebookRepository | None
) -> Deadlines:
    student_ids, external = list_student_ids(course), ExternalDates()
    if repository:
        student_ids |= load_student_rows(repository.database).keys()
        external = load_external_dates(repository.database, repository.layout.assignment_id)
    return Deadlines(
        course, assignment, student_ids, load_submission_evidence(course, assignment.name), external
    )


def load_extensions(course: Course, assignment: Assignment) -> dict[str, datetime]:
    """Return `Deadlines.list_extensions`, without creating a gradebook."""
    with open_repository(course, assignment) if has_gradebook(course) else nullcontext() as repository:
        return load_deadlines(course, assignment, repository).list_extensions()


def set_submission_time(course: Course, assignment: Assignment, student_id: str, time: datetime) -> None:
    """Replace the `timestamp.txt` of the current version. A `time` without a zone is in the course's."""
    with course.lock():
        course.require_submissions([assignment], [student_id])
        time = time if time.tzinfo else time.replace(tzinfo=course.settings.timezone)
        write_timestamp(course.submitted / student_id / assignment.name, time)
        synchronize_dates(course, assignment)


def synchronize_dates(course: Course, assignment: Assignment) -> None:
    """Copy due dates, submission times and penalties to where formgrader and nbgrader's API read them."""
    directories = course.list_submissions(assignment.name)
    with open_repository(course, assignment) as repository:
        deadlines = load_deadlines(course, assignment, repository)
        lateness = {student_id: deadlines.evaluate_lateness(student_id)[0] for student_id in directories}
        due_date = course.settings.due_dates.get(assignment.name)
        write_dates(repository.database, repository.layout.assignment_id, due_date, lateness)
    for student_id, directory in directories.items():
        copy_exchange_files(directory, course.autograded / student_id / assignment.name)
