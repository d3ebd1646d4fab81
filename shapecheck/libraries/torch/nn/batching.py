"""Turning samples into batches, for `torch.utils.data`."""

from __future__ import annotations

from ....dims import Dim, Kind, Poly, Undecided, assume_at_most, resolve, symbol
from ....interpreter import api
from ....interpreter.api import Array, Dict, Instance, List, Maybe, Ratio, Repeated, Unknown, Value, from_data
from ....rules import ShapeError
from ... import intrinsics
from ...arguments import as_array
from ...shared.batches import batch_length, class_count
from ...shared.piles import stack
from ..library import TORCH
from .common import helpers, internal, is_vague

Samples = list[tuple[Value, Dim]]  # values, and how often each repeats
_SCALARS = (bool, int, float, Poly, Ratio)


@helpers.function("any_index")
def any_index(length: Dim) -> Dim:
    """A position in a data set that stands for them all."""
    length = resolve(length)
    if isinstance(length, int):
        return symbol("index", kind=Kind.DATA, high=length - 1) if length > 1 else 0
    index = symbol("index", kind=Kind.DATA)
    assume_at_most(index + 1, length)
    return index


helpers.function("batch_length")(batch_length)
helpers.function("class_count")(class_count)


helpers.function("repeated")(intrinsics.repeated)


@internal.function("collate")
def collate(batch: Value) -> Value:
    if is_vague(batch):
        raise Undecided("samples that are not known")
    items = api.collect(batch)
    if not isinstance(items, Repeated):
        return _collated([(item, 1) for item in items])
    return _collated(
        [
            *((item, 1) for item in items.head),
            (items.element, items.count),
            *((item, 1) for item in items.tail),
        ]
    )


def _collated(samples: Samples) -> Value:
    if not samples:
        raise Undecided("an empty batch")
    kinds = {_kind(sample) for sample, _ in samples}
    count = sum(count for _, count in samples)
    first = samples[0][0]
    if kinds == {Array}:
        return _stacked(samples)
    if kinds == {str}:
        return List(Repeated((), from_data(str), count))
    if kinds == {Dict}:
        return _by_key(samples)
    if kinds == {tuple}:
        return _by_position(samples)
    return first if isinstance(first, Unknown) else Unknown("samples of a kind that is not known")


def _kind(sample: Value) -> type | None:
    kind = sample.type if isinstance(sample, Unknown) else type(sample)
    if kind in _SCALARS:
        return Array
    if isinstance(sample, Unknown):
        return str if kind is str else None
    if type(api.unwrapped(sample)) is Dict:
        return Dict
    return tuple if kind is List or (kind is Instance and type(sample.payload) is tuple) else kind


def _stacked(samples: Samples) -> Array:
    pile = [(as_array(sample, TORCH), count) for sample, count in samples]
    first = pile[0][0]
    try:
        shape = stack(pile, 0)
    except ShapeError as error:
        shapes = " and ".join(dict.fromkeys(str(array.shape) for array, _ in pile))
        raise ShapeError(
            "concat", f"a batch needs samples of one shape, but gets {shapes}", error.sizes
        ) from None
    original = samples[0][0]
    device = first.device if isinstance(original, Array) and original.library is TORCH else "cpu"
    dtypes = {array.dtype for array, _ in pile}
    return Array(TORCH, shape, dtypes.pop() if len(dtypes) == 1 else None, device)


def _by_key(samples: Samples) -> Value:
    """A batch of mappings is a mapping of batches, of the first one's class."""
    first, tables = samples[0][0], [(api.unwrapped(sample), count) for sample, count in samples]
    batch = Dict(open=tables[0][0].open)
    for key, entry in tables[0][0].entries.items():
        field = _collated([(api.get_item(table, key), count) for table, count in tables])
        batch.put(key, Maybe(field) if isinstance(entry, Maybe) else field)
    if not isinstance(first, Instance):
        return batch
    copy = api.new_instance(first.cls)
    copy.slots.update(first.slots)
    copy.payload = batch
    return copy


def _by_position(samples: Samples) -> Value:
    """Sequences are transposed: a batch of pairs is a pair of batches."""
    first, rows = samples[0][0], [api.collect(sample) for sample, _ in samples]
    known = [row for row in rows if isinstance(row, tuple)]
    if len(known) < len(rows):
        return Unknown("samples that are lists of unknown length")
    if len(lengths := dict.fromkeys(map(len, known))) > 1:
        raise ShapeError(
            "concat", f"a batch needs samples of one length, but gets {' and '.join(map(str, lengths))}"
        )
    fields = tuple(
        _collated([(item, count) for item, (_, count) in zip(column, samples)]) for column in zip(*known)
    )
    return api.call(first.cls, fields, {}) if isinstance(first, Instance) else List(fields)
