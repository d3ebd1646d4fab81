"""Reshaping, joining, cutting and padding."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, at_most, total
from ...interpreter import api
from ...interpreter.api import Array, List, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_rank
from ..arguments import Axes, as_dims, as_int, as_pile, is_sequence
from ..numpy import layout
from ..numpy.library import is_unknown, nonnegative
from ..shared import piles
from .library import TENSORFLOW, narrowed, tensor, tf
from .shapes import Extent, NewExtent, as_extent, is_size_vector, size_vector, whole_numbers


@tf.function("reshape")
def reshape(tensor: Array, shape: Extent) -> Array:
    return tensor.like(rules.reshape(tensor.shape, shape))


@tf.function("expand_dims")
def expand_dims(input: Array, axis: Axes) -> Array:
    return input.like(rules.unsqueeze(input.shape, axis))


@tf.function("squeeze")
def squeeze(input: Array, axis: Axes | None = None) -> Array:
    return input.like(rules.squeeze(input.shape, axis or None))


@tf.function("transpose")
def transpose(a: Array, perm: Axes | None = None, conjugate: Value = False) -> Array:
    return a.like(rules.reverse_axes(a.shape) if perm is None else rules.permute(a.shape, perm))


@tf.function("reverse")
def reverse(tensor: Array, axis: Axes) -> Array:
    return tensor.like(rules.flip(tensor.shape, axis))


@tf.function("roll")
def roll(input: Array, shift: Value, axis: Axes) -> Array:
    input.shape.locate(*axis)
    return input.like()


@tf.function("broadcast_to")
def broadcast_to(input: Array, shape: NewExtent) -> Array:
    return input.like(rules.broadcast_to(input.shape, shape))


@tf.function("tile")
def tile(input: Array, multiples: NewExtent) -> Array:
    message = f"tile needs one multiple for each axis of {input.shape}, but gets {multiples}"
    shape = require_rank(input.shape, len(multiples), "reshape", lambda: message)
    return input.like(rules.tile(shape, multiples.dims))


@tf.function("repeat")
def repeat(input: Array, repeats: Value, axis: int | None = None) -> Array:
    return layout.repeat(input, repeats, axis)


@tf.function("meshgrid")
def meshgrid(*args: Array, indexing: str = "xy") -> List:
    shape = rules.meshgrid(*((vector.shape.count,) for vector in args), cartesian=indexing == "xy")
    return List(vector.like(shape) for vector in args)


def _joined_sizes(values: Value) -> Shape | None:
    """In `concat([[-1], tf.shape(x)[1:]], 0)`, the sizes."""
    parts = api.collect(values) if api.is_sequence(values) else None
    if not isinstance(parts, tuple) or not any(map(is_size_vector, parts)):
        return None
    joined = Shape()
    for part in parts:
        if not is_size_vector(part) and not (api.is_sequence(part) and whole_numbers(api.items(part))):
            return None
        joined += as_extent(part)
    return joined


def _dtype_of(first: Array) -> str | None:
    return narrowed(first.dtype, ()) if first.weak else first.dtype


@tf.function("concat")
def concat(values: Value, axis: int) -> Value:
    if isinstance(values, Array):
        return values.like()
    if (sizes := _joined_sizes(values)) is not None and axis in (0, -1):
        return size_vector(sizes)
    pile = as_pile(values, TENSORFLOW)
    if len(pile) == 1 and pile[0][1] == 1:
        return pile[0][0].like()
    shape = rules.concat(piles.shapes_to_concat(pile, axis), axis)
    return pile[0][0].like(shape, dtype=_dtype_of(pile[0][0]))


@tf.function("stack")
def stack(values: Value, axis: int = 0) -> Value:
    items = api.collect(values) if api.is_sequence(values) else None
    if isinstance(items, tuple) and (sizes := whole_numbers(items)) and not Shape(sizes).concrete:
        return size_vector(Shape(sizes))
    pile = as_pile(values, TENSORFLOW)
    shape = piles.stack(pile, axis)
    return pile[0][0].like(shape, dtype=_dtype_of(pile[0][0]))


@tf.function("unstack")
def unstack(value: Value, num: int | None = None, axis: int = 0) -> Value:
    if is_size_vector(value):
        sizes = as_extent(value)
        return sizes if sizes.rank is None else List(sizes.dims)
    whole = tensor(value)
    shape = whole.shape if num is None else rules.split_sizes(whole.shape, [num], axis)[0]
    return List(map(whole.like, rules.unstack(shape, axis)))


@tf.function("split")
def split(value: Array, num_or_size_splits: Value, axis: int = 0, num: Value = None) -> List:
    if is_unknown(num_or_size_splits) or not is_sequence(num_or_size_splits):
        return List(map(value.like, rules.split_sections(value.shape, as_int(num_or_size_splits), axis)))
    sizes = as_dims(num_or_size_splits)
    rest = value.shape[axis] - total(size for size in sizes if size != -1)
    pieces = rules.split_sizes(value.shape, [rest if size == -1 else size for size in sizes], axis)
    return List(map(value.like, pieces))


@tf.function("slice")
def slice_(input_: Array, begin: Extent, size: Extent) -> Array:
    def message() -> str:
        return f"cannot cut a part of shape {size} at {begin} out of {input_.shape}"

    shape = require_rank(input_.shape, len(size), "slice", message)
    sizes = []
    for whole, start, length in zip(shape, require_rank(begin, len(size), "slice", message), size):
        if length != -1 and not at_most(0, length):
            raise Undecided("a size that may be -1")
        require_at_most(start + (0 if length == -1 else length), whole, "slice", message)
        sizes.append(whole - start if length == -1 else length)
    return input_.like(nonnegative(Shape(sizes)))


def as_widths(paddings: Value) -> list[tuple[Dim, Dim]]:
    """`(before, after)` for each axis."""
    origin = paddings.origin if isinstance(paddings, Array) and paddings.constant else None
    if origin and origin.operation.name == "tensorflow.constant" and len(origin.args) == 1:
        paddings = origin.args[0]
    rows = [as_dims(row) for row in api.items(paddings)]
    if any(len(row) != 2 for row in rows):
        raise ShapeError("reshape", "each axis needs two widths of padding: before and after")
    return [(row[0], row[1]) for row in rows]


@tf.function("pad")
def pad(tensor: Array, paddings: Value, mode: Value = None, constant_values: Value = 0) -> Array:
    widths = as_widths(paddings)
    message = f"padding is given for {len(widths)} axes, but the shape is {tensor.shape}"
    return tensor.like(rules.pad(require_rank(tensor.shape, len(widths), "axis", lambda: message), widths))
