"""The state that a test shares with the proxies that it uses."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gabarito.sandbox.process import Fault
from gabarito.sandbox.remote_errors import RemoteError

_KEPT_REPLY_COUNT = 16


def _ignore_event(*_: Any) -> None:
    pass


@dataclass
class TestContext:
    __test__ = False  # pytest would collect the class by its name

    provided_values: dict[str, Any] = field(default_factory=dict)
    """The functions and classes that provided cells define in both processes, by name."""
    provided_names: dict[int, str] = field(default_factory=dict)
    """The same names, by the id of their value."""
    statements: list[str] = field(default_factory=list)
    """Every statement sent to a worker so far. Its index is its label."""
    allowed_operations: frozenset[str] | None = None
    """What a remote object may decide in the current test cell. None allows everything."""
    used_operations: set[str] = field(default_factory=set)
    arguments: list[Any] | None = None
    """If a list, it collects the mutable arguments, whose identity the worker preserves in its replies."""
    replies: deque[bytes] = field(default_factory=lambda: deque(maxlen=_KEPT_REPLY_COUNT))
    """The latest messages from the worker, in which to look for what a failure's text quotes."""
    returned_functions: set[str] = field(default_factory=set)
    """The student's functions that have returned at least once."""
    last_error: RemoteError | None = None
    """How the latest call ended, if with an exception."""
    fault: Fault | None = None
    """The fault that ended the worker during the current test cell."""
    before_call: Callable[[], None] = _ignore_event
    after_call: Callable[[], None] = _ignore_event
    on_output: Callable[[str, str], None] = _ignore_event
    """Takes what the worker wrote to stdout and stderr."""
    on_moved: Callable[[Any, Any], None] = _ignore_event
    """Takes a library object whose copy the worker changed, and the proxy for that copy."""

    def can_delegate(self, operation: str) -> bool:
        self.used_operations.add(operation)
        return self.allowed_operations is None or operation in self.allowed_operations

    def is_written_name(self, name: str) -> bool:
        """Whether the notebook has the identifier `name`. One made at run time could spell out a hidden input."""
        pattern = rf"\b{name}\b" if name.isidentifier() else ""
        return bool(pattern) and any(
            name in source and re.search(pattern, source) for source in self.statements
        )

    def register_provided(self, name: str, value: Any) -> None:
        self.provided_values[name] = value
        self.provided_names[id(value)] = name
