"""One worker process, seen from outside: started, monitored and killed."""

import os
import select
import socket
import time
from contextlib import suppress

import psutil

from gabarito.errors import CourseError
from gabarito.models.result import FaultKind
from gabarito.sandbox import forks
from gabarito.sandbox.config import SandboxConfig
from gabarito.sandbox.confinement import MB
from gabarito.sandbox.scratch import measure_disk_use

MAX_THREADS = 40
"""32 of the student's own, the main thread, and those that a thread pool adds for itself."""
_POLL_SECONDS = 0.05


class Fault(BaseException):
    """The worker reached a limit or died. It is not an Exception, so that a test does not catch it."""

    def __init__(self, kind: FaultKind) -> None:
        self.kind = kind


class ServerExitedError(Exception):
    """The fork server of a notebook's workers is gone."""


class WorkerProcess:
    def __init__(self, sandbox: SandboxConfig, scratch: str, should_probe: bool = False) -> None:
        self.scratch, self.limits = scratch, sandbox.config.limits
        try:
            self._connection = forks.request_fork(sandbox.server)
            forks.send_pickle(self._connection, (scratch, should_probe, forks.get_cores()))
            pid, _, unusable_path = os.fsdecode(forks.read_frame(self._connection.recv)).partition(" ")
        except (EOFError, OSError) as error:
            raise ServerExitedError("could not start a worker process") from error
        self._process = psutil.Process(int(pid))
        self._poller = select.poll()
        self._poller.register(self._connection, select.POLLIN)
        self._buffer = b""
        self._cpu_seconds = self._idle_seconds = 0.0
        self._allowance = 0.0
        self._deadline: float | None = None
        self._last_poll = time.monotonic() + _POLL_SECONDS  # Most workers end before their first poll.
        if unusable_path:
            self.kill()
            raise CourseError(
                f"the sandbox cannot read {unusable_path}, although its Landlock rule was accepted, as happens "
                "on WSL2's /mnt/c and on Docker Desktop's mounts. Move the course, its virtual environment "
                "and TMPDIR to a Linux file system, such as your home directory"
            )

    @property
    def spent_seconds(self) -> float:
        """Seconds computing or asleep, as last polled. Waiting for a busy machine's processor does not count."""
        return self._cpu_seconds + self._idle_seconds

    def start_timer(self, seconds: float) -> None:
        """Allow `seconds` from the next poll on. Most cells end before one, and so cost no read of /proc."""
        self._allowance, self._deadline = seconds, None

    def send(self, payload: bytes) -> None:
        frame = memoryview(forks.build_frame(payload))
        try:
            while frame:
                try:
                    frame = frame[self._connection.send(frame, socket.MSG_DONTWAIT) :]
                except BlockingIOError:
                    self._poll_limits(
                        has_waited=not select.select([], [self._connection], [], _POLL_SECONDS)[1]
                    )
        except (OSError, psutil.Error):
            raise Fault(FaultKind.CRASH) from None

    def receive(self) -> bytes:
        try:
            return forks.read_frame(self._read_bytes, self.limits.result_mb * MB)
        except OverflowError:
            raise Fault(FaultKind.SIZE) from None
        except (EOFError, OSError, psutil.Error):
            raise Fault(FaultKind.CRASH) from None

    def _read_bytes(self, size: int) -> bytes:
        while not self._buffer:
            is_ready = self._poller.poll(_POLL_SECONDS * 1000)
            self._poll_limits(has_waited=not is_ready)
            if is_ready:
                self._buffer = self._connection.recv(2**16)
                break
        chunk, self._buffer = self._buffer[:size], self._buffer[size:]
        return chunk

    def _poll_limits(self, has_waited: bool) -> None:
        if time.monotonic() - self._last_poll < _POLL_SECONDS:
            return
        process = self._process
        with process.oneshot():
            cpu_seconds, thread_count = sum(process.cpu_times()[:2]), process.num_threads()
            if has_waited and cpu_seconds == self._cpu_seconds and process.status() != psutil.STATUS_RUNNING:
                self._idle_seconds += _POLL_SECONDS
        self._cpu_seconds, self._last_poll = cpu_seconds, time.monotonic()
        if self._deadline is None:
            self._deadline = self.spent_seconds + self._allowance
        if self.spent_seconds > self._deadline:
            raise Fault(FaultKind.TIME)
        if thread_count > MAX_THREADS:
            raise Fault(FaultKind.THREADS)
        if measure_disk_use(self.scratch, process.pid) > self.limits.disk_mb * MB:
            raise Fault(FaultKind.DISK)

    def kill(self) -> None:
        with suppress(psutil.Error):
            self._process.kill()
        self._connection.close()
