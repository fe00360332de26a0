"""Starting the fork servers of workers."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gabarito.config.template import PACKAGE_DIRECTORY
from gabarito.sandbox import forks
from gabarito.sandbox.config import SandboxConfig, ServerConfig

SHARED_ENVIRONMENT = {
    **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "NBGRADER_EXECUTION": "autograde",
}
_INHERITED_VARIABLES = ("HOME", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_START_SCRIPT = """import gc, sys
gc.disable()
sys.path.insert(0, sys.argv[1])
import gabarito
del sys.path[0]
from gabarito.sandbox.worker.main import main
sys.dont_write_bytecode = True
descriptor, parent_pid = map(int, sys.argv[2:])
del sys.argv[1:]
main(descriptor, parent_pid)"""


@contextmanager
def start_root_server(workspace: Path) -> Iterator[socket.socket]:
    """Start `worker.main` in a new interpreter, which inherits almost none of this process's environment."""
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    environment = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
    environment |= SHARED_ENVIRONMENT | {
        "PATH": os.defpath,
        "PYTHONHASHSEED": "0",  # The order of a set, and so a grade, is the same in every run.
        "PYTHONUTF8": "1",
        "MALLOC_ARENA_MAX": "1",  # Each further arena would take 64 MB of the memory limit for one thread.
        "MPLBACKEND": "module://gabarito.sandbox.worker.figures",
        "MPLCONFIGDIR": os.environ.get("MPLCONFIGDIR") or str(cache_home / "matplotlib"),
        "IPYTHONDIR": str(workspace),
    }
    client_end, server_end = socket.socketpair()
    with server_end:
        arguments = [PACKAGE_DIRECTORY.parent, server_end.fileno(), os.getpid()]
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START_SCRIPT, *map(str, arguments)],
            env=environment,
            cwd=workspace,
            pass_fds=[server_end.fileno()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
    try:
        yield client_end
    finally:
        client_end.close()
        process.kill()
        process.wait()


def start_notebook_server(root_server: socket.socket, config: ServerConfig) -> SandboxConfig:
    """Fork a server that runs `config.opening`. It exits when every copy of its socket is closed."""
    server = forks.request_fork(root_server)
    forks.send_pickle(server, config)
    return SandboxConfig(server, config, forks.request_fork(server) if config.deferred else None)
