"""The test runner's end of the connection to one worker. Every reply is untrusted."""

import pickle
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from gabarito.models.result import FaultKind
from gabarito.sandbox.callbacks import CallbackTable
from gabarito.sandbox.context import TestContext
from gabarito.sandbox.labels import Label, parse_label, resolve_class
from gabarito.sandbox.operations import SPECIAL_METHODS, create_proxy_class
from gabarito.sandbox.process import Fault
from gabarito.sandbox.remote_errors import ExceptionClasses, RemoteError, get_remote_error
from gabarito.sandbox.remote_objects import HandleState, RemoteClass, RemoteObject, get_state, is_remote
from gabarito.sandbox.serialization.decoding import Builders, decode_message
from gabarito.sandbox.serialization.links import MAX_LINKS, LinkTable
from gabarito.sandbox.serialization.mutation import (
    find_mutable_values,
    is_container,
    overwrite_content,
)

_EXCEPTION_LABEL = ("builtins", "BaseException")


class Transport(Protocol):
    def send(self, payload: bytes) -> None: ...
    def receive(self) -> bytes: ...


class Connection:
    def __init__(
        self, transport: Transport, context: TestContext, on_fault: Callable[[Fault, str], None]
    ) -> None:
        self.transport, self.context, self._on_fault = transport, context, on_fault
        self.is_closed = self.has_figures = False
        self.get_error_line: Callable[[RemoteError], str] = lambda _: ""
        self._callbacks = CallbackTable(context.provided_names)
        self._exception_classes = ExceptionClasses(context.provided_values, context.is_written_name)
        self._types: dict[int, tuple[list[Label], frozenset[str], bool]] = {}
        self._proxies: dict[int, Any] = {}
        self._links = LinkTable()
        self._lock = threading.RLock()
        self._builders: Builders = {
            "type": self._register_type,
            "handle": self._build_handle,
            "subclass": lambda proxy, plain: proxy if context.can_delegate("subclass") else plain,
            "callback": self._callbacks.objects.__getitem__,
        }

    def request(self, method: str, *arguments: Any, caller: str = "") -> Any:
        """Return the worker's `method(*arguments)`, or raise its exception or a Fault.

        Changes that the worker makes to its copies of `arguments` are repeated on them.
        `caller` names the student's function that runs, if one does.
        """
        if self.is_closed:
            raise self.context.fault or Fault(FaultKind.CRASH)
        mutables, is_plain = find_mutable_values(arguments, self._callbacks.is_copied)
        if self.context.arguments is not None:
            self.context.arguments += mutables
        message = (method, arguments, mutables)
        payload = pickle.dumps(message, protocol=4) if is_plain else self._callbacks.dump_message(message)
        with self._lock:
            try:
                value, exception = self._exchange_messages(payload, mutables)
            except Fault as fault:
                self._handle_fault(fault, caller)
                raise
        if exception is not None:
            raise exception
        return value

    def call(self, method: str, *arguments: Any, caller: str = "") -> Any:
        """`request`, for one that runs student code, and so may use or change shared state."""
        is_call = method == "apply_operation" and arguments[0] == "__call__"
        self.send_link_changes()
        self.context.before_call()
        try:
            value = self.request(method, *arguments, caller=caller)
        except Exception as exception:
            if is_call:
                self.context.last_error = get_remote_error(exception)
            self.context.after_call()
            raise
        if is_call:
            self.context.last_error = None
            self.context.returned_functions.add(caller)
        self.context.after_call()
        return value

    def send_link_changes(self) -> None:
        """Repeat in the worker what the test did to containers that the student's code still holds."""
        if self._links.entries and (changes := self._links.list_changes()):
            self.request("update_links", changes)

    def clear_links(self) -> None:
        if self._links.entries:
            self.send_link_changes()
            self._links.entries.clear()
            self.request("clear_links")

    def read_items(self, iterator: RemoteObject, count: int) -> tuple[list[Any], Exception | None]:
        reply = self.call("read_items", iterator, count)
        with self._reject_malformed_reply():
            items, error_parts = reply
            return list.copy(items), None if error_parts is None else self._build_exception(error_parts)

    def call_each(self, function: RemoteObject, arguments: bytes) -> Iterator[tuple[Any, Any]]:
        """Call `function` on each tuple in the pickled list `arguments`, until one call raises.

        Yield each result or exception, with the arguments as the calls left them, or None if all are unchanged.
        """
        caller = get_state(function).global_name
        reply = self.call("call_each", function, arguments, caller=caller)
        with self._reject_malformed_reply():
            results, error_parts, changed = list.copy(reply)
            outcomes = list.copy(results)
            error = None if error_parts is None else self._build_exception(error_parts)
            changed = [None] * len(outcomes) if changed is None else list.copy(changed)[: len(outcomes)]
            pairs = list(zip(outcomes, changed, strict=True))
        if pairs:
            self.context.last_error = None
            self.context.returned_functions.add(caller)
        yield from pairs
        if isinstance(error, MemoryError):
            self._handle_fault(fault := Fault(FaultKind.MEMORY), caller)
            raise fault
        if error:
            self.context.last_error = get_remote_error(error)
            yield error, None

    def resolve_classes(self, labels: Sequence[Label]) -> list[type]:
        classes = (resolve_class(label, self.context.provided_values) for label in labels)
        return [local_class for local_class in classes if local_class]

    @contextmanager
    def _reject_malformed_reply(self) -> Iterator[None]:
        """An error in the block, which unpacks a reply, counts as a crash of the worker."""
        try:
            yield
        except Exception:
            self._handle_fault(fault := Fault(FaultKind.CRASH), "")
            raise fault from None

    def _handle_fault(self, fault: Fault, caller: str) -> None:
        if not self.is_closed:
            self.is_closed, self.context.fault = True, fault
            self._on_fault(fault, caller)

    def _exchange_messages(self, payload: bytes, mutables: list[Any]) -> tuple[Any, Exception | None]:
        while True:
            self.transport.send(payload)
            message = self.transport.receive()
            self.context.replies.append(message)
            try:
                _, kind, body, stdout, stderr, has_figures = decode_message(
                    message.decode(), self._builders, mutables
                )
                self.has_figures = has_figures is True
                if stdout or stderr:
                    self.context.on_output(str.__str__(stdout), str.__str__(stderr))
                if kind != "callback":
                    return self._finish_request(kind, body, mutables)
                number, operation, args, kwargs = body
                if (type(number), type(operation), type(args), type(kwargs)) != (int, str, tuple, dict):
                    raise TypeError("malformed callback")
            except (OverflowError, MemoryError):
                raise Fault(FaultKind.SIZE) from None
            except Exception:
                raise Fault(FaultKind.CRASH) from None
            payload = self._run_callback(number, operation, args, kwargs)

    def _finish_request(self, kind: str, body: Any, mutables: list[Any]) -> tuple[Any, Exception | None]:
        value, changes, link_changes, new_links = list.copy(body)
        self._links.apply_changes(list.copy(link_changes))
        for index, content in list.copy(changes):
            if is_remote(content):
                self.context.on_moved(mutables[index], content)
            else:
                overwrite_content(mutables[index], content)
        for number, index in list.copy(new_links)[:MAX_LINKS]:
            if is_container(linked := value if index is None else mutables[index]):
                self._links.add_link(number, linked)
        if kind == "return":
            return value, None
        exception = self._build_exception(value)
        if isinstance(exception, MemoryError):
            raise Fault(FaultKind.MEMORY)
        return None, exception

    def _run_callback(
        self, number: int, operation: str, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> bytes:
        try:
            return b"R" + self._callbacks.dump_message(self._callbacks.apply(number, operation, args, kwargs))
        except Exception as error:
            standard_class = next(base for base in type(error).__mro__ if base.__module__ == "builtins")
            is_simple = all(type(value) in (str, int, float) for value in error.args)
            substitute: Any = (
                RuntimeError()
                if issubclass(standard_class, UnicodeError | ExceptionGroup)
                else standard_class()
            )
            substitute.args = error.args if is_simple else ()
            return b"E" + pickle.dumps(substitute)

    def _build_exception(self, parts: Any) -> Exception:
        class_labels, message, args, attributes, location, module = list.copy(parts)
        labels = [*map(parse_label, list.copy(class_labels))]
        error = RemoteError(
            class_names=tuple(name.rpartition(".")[2] for _, name in labels),
            message=str.__str__(message),
            location=(str.__str__(location[0]), int.__int__(location[1])) if type(location) is list else None,
            module=str.__str__(module),
        )
        exception = self._exception_classes.build_exception(labels, error, args, attributes)
        vars(exception)["student_line"] = self.get_error_line(error)
        return exception

    def _register_type(self, number: int, labels: list[Any], methods: list[str], is_awaitable: bool) -> None:
        method_names = frozenset(list.copy(methods)) & SPECIAL_METHODS
        self._types[number] = ([*map(parse_label, list.copy(labels))], method_names, is_awaitable is True)

    def _build_handle(self, number: int, type_number: int, label: Any, bases: Any) -> Any:
        base_labels = [*map(parse_label, list.copy(bases))] if bases is not None else []
        if _EXCEPTION_LABEL in base_labels:
            return self._exception_classes.get_class(base_labels)
        type_labels, method_names, is_awaitable = self._types[type_number]
        if number not in self._proxies:
            if base_labels:
                method_names -= {"__eq__", "__ne__", "__hash__"}
            proxy = create_proxy_class(RemoteClass if base_labels else RemoteObject, method_names)()
            state = HandleState(self, int.__int__(number), type_labels)
            state.label, state.base_labels = None if label is None else parse_label(label), base_labels
            object.__setattr__(proxy, "_gabarito_state", state)
            self._proxies[number] = proxy
        return _await_remotely(self._proxies[number]) if is_awaitable else self._proxies[number]


async def _await_remotely(proxy: RemoteObject) -> Any:
    return get_state(proxy).connection.call("await_object", proxy)
