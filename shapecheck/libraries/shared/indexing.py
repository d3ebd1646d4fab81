"""`x[key]` and `x[key] = value`: from the values of a program to the key that `rules.index` takes."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from ... import rules
from ...dims import Dim, Kind, Poly, Undecided, equal, symbol
from ...interpreter import api
from ...interpreter.api import Array, Choice, Free, List, Unknown, Value
from ...rules import IndexArray, KeyItem, Mask, Shape, ShapeError
from ..arguments import as_array
from . import accidents, empty_slices
from .dtypes import has_kind

_UNKNOWN_INDEX = "an index that is not known"


@dataclass(frozen=True)
class Dialect:
    """Where the libraries differ. The defaults are NumPy's."""

    integers_are_advanced: bool = True  # torch applies them first, and reads some lists as tuples
    checks_bounds: bool = True  # JAX clamps
    negative_steps: bool = True  # torch has none
    byte_masks: bool = False  # torch reads uint8 as bool


def indexed(array: Array, key: Value, dialect: Dialect) -> Shape:
    """The shape of `array[key]`."""
    parts = _parts(key, dialect)
    if array.shape.rank == 0 and any(map(_may_be_boolean, parts)):
        raise Undecided("an index of unknown dtype")
    return rules.index(
        array.shape,
        [_item(part, array, dialect, first=at == 0) for at, part in enumerate(parts)],
        integers_first=not dialect.integers_are_advanced,
        check_bounds=dialect.checks_bounds,
        negative_step=dialect.negative_steps,
    )


def get_item(array: Array, key: Value, dialect: Dialect) -> Array:
    shape = indexed(array, key, dialect)
    parts = key if type(key) is tuple else (key,)
    empty_slices.watch(array, parts)
    accidents.watch_indices([part for part in parts if type(part) is Array])
    return array.like(shape)


def set_item(array: Array, key: Value, value: Value, dialect: Dialect) -> None:
    array.forget_contents()
    check_assignment(array, key, value, dialect)


def check_assignment(array: Array, key: Value, value: Value, dialect: Dialect) -> None:
    require_fit(as_array(value, array.library).shape, indexed(array, key, dialect))


def require_fit(value: Shape, target: Shape) -> None:
    """A value must broadcast to the part that it is assigned to."""
    try:
        rules.broadcast_to(value, target, code="slice", leading_ones=True)
    except ShapeError as error:
        message = f"cannot assign a value of shape {value} to a part of shape {target}"
        raise ShapeError("slice", message, error.sizes) from None


def telling_contents(array: Array) -> Any:
    """The contents, unless they are one value all over: that is a placeholder, which other code may fill."""
    known = api.contents(array)
    if known is None or (known.ndim and known.size and (known == known.flat[0]).all()):
        return None
    return known


def extremes(value: Value) -> tuple[Dim, Dim] | None:
    """The least and greatest of some integers, where they are known."""
    if isinstance(value, Array):
        if value.number is not None:
            return value.number, value.number
        if (count := _counted(value)) is not None:
            return (0, count - 1) if count > 1 else None
        known = telling_contents(value) if has_kind(value.dtype, "iu") else None
        return None if known is None or not known.size else (int(known.min()), int(known.max()))
    if type(value) in (int, Poly):
        return value, value
    items = api.collect(value) if api.is_sequence(value) else None
    if isinstance(items, tuple) and items and all(type(item) is int for item in items):
        return min(items), max(items)
    return None


def true_count(mask: Value) -> int | None:
    """How many entries are not zero, where they are known."""
    if isinstance(mask, Array):
        known = telling_contents(mask)
        return None if known is None else int((known != 0).sum())
    items = api.collect(mask) if api.is_sequence(mask) else None
    if isinstance(items, tuple) and all(type(item) in (bool, int, float) for item in items):
        return sum(map(bool, items))
    return None


def _may_be_boolean(part: Value) -> bool:
    return isinstance(part, Free) or (isinstance(part, Array) and part.dtype is None)


