"""Reading values as sizes, lengths, shapes and plain Python."""

from __future__ import annotations

from typing import Any

from ... import dims
from ...dims import Dim, Kind, Poly, Undecided
from ...rules.shape import Shape
from ..engine import protocols
from ..lattice import joins
from ..state.arrays import Array, Free, Use
from ..state.heap import MISSING
from ..state.values import (
    Choice,
    Condition,
    Dict,
    Doubt,
    Foreign,
    Instance,
    List,
    Stream,
    Unknown,
    Value,
    unwrapped,
)
from ..state.world import throw, world
from . import attributes, free


def plain(value: Value) -> Value:
    """The Python number or string that a value stands for, or else the value."""
    kind = type(value)
    if kind is Poly:
        return dims.resolve(value)
    if kind is Instance:
        return value.payload if type(value.payload) in (str, int, float) else value
    if kind is Array:
        if value.number is not None:
            return dims.resolve(value.number)
        held = contents(value) if value.constant and value.shape.count == 1 else None
        if held is not None and held.dtype.kind in "biuf":
            return held.item()
    return value


def contents(array: Array) -> Any:
    """The array's contents as a NumPy array, if they are known."""
    return world.host.contents(array) if array.constant else None


def as_dim(value: Value) -> Dim:
    """An integer, with a new symbol for one that is not known."""
    if type(value) is int:
        return value
    value = plain(value)
    if isinstance(value, (int, Poly)):
        return int(value) if isinstance(value, bool) else value
    if type(value) is Free:
        return free.as_dim(value)
    if isinstance(value, Unknown) and value.type in (None, int, bool):
        return dims.symbol(kind=Kind.DATA if value.from_data else Kind.MERGED)
    if type(value) is Array and value.shape.rank in (0, 1, None):
        return dims.symbol(kind=Kind.DATA)
    if type(value) in (Condition, Doubt):
        return dims.symbol(kind=Kind.MERGED, high=1)
    if type(value) is Choice:
        return dims.symbol(kind=Kind.MERGED)
    if (method := attributes.special(value, "__index__")) is not MISSING:
        return as_dim(protocols.call(method, ()))
    raise Undecided("a value that is not an integer")


def as_sizes(value: Value) -> Shape:
    """A shape, or a sequence of sizes."""
    return value if type(value) is Shape else Shape(map(as_dim, protocols.items(value)))


def shape_value(shape: Shape) -> Value:
    """What `.shape` gives: a tuple, where the rank is known."""
    return shape if shape.rank is None else shape.dims


def is_sequence(value: Value) -> bool:
    if type(value) is Instance and value.cls.find("_is_sequence") is True:
        return True
    return type(unwrapped(value)) in (tuple, List, range, Shape) or isinstance(value, Stream)


def length(value: Value) -> Dim:
    kind = type(value)
    if kind in (tuple, str, bytes):
        return len(value)
    if kind is List:
        return dims.resolve(joins.length(value.items))
    if kind is Shape:
        return dims.resolve(value.ndim)
    if kind is Free:
        value.uses.add(Use.ITEMS)
    if kind is Array or kind is Free:
        if value.shape.rank == 0:
            throw("TypeError", "the length of a scalar")
        size: Dim = value.shape[0]
        return size
    if kind is Choice:
        return as_dim(joins.join([length(option) for option in value.options if option is not None]))
    if kind is range or isinstance(value, (Stream, Dict, Unknown)):
        return dims.resolve(protocols.stream(value).length)
    method = (
        value.attribute("__len__") if isinstance(value, Foreign) else attributes.special(value, "__len__")
    )
    if method is not MISSING:
        return as_dim(protocols.call(method, ()))
    if kind is Instance and value.cls.opaque:
        return dims.symbol()
    throw("TypeError", "the length of something that has none")
