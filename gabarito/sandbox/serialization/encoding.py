"""A worker's values as tagged JSON: plain data by value, and every other object by handle."""

import datetime
import hashlib
import sys
from base64 import b64encode
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from json import JSONEncoder
from typing import Any
from zoneinfo import ZoneInfo

# Bound at import, so that student code that replaces `np.something` does not affect the encoding.
from numpy import asarray, dtype, generic, ndarray

from gabarito.sandbox.serialization.pandas_values import split_pandas_value

ATOM_TYPES = frozenset({str, int, float, bool, type(None)})
ARRAY_KINDS = "biufcSUmM"
MAPPING_TYPES = (Counter, OrderedDict, defaultdict, dict)
COLLECTION_TYPES: tuple[type, ...] = (
    tuple,
    set,
    frozenset,
    type({}.keys()),
    type({}.values()),
    type({}.items()),
)
DEFAULT_FACTORIES = (int, float, str, list, set, dict, Counter)
MAX_INTEGER_BITS = 2**22
_JSON_INTEGER_LIMIT = 2**256
_JSON_TYPES = ATOM_TYPES - {int}
_MUTABLE_TYPES = frozenset({list, set, deque, bytearray, ndarray, *MAPPING_TYPES})

to_json = JSONEncoder(check_circular=False, separators=(",", ":")).encode


def _to_base64(data: bytes) -> str:
    return b64encode(data).decode()


def _split_time(value: datetime.datetime | datetime.time) -> list[Any]:
    return [value.isoformat(), value.fold, value.tzinfo.key if type(value.tzinfo) is ZoneInfo else None]


_SPLITTERS: dict[type, Callable[[Any], list[Any]]] = {
    bytes: lambda value: [_to_base64(value)],
    bytearray: lambda value: [_to_base64(value)],
    complex: lambda value: [value.real, value.imag],
    Fraction: lambda value: [value.numerator, value.denominator],
    Decimal: lambda value: [str(value)],
    range: lambda value: [value.start, value.stop, value.step],
    slice: lambda value: [value.start, value.stop, value.step],
    deque: lambda value: [list(value), value.maxlen],
    datetime.datetime: _split_time,
    datetime.time: _split_time,
    datetime.date: lambda value: [value.isoformat()],
    datetime.timedelta: lambda value: [value.days, value.seconds, value.microseconds],
    type(NotImplemented): lambda _: [],
    type(Ellipsis): lambda _: [],
}
# How an instance of a subclass becomes an instance of its plain base class.
_BASE_CONVERTERS: dict[type, Callable[[Any], Any]] = {
    **{base: base for base in (list, tuple, set, frozenset, deque, bytes, Counter, OrderedDict, dict)},
    str: str.__str__,
    int: int.__int__,
    float: float.__float__,
    ndarray: lambda value: asarray(value.tolist() if hasattr(value, "mask") else value),  # None where masked
}


class Encoded:
    """A value that was encoded earlier, for use in a larger message."""

    def __init__(self, node: Any) -> None:
        self.node = node


