"""The requests that a worker answers."""

import copy
import io
import itertools
import pickle
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from numpy import ndarray

from gabarito.sandbox import forks, random_state
from gabarito.sandbox.operations import apply_operation
from gabarito.sandbox.serialization.encoding import ATOM_TYPES, Encoded, Encoder, compute_digest, to_json
from gabarito.sandbox.serialization.links import MAX_LINKS, LinkTable
from gabarito.sandbox.serialization.mutation import (
    create_snapshot,
    is_container,
    is_notebook_instance,
    overwrite_content,
)
from gabarito.sandbox.worker import figures
from gabarito.sandbox.worker.conversion import convert_to_plain
from gabarito.sandbox.worker.errors import describe_error
from gabarito.sandbox.worker.handles import HANDLES, load_global
from gabarito.sandbox.worker.shell import CapturedStream, Shell, run_awaitable

_READ_AHEAD_SECONDS = 0.005
_PLAIN_TYPES = frozenset({list, dict, ndarray})


class WorkerServer:
    """A request is a pickle of (method name, arguments, the mutable values among them).

    A message to the runner is JSON: [new types, kind, payload, stdout, stderr, whether figures are open].
    """

    connection: socket.socket

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.output_limit = 0
        self._stdout, self._stderr = CapturedStream(), CapturedStream()
        self._connection_lock = threading.RLock()  # The student's threads may call back at the same time.
        self._links, self._link_numbers = LinkTable(HANDLES.numbers), itertools.count()
        HANDLES.call_back = self._call_back

    def serve(self, connection: socket.socket) -> None:
        self.connection = connection
        message = None
        while True:
            with self._connection_lock:
                if message:
                    forks.send_frame(connection, message)
                request = forks.read_frame(connection.recv)
            self._restore_streams()
            message = self._handle_request(request)

    def reset_streams(self) -> None:
        self._stdout.drain(self.output_limit)
        self._stderr.drain(self.output_limit)

    def _restore_streams(self) -> None:
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._stdout, self._stderr

    def _handle_request(self, request: bytes) -> bytes:
        method = ""
        mutables: list[Any] = []
        before: list[bytes] = []
        counts: list[int] = []
        try:
            method, arguments, mutables = pickle.loads(request)
            before, counts = _create_snapshots(mutables), [*map(sys.getrefcount, mutables)]
            kind, value = "return", getattr(self, method)(*arguments)
        except BaseException as error:
            kind, value = "raise", describe_error(error)
        link_changes, new_links = [], []
        if method == "apply_operation":
            # More references than before, or than to a new object, show that the student's code keeps it.
            kept: list[int | None] = [None] if is_container(value) and sys.getrefcount(value) > 2 else []
            new_counts = [*map(sys.getrefcount, mutables)]
            kept += [index for index, count in enumerate(counts) if new_counts[index] > count]
            link_changes = [[number, copy.copy(item)] for number, item in self._links.list_changes()]
            new_links = self._create_links(kept, value, mutables)
        indices = {id(item): index for index, item in enumerate(mutables)}
        changes = _list_changes(mutables, before)
        for index, content in changes:
            if content is mutables[index]:
                del indices[id(content)]  # From now on, the runner refers to this copy by handle.
        try:
            return self._encode_message(kind, [value, changes, link_changes, new_links], indices)
        except BaseException as error:
            return self._encode_message("raise", [describe_error(error), [], [], []], {})

    def _create_links(self, indices: list[int | None], result: Any, mutables: list[Any]) -> list[Any]:
        """Link the arguments at `indices`, and for None the `result`. Return each [number, index]."""
        links = []
        for index in indices[:MAX_LINKS]:
            value = result if index is None else mutables[index]
            if is_container(value):
                self._links.add_link(number := next(self._link_numbers), value)
                links.append([number, index])
        return links

    def _encode_message(self, kind: str, payload: Any, argument_indices: dict[int, int]) -> bytes:
        node = Encoder(HANDLES.export_object, argument_indices).encode_root(payload)
        streams = [self._stdout.drain(self.output_limit), self._stderr.drain(self.output_limit)]
        return to_json([HANDLES.drain_types(), kind, node, *streams, figures.has_figures()]).encode()

    def _call_back(self, number: int, operation: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Apply `operation` to the runner's object `number`, answering nested requests meanwhile."""
        with self._connection_lock:
            message = self._encode_message("callback", [number, operation, args, kwargs], {})
            while True:
                forks.send_frame(self.connection, message)
                frame = forks.read_frame(self.connection.recv)
                if frame[:1] == b"R":
                    return pickle.loads(frame[1:])
                if frame[:1] == b"E":
                    raise pickle.loads(frame[1:])
                message = self._handle_request(frame)

    def run_source(self, label: str, source: str, should_display: bool) -> None:
        self._restore_streams()
        value = self.shell.execute(label, source)
        if value is not None:
            self.shell.user_ns["_"] = value
        if should_display and value is not None:
            print(self.shell.display_formatter.format(value)[0].get("text/plain", ""))  # type: ignore[union-attr]

    def run_test(self, label: str, source: str, _: bool) -> Any:
        """Run a whole test cell here. Return its final value if that is a number."""
        value = self.shell.execute(label, source)
        return value if hasattr(value, "__float__") and not hasattr(value, "__len__") else None

    def collect_figures(self, should_draw: bool) -> list[str]:
        return figures.collect_figures(should_draw)

    def get_global(self, name: str, known_digest: str) -> list[Any]:
        """Return [digest, id] and, unless the digest is `known_digest`, the value; or [] if `name` is undefined."""
        if name not in self.shell.user_ns:
            return []
        value = self.shell.user_ns[name]
        digest = compute_digest(value, HANDLES.export_object)
        return [digest, id(value)] if digest == known_digest else [digest, id(value), value]

    def set_global(self, name: str, value: Any) -> None:
        self.shell.user_ns[name] = value

    def delete_global(self, name: str) -> None:
        self.shell.user_ns.pop(name, None)

    def overwrite_global(self, name: str, content: Any) -> None:
        overwrite_content(load_global(name), content)

    def update_links(self, changes: list[list[Any]]) -> None:
        self._links.apply_changes(changes)

    def clear_links(self) -> None:
        self._links.entries.clear()

    def import_module(self, name: str) -> Any:
        __import__(name)
        return sys.modules[name]

    def list_modules(self) -> list[str]:
        return list(sys.modules)

    def read_items(self, iterator: Iterator[Any], count: int) -> list[Any]:
        """Return [up to `count` items, the error that ended them or None]. A mutable item ends the batch."""
        items: list[Any] = []
        deadline = time.monotonic() + _READ_AHEAD_SECONDS
        try:
            while len(items) < count:
                items.append(item := next(iterator))
                parts = item if type(item) is tuple else (item,)
                if not ATOM_TYPES.issuperset(map(type, parts)) or time.monotonic() > deadline:
                    break
        except Exception as error:
            return [items, describe_error(error)]
        return [items, None]

    def call_each(self, function: Callable[..., Any], payload: bytes) -> list[Any]:
        """Call `function` on each tuple in the pickled list `payload`, until one call raises.

        Return [the results, the error or None, the arguments or None if they are unchanged].
        """
        argument_tuples = pickle.loads(payload)
        results, error_parts = [], None
        try:
            for arguments in argument_tuples:
                value = function(*arguments)  # It is encoded at once, because a later call may change it.
                results.append(Encoded(Encoder(HANDLES.export_object, {}).encode_root(value)))
        except BaseException as error:
            error_parts = describe_error(error)
        with suppress(Exception):
            if pickle.dumps(argument_tuples, protocol=4) == payload:
                argument_tuples = None
        return [results, error_parts, argument_tuples]

    apply_operation = staticmethod(apply_operation)
    await_object = staticmethod(run_awaitable)
    convert_to_plain = staticmethod(convert_to_plain)
    get_random_state = staticmethod(random_state.get_random_state)
    set_random_state = staticmethod(random_state.set_random_state)


def _create_snapshots(mutables: list[Any]) -> list[bytes]:
    """One snapshot of all that is plain, followed by one of each library object."""
    if not mutables:
        return []
    if _PLAIN_TYPES.issuperset(map(type, mutables)):
        return [create_snapshot(mutables, HANDLES.numbers)]
    plain, library_objects = [], []
    for value in mutables:
        if is_container(value):
            plain.append(value)
        elif is_notebook_instance(value):
            plain.append(vars(value))
        else:
            library_objects.append(value)
    return [create_snapshot(value, HANDLES.numbers) for value in [plain, *library_objects]]


def _list_changes(mutables: list[Any], before: list[bytes]) -> list[list[Any]]:
    """[index, new content] for each argument that changed. A library object's content is the object itself."""
    after = _create_snapshots(mutables) if before else []
    if after == before:
        return []
    is_plain_changed, *is_object_changed = (old != new for old, new in zip(before, after, strict=True))
    changes = []
    for index, value in enumerate(mutables):
        if is_container(value) or is_notebook_instance(value):
            if is_plain_changed:
                changes.append([index, copy.copy(value if is_container(value) else vars(value))])
        elif is_object_changed.pop(0):
            changes.append([index, value])
    return changes
