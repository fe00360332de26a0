"""One run of a notebook: its statements in order, in a worker that is replaced after each fault."""

import re
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gabarito.models.result import FaultKind
from gabarito.sandbox.config import SandboxConfig
from gabarito.sandbox.connection import Connection
from gabarito.sandbox.context import TestContext
from gabarito.sandbox.process import Fault, ServerExitedError, WorkerProcess
from gabarito.sandbox.remote_errors import RemoteError, get_remote_error
from gabarito.sandbox.scratch import create_scratch

_BASE64 = re.compile(r"[A-Za-z0-9+/=]+")
_RESTART_SECONDS = 1
"""What a restart counts against `notebook_seconds`, so that instant crashes cannot go on without end."""
_REPEATED_TIMEOUT_SHARE = 0.1


@dataclass
class StatementResult:
    value: Any = None
    error: RemoteError | None = None
    fault: FaultKind | None = None
    streams: list[tuple[str, str]] = field(default_factory=list)
    """The (stdout, stderr) of each reply."""


class ExecutionSession:
    def __init__(
        self,
        sandbox: SandboxConfig,
        scratch: str,
        own_files: Mapping[str, Path],
        context: TestContext,
        should_probe: bool = False,
    ) -> None:
        self.sandbox, self.limits = sandbox, sandbox.config.limits
        self.own_files, self.should_probe = own_files, should_probe
        self.context = context
        self.scratch = self._scratch_prefix = scratch
        self.start_count = 0
        self._statements = context.statements
        self._test_labels: set[int] = set()
        self._completed: list[tuple[str, int]] = []
        self._looping_functions: set[str] = set()
        self._spent_seconds = 0.0
        self._worker: tuple[WorkerProcess, Connection] | None = None

    def connect(self, used_names: Collection[str] = ()) -> Connection:
        """Start the timer for one cell or test, in a live worker that has run all statements so far.

        Code that uses a function which has only ever timed out gets a share of the usual time.
        """
        while self._worker is None:
            if self._spent_seconds >= self.limits.notebook_seconds:
                raise Fault(FaultKind.TOTAL_TIME)
            self._restart_worker()
        process, connection = self._worker
        seconds = self.limits.cell_seconds
        if not self._looping_functions.isdisjoint(used_names):
            seconds *= _REPEATED_TIMEOUT_SHARE
        process.start_timer(
            min(seconds, self.limits.notebook_seconds - self._spent_seconds - process.spent_seconds)
        )
        self.context.fault = None
        return connection

    def connect_to_display_server(self) -> bool:
        """Take workers from the server that has run the deferred cells. Return False if it could not run them."""
        original = self.sandbox
        if original.display_server:
            self.sandbox = replace(original, server=original.display_server)
            with suppress(ServerExitedError):
                self.connect()
                return True
        self.sandbox = original
        return False

    def _restart_worker(self) -> None:
        self.start_count += 1
        self._spent_seconds += _RESTART_SECONDS
        self.scratch = f"{self._scratch_prefix}.{self.start_count}"
        create_scratch(self.scratch, str(self.sandbox.config.released), self.own_files)
        process = WorkerProcess(self.sandbox, self.scratch, self.should_probe)
        connection = Connection(process, self.context, self._handle_fault)
        connection.get_error_line = self.get_error_line
        self._worker = process, connection
        for method, label in self._completed:
            process.start_timer(self.limits.cell_seconds)
            if self._send_statement(connection, method, label, False).fault:
                self._completed.remove((method, label))
                return
        if connection.has_figures:
            self.collect_figures(should_draw=False)

    def _handle_fault(self, fault: Fault, caller: str) -> None:
        if fault.kind is FaultKind.TIME and caller not in {"", *self.context.returned_functions}:
            self._looping_functions.add(caller)
        self.close()

    def run_statement(
        self, source: str, binds: Collection[str], calls: Collection[str], should_display: bool
    ) -> StatementResult:
        """Run `source`, which binds and calls these names. After a fault, later workers do not repeat it."""
        self._looping_functions.difference_update(binds)
        return self._run_new_statement("run_source", source, calls, should_display)

    def run_test(self, source: str) -> StatementResult:
        """Run a whole test cell in the worker, and return its final value."""
        self._test_labels.add(len(self._statements))
        return self._run_new_statement("run_test", source, (), False)

    def _run_new_statement(
        self, method: str, source: str, calls: Collection[str], should_display: bool
    ) -> StatementResult:
        label = len(self._statements)
        self._statements.append(source)
        try:
            result = self._send_statement(self.connect(calls), method, label, should_display)
        except Fault as fault:
            return StatementResult(fault=fault.kind)
        if not result.fault:
            self._completed.append((method, label))
        return result

    def _send_statement(
        self, connection: Connection, method: str, label: int, should_display: bool
    ) -> StatementResult:
        result, on_output = StatementResult(), self.context.on_output
        self.context.on_output = lambda *streams: result.streams.append(streams)
        try:
            result.value = connection.request(method, str(label), self._statements[label], should_display)
        except Fault as fault:
            result.fault = fault.kind
        except Exception as exception:
            if (error := get_remote_error(exception)) is None:
                raise
            result.error = error
        finally:
            self.context.on_output = on_output
        return result

    def collect_figures(self, should_draw: bool) -> list[str]:
        """End a cell as Jupyter does, by closing its figures. Return them as base64 PNG if `should_draw`."""
        if not self._worker or not self._worker[1].has_figures:
            return []
        try:
            images = self.connect().request("collect_figures", should_draw)
            return [image for image in list.copy(images) if _BASE64.fullmatch(image)]
        except (Fault, Exception):
            return []

    def get_error_line(self, error: RemoteError) -> str:
        """The line where `error` arose, from this process's own copy of the code, unless it is a test's."""
        return self._find_line(error, is_test=False).strip()[:200]

    def get_test_line(self, error: RemoteError) -> str:
        return self._find_line(error, is_test=True)

    def _find_line(self, error: RemoteError, is_test: bool) -> str:
        label, line_number = error.location or ("", 0)
        if not label.isascii() or not label.isdecimal() or (int(label[:9]) in self._test_labels) != is_test:
            return ""
        try:
            return self._statements[int(label[:9])].split("\n")[line_number - 1]
        except IndexError:
            return ""

    def close(self) -> None:
        if self._worker:
            (process, connection), self._worker = self._worker, None
            connection.is_closed = True
            self._spent_seconds += process.spent_seconds
            process.kill()
            shutil.rmtree(process.scratch, ignore_errors=True)
