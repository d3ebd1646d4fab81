"""Joining arrays, cutting them apart, and adding or removing entries."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, Undecided, resolve
from ...interpreter import api
from ...interpreter.api import Array, List, Repeated, Value
from ...rules import Shape, ShapeError
from ..arguments import Pile, as_dim
from ..shared import indexing, piles
from ..shared.dtypes import DTypeName, has_kind
from .grids import as_columns
from .layout import at_least_3d
from .library import (
    along,
    at_least,
    data_size,
    into,
    is_scalar,
    is_unknown,
    limit_rank,
    np,
    operand,
)
from .promotion import joined
from .scalars import sizes_in


def _result(pile: Pile, shape: Shape, dtype: str | None) -> Array:
    return pile[0][0].like(shape, dtype=dtype or joined(*(array for array, _ in pile)))


def _joined_along(
    pile: Pile, axis: int, reshaped: Callable[[Shape], Shape], dtype: str | None = None
) -> Array:
    parts = [(array.like(reshaped(array.shape)), count) for array, count in pile]
    return _result(pile, rules.concat(piles.shapes_to_concat(parts, axis), axis), dtype)


@np.function("concatenate concat")
def concatenate(
    arrays: Pile,
    axis: int | None = 0,
    out: Value = None,
    *,
    dtype: DTypeName | None = None,
    casting: Value = None,
) -> Array:
    reshaped = rules.flatten if axis is None else Shape
    return into(out, _joined_along(arrays, axis or 0, reshaped, dtype))


@np.function("stack")
def stack(
    arrays: Pile, axis: int = 0, out: Value = None, *, dtype: DTypeName | None = None, casting: Value = None
) -> Array:
    return into(out, _result(arrays, piles.stack(arrays, axis), dtype))


@np.function("vstack row_stack")
def vstack(tup: Pile, *, dtype: DTypeName | None = None, casting: Value = None) -> Array:
    return _joined_along(tup, 0, lambda shape: at_least(shape, 2), dtype)


@np.function("hstack")
def hstack(tup: Pile, *, dtype: DTypeName | None = None, casting: Value = None) -> Array:
    telling = tup[:1] if tup and tup[0][0].shape.rank is not None else tup  # all have the first one's rank
    flat = any(array.shape.rank in (0, 1) for array, _ in telling)
    if tup and not flat and all(array.shape.least_rank < 2 for array, _ in tup):
        raise Undecided("an array of unknown rank")
    return _joined_along(tup, 0 if flat else 1, lambda shape: at_least(shape, 1), dtype)


@np.function("dstack")
def dstack(tup: Pile) -> Array:
    return _joined_along(tup, 2, at_least_3d)


@np.function("column_stack")
def column_stack(tup: Pile) -> Array:
    return _joined_along(tup, 1, as_columns)


@np.function("append")
def append(arr: Array, values: Array, axis: int | None = None) -> Array:
    return concatenate([(arr, 1), (values, 1)], axis)


@np.function("block")
def block(arrays: Value) -> Array:
    depth, leaves = _nesting(arrays)
    rank = max(depth, *(len(leaf.shape) for leaf in leaves))

    def assembled(part: Value, level: int) -> Shape:
        if not isinstance(part, List):
            return at_least(operand(part).shape, rank)
        return rules.concat([assembled(item, level - 1) for item in api.items(part)], -level)

    return leaves[0].like(assembled(arrays, depth), dtype=joined(*leaves))


def _nesting(part: Value) -> tuple[int, list[Array]]:
    """How deep the lists of a block go, and the arrays in them."""
    if not isinstance(part, List):
        return 0, [operand(part)]
    inner = [_nesting(item) for item in api.items(part)]
    leaves = [leaf for _, some in inner for leaf in some]
    if len({depth for depth, _ in inner}) != 1:
        if any(leaf.shape.rank is None for leaf in leaves):
            raise Undecided("a block that is not known")
        raise ShapeError("concat", "the lists of a block must be nested equally deep, and none may be empty")
    return inner[0][0] + 1, leaves


@np.function("unstack")
def unstack(x: Array, *, axis: int = 0) -> tuple[Array, ...]:
    return tuple(x.like(shape) for shape in rules.unstack(x.shape, axis))


def _split(ary: Array, cuts: Value, axis: int, *, even: bool) -> List:
    shape, _ = along(ary, axis)
    if is_scalar(cuts):
        sections = resolve(as_dim(cuts))
        if isinstance(sections, int):
            return List(map(ary.like, rules.split_sections(shape, sections, axis, even=even)))
        if not even:  # the pieces differ, so none can stand for the others
            raise Undecided("a split into an unknown number of pieces")
        return List(Repeated((), ary.like(shape.replace(axis, shape[axis] // sections)), sections))
    if is_unknown(cuts):
        raise Undecided("a split at places that are not known")
    places = sizes_in(cuts)
    if places is None and isinstance(cuts, Array) and (known := indexing.telling_contents(cuts)) is not None:
        places = tuple(int(place) for place in known.flat)
    if places is None:
        return List(ary.like(shape.replace(axis, data_size(shape[axis]))) for _ in (*api.items(cuts), None))
    return List(map(ary.like, rules.split_at(shape, places, axis)))


@np.function("split")
def split(ary: Array, indices_or_sections: Value, axis: int = 0) -> List:
    return _split(ary, indices_or_sections, axis, even=True)


@np.function("array_split")
def array_split(ary: Array, indices_or_sections: Value, axis: int = 0) -> List:
    return _split(ary, indices_or_sections, axis, even=False)


@np.function("hsplit")
def hsplit(ary: Array, indices_or_sections: Value) -> List:
    return split(ary, indices_or_sections, 1 if ary.shape.least_rank > 1 or len(ary.shape) > 1 else 0)


@np.function("vsplit")
def vsplit(ary: Array, indices_or_sections: Value) -> List:
    ary.shape.locate(1)
    return split(ary, indices_or_sections, 0)


@np.function("dsplit")
def dsplit(ary: Array, indices_or_sections: Value) -> List:
    return split(ary, indices_or_sections, 2)


@np.function("delete")
def delete(arr: Array, obj: Value, axis: int | None = None) -> Array:
    shape, axis = along(arr, axis)
    size = shape[axis]
    if is_unknown(obj) and not is_scalar(obj):
        return arr.like(shape.replace(axis, data_size(size)))
    picked = indexing.indexed(
        arr.like((size,)), obj if isinstance(obj, slice) else (obj,), indexing.Dialect()
    )
    removed = picked.count
    if removed not in (0, 1) and not isinstance(obj, slice) and operand(obj).dtype != "bool":
        removed = _distinct_positions(obj, size)  # a position that is named twice goes once
    return arr.like(shape.replace(axis, size - removed))


def _distinct_positions(positions: Value, size: Dim) -> Dim:
    known = indexing.telling_contents(positions) if isinstance(positions, Array) else None
    listed = sizes_in(positions) if known is None else tuple(int(position) for position in known.flat)
    if listed is not None and all(isinstance(position, int) for position in listed):
        if isinstance(size, int):
            return len({position % size for position in listed})
        if len({position < 0 for position in listed}) == 1:
            return len(set(listed))
    return data_size(size)


@np.function("insert")
def insert(arr: Array, obj: Value, values: Array, axis: int | None = None) -> Array:
    shape, axis = along(arr, axis)
    size = shape[axis]
    if isinstance(obj, slice):
        added, single = indexing.indexed(arr.like((size,)), obj, indexing.Dialect()).count, False
    else:
        places = operand(obj, arr)
        limit_rank(places, 1, "the positions of insert", "index")
        records = arr.dtype is None and values.shape.rank != 0 and (values.weak or values.dtype is None)
        if records or not has_kind(places.dtype, "iu") or places.shape.rank is None:
            return arr.like(shape.replace(axis, size + data_size()))
        for position in indexing.extremes(obj) or ():
            if position != size:
                rules.index((size,), position)
        added, single = places.shape.count, places.shape.rank == 0
    given = values.shape
    if added == 1 and given.rank is not None and shape.rank is not None:  # all the values go in at one place
        given = at_least(given, shape.rank)
        given = rules.moveaxis(given, 0, axis) if single else given
        added = given[axis % shape.rank]
    elif given.rank != 0 and (added == 1 or not isinstance(added, int)):
        return arr.like(shape.replace(axis, size + data_size()))
    indexing.require_fit(given, shape.replace(axis, added))
    return arr.like(shape.replace(axis, size + added))


@np.function("trim_zeros")
def trim_zeros(filt: Array, trim: Value = "fb") -> Array:
    if filt.weak:
        raise Undecided("a list without its zeros")
    return filt.like([data_size(size) for size in filt.shape])
