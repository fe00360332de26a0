"""Detecting changes to a copied value, and repeating them on the original."""

import io
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Container
from types import FunctionType
from typing import Any

from numpy import generic, ndarray

from gabarito.sandbox.operations import Proxy
from gabarito.sandbox.serialization.encoding import ATOM_TYPES

NOTEBOOK_MODULE = "__main__"
_CONTAINER_TYPES = (list, dict, set, deque, bytearray, ndarray)


def is_notebook_instance(value: Any) -> bool:
    """Whether `value` is an instance, with a `__dict__`, of a class that a notebook cell defines."""
    return type(value).__module__ == NOTEBOOK_MODULE and hasattr(value, "__dict__")


def is_container(value: Any) -> bool:
    """Whether `overwrite_content` can change `value` in place."""
    if issubclass(type(value), _CONTAINER_TYPES):
        return True
    pandas = sys.modules.get("pandas")
    return pandas is not None and type(value) in (pandas.DataFrame, pandas.Series)


def find_mutable_values(root: tuple[Any, ...], is_copied: Callable[[Any], bool]) -> tuple[list[Any], bool]:
    """List what a callee could change in `root`: containers, and other objects for which `is_copied` holds.

    Also return whether `root` has only builtin containers, numeric arrays and proxies, which need no pickling hooks.
    """
    found, pending, visited = [], list(root), set()
    is_plain = True
    for value in pending:
        value_type = type(value)
        if value_type in ATOM_TYPES or (identity := id(value)) in visited:
            continue
        visited.add(identity)
        children: Any = ()
        if value_type is tuple:
            children = value
        elif value_type is list or value_type is dict:
            found.append(value)
            children = value if value_type is list else value.values()
        elif value_type is ndarray and not value.dtype.hasobject:
            found.append(value)
        elif not issubclass(value_type, (Proxy, generic)):
            is_plain = False
            if is_copied(value):
                found.append(value)
                children = _list_children(value)
        if not ATOM_TYPES.issuperset(map(type, children)):
            pending += children
        if value_type is dict and not ATOM_TYPES.issuperset(map(type, value)):
            is_plain = False
    return found, is_plain


def _list_children(value: Any) -> Any:
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, list | deque):
        return value
    return vars(value).values() if is_notebook_instance(value) else ()


class _SnapshotPickler(pickle.Pickler):
    opaque_ids: Container[int] = ()

    def reducer_override(self, value: Any) -> Any:
        # NumPy's own reduction is several times slower.
        if type(value) is ndarray and not value.dtype.hasobject:
            return slice, (value.shape, value.dtype.str, value.tobytes())
        if value is slice or value is int:
            return NotImplemented
        owner = value if type(value) in (type, FunctionType) else type(value)
        if owner.__module__ == NOTEBOOK_MODULE or (id(value) in self.opaque_ids and value is not owner):
            return int, (id(value),)
        return NotImplemented


def create_snapshot(value: Any, opaque_ids: Container[int] = ()) -> bytes:
    """Bytes that change when `value` does. Notebook objects, and those in `opaque_ids`, count by identity."""
    buffer = io.BytesIO()
    pickler = _SnapshotPickler(buffer, protocol=4)
    pickler.opaque_ids = opaque_ids
    try:
        pickler.dump(value)
    except Exception:
        return os.urandom(16)
    return buffer.getvalue()


def overwrite_content(target: Any, content: Any) -> None:
    """Make `target` equal to `content` in place. A notebook instance takes a dict of attributes."""
    if isinstance(target, ndarray):
        if target.shape != content.shape and target.size == content.size:
            target.shape = content.shape
        if target.flags.writeable:
            target[...] = content
    elif isinstance(target, dict):
        items = list(content.items())
        target.clear()
        for key, value in items:  # `Counter.update` would add.
            target[key] = value
    elif isinstance(target, set):
        target.clear()
        target.update(content)
    elif isinstance(target, list | deque | bytearray):
        target.clear()
        target.extend(content)
    elif is_notebook_instance(target):
        overwrite_content(vars(target), content)
    elif type(content) is type(target) and is_container(target):
        target._update_inplace(content)  # What pandas itself calls for `inplace=True`.
    else:
        raise TypeError(f"{type(target).__name__} cannot be overwritten")
