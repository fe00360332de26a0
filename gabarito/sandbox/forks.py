"""Fork servers, which are warm processes that fork on request, and framed messages over sockets."""

import ctypes
import gc
import os
import pickle
import random
import signal
import socket
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from typing import Any

_PR_SET_PDEATHSIG = 1
_FORK, _PRELOAD = b"f", b"p"
_HEADER_SIZE = 8
libc = ctypes.CDLL(None, use_errno=True)
_prctl = libc.prctl if sys.platform == "linux" else None


def bind_to_parent(parent_pid: int) -> None:
    """Have the kernel kill this process when `parent_pid` exits."""
    if _prctl:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent_pid:
        os._exit(1)


def fork_child() -> int:
    """`os.fork`, for a child that exits with its parent."""
    parent_pid = os.getpid()
    if (pid := os.fork()) == 0:
        bind_to_parent(parent_pid)
    return pid


def start_child(target: Callable[[socket.socket], None]) -> tuple[int, socket.socket]:
    """Call `target` in a forked child. Return the child's pid and a socket connected to its argument."""
    parent_end, child_end = socket.socketpair()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        pid = fork_child()
    if pid == 0:
        try:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            parent_end.close()
            gc.freeze()
            target(child_end)
        except (EOFError, ConnectionError):
            pass  # The parent closed its end.
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        finally:
            os._exit(0)
    child_end.close()
    return pid, parent_end


def kill_child(pid: int, connection: socket.socket) -> None:
    connection.close()
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)


def get_cores() -> set[int]:
    """The cores that this process may run on."""
    return os.sched_getaffinity(0) if sys.platform == "linux" else set(range(os.cpu_count() or 1))


def set_cores(cores: set[int]) -> None:
    """Processes that take turns, as a runner and its worker do, hand over fastest on one core."""
    if sys.platform == "linux":
        os.sched_setaffinity(0, cores)


def request_fork(server: socket.socket, command: bytes = _FORK) -> socket.socket:
    """Return a connection to a new fork of the process that is in `serve_forks` at the other end of `server`."""
    client_end, server_end = socket.socketpair()
    with server_end:
        socket.send_fds(server, [command], [server_end.fileno()])
    return client_end


def request_preload(server: socket.socket, module_names: Iterable[str]) -> None:
    """Have `server` import `module_names`, so that its later forks need not."""
    with request_fork(server, _PRELOAD) as connection:
        send_pickle(connection, list(module_names))


def serve_forks(server: socket.socket) -> socket.socket:
    """Fork for each request, and return the connection in each child. The server exits with its clients."""
    random_state = _prepare_server()
    while not (connection := _serve_request(server, random_state)):
        pass
    return connection


def serve_one_fork(server: socket.socket) -> socket.socket | None:
    """Answer one request. Return the connection in the child, and None in the server."""
    return _serve_request(server, _prepare_server())


def _prepare_server() -> Any:
    """Return the state of `random` that each child starts with."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.freeze()  # Otherwise each child's garbage collector would write to, and so copy, every page.
    return random.getstate()


def _serve_request(server: socket.socket, random_state: Any) -> socket.socket | None:
    command, descriptors, _, _ = socket.recv_fds(server, 1, 1)
    if not descriptors:
        os._exit(0)
    if command == _PRELOAD:
        _preload_modules(descriptors[0])
        return None
    if fork_child():
        os.close(descriptors[0])
        return None
    server.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    random.setstate(random_state)  # `random` reseeds itself in a child, which would undo a provided seed.
    return socket.socket(socket.AF_UNIX, socket.SOCK_STREAM, 0, descriptors[0])


def wait_for_request(server: socket.socket) -> None:
    """Block until `server` has a request, and leave it there. Exit if every client is gone."""
    if not server.recv(1, socket.MSG_PEEK):
        os._exit(0)


def _preload_modules(descriptor: int) -> None:
    with socket.socket(fileno=descriptor) as connection, warnings.catch_warnings(action="ignore"):
        for name in receive_pickle(connection):
            with suppress(Exception):  # A child that needs the module reports the error itself.
                import_module(name)
    gc.freeze()


def build_frame(payload: bytes) -> bytes:
    return len(payload).to_bytes(_HEADER_SIZE) + payload


def send_frame(connection: socket.socket, payload: bytes) -> None:
    connection.sendall(build_frame(payload))


def read_frame(receive: Callable[[int], bytes], size_limit: float = float("inf")) -> bytes:
    """Read one message with `receive`. Raise EOFError, or OverflowError if it is over `size_limit` bytes."""
    size = int.from_bytes(_read_exactly(receive, _HEADER_SIZE))
    if size > size_limit:
        raise OverflowError(f"message of {size} bytes is over the limit of {size_limit:g}")
    return _read_exactly(receive, size)


def _read_exactly(receive: Callable[[int], bytes], size: int) -> bytes:
    chunks = []
    while size:
        if not (chunk := receive(size)):
            raise EOFError
        chunks.append(chunk)
        size -= len(chunk)
    return b"".join(chunks)


def send_pickle(connection: socket.socket, message: Any) -> None:
    send_frame(connection, pickle.dumps(message))


def receive_pickle(connection: socket.socket) -> Any:
    """Unpickle one message. Never call this on a connection to a worker."""
    return pickle.loads(read_frame(connection.recv))
