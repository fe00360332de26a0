"""`gabarito_batch`: test cases that are generated once for the class, and sent to a worker in one request."""

import marshal
import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

from gabarito.grading.execution.messages import Batch, BatchKey, RunRequest
from gabarito.grading.execution.namespace import SharedNamespace
from gabarito.sandbox.random_state import get_random_state
from gabarito.sandbox.remote_objects import get_state, is_remote
from gabarito.sandbox.serialization.encoding import ATOM_TYPES
from gabarito.sandbox.serialization.mutation import NOTEBOOK_MODULE, find_mutable_values

Split = Callable[[Any], tuple[tuple[Any, ...], Any]]
_MARSHAL_VERSION = 2
"""Later versions record object identity, so equal values could give different bytes."""


class BatchCaller:
    def __init__(self, namespace: SharedNamespace, request: RunRequest) -> None:
        self.namespace, self.is_reference = namespace, request.is_reference
        self.batches = {} if request.is_reference else request.profile.batches

    def __call__(
        self, function: Any, cases: Callable[[], Iterable[Any]] | Sequence[Any], split: Split
    ) -> Iterator[tuple[Any, Any, Any]] | None:
        """Call `function` on each of `cases`, or return None if the caller must do that itself.

        `cases` is a sequence, or a generator function, which is then run for the reference solution only.
        `split(case)` gives (arguments, expected), both plain data. Each item that is returned is (expected, the
        result or exception, the arguments after the call or None if they are unchanged).
        """
        if not is_remote(function) or self.namespace.plan.shares_random_state:
            return None
        batch = self._find_batch(cases, split) if callable(cases) else _build_batch(cases, split)
        if batch is None:
            return None
        outcomes = get_state(function).connection.call_each(function, batch.arguments)
        expected = marshal.loads(batch.expected)
        return ((value, *outcome) for value, outcome in zip(expected, outcomes, strict=True))

    def _find_batch(self, generate: Callable[[], Iterable[Any]], split: Split) -> Batch | None:
        if (names := _list_constant_reads(generate)) is None:
            return None
        key: BatchKey = (generate.__code__.co_filename, generate.__code__.co_firstlineno, names)
        if self.is_reference:
            # The caller generates a failed case again, so every generation must give the same cases.
            state = self._get_side_effect_state()
            first, second = (_build_batch(generate(), split) for _ in range(2))
            is_constant = (
                first == second == self.batches.get(key, first) and state == self._get_side_effect_state()
            )
            self.batches[key] = first if is_constant else None
        return self.batches.get(key)

    def _get_side_effect_state(self) -> tuple[int, bytes]:
        """A value that changes with each call to the worker, and each draw from a global random generator."""
        return self.namespace.call_count, pickle.dumps(get_random_state())


def _build_batch(cases: Iterable[Any], split: Split) -> Batch | None:
    # After an error, the caller goes through the cases again, and reports it if it is the test's.
    with suppress(Exception):
        pairs = [split(case) for case in cases]
        arguments = [arguments for arguments, _ in pairs]
        expected = marshal.dumps([value for _, value in pairs], _MARSHAL_VERSION)
        if find_mutable_values(tuple(arguments), lambda _: False)[1]:
            return Batch(pickle.dumps(arguments, protocol=4), expected)
    return None


def _list_constant_reads(function: Any) -> frozenset[str] | None:
    """The globals that `function` uses, directly or not, or None if one could differ between students.

    Only modules, library classes and functions are constant. A variable, a closure or a default may hold anything.
    """
    if type(function) is not FunctionType:
        return None
    values, functions = function.__globals__, [function]
    names: set[str] = set()
    for current in functions:
        defaults = [*(current.__defaults__ or ()), *(current.__kwdefaults__ or {}).values()]
        if current.__closure__ or not ATOM_TYPES.issuperset(map(type, defaults)):
            return None
        codes = [current.__code__]
        for code in codes:
            codes += [constant for constant in code.co_consts if type(constant) is CodeType]
            for name in (values.keys() & code.co_names) - names:
                names.add(name)
                value = values[name]
                if type(value) is FunctionType and value.__globals__ is values:
                    functions.append(value)
                elif not _is_library_object(value):
                    return None
    return frozenset(names)


def _is_library_object(value: Any) -> bool:
    if type(value) is ModuleType:
        return True
    is_definition = issubclass(type(value), type | FunctionType | BuiltinFunctionType)
    return is_definition and value.__module__ != NOTEBOOK_MODULE
