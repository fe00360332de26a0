"""Substitutes for what confinement denies, so that ordinary code behaves as on a student's machine."""

import os
import shutil
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

_MAX_CPU_COUNT = 8
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR


def replace_processes_with_threads() -> None:
    """Make process pools use threads, and `multiprocessing` locks need no shared memory."""
    import concurrent.futures
    import multiprocessing
    import multiprocessing.pool
    from multiprocessing.context import BaseContext

    substitutes: dict[str, Any] = {"Lock": threading.Lock, "RLock": threading.RLock}
    substitutes["Pool"] = multiprocessing.pool.ThreadPool
    for name, substitute in substitutes.items():
        setattr(BaseContext, name, staticmethod(substitute))
        setattr(multiprocessing, name, substitute)
    vars(concurrent.futures)["ProcessPoolExecutor"] = concurrent.futures.ThreadPoolExecutor
    # A pool of the default size stays under the thread limit.
    cpu_count = min(os.cpu_count() or 1, _MAX_CPU_COUNT)
    os.cpu_count = lambda: cpu_count


def install_copy_on_write(scratch: str) -> None:
    """Replace a symlink to a released file with a copy when code opens it for writing."""

    def handle_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "sqlite3.connect" or (event == "open" and arguments[2] & _WRITE_FLAGS):
            with suppress(OSError, TypeError, ValueError):
                path = os.path.abspath(os.fsdecode(arguments[0]))
                if path.startswith(scratch) and os.path.islink(path):
                    original = os.readlink(path)
                    os.unlink(path)
                    shutil.copyfile(original, path)

    sys.addaudithook(handle_event)


def has_open_file(directory: Path) -> bool:
    """Whether this process has a file under `directory` open. Forks would share its offset."""
    targets = (descriptor.resolve() for descriptor in Path("/proc/self/fd").glob("*"))
    return any(target.is_relative_to(directory) for target in targets)
