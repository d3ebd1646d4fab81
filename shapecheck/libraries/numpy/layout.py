"""Rearranging one array: its shape, the order of its axes, and its extent."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, Undecided, ceildiv
from ...interpreter import api
from ...interpreter.api import Array, Dict, Free, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_divisible
from ..arguments import Axes, Sizes, as_axes, as_dim, as_shape, is_sequence, shape_of_arguments
from ..binding import Table
from ..shared.dtypes import DTypeName, bits
from ..shared.indexing import telling_contents
from . import scalars
from .creation import diagonal_length
from .library import (
    NUMPY,
    Counts,
    NewShape,
    along,
    at_least,
    data_size,
    into,
    is_scalar,
    is_unknown,
    last_axes,
    limit_rank,
    np,
    np_plain,
    operand,
)
from .promotion import summed

stride_tricks = Table(NUMPY, "numpy.lib.stride_tricks")


@np.function("reshape")
def reshape(a: Array, shape: Sizes, order: Value = "C", *, copy: Value = None) -> Array:
    return a.like(rules.reshape(a.shape, shape, any_negative=True))


@np.method("reshape")
def reshape_method(a: Array, *shape: Value, order: Value = "C", copy: Value = None) -> Array:
    return reshape(a, shape_of_arguments(shape))


@np.setter("shape")
def set_shape(a: Array, shape: Value) -> None:
    a.forget_contents()
    old = a.shape
    a.write("shape", Shape.unknown())  # in case the new one cannot be worked out
    a.write("shape", rules.reshape(old, as_shape(shape), any_negative=True))


@np.setter("dtype")
def set_dtype(a: Array, dtype: Value) -> None:
    a.forget_contents()
    a.write("shape", Shape.unknown())
    a.write("dtype", None)


@np.method("flatten")
@np.both("ravel")
def ravel(a: Array, order: Value = "C") -> Array:
    return a.like((a.shape.count,))


@np.function("resize")
def resize(a: Array, new_shape: NewShape) -> Array:
    return a.like(new_shape)


@np.method("resize")
def resize_in_place(a: Array, *new_shape: Value, refcheck: Value = True) -> None:
    a.forget_contents()
    a.write("shape", Shape.unknown())
    a.write("shape", shape_of_arguments(new_shape))


@np.method("view")
def view(a: Array, dtype: DTypeName | None = None) -> Array:
    if dtype is None or dtype == a.dtype:
        return a.like()
    old, width = bits(a.dtype), bits(dtype)
    if old is None or width is None:
        raise Undecided("a view as another type")
    if old == width:
        return a.like(dtype=dtype)
    leading, [size] = last_axes(a, 1, "a view with another item size", "reshape")
    size = require_divisible(
        size * old, width, "reshape", lambda: f"cannot view {a.shape} of {a.dtype} as {dtype}"
    )
    return a.like(leading + Shape((size,)), dtype=dtype)


@np.function("transpose permute_dims")
def transpose(a: Array, axes: Axes | None = None) -> Array:
    return a.like(rules.reverse_axes(a.shape) if axes is None else rules.permute(a.shape, axes))


@np.method("transpose")
@np.property("T")
def transpose_method(a: Array, *axes: Value) -> Array:
    order = axes[0] if len(axes) == 1 else axes or None
    return transpose(a, None if order is None else as_axes(order))


@np.function("matrix_transpose")
@np.property("mT")
def matrix_transpose(x: Array) -> Array:
    batch, [rows, columns] = last_axes(x, 2, "a matrix transpose")
    return x.like(batch + Shape((columns, rows)))


@np.both("swapaxes")
def swapaxes(a: Array, axis1: int, axis2: int) -> Array:
    return a.like(rules.transpose(a.shape, axis1, axis2))


@np.function("moveaxis")
def moveaxis(a: Array, source: Axes, destination: Axes) -> Array:
    return a.like(rules.moveaxis(a.shape, source, destination))


@np.function("rollaxis")
def rollaxis(a: Array, axis: int, start: int = 0) -> Array:
    rank = len(a.shape)
    axis = rules.normalize_axis(axis, rank)
    before = start if start == rank else rules.normalize_axis(start, rank)
    return a.like(rules.moveaxis(a.shape, axis, before - (axis < before)))


@np.function("expand_dims")
def expand_dims(a: Array, axis: Axes) -> Array:
    return a.like(rules.unsqueeze(a.shape, axis))


@np.both("squeeze")
def squeeze(a: Array, axis: Axes | None = None) -> Array:
    return a.like(rules.squeeze(a.shape, axis))


def at_least_3d(shape: Shape) -> Shape:
    if shape.rank is None or shape.rank >= 3:
        return shape if shape.least_rank >= 3 else at_least(Shape.unknown(), 3)
    return at_least(shape, 2) + Shape((1,))


def _padding_ranks(padded: Callable[[Shape], Shape]) -> Callable[..., Value]:
    def binding(*arys: Array) -> Value:
        results = tuple(array.like(padded(array.shape)) for array in arys)
        return results[0] if len(results) == 1 else results

    return binding


np.function("atleast_1d")(_padding_ranks(lambda shape: at_least(shape, 1)))
np.function("atleast_2d")(_padding_ranks(lambda shape: at_least(shape, 2)))
np.function("atleast_3d")(_padding_ranks(at_least_3d))


@np.function("broadcast_to")
@stride_tricks.function("broadcast_to")
def broadcast_to(array: Array, shape: NewShape, subok: Value = False) -> Array:
    return array.like(rules.broadcast_to(array.shape, shape))


@np.function("broadcast_arrays")
def broadcast_arrays(*args: Array, subok: Value = False) -> tuple[Array, ...]:
    shape = rules.broadcast(*(array.shape for array in args))
    return tuple(array.like(shape) for array in args)


@np_plain.function("broadcast_shapes")
def broadcast_shapes(*args: Sizes) -> Value:
    shape = rules.broadcast(*args)
    return shape if shape.rank is None else shape.dims


@np.function("flip")
def flip(m: Array, axis: Axes | None = None) -> Array:
    return m.like(rules.flip(m.shape, axis))


@np.function("flipud")
def flipud(m: Array) -> Array:
    return flip(m, (0,))


@np.function("fliplr")
def fliplr(m: Array) -> Array:
    return flip(m, (1,))


@np.function("roll")
def roll(a: Array, shift: Array, axis: Axes | None = None) -> Array:
    limit_rank(shift, 1, "the shift of roll")
    if axis is not None and a.shape.rank is not None:
        a.shape.locate(*axis)
        rules.broadcast(shift.shape, (len(axis),))
    return a.like()


@np.function("rot90")
def rot90(m: Array, k: Value = 1, axes: Axes = (0, 1)) -> Array:
    if len(axes) != 2:
        raise ShapeError("axis", f"a rotation needs two axes, but gets {axes}")
    turned = rules.transpose(rules.flip(m.shape, axes), *axes)
    if type(k) is int:
        return m.like(turned if k % 2 else m.shape)
    return m.like([mine if mine == theirs else data_size() for mine, theirs in zip(m.shape, turned)])


@np.function("tile")
def tile(A: Array, reps: Counts) -> Array:
    return A.like(rules.tile(A.shape, reps))


@np.both("repeat")
def repeat(a: Array, repeats: Value, axis: int | None = None) -> Array:
    if is_scalar(repeats):
        return a.like(rules.repeat(a.shape, as_dim(repeats), axis))
    if (counts := scalars.sizes_in(repeats)) is not None:
        return a.like(rules.repeat(a.shape, counts, axis))
    shape, axis = along(a.like(at_least(a.shape, 1)), axis)
    each = operand(repeats, a)
    rules.broadcast_to(each.shape, (shape[axis],))
    known = telling_contents(each)
    if known is not None:
        return a.like(rules.repeat(shape, [int(count) for count in known.flat], axis))
    return a.like(shape.replace(axis, data_size()))


@np.function("pad")
def pad(array: Array, pad_width: Value, mode: Value = "constant", **options: Value) -> Array:
    if isinstance(pad_width, Dict) or (is_unknown(pad_width) and not is_scalar(pad_width)):
        return array.like([size + data_size() for size in array.shape])
    widths, layout = _flattened(pad_width), operand(pad_width).shape
    if layout.rank == 2 and array.shape.rank is None and len(widths) > 2:
        array = array.like(array.shape.with_rank(int(layout[0])) or array.shape)
    rank = len(array.shape)
    if len(widths) in (1, 2) and layout != (2, 1):
        pairs = [(widths[0], widths[-1])] * rank
    elif rules.can_expand(layout, (rank, 2)) is False:
        raise ShapeError("axis", f"cannot pad {array.shape} with widths of shape {layout}")
    else:
        pairs = list(zip(widths[::2], widths[1::2]) if layout[-1] == 2 else zip(widths, widths))
    return array.like(rules.pad(array.shape, pairs))


def _flattened(widths: Value) -> list[Dim]:
    if is_unknown(widths) and not is_scalar(widths) and not isinstance(widths, Free):
        raise Undecided("widths that are not known")
    if not is_sequence(widths):
        return [as_dim(widths)]
    return [width for part in api.items(widths) for width in _flattened(part)]


@np.both("diagonal")
def diagonal(a: Array, offset: Dim = 0, axis1: int = 0, axis2: int = 1) -> Array:
    rest = rules.reduce(a.shape, (axis1, axis2))
    return a.like(rest + Shape((diagonal_length(a.shape[axis1], a.shape[axis2], offset),)))


@np.both("trace")
def trace(
    a: Array,
    offset: Value = 0,
    axis1: int = 0,
    axis2: int = 1,
    dtype: DTypeName | None = None,
    out: Value = None,
) -> Array:
    return into(out, a.like(rules.reduce(a.shape, (axis1, axis2)), dtype=dtype or summed(a)))


@np.function("packbits")
def packbits(a: Array, axis: int | None = None, bitorder: Value = "big") -> Array:
    shape, axis = along(a.like(at_least(a.shape, 1)), axis)
    return a.like(shape.replace(axis, ceildiv(shape[axis], 8)), dtype="uint8")


@np.function("unpackbits")
def unpackbits(a: Array, axis: int | None = None, count: int | None = None, bitorder: Value = "big") -> Array:
    shape, axis = along(a.like(at_least(a.shape, 1)), axis)
    size = count if count is not None and count >= 0 else 8 * shape[axis] + (count or 0)
    return a.like(shape.replace(axis, size), dtype="uint8")


@stride_tricks.function("sliding_window_view")
def sliding_window_view(x: Array, window_shape: Counts, axis: Axes | None = None, **options: Value) -> Array:
    def message() -> str:
        return f"a window of shape {Shape(window_shape)} does not fit {x.shape}"

    shape = x.shape if axis is not None else x.shape.with_rank(len(window_shape))
    if shape is None or (axis is not None and len(axis) != len(window_shape)):
        raise ShapeError("axis", f"{message()}: it needs one size for each axis")
    for at, size in zip(range(len(window_shape)) if axis is None else axis, window_shape):
        require_at_most(0, size, "slice", message)
        require_at_most(size, shape[at], "slice", message)
        shape = shape.replace(at, shape[at] - size + 1)
    return x.like(shape + window_shape)


@stride_tricks.function("as_strided")
def as_strided(x: Array, shape: NewShape | None = None, strides: Value = None, **options: Value) -> Array:
    return x.like(x.shape if shape is None else shape)