class Encoder:
    """Encodes one message.

    `export_object` returns the node for an object that is not plain data. `argument_indices` maps the id of
    each mutable argument of the current call to its index; those are sent as references.
    """

    def __init__(self, export_object: Callable[[Any], Any], argument_indices: Mapping[int, int]) -> None:
        self.export_object, self.argument_indices = export_object, argument_indices
        self._visited: dict[int, Any] = {}  # Holds each value, so that no id is reused.
        self._open: set[int] = set()
        self._repeated: set[int] = set()
        self._shared: dict[int, int] = {}

    def encode_root(self, value: Any) -> Any:
        """Encode `value`, keeping containers that occur twice in it identical."""
        node = self.encode(value)
        if not self._repeated:
            return node
        self._shared = {identity: index for index, identity in enumerate(self._repeated)}
        first_pass, self._visited = self._visited, {}
        node = self.encode(value)
        first_pass.clear()
        return node

    def encode(self, value: Any) -> Any:
        value_type = type(value)
        if value_type in _JSON_TYPES:
            return value
        if value_type is Encoded:
            return value.node
        identity = id(value)
        if identity in self.argument_indices:
            return {"argument": [self.argument_indices[identity]]}
        if value_type not in _MUTABLE_TYPES:
            return self.encode_content(value)
        if identity in self._open:  # A container that contains itself.
            return self.export_object(value)
        if identity in self._visited:
            self._repeated.add(identity)
            return {"reference": [self._shared.get(identity)]}
        self._visited[identity] = value
        self._open.add(identity)
        node = self.encode_content(value)
        self._open.remove(identity)
        return {"shared": [self._shared[identity], node]} if identity in self._shared else node

    def encode_content(self, value: Any) -> Any:
        """Encode `value` itself, even if it is an argument."""
        value_type = type(value)
        if value_type is list:
            return self._encode_items(value)
        if value_type is int:
            if abs(value) < _JSON_INTEGER_LIMIT:
                return value
            if value.bit_length() <= MAX_INTEGER_BITS:
                return {"int": [hex(value)]}
            return self.export_object(value)
        if value_type is ndarray:
            return self._encode_array(value)
        if value_type in MAPPING_TYPES:
            return self._encode_mapping(value)
        if value_type in (set, frozenset) and set(map(type, value)) == {str}:
            return {value_type.__name__: [sorted(value)]}  # Each process has its own order for strings.
        if value_type in COLLECTION_TYPES:
            return {value_type.__name__: [self._encode_items(value)]}
        if value_type in _SPLITTERS:
            return {value_type.__name__: self._encode_items(_SPLITTERS[value_type](value))}
        if isinstance(value, generic) and value.dtype.kind in ARRAY_KINDS:
            return {"scalar": [value.dtype.str, _to_base64(asarray(value).tobytes())]}
        if isinstance(value, dtype) and value.kind in ARRAY_KINDS + "O":
            return {"dtype": [value.str]}
        if "pandas" in sys.modules and (parts := split_pandas_value(value)):
            return {"pandas": self._encode_items(parts)}
        for base in value_type.__mro__:
            if base in _BASE_CONVERTERS:
                return {"subclass": [self.export_object(value), self.encode(_BASE_CONVERTERS[base](value))]}
        return self.export_object(value)

    def _encode_items(self, values: Iterable[Any]) -> Any:
        items = list(values)
        item_types = set(map(type, items))
        if item_types <= _JSON_TYPES:
            return items
        if item_types == {int} and max(map(abs, items)) < _JSON_INTEGER_LIMIT:
            return items
        return [self.encode(item) for item in items]

    def _encode_mapping(self, value: Any) -> Any:
        factory = getattr(value, "default_factory", None)
        factory_node = factory.__name__ if factory in DEFAULT_FACTORIES else self.encode(factory)
        return {
            type(value).__name__: [
                self._encode_items(value),
                self._encode_items(value.values()),
                factory_node,
            ]
        }

    def _encode_array(self, array: Any) -> Any:
        if array.dtype.names:
            fields = [[name, array[name]] for name in array.dtype.names]
            return {"records": self._encode_items([list(array.shape), fields])}
        if array.dtype.kind not in ARRAY_KINDS:
            return {"objects": [array.shape, self._encode_items(array.ravel().tolist())]}
        node = {"array": [array.dtype.str, array.shape, _to_base64(array.tobytes())]}
        base = array.base
        if id(base) in self.argument_indices and type(base) is ndarray and base.flags.c_contiguous:
            offset = array.ctypes.data - base.ctypes.data
            return {"view": [node, self.encode(base), offset, array.strides]}
        return node


def compute_digest(value: Any, export_object: Callable[[Any], Any]) -> str:
    """A hash of the encoding of `value`, which is equal in both processes for equal plain data."""
    return hashlib.sha256(to_json(Encoder(export_object, {}).encode_root(value)).encode()).hexdigest()
