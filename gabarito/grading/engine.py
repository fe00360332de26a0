"""Starting the processes that grading needs, and stopping them."""

import hashlib
import os
import shutil
import socket
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from gabarito.grading.versions import collect_versions, list_libraries
from gabarito.models.assignment import Assignment
from gabarito.models.notice import Notice
from gabarito.sandbox import forks
from gabarito.sandbox.config import ServerConfig
from gabarito.sandbox.launch import SHARED_ENVIRONMENT, start_root_server
from gabarito.sandbox.scratch import copy_files
from gabarito.storage.course import Course
from gabarito.storage.release_history import load_released_hashes

if TYPE_CHECKING:
    from gabarito.grading.execution.plan import NotebookPlan
    from gabarito.grading.pool import GraderPool


@dataclass(frozen=True)
class Engine:
    course: Course
    workspace: Path
    root_server: socket.socket
    is_confined: bool
    worker_count: int | None

    def preload_libraries(self, assignment: Assignment) -> None:
        """Have the root server import what `assignment` imports, once for all its workers."""
        sources = [cell.released for cell in assignment.cells if cell.is_code]
        forks.request_preload(self.root_server, list_libraries(sources, assignment.files))

    @contextmanager
    def open_pool(
        self,
        assignment: Assignment,
        every_cell: bool = False,
        format_notice: Callable[[Notice], str] = lambda notice: notice.code,
    ) -> Iterator["GraderPool"]:
        """Start the servers for `assignment`, without waiting. `format_notice` is for autograded notebooks."""
        self.preload_libraries(assignment)
        # These load NumPy, which a run with nothing to grade does not need.
        from gabarito.grading.execution.plan import build_plan
        from gabarito.grading.grader import SubmissionGrader
        from gabarito.grading.pool import GraderPool, count_cores
        from gabarito.grading.runtime import NotebookRuntime

        with ExitStack() as stack:
            runtimes = []
            for notebook in assignment.notebooks:
                directory = Path(stack.enter_context(_create_directory(self.workspace)))
                plan = build_plan(notebook)
                _import_trusted_libraries(plan, assignment)
                trusted = copy_files(assignment.files, directory / "trusted")
                runtime = NotebookRuntime(
                    plan, self.root_server, self._build_config(assignment, directory), trusted
                )
                stack.callback(runtime.stop_servers)
                runtime.start_servers(is_opening_shared=True)
                runtimes.append(runtime)
            other_assignments = self.course.load_readable_assignments()
            released_hashes = load_released_hashes(self.course, assignment)
            versions = collect_versions(assignment)
            grader = SubmissionGrader(
                assignment, runtimes, other_assignments, released_hashes, versions, every_cell, format_notice
            )
            yield GraderPool(grader, self.worker_count or count_cores())

    def _build_config(self, assignment: Assignment, directory: Path) -> ServerConfig:
        course = self.course
        (directory / "scratch").mkdir()
        return ServerConfig(
            released=copy_files(assignment.files, directory / "released"),
            scratch_parent=directory / "scratch",
            private_paths=[course.root, course.source, course.submitted, course.autograded, self.workspace],
            opening=[],
            limits=course.settings.limits,
            is_confined=self.is_confined,
        )


def _import_trusted_libraries(plan: "NotebookPlan", assignment: Assignment) -> None:
    """Import what the runners need here, so that the servers of later assignments inherit it."""
    sources = [
        statement.source for statements in plan.trusted_statements.values() for statement in statements
    ]
    for module in list_libraries(sources, assignment.files):
        with suppress(Exception):  # The solution then fails the tests that need it.
            import_module(module)


def _create_directory(parent: Path | None, prefix: str = "") -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix=prefix, dir=parent, ignore_cleanup_errors=True)


@contextmanager
def start_engine(course: Course, is_confined: bool, worker_count: int | None = None) -> Iterator[Engine]:
    """Call this with the course's lock held: it removes the temporary files that a killed run left."""
    prefix = f"gabarito-{os.getuid()}-{hashlib.sha256(os.fsencode(course.root)).hexdigest()[:12]}-"
    for leftover in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
        shutil.rmtree(leftover, ignore_errors=True)
    os.environ.update(SHARED_ENVIRONMENT, MPLBACKEND="agg")
    with (
        _create_directory(None, prefix) as name,
        start_root_server(workspace := Path(name).resolve()) as server,
    ):
        yield Engine(course, workspace, server, is_confined, worker_count)
