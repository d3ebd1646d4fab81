"""Labels and token ids that lie outside a table, followed back to where their values were chosen."""

from __future__ import annotations

import math
from typing import NamedTuple

from ...dims import Dim, Poly, bounds
from ...interpreter import api
from ...interpreter.api import Array, Repeated, Value
from .draws import drawn_range
from .dtypes import has_kind
from .indexing import extremes
from .lineage import MAX_HOPS, keyword, names, operation

_KEEP_VALUES = names(
    """as_tensor tensor from_numpy array asarray astype to long int cpu cuda numpy clone copy detach
    contiguous view reshape flatten ravel squeeze unsqueeze t T transpose permute expand_dims
    convert_to_tensor constant first_batch"""
)
_SHIFTS = {"__add__": 1, "__radd__": 1, "__sub__": -1}
_LIKELY = math.log(2)  # with so many expected among random draws, one is more likely there than not


class Stray(NamedTuple):
    value: int
    number: float  # how many there are at least or, among random draws, on average
    is_drawn: bool = False

    def described(self, noun: str) -> str:
        return f"gets {noun} {self.value}" + (" among its random draws" if self.is_drawn else "")


class _Allowed(NamedTuple):
    values: range
    ignored: int | None

    def refuses(self, value: int) -> bool:
        return value not in self.values and value != self.ignored

    def shifted(self, by: int) -> _Allowed:
        values = range(self.values.start + by, self.values.stop + by)
        return _Allowed(values, None if self.ignored is None else self.ignored + by)


def stray_in(array: Array, count: Dim, ignored: int | None = None) -> Stray | None:
    """A value of the array that is neither `ignored` nor one of the first `count` whole numbers."""
    found = _stray(array, _Allowed(range(count), ignored), MAX_HOPS) if type(count) is int else None
    return found if found and found.number >= (_LIKELY if found.is_drawn else 1) else None


def class_count(labels: Value) -> int | None:
    """How many classes there are among the labels of a well-known data set."""
    while type(labels) is Array and labels.origin and labels.as_made and labels.dtype != "bool":
        name, labels = operation(labels), keyword(labels, 0)
        if name not in _KEEP_VALUES:
            return labels if name == "class_labels" else None
    return None


def _stray(array: Value, allowed: _Allowed, hops: int) -> Stray | None:
    if not (type(array) is Array and array.origin and array.as_made and hops and has_kind(array.dtype, "iu")):
        return None
    if type(size := array.shape.count) is int and (drawn := drawn_range(array)):
        return _among(drawn, size, allowed)
    name, source = operation(array), keyword(array, 0)
    if name in _KEEP_VALUES and type(source) is Array:
        return _stray(source, allowed, hops - 1) if array.dtype in ("int32", "int64", source.dtype) else None
    if name == "class_labels":
        return Stray(source - 1, 1) if allowed.refuses(source - 1) else None
    if name in _SHIFTS and type(step := keyword(array, 1)) is int and array.dtype in ("int32", "int64"):
        found = _stray(source, allowed.shifted(-step * _SHIFTS[name]), hops - 1)
        return found and found._replace(value=found.value + step * _SHIFTS[name])
    if name == "collate":
        return next(filter(None, (_in_sample(each, allowed, hops - 1) for each in _samples(array))), None)
    if known := extremes(array):
        return next((Stray(end, 1) for end in known if type(end) is int and allowed.refuses(end)), None)
    if name == "__getitem__":
        return _in_part(array, _stray(source, allowed, hops - 1))
    parts = _parts(array)
    if (padding := _padding(array, parts)) and allowed.refuses(padding.value):
        return padding
    return next(filter(None, (_stray(part, allowed, hops // 4) for part in parts)), None)


def _among(drawn: range, size: int, allowed: _Allowed) -> Stray | None:
    fitting = range(max(drawn.start, allowed.values.start), min(drawn.stop, allowed.values.stop))
    value = next(filter(allowed.refuses, (drawn[-1], drawn[0])), None)
    is_excused = allowed.ignored is not None and allowed.ignored in drawn and allowed.ignored not in fitting
    share = 1 - (len(fitting) + is_excused) / (drawn.stop - drawn.start)
    return None if value is None else Stray(value, size * share, is_drawn=True)


def _in_part(part: Array, found: Stray | None) -> Stray | None:
    """What slicing leaves: a share of random draws, and of other values those that outnumber the rest."""
    key = keyword(part, 1)
    is_basic = all(
        type(at) in (int, slice) or at is None or at is ... for at in (key if type(key) is tuple else [key])
    )
    kept, whole = part.shape.count, found and keyword(part, 0).shape.count
    if not (found and is_basic and type(kept) is int and type(whole) is int and whole):
        return None
    return found._replace(
        number=found.number * kept / whole if found.is_drawn else found.number - (whole - kept)
    )


def _parts(array: Array) -> tuple[Value, ...]:
    """The arrays that one was joined or padded from."""
    name, source = operation(array), keyword(array, 0)
    if name in ("cat", "concat", "concatenate", "stack", "pad_sequence") and api.is_sequence(source):
        items = api.collect(source)
        return items if isinstance(items, tuple) else ()
    return ()


def _padding(array: Array, parts: tuple[Value, ...]) -> Stray | None:
    name = operation(array)
    if name == "pad_sequence":
        value = keyword(array, 2, "padding_value")
    elif name == "pad" and array.library.name == "torch":
        value, parts = keyword(array, 3, "value"), (keyword(array, 0),)
    else:
        return None
    if type(value) is not int or not parts or any(type(part) is not Array for part in parts):
        return None
    added = array.shape.count - sum(part.shape.count for part in parts)
    return Stray(value, added) if type(added) is int and added > 0 else None


def _samples(batch: Array) -> list[Value]:
    """The values that a loader stacked into this part of its batch."""
    assert batch.origin
    items = api.collect(batch.origin.args[0])
    samples = [*items.head, items.element, *items.tail] if isinstance(items, Repeated) else list(items)
    for at in batch.origin.path:
        samples = [sample[at] for sample in samples if type(sample) is tuple]
    return samples


def _in_sample(sample: Value, allowed: _Allowed, hops: int) -> Stray | None:
    """An epoch draws every row, so a sample at any position stands for its whole array."""
    if type(sample) is Array and sample.as_made and operation(sample) == "__getitem__":
        rows, at = keyword(sample, 0), keyword(sample, 1)
        found = _stray(rows, allowed, hops) if type(at) in (int, Poly) else None
        if found and (found.is_drawn or bounds(at) == (0, rows.shape[0] - 1)):
            return found
    return _stray(sample, allowed, hops)
