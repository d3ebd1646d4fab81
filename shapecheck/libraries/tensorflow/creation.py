"""New tensors: from values, from a shape, from a range, or at random."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, equal
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape
from ..binding import Table
from ..numpy import creation, scalars
from ..numpy.library import nonnegative, ranked
from ..shared.dtypes import DTypeName, has_kind
from .library import FROM_NUMPY, Operations, narrowed, new, tensor, tf
from .shapes import Extent, NewExtent, is_size_vector

random = Operations("tensorflow.random")


@tf.function("convert_to_tensor")
def convert_to_tensor(value: Value, dtype: DTypeName | None = None, dtype_hint: Value = None) -> Array:
    array = tensor(value)
    own = narrowed(array.dtype, ()) if array.weak else array.dtype
    result = array.like(dtype=dtype or own)
    number = scalars.number_in(value)
    if isinstance(number, int | float) or has_kind(array.dtype, "i"):
        scalars.holding(result, number)
    return result


@tf.function("cast saturate_cast")
def cast(x: Value, dtype: DTypeName) -> Value:
    return x if is_size_vector(x) and has_kind(dtype, "i") else convert_to_tensor(x, dtype)


@tf.function("constant")
def constant(value: Value, dtype: DTypeName | None = None, shape: Extent | None = None) -> Array:
    array = convert_to_tensor(value, dtype)
    if shape is None:
        return array
    fills = equal(array.shape.count, 1) is not False
    return array.like(nonnegative(shape) if fills else rules.reshape(array.shape, shape))


@tf.function("zeros ones")
def zeros(shape: NewExtent, dtype: DTypeName | None = None) -> Array:
    return new(shape, dtype or "float32")


@tf.function("zeros_like ones_like")
def zeros_like(input: Array, dtype: DTypeName | None = None) -> Array:
    return input.like(dtype=dtype or input.dtype)


@tf.function("fill")
def fill(dims: NewExtent, value: Value) -> Array:
    filling = convert_to_tensor(value)
    ranked(filling, 0, "the value of fill")
    return filling.like(dims)


@tf.function("eye")
@Operations("tensorflow.linalg").function("eye")
def eye(
    num_rows: Dim,
    num_columns: Dim | None = None,
    batch_shape: NewExtent | None = None,
    dtype: DTypeName | None = None,
) -> Array:
    matrix = Shape((num_rows, num_rows if num_columns is None else num_columns))
    return new(nonnegative(matrix if batch_shape is None else batch_shape + matrix), dtype or "float32")


@tf.function("range")
def range_(start: Value = 0, limit: Value = None, delta: Value = 1, dtype: DTypeName | None = None) -> Value:
    first, last, step = map(api.plain, (start, limit, delta))
    return FROM_NUMPY.adopted(creation.arange(first, last, step, dtype), (dtype,))


@tf.function("linspace")
def linspace(start: Array, stop: Array, num: Dim, axis: int = 0) -> Array:
    shape = rules.unsqueeze(rules.broadcast(start.shape, stop.shape), axis)
    return new(shape.replace(axis, num), None)


@random.function("normal truncated_normal")
def normal(
    shape: NewExtent,
    mean: Array | None = None,
    stddev: Array | None = None,
    dtype: DTypeName | None = None,
    seed: Value = None,
) -> Array:
    given = (
        parameter.shape for parameter in (mean, stddev) if parameter and parameter.shape.rank is not None
    )
    return new(rules.broadcast(shape, *given), dtype or "float32")


@random.function("uniform")
def uniform(
    shape: NewExtent,
    minval: Array | None = None,
    maxval: Array | None = None,
    dtype: DTypeName | None = None,
    seed: Value = None,
) -> Array:
    return normal(shape, minval, maxval, dtype)


@random.function("stateless_normal stateless_truncated_normal stateless_uniform")
def stateless(
    shape: NewExtent, seed: Value, *, dtype: DTypeName | None = None, **bounds: Array | None
) -> Array:
    if len(bounds) > 2:
        raise Undecided("arguments that are not understood")
    low, high = (*bounds.values(), None, None)[:2]
    return normal(shape, low, high, dtype)


@random.function("categorical")
def categorical(logits: Array, num_samples: Dim, dtype: DTypeName | None = None, seed: Value = None) -> Array:
    return new((ranked(logits, 2, "categorical")[0], num_samples), dtype or "int64")


@random.function("shuffle")
def shuffle(value: Array, seed: Value = None) -> Array:
    return value.like()


@Table(None, "tensorflow.random").function("set_seed")
def set_seed(seed: Value) -> None:
    pass
