"""The same elements in another arrangement: views, axis orders and repeats."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, Kind, Undecided, symbol
from ...interpreter import api
from ...interpreter.api import Array, Free, Value
from ...rules import Shape
from ...rules.require import require_at_most, require_divisible, require_equal
from ..arguments import Axes, Dims, Sizes, as_array, as_axes, as_int, as_shape, shape_of_arguments
from ..shared.dtypes import DType, bits, real_part
from .checks import (
    at_least,
    check_axes,
    in_place,
    matrices,
    new_shape,
    rank_within,
    require,
    with_an_axis,
)
from .library import TORCH, torch
from .promotion import accumulated, complex_of
from .strides import require_viewable
from .tensor import size_value


def _given(positional: tuple[Value, ...], *named: Value) -> tuple[Value, ...]:
    """Sizes come one by one, as one sequence, or under a keyword."""
    return positional or tuple(value for value in named if value is not None)


@torch.both("reshape")
def reshape(input: Array, *sizes: Value, shape: Value = None) -> Array:
    return input.like(rules.reshape(input.shape, shape_of_arguments(_given(sizes, shape))))


@torch.method("view")
@torch.function("view_copy")
def view(input: Array, *sizes: Value, size: Value = None, dtype: Value = None) -> Array:
    given = _given(sizes, size, dtype)
    if len(given) == 1 and isinstance(given[0], DType):
        return _reinterpreted(input, given[0].name)
    if dtype is not None:
        raise Undecided("a dtype that is not known")
    result = reshape(input, *given)
    require_viewable(input, result.shape)
    return result


def _reinterpreted(input: Array, dtype: str) -> Array:
    old, new = bits(input.dtype), bits(dtype)
    if old is None or new is None:
        return input.like(
            input.shape if input.shape.rank == 0 else input.shape.replace(-1, symbol()), dtype=dtype
        )
    if old == new:
        return input.like(dtype=dtype)
    last = require_divisible(
        input.shape[-1] * old,
        new,
        "reshape",
        lambda: f"cannot view {input.shape} of {input.dtype} as {dtype}",
    )
    return input.like(input.shape.replace(-1, last), dtype=dtype)


@torch.method("reshape_as view_as")
def reshape_as(input: Array, other: Array) -> Array:
    return input.like(rules.reshape(input.shape, other.shape))


@torch.both("flatten ravel")
def flatten(input: Array, start_dim: int = 0, end_dim: int = -1) -> Array:
    return input.like(rules.flatten(input.shape, start_dim, end_dim))


@torch.both("unflatten")
def unflatten(input: Array, dim: int, sizes: Sizes) -> Array:
    require(sizes.rank != 0, "reshape", "unflatten needs at least one size")
    return input.like(rules.unflatten(input.shape, dim, sizes))


@torch.both("squeeze")
@torch.function("squeeze_copy")
def squeeze(input: Array, dim: Axes | None = None, *more: int) -> Array:
    return input.like(rules.squeeze(input.shape, None if dim is None else dim + more, strict=False))


@torch.both("unsqueeze")
@torch.function("unsqueeze_copy")
def unsqueeze(input: Array, dim: int) -> Array:
    return input.like(rules.unsqueeze(input.shape, dim))


@torch.both("permute")
@torch.function("permute_copy")
def permute(input: Array, *order: Value, dims: Value = None) -> Array:
    given = _given(order, dims)
    return input.like(rules.permute(input.shape, as_axes(given[0] if len(given) == 1 else given)))


@torch.both("transpose swapdims")
@torch.function("transpose_copy")
def transpose(input: Array, dim0: int, dim1: int) -> Array:
    swapped = rules.transpose(with_an_axis(input.shape), dim0, dim1)
    return input.like(() if input.shape.rank == 0 else swapped)


@torch.both("swapaxes")
def swapaxes(input: Array, axis0: int, axis1: int) -> Array:
    return transpose(input, axis0, axis1)


@torch.both("movedim moveaxis")
def movedim(input: Array, source: Axes, destination: Axes) -> Array:
    moved = rules.moveaxis(with_an_axis(input.shape), source, destination)
    return input.like(() if input.shape.rank == 0 else moved)


@torch.property("T")
def reversed_axes(input: Array) -> Array:
    return input.like(rules.reverse_axes(input.shape))


@torch.both("t")
@torch.function("t_copy")
def t(input: Array) -> Array:
    rank_within(input.shape, 0, 2, "axis", "t")
    return reversed_axes(input)


@torch.property("H")
def conjugate_transpose(input: Array) -> Array:
    return input.like(() if input.shape.rank == 0 else rules.transpose2d(input.shape))


@torch.property("mH mT")
@torch.both("adjoint")
def matrix_transpose(input: Array) -> Array:
    if input.shape.rank == 0:
        return input.like()
    batch, rows, columns = matrices(input.shape, "a transpose", "axis")
    return input.like(batch + Shape((columns, rows)))


@torch.method("expand")
@torch.function("expand_copy")
@torch.both("broadcast_to")
def expand(input: Array, *sizes: Value, size: Value = None, implicit: Value = False) -> Array:
    return input.like(rules.expand(input.shape, shape_of_arguments(_given(sizes, size))))


@torch.method("expand_as")
def expand_as(input: Array, other: Array) -> Array:
    return input.like(rules.expand(input.shape, other.shape))


@torch.method("sum_to_size")
def sum_to_size(input: Array, *sizes: Value, size: Value = None) -> Array:
    shape = shape_of_arguments(_given(sizes, size))
    rules.broadcast_to(shape, input.shape)
    return input.like(shape, dtype=accumulated(input.dtype))


@torch.function("broadcast_tensors")
def broadcast_tensors(*tensors: Array) -> tuple[Array, ...]:
    shape = rules.broadcast(*(tensor.shape for tensor in tensors))
    return tuple(tensor.like(shape) for tensor in tensors)


@torch.function("broadcast_shapes")
def broadcast_shapes(*shapes: Sizes) -> Value:
    return size_value(rules.broadcast(*shapes))


@torch.method("repeat")
def repeat(input: Array, *sizes: Value, repeats: Value = None) -> Array:
    counts = shape_of_arguments(_given(sizes, repeats))
    return input.like(
        Shape.unknown() if counts.rank is None else rules.tile(input.shape, counts.dims, strict=True)
    )


@torch.both("tile")
def tile(input: Array, *sizes: Value, dims: Value = None) -> Array:
    return input.like(rules.tile(input.shape, shape_of_arguments(_given(sizes, dims)).dims))


@torch.both("repeat_interleave")
def repeat_interleave(
    input: Array, repeats: Value = None, dim: int | None = None, *, output_size: Dim | None = None
) -> Array:
    if repeats is None:
        return input.like((symbol(kind=Kind.DATA) if output_size is None else output_size,))
    counts = as_array(repeats, TORCH) if not isinstance(repeats, Free) or repeats.used_as == "array" else None
    if as_shape(repeats).rank == 1 if counts is None else counts.shape.rank == 0:
        return input.like(rules.repeat(input.shape, api.as_dim(repeats), dim))
    source = Shape((input.shape.count,)) if dim is None else input.shape
    if counts is not None:
        rules.broadcast_to(counts.shape, (source[dim or 0],))
        if (contents := api.contents(counts)) is not None:
            return input.like(rules.repeat(input.shape, contents.tolist(), dim))
    return input.like(
        source.replace(dim or 0, symbol(kind=Kind.DATA) if output_size is None else output_size)
    )


def _at_least(rank: int) -> Callable[..., Value]:
    def binding(*tensors: Value) -> Value:
        if len(tensors) == 1 and not api.is_sequence(tensors[0]):
            return raised(as_array(tensors[0], TORCH), rank)
        return tuple(
            raised(as_array(x, TORCH), rank) for x in (api.items(*tensors) if len(tensors) == 1 else tensors)
        )

    return binding


def raised(input: Array, rank: int) -> Array:
    """`atleast_1d`, `atleast_2d` and `atleast_3d`."""
    shape = input.shape
    if shape.least_rank >= rank:
        return input.like()
    if shape.rank is None:
        return input.like(Shape.unknown())
    if rank == 3:
        return input.like((*rules.unsqueeze_as(shape, (1, 1)), 1))
    return input.like(rules.unsqueeze_as(shape, (1,) * rank))


for _rank in (1, 2, 3):
    torch.function(f"atleast_{_rank}d")(_at_least(_rank))


@torch.both("flip")
def flip(input: Array, *axes: Value, dims: Value = None) -> Array:
    given = _given(axes, dims)
    check_axes(input.shape, *as_axes(given[0] if len(given) == 1 else given))
    return input.like()


@torch.both("fliplr")
def fliplr(input: Array) -> Array:
    return input.like(rules.flip(input.shape, 1))


@torch.both("flipud")
def flipud(input: Array) -> Array:
    return input.like(rules.flip(input.shape, 0))


@torch.both("roll")
def roll(input: Array, shifts: Value, dims: Value = ()) -> Array:
    try:
        axes, count = as_axes(dims), len(as_shape(shifts))
    except Undecided:
        return input.like()
    if input.shape.count != 0 and input.shape.rank is not None:
        require(count == max(len(axes), 1), "axis", f"roll gets {count} shifts for {len(axes)} axes")
        input.shape.locate(*axes)
    return input.like()


@torch.both("rot90")
def rot90(input: Array, k: Value = 1, dims: Axes = (0, 1)) -> Array:
    require(len(dims) == 2, "axis", f"rot90 needs two axes, but gets {dims}")
    rules.flip(input.shape, dims)
    return input.like(rules.transpose(input.shape, *dims) if as_int(k) % 2 else input.shape)


@torch.method("unfold")
@torch.function("unfold_copy")
def unfold(input: Array, dimension: int, size: Dim, step: Dim) -> Array:
    length = with_an_axis(input.shape)[dimension]
    at_least(step, 1, "slice", "the step of unfold")
    at_least(size, 0, "slice", "the size of a window")
    require_at_most(
        size, length, "slice", lambda: f"axis {dimension} of {input.shape} has no window of {size}"
    )
    windows = (
        input.shape if input.shape.rank == 0 else input.shape.replace(dimension, (length - size) // step + 1)
    )
    return input.like(windows + Shape((size,)))


@torch.both("as_strided")
@torch.function("as_strided_copy")
def as_strided(input: Array, size: Sizes, stride: Value, storage_offset: Value = None) -> Array:
    steps = as_shape(stride)
    if size.rank is not None and steps.rank is not None:
        require(size.rank == steps.rank, "reshape", f"the shape {size} does not go with the strides {steps}")
    require(
        not any(isinstance(step, int) and step < 0 for step in steps.axes), "reshape", "a stride is negative"
    )
    return input.like(new_shape(size))


def resize(input: Array, *sizes: Value, size: Value = None, memory_format: Value = None) -> Array:
    return input.like(new_shape(shape_of_arguments(_given(sizes, size))))


def resize_as(input: Array, the_template: Array, *, memory_format: Value = None) -> Array:
    return input.like(the_template.shape)


torch.both("as_strided_")(in_place(as_strided, reshapes=True))
torch.both("resize_")(in_place(resize, reshapes=True))
torch.both("resize_as_")(in_place(resize_as, reshapes=True))
torch.both("squeeze_")(in_place(squeeze, reshapes=True))
torch.both("swapaxes_")(in_place(swapaxes, reshapes=True))
torch.both("swapdims_ transpose_")(in_place(transpose, reshapes=True))
torch.both("t_")(in_place(t, reshapes=True))
torch.both("unsqueeze_")(in_place(unsqueeze, reshapes=True))


@torch.function("view_as_real view_as_real_copy")
def view_as_real(input: Array) -> Array:
    return input.like(input.shape + Shape((2,)), dtype=real_part(input.dtype))


@torch.function("view_as_complex view_as_complex_copy")
def view_as_complex(input: Array) -> Array:
    require_equal(
        input.shape[-1],
        2,
        "reshape",
        lambda: f"view_as_complex needs a last axis of 2, but gets {input.shape}",
    )
    return input.like(input.shape[:-1], dtype=complex_of(input.dtype))


@torch.function("constant_pad_nd")
def constant_pad_nd(input: Array, pad: Dims, value: Value = 0) -> Array:
    require(len(pad) % 2 == 0, "axis", f"padding comes in pairs, but {len(pad)} widths are given")
    return input.like(rules.pad(input.shape, list(zip(pad[::2], pad[1::2]))[::-1], crop=True))
