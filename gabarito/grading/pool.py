"""Grading many jobs at once, in one grader process for each core."""

import logging
import select
import socket
import traceback
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from gabarito.errors import CourseError, is_disk_full
from gabarito.grading.grader import SubmissionGrader
from gabarito.grading.jobs import SampleJob, SubmissionJob
from gabarito.grading.reference import profile_reference, verify_notebook
from gabarito.models.notice import Notice, ReviewReason
from gabarito.models.result import GradingResult
from gabarito.sandbox import forks
from gabarito.storage.acceptances import get_cells_by_label
from gabarito.utils.progress import show_status

logger = logging.getLogger(__name__)
Key = TypeVar("Key")
_QUEUE_LENGTH = 4
"""Only submissions are queued: a sample's text could fill the socket while its grader writes a reply."""


def count_cores() -> int:
    return len(forks.get_cores())


@dataclass
class GraderPool:
    grader: SubmissionGrader
    size: int
    _is_profiled: bool = False

    def profile_reference(self) -> None:
        """Run the tests on the solution, once."""
        if not self._is_profiled:
            with show_status(f"{self.grader.assignment.name}: running the tests on the solution"):
                for runtime in self.grader.runtimes:
                    profile_reference(runtime)
                    logger.debug("%s: %s", runtime.plan.notebook.path.name, runtime.profile)
            self._is_profiled = True

    def verify_source(self) -> list[Notice]:
        """Run every cell with the solution and the tests with a blank, and return each `Finding`."""
        self.profile_reference()
        labels = {cell: label for label, cell in get_cells_by_label(self.grader.assignment).items()}
        return [finding for runtime in self.grader.runtimes for finding in verify_notebook(runtime, labels)]

    def grade(
        self, jobs: Iterable[tuple[Key, SubmissionJob | SampleJob]]
    ) -> Iterator[tuple[Key, GradingResult]]:
        """Yield each key with its job's result, in the order in which they finish."""
        self.profile_reference()
        waiting = deque(jobs)
        cores = sorted(forks.get_cores())
        graders = [_GraderProcess(set(cores[i % len(cores) :: self.size])) for i in range(self.size)]
        try:
            self._send_jobs(graders, waiting)
            while busy := {grader.connection: grader for grader in graders if grader.jobs}:
                grader = busy[select.select(list(busy), [], [])[0][0]]
                key, _ = grader.jobs.popleft()
                try:
                    reply = forks.receive_pickle(grader.connection)
                except (EOFError, OSError):
                    waiting.extend(grader.jobs)
                    grader.stop()
                    reply = "the grader process exited"
                if isinstance(reply, CourseError | OSError):
                    raise reply
                self._send_jobs(graders, waiting)
                yield key, _build_error_result(key, reply) if isinstance(reply, str) else reply
        finally:
            for grader in graders:
                grader.stop()

    def _send_jobs(self, graders: list["_GraderProcess"], waiting: deque[Any]) -> None:
        """Queued jobs keep a grader busy while the caller records results. The last jobs go to idle graders."""
        while waiting:
            grader = min(graders, key=lambda grader: len(grader.jobs))
            is_queued = isinstance(waiting[0][1], SubmissionJob) and len(waiting) > _QUEUE_LENGTH * self.size
            if len(grader.jobs) >= (_QUEUE_LENGTH if is_queued else 1):
                return
            if not grader.pid:
                target = partial(_serve_jobs, grader=self.grader, cores=grader.cores)
                grader.pid, grader.connection = forks.start_child(target)
            grader.jobs.append(waiting.popleft())
            with suppress(OSError):  # Reading the reply shows that the process exited.
                forks.send_pickle(grader.connection, grader.jobs[-1][1])


class _GraderProcess:
    connection: socket.socket

    def __init__(self, cores: set[int]) -> None:
        self.cores, self.pid = cores, 0
        self.jobs: deque[Any] = deque()
        """The (key, job) pairs that it has been sent and has not answered, oldest first."""

    def stop(self) -> None:
        if self.pid:
            forks.kill_child(self.pid, self.connection)
        self.pid = 0
        self.jobs.clear()


def _serve_jobs(connection: socket.socket, grader: SubmissionGrader, cores: set[int]) -> None:
    """Reply to each job with its result, an error that stops the run, or the traceback of an internal error."""
    forks.set_cores(cores)
    while True:
        job = forks.receive_pickle(connection)
        reply: GradingResult | Exception | str
        try:
            reply = grader.grade(job)
        except Exception as error:
            stops_run = isinstance(error, CourseError) or is_disk_full(error)
            reply = error if stops_run else traceback.format_exc()
        forks.send_pickle(connection, reply)


def _build_error_result(key: object, report: str) -> GradingResult:
    logger.debug("internal error while grading %s:\n%s", key, report)
    error = report.strip().splitlines()[-1][:300]
    logger.warning("internal error while grading %s: %s (--verbose shows the traceback)", key, error)
    return GradingResult(review_reasons=(Notice(ReviewReason.INTERNAL_ERROR, {"error": error}),))
