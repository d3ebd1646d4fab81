"""Sums, extremes and counts over axes and over segments."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, Undecided, product, total
from ...interpreter.api import Array, Value
from ...rules.require import require_at_most, require_same
from ..arguments import Axes
from ..numpy import scalars
from ..numpy.library import data_size, last_axes, ranked
from ..shared.dtypes import DTypeName
from ..shared.records import named
from .elementwise import everywhere, math
from .library import Operations, new, tensor, tf

nn_and_math = Operations("tensorflow.nn", "tensorflow.math")


def reduced(x: Array, axis: Axes | None, keepdims: bool) -> Array:
    if axis and x.shape.rank == 0:
        x.shape.locate(*axis)
    return x.like(rules.reduce(x.shape, axis, keepdims))


@everywhere.function("reduce_mean reduce_max reduce_min reduce_any reduce_all reduce_logsumexp")
@math.function("reduce_std reduce_variance reduce_euclidean_norm")
def reduce(input_tensor: Array, axis: Axes | None = None, keepdims: bool = False) -> Array:
    return reduced(input_tensor, axis, keepdims)


def _of_sizes_too(combine: Callable[[tuple[Dim, ...]], Dim]) -> Callable[..., Value]:
    def binding(input_tensor: Value, axis: Axes | None = None, keepdims: bool = False) -> Value:
        result = reduced(tensor(input_tensor), axis, keepdims)
        sizes = scalars.sizes_in(input_tensor)
        if sizes is not None and result.shape.rank == 0:
            result.dtype, result.number = "int32", combine(sizes)
        return result

    return binding


everywhere.function("reduce_sum")(_of_sizes_too(total))
everywhere.function("reduce_prod")(_of_sizes_too(product))


@math.function("count_nonzero")
def count_nonzero(
    input: Array, axis: Axes | None = None, keepdims: bool = False, dtype: DTypeName | None = None
) -> Array:
    return new(reduced(input, axis, keepdims).shape, dtype or "int64")


@everywhere.function("argmax argmin")
def argmax(input: Array, axis: int | None = None, output_type: DTypeName | None = None) -> Array:
    return new(reduced(input, (axis or 0,), False).shape, output_type or "int64")


@Operations("tensorflow", "tensorflow.linalg").function("norm")
def norm(tensor: Array, ord: Value = None, axis: Axes | None = None, keepdims: bool = False) -> Array:
    return reduced(tensor, axis, keepdims)


@Operations("tensorflow.nn").function("moments")
def moments(x: Array, axes: Axes, shift: Value = None, keepdims: bool = False) -> tuple[Array, Array]:
    return reduced(x, axes, keepdims), reduced(x, axes, keepdims)


@Operations("tensorflow.nn", "tensorflow.math", "tensorflow.linalg").function("l2_normalize")
def l2_normalize(x: Array, axis: Axes | None = None, epsilon: Value = None) -> Array:
    reduced(x, axis, True)
    return x.like()


@nn_and_math.function("top_k")
def top_k(input: Array, k: Dim = 1, sorted: Value = True) -> Value:
    leading, (count,) = last_axes(input, 1, "top_k")
    require_at_most(k, count, "index", lambda: f"cannot take the top {k} of an axis of {input.shape}")
    return named("TopKV2", values=input.like(leading + (k,)), indices=new(leading + (k,), "int32"))


@nn_and_math.function("in_top_k")
def in_top_k(targets: Array, predictions: Array, k: Value) -> Array:
    rows = ranked(predictions, 2, "in_top_k")[:1]
    message = f"targets of shape {targets.shape} do not fit predictions of shape {predictions.shape}"
    return new(require_same(targets.shape, rows, "loss", lambda: message), "bool")


@math.function("segment_sum segment_mean segment_max segment_min segment_prod")
def segment(data: Array, segment_ids: Array) -> Array:
    ranked(segment_ids, 1, "the ids of segments")
    return unsorted_segment(data, segment_ids, data_size())


@math.function("unsorted_segment_sum unsorted_segment_mean unsorted_segment_max unsorted_segment_min")
@math.function("unsorted_segment_prod unsorted_segment_sqrt_n")
def unsorted_segment(data: Array, segment_ids: Array, num_segments: Dim) -> Array:
    count = len(segment_ids.shape)
    message = f"segment ids of shape {segment_ids.shape} do not fit data of shape {data.shape}"
    require_same(data.shape[:count], segment_ids.shape, "index", lambda: message)
    return data.like((num_segments,) + data.shape[count:])


@math.function("confusion_matrix")
def confusion_matrix(labels: Array, predictions: Array, num_classes: Dim | None = None) -> Array:
    if labels.shape.rank != 1 or predictions.shape.rank != 1:
        raise Undecided("labels that are not a vector")
    message = f"labels of shape {labels.shape} do not fit predictions of shape {predictions.shape}"
    require_same(labels.shape, predictions.shape, "loss", lambda: message)
    classes = data_size() if num_classes is None else num_classes
    return new((classes, classes), "int32")


@tf.function("unique")
def unique(x: Array) -> Value:
    shape = ranked(x, 1, "unique")
    return named("Unique", y=x.like((data_size(shape[0]),)), idx=new(shape, "int32"))
