"""Reading and writing parts of a tensor: subscripts, slices, gathers and scatters."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Kind, Poly, at_most, bounds, maximum, symbol
from ...interpreter import api
from ...interpreter.api import Array, List, Repeated, Value
from ...rules import Shape
from ...rules.require import require_at_most, require_equal
from ..arguments import Sizes
from ..shared import draws, indexing
from .checks import at_least, check_axes, new_shape, rank_within, require_fit, with_an_axis
from .devices import same_device
from .library import torch
from .pointwise import choose, require_mask, with_variants
from .promotion import require_integral, same_dtype

DIALECT = indexing.Dialect(integers_are_advanced=False, negative_steps=False, byte_masks=True)


@torch.method("__getitem__")
def get_item(input: Array, key: Value) -> Array:
    return draws.picked(input, indexing.get_item(input, key, DIALECT))


@torch.method("__setitem__")
def set_item(input: Array, key: Value, value: Value) -> None:
    indexing.set_item(input, key, value, DIALECT)


@with_variants("index_put")
def index_put(input: Array, indices: Value, values: Array, accumulate: Value = False) -> Array:
    part = indexing.indexed(input, tuple(api.items(indices)), DIALECT)
    require_fit(values.shape, part, "slice", "a value")
    return input.like()


@torch.both("select")
@torch.function("select_copy")
def select(input: Array, dim: int, index: Value) -> Array:
    size = input.shape[dim]
    if isinstance(position := api.plain(index), int):
        rules.index((size,), position)
    return input.like(input.shape.replace(dim))


@torch.both("narrow narrow_copy")
def narrow(input: Array, dim: int, start: Value, length: Dim) -> Array:
    size = input.shape[dim]
    at_least(length, 0, "slice", "the length of narrow")

    def message() -> str:
        return f"axis {dim} of {input.shape} has no {length} elements from position {start}"

    if type(start) is int and start < 0:
        require_at_most(-start, size, "slice", message)
        require_at_most(length, -start, "slice", message)
    else:
        first = start if type(start) is int or (isinstance(start, Poly) and at_most(0, start)) else 0
        require_at_most(first + length, size, "slice", message)
    return input.like(input.shape.replace(dim, length))


@torch.function("slice_copy")
def sliced(input: Array, dim: int = 0, start: Value = None, end: Value = None, step: Value = 1) -> Array:
    [length] = indexing.indexed(input.like((input.shape[dim],)), slice(start, end, step), DIALECT)
    return input.like(input.shape.replace(dim, length))


@torch.both("select_scatter")
def select_scatter(input: Array, src: Array, dim: int, index: Value) -> Array:
    rules.same_shape(select(input, dim, index).shape, src.shape, code="slice", action="exchange")
    return input.like()


@torch.both("slice_scatter")
def slice_scatter(
    input: Array, src: Array, dim: int = 0, start: Value = None, end: Value = None, step: Value = 1
) -> Array:
    rules.same_shape(sliced(input, dim, start, end, step).shape, src.shape, code="slice", action="exchange")
    return input.like()


@torch.both("as_strided_scatter")
def as_strided_scatter(
    input: Array, src: Array, size: Sizes, stride: Value, storage_offset: Value = None
) -> Array:
    rules.same_shape(size, src.shape, code="slice", action="exchange")
    return input.like()


def _check_index(what: str, input: Array, index: Array, dim: int | None = None) -> None:
    """Its dtype and device and, where they are known, its entries."""
    if index.shape.count == 0:
        return
    require_integral(f"the index of {what}", index)
    same_device(what, input, index)
    if dim is not None and input.shape.rank is not None and (known := indexing.extremes(index)):
        rules.index((with_an_axis(input.shape)[dim],), known[1])


@torch.both("gather")
def gather(input: Array, dim: int, index: Array, *, sparse_grad: Value = False) -> Array:
    check_axes(input.shape, dim)
    shape = rules.gather(input.shape, dim, index.shape)
    _check_index("gather", input, index, dim)
    return input.like(shape)


@with_variants("scatter scatter_add scatter_reduce")
def scatter(
    input: Array, dim: int, index: Array, src: Array | None = None, reduce: Value = None, **options: Value
) -> Array:
    check_axes(input.shape, dim)
    is_tensor = src is not None and not src.weak and src.shape.least_rank > 0
    rules.scatter(input.shape, dim, index.shape, src.shape if src and is_tensor else None)
    _check_index("scatter", input, index, dim)
    if is_tensor:
        same_dtype("scatter", input, src)
    return input.like()


def _index_length(what: str, index: Array) -> Dim:
    rank_within(index.shape, 0, 1, "index", f"the index of {what}")
    return index.shape.count


@torch.both("index_select")
def index_select(input: Array, dim: int, index: Array) -> Array:
    check_axes(input.shape, dim)
    length = _index_length("index_select", index)
    _check_index("index_select", input, index, dim)
    if input.shape.rank == 0:
        return input.like(rules.reshape((length,), ()))
    return input.like(rules.take(input.shape, (length,), dim))


@with_variants("index_add index_copy index_reduce")
def index_update(
    input: Array, dim: int, index: Array, source: Array, reduce: Value = None, **options: Value
) -> Array:
    part = index_select(input, dim, index).shape
    if 0 in (part.rank, source.shape.rank):
        rules.reshape(source.shape, (part.count,))
    else:
        rules.same_shape(part, source.shape, code="index", action="exchange")
    same_dtype("an indexed update", input, source)
    return input.like()


@with_variants("index_fill")
def index_fill(input: Array, dim: int, index: Array, value: Value) -> Array:
    check_axes(input.shape, dim)
    _index_length("index_fill", index)
    return input.like()


@torch.both("take")
def take(input: Array, index: Array) -> Array:
    _check_index("take", input, index)
    return input.like(rules.take(input.shape, index.shape))


@with_variants("put")
def put(input: Array, index: Array, source: Array, accumulate: Value = False) -> Array:
    require_equal(
        index.shape.count,
        source.shape.count,
        "index",
        lambda: f"put needs one value for each index, but gets {source.shape} for {index.shape}",
    )
    return input.like()


@torch.both("take_along_dim")
def take_along_dim(input: Array, indices: Array, dim: int | None = None) -> Array:
    _check_index("take_along_dim", input, indices)
    if dim is None:
        return input.like((indices.shape.count,))
    return input.like(rules.take_along_axis(input.shape, indices.shape, dim))


def found(among: Shape) -> Dim:
    """How many of some elements the data picks."""
    most = bounds(among.count)[1]
    return symbol(kind=Kind.DATA, high=most) if most else 0


def _true_count(mask: Array) -> Dim:
    count = indexing.true_count(mask)
    return found(mask.shape) if count is None else count


@torch.both("masked_select")
def masked_select(input: Array, mask: Array) -> Array:
    shape = rules.broadcast(input.shape, mask.shape)
    require_mask("masked_select", mask)
    return input.like((_true_count(mask) if shape == mask.shape else found(shape),))


@with_variants("masked_scatter")
def masked_scatter(input: Array, mask: Array, source: Array) -> Array:
    require_mask("masked_scatter", mask)
    return input.like(rules.broadcast(input.shape, mask.shape))


@torch.both("nonzero argwhere")
def nonzero(input: Array, *, as_tuple: bool = False) -> Value:
    count = _true_count(input)
    if not as_tuple:
        return input.like((count, input.shape.ndim), dtype="int64")
    if input.shape.rank is None:
        return List(
            Repeated((), input.like((count,), dtype="int64"), maximum(input.shape.ndim, 1)), frozen=True
        )
    return tuple(input.like((count,), dtype="int64") for _ in with_an_axis(input.shape))


@torch.both("nonzero_static")
def nonzero_static(input: Array, *, size: Dim, fill_value: Value = -1) -> Array:
    return input.like(new_shape(Shape((size, input.shape.ndim))), dtype="int64")


@torch.function("where")
def where(condition: Array, input: Array | None = None, other: Array | None = None) -> Value:
    if input is None or other is None:
        return nonzero(condition, as_tuple=True)
    return choose(condition, input, other)


@torch.function("unravel_index")
def unravel_index(indices: Array, shape: Sizes) -> tuple[Array, ...]:
    return tuple(indices.like(dtype="int64") for _ in new_shape(shape))
