"""The processes and the reference profile with which one source notebook is graded."""

import socket
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from gabarito.grading.execution.messages import ReferenceProfile, RunReport, RunRequest, Step
from gabarito.grading.execution.plan import NotebookPlan
from gabarito.grading.execution.schedule import build_steps
from gabarito.grading.execution.server import request_run, serve_runners
from gabarito.grading.rebuild.parts import Part
from gabarito.sandbox import forks
from gabarito.sandbox.config import ServerConfig
from gabarito.sandbox.launch import start_notebook_server


@dataclass
class NotebookRuntime:
    plan: NotebookPlan
    root_server: socket.socket
    config: ServerConfig
    trusted_directory: Path
    """The runners' own copy of the support files."""
    profile: ReferenceProfile = field(default_factory=ReferenceProfile)
    _servers: ExitStack = field(default_factory=ExitStack)

    def start_servers(self, is_opening_shared: bool) -> None:
        """Start both fork servers, replacing any that run."""
        self.stop_servers()
        self.profile = ReferenceProfile(is_opening_shared=is_opening_shared)
        cells, deferred = self.plan.notebook.cells, self.plan.deferred
        shared = self.plan.opening if is_opening_shared else []
        config = replace(
            self.config,
            opening=[cells[index].released for index in shared if index not in deferred],
            deferred=[cells[index].released for index in shared if index in deferred],
        )
        sandbox = start_notebook_server(self.root_server, config)
        self.worker_server = self._servers.enter_context(sandbox.server)
        if sandbox.display_server:
            self._servers.enter_context(sandbox.display_server)
        target = partial(serve_runners, plan=self.plan, sandbox=sandbox, directory=self.trusted_directory)
        pid, self.runner_server = forks.start_child(target)
        self._servers.callback(forks.kill_child, pid, self.runner_server)

    def stop_servers(self) -> None:
        self._servers.close()

    def build_steps(self, parts: Sequence[Part], every_cell: bool = False) -> list[Step]:
        return build_steps(self.plan, parts, every_cell, self.profile.is_opening_shared)

    def run_once(self, steps: list[Step], tests: Iterable[int], **options: Any) -> RunReport:
        request = RunRequest(steps, frozenset(tests), self.profile, **options)
        return request_run(self.runner_server, request, self.config.scratch_parent.parent)

    def run_in_worker(self, steps: list[Step], tests: Iterable[int], **options: Any) -> RunReport:
        """Run `tests` in a worker of their own, after all the tests above them, as stock nbgrader would."""
        last = max(tests)
        earlier = [index for index in self.plan.tests if index <= last]
        return self.run_once(steps, earlier, **options | {"is_in_worker": True, "should_draw": False})

    def run_tests(self, steps: list[Step], tests: set[int], **options: Any) -> RunReport:
        """Run each of `tests` where the profile says that it belongs. `options` are fields of RunRequest."""
        worker_tests = tests & self.profile.worker_tests.keys()
        report = self.run_once(steps, tests - worker_tests, **options)
        if worker_tests:
            runs = self.run_in_worker(steps, worker_tests, **options).tests
            report.tests |= {index: runs[index] for index in worker_tests}
        return report