def _counted(array: Array) -> int | None:
    """The `n` of an untouched `arange(n)`. Its contents would tell too, at the cost of importing NumPy."""
    origin = array.origin
    if array.constant and origin and origin.operation.name.endswith(".arange") and len(origin.args) == 1:
        is_plain = origin.kwargs.keys() <= {"dtype", "device"} and array.dtype in ("int32", "int64")
        return origin.args[0] if is_plain and type(origin.args[0]) is int else None
    return None


def _parts(key: Value, dialect: Dialect) -> tuple[Value, ...]:
    if type(key) is tuple:
        return key
    if isinstance(key, List) and not key.frozen:
        if not dialect.integers_are_advanced and isinstance(key.items, tuple):
            nested = (isinstance(item, Array) or api.is_sequence(item) for item in key.items)
            if any(nested):
                raise Undecided("a list that may be read as a tuple of indices")
    elif type(key) is not range and not isinstance(key, Array) and api.is_sequence(key):
        return tuple(api.items(key))
    return (key,)


def _item(part: Value, array: Array, dialect: Dialect, *, first: bool) -> KeyItem:
    if part is None or part is ... or type(part) in (int, bool, Poly):
        return part  # type: ignore[no-any-return]
    if isinstance(part, slice):
        step = _bound(part.step, -math.inf if dialect.negative_steps else 1)
        return slice(_bound(part.start), _bound(part.stop), step)
    if isinstance(part, Unknown) and part.type is int:
        return _some_integer()
    if isinstance(part, Free) and part.used_as == "number":
        return api.as_dim(part)
    if isinstance(part, Unknown | Choice) or (isinstance(part, Free) and part.used_as != "array"):
        raise Undecided(part.reason if isinstance(part, Unknown) else _UNKNOWN_INDEX)
    if type(plain := api.plain(part)) is int and not isinstance(part, Array):
        return plain
    return _array_item(part, array, dialect, first=first)


def _array_item(part: Value, array: Array, dialect: Dialect, *, first: bool) -> KeyItem:
    index = as_array(part, array.library)
    shape = index.shape
    if index.dtype == "bool" or (index.dtype == "uint8" and dialect.byte_masks):
        return Mask(shape, true_count(part))
    if has_kind(index.dtype, "iu") or shape.count == 0:
        if shape.rank == 0:
            known = extremes(part)
            return known[0] if known else _some_integer()
        return IndexArray(shape, extremes(part) if dialect.checks_bounds else None)
    if has_kind(index.dtype, "fc") and array.shape.rank is not None and shape.rank is not None:
        raise ShapeError("dtype", f"an index must hold integers or booleans, but holds {index.dtype}")
    if index.dtype is not None:
        raise Undecided(_UNKNOWN_INDEX)
    # With no dtype it may be positions or a mask.
    if shape.rank == 0:
        return _some_integer()
    if first and _cannot_mask(shape, array.shape):
        return IndexArray(shape)
    if shape.rank == 1:
        return IndexArray((symbol(kind=Kind.DATA),))
    raise Undecided("an index of unknown dtype")


def _cannot_mask(mask: Shape, shape: Shape) -> bool:
    if mask.rank is None or shape.rank is None:
        return False
    return mask.rank > shape.rank or any(equal(mine, theirs) is False for mine, theirs in zip(mask, shape))


def _bound(value: Value, low: float = -math.inf) -> Dim | None:
    """A start, stop or step. One that is not known may be negative."""
    if value is None or type(value) in (int, Poly):
        return value  # type: ignore[no-any-return]
    if isinstance(value, Array):
        known = extremes(value)
        return known[0] if known else _some_integer(low)
    return _some_integer(low) if isinstance(value, Unknown | Choice) else api.as_dim(value)


def _some_integer(low: float = -math.inf) -> Dim:
    return symbol(kind=Kind.DATA, low=low)
