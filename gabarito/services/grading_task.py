"""Grading one assignment: which submissions need it, and recording their results."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gabarito.grading.engine import Engine
from gabarito.grading.jobs import SubmissionJob
from gabarito.grading.versions import collect_versions, get_version
from gabarito.models.assignment import Assignment
from gabarito.models.grade import StoredResult
from gabarito.models.grading_run import GradeOptions, GradeReport
from gabarito.models.notice import ReviewReason
from gabarito.models.result import GradingResult
from gabarito.reporting.messages import format_notice
from gabarito.services.autotests import expand_tests
from gabarito.services.deadlines import synchronize_dates
from gabarito.services.summaries import load_grade_summaries
from gabarito.storage.course import Course
from gabarito.storage.fingerprint import compute_fingerprint
from gabarito.storage.gradebook import GradebookRepository, load_stored_results, open_repository
from gabarito.storage.roster import read_roster
from gabarito.storage.schema import sync_cells
from gabarito.utils.progress import track_progress

if TYPE_CHECKING:
    from gabarito.grading.pool import GraderPool

_BATCH_SECONDS = 1
"""How long results wait for their transaction, and so how much work an interruption costs."""


class GradingTask:
    def __init__(
        self, course: Course, assignment: Assignment, options: GradeOptions, report: GradeReport
    ) -> None:
        self.course, self.assignment, self.options, self.report = course, assignment, options, report
        self.jobs = {
            student_id: SubmissionJob(directory, course.autograded / student_id / assignment.name)
            for student_id, directory in course.list_submissions(assignment.name).items()
            if not options.student_ids or student_id in options.student_ids
        }
        self.fingerprints = {
            student_id: compute_fingerprint(job.directory, assignment, course.settings.limits)
            for student_id, job in self.jobs.items()
        }
        if self.jobs and not options.force:
            self._drop_current_jobs()

    def _drop_current_jobs(self) -> None:
        """Remove the jobs whose stored result is for the same files, source and library versions."""
        versions = collect_versions(self.assignment)
        for student_id, stored in load_stored_results(self.course, self.assignment).items():
            if student_id not in self.jobs or stored.fingerprint != self.fingerprints[student_id]:
                continue
            changes = _find_version_changes(stored.result, versions)
            self.report.version_changes |= changes
            has_output = stored.result.problem or all(
                path.exists() for path in self._list_outputs(student_id)
            )
            if has_output and not changes:
                del self.jobs[student_id]
                self.report.unchanged_count += 1
                self.report.add_result(self.assignment.name, student_id, stored.result)

    def _list_outputs(self, student_id: str) -> list[Path]:
        directory = self.jobs[student_id].autograded_directory
        return [directory / notebook.path.name for notebook in self.assignment.notebooks]

    def open_pool(self, engine: Engine) -> AbstractContextManager["GraderPool | None"]:
        if not self.jobs:
            return nullcontext()
        expanded = expand_tests(self.course, self.assignment)
        return engine.open_pool(expanded, self.options.every_cell, format_notice)

    def run(self, pool: "GraderPool | None") -> None:
        if not self.fingerprints:
            return
        sync_cells(self.course, self.assignment)
        with open_repository(self.course, self.assignment) as repository:
            if pool:
                self._grade_jobs(pool, repository)
            unmarked = repository.list_unmarked_students() & self.fingerprints.keys()
        for student_id in unmarked:
            result = self.report.notable_results.get((self.assignment.name, student_id))
            self.report.unmarked_count += not (result and result.problem)
        synchronize_dates(self.course, self.assignment)
        self._omit_accepted_reasons()

    def _omit_accepted_reasons(self) -> None:
        """A doubt or a problem that the instructor has accepted needs no more attention."""
        name, results = self.assignment.name, self.report.notable_results
        student_ids = [
            key[1] for key, r in results.items() if key[0] == name and (r.problem or r.review_reasons)
        ]
        if not student_ids:
            return
        for student_id, summary in load_grade_summaries(self.course, self.assignment, student_ids).items():
            result, accepted = results[name, student_id], summary.accepted_reasons
            results[name, student_id] = replace(
                result,
                problem=None if result.problem in accepted else result.problem,
                review_reasons=tuple(reason for reason in result.review_reasons if reason not in accepted),
            )

    def _grade_jobs(self, pool: "GraderPool", repository: GradebookRepository) -> None:
        name, done_count = self.assignment.name, 0
        student_names = {student_id: student.name for student_id, student in read_roster(self.course).items()}
        for batch in _split_into_batches(track_progress(pool.grade(self.jobs.items()), name, len(self.jobs))):
            stored = {key: StoredResult(self.fingerprints[key], result) for key, result in batch.items()}
            repository.record_results(stored, student_names)
            for student_id, result in batch.items():
                self.report.add_result(name, student_id, result)
                if result.problem or result.has_internal_error:
                    for path in self._list_outputs(student_id):
                        path.unlink(missing_ok=True)
                else:
                    self.report.graded_count += 1
            done_count += len(batch)
            if self.options.on_progress:
                self.options.on_progress(name, done_count, len(self.jobs))


def _find_version_changes(result: GradingResult, versions: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """By package: the version that `result` records and the present one. A missing module may now be installed."""
    reasons = (reason for reason in result.review_reasons if reason.code is ReviewReason.MISSING_MODULE)
    modules = [str(reason.parameters["module"]) for reason in reasons]
    current = {**versions, **{module: get_version(module) for module in modules}}
    pairs = {name: (result.versions.get(name, ""), version) for name, version in current.items()}
    return {name: (old, new) for name, (old, new) in pairs.items() if old != new}


def _split_into_batches(results: Iterable[tuple[str, GradingResult]]) -> Iterator[dict[str, GradingResult]]:
    batch: dict[str, GradingResult] = {}
    deadline = time.monotonic() + _BATCH_SECONDS
    for student_id, result in results:
        batch[student_id] = result
        if time.monotonic() > deadline:
            yield batch
            batch, deadline = {}, time.monotonic() + _BATCH_SECONDS
    if batch:
        yield batch
