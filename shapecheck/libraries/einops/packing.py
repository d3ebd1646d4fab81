"""`pack` and `unpack`."""

from __future__ import annotations

import functools

from ... import rules
from ...dims import Dim, total
from ...dims.runs import count_of
from ...interpreter import api
from ...interpreter.api import Array, List, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_equal, require_rank
from ..arguments import as_shape
from .library import as_tensor, einops, library_of
from .patterns import DOTS, Group, Side, is_name


@functools.lru_cache(maxsize=1024)
def _plan(pattern: str, code: str) -> tuple[Side, int]:
    """The pattern with an ellipsis for its star, and the position of that."""
    names = pattern.split()
    side = Side(tuple(Group((DOTS if name == "*" else name,)) for name in names), pattern, code)
    if "*" not in names:
        raise side.error("one axis must be '*'")
    for name in names:
        if names.count(name) > 1:
            raise side.error(f"{name} appears twice")
        if name != "*" and not is_name(name):
            raise side.error(f"{name!r} is not an axis name")
    return side, names.index("*")


@einops.function("pack")
def pack(tensors: Value, pattern: str) -> tuple[Array, List]:
    side, star = _plan(pattern, "concat")
    values = api.items(tensors)
    if not values:
        raise side.error("there is nothing to pack")
    arrays = [as_tensor(value, library_of(*values)) for value in values]
    aligned = [side.align(array.shape) for array in arrays]
    sizes = [size for _, size in aligned[0][0]]
    for array, (groups, _) in zip(arrays[1:], aligned[1:]):
        for at, (group, size) in enumerate(groups):
            clash = (
                f"axis {group} is {sizes[at]} in shape {arrays[0].shape}, but {size} in shape {array.shape}"
            )
            sizes[at] = require_equal(sizes[at], size, side.code, functools.partial(side.explain, clash))
    sizes.insert(star, total(count_of(packed) for _, packed in aligned))
    alike = len({array.dtype for array in arrays}) == 1
    shapes = (Shape(packed) for _, packed in aligned)
    return (
        arrays[0].like(sizes, dtype=arrays[0].dtype if alike else None),
        List(shape if shape.rank is None else shape.dims for shape in shapes),
    )


@einops.function("unpack")
def unpack(tensor: Value, packed_shapes: Value, pattern: str) -> List:
    side, star = _plan(pattern, "reshape")
    array, rank = as_tensor(tensor), len(side.groups)
    shape = require_rank(
        array.shape,
        rank,
        side.code,
        lambda: side.explain(f"{rank} axes are named, but the shape is {array.shape}"),
    )
    parts = [as_shape(part) for part in api.items(packed_shapes)]
    return List(
        array.like(shape[:star] + part + shape[star + 1 :]) for part in _filled(side, parts, shape[star])
    )


def _filled(side: Side, parts: list[Shape], length: Dim) -> list[Shape]:
    """The shapes of the parts, which together hold `length` elements; one of them may have a -1."""
    open_ended = [part for part in parts if -1 in part.axes]
    taken = total(part.count for part in parts if -1 not in part.axes)

    def message() -> str:
        listed = ", ".join(map(str, parts))
        return side.explain(f"axis * is {length}, which cannot be unpacked into {listed}")

    if len(open_ended) > 1:
        raise side.error("only one of the packed shapes may have a -1")
    if not open_ended:
        if parts:
            require_equal(length, taken, side.code, message)
        return parts
    require_at_most(taken, length, side.code, message)
    try:
        return [rules.complete(length - taken, part) if -1 in part.axes else part for part in parts]
    except ShapeError as error:
        raise ShapeError(side.code, message(), error.sizes) from None
