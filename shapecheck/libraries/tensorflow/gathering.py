"""Picking and placing elements by index or by mask."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_same
from ..arguments import as_int
from ..numpy.library import data_size, last_axes
from ..shared.dtypes import DTypeName
from .library import Operations, new, tf
from .shapes import NewExtent


def _shared_batch(params: Array, indices: Shape, count: int) -> Shape:
    message = f"indices of shape {indices} do not share {count} leading axes with {params.shape}"
    return require_same(params.shape[:count], indices[:count], "index", lambda: message) if count else Shape()


@tf.function("gather")
def gather(
    params: Array,
    indices: Array,
    validate_indices: Value = None,
    axis: int | None = None,
    batch_dims: int = 0,
) -> Array:
    if not batch_dims:
        params.shape.locate(axis or 0)
        return params.like(rules.take(params.shape, indices.shape, axis or 0))
    if batch_dims < 0 and axis is None:
        raise Undecided("batch axes that are counted from the end")
    count = batch_dims + len(indices.shape) if batch_dims < 0 else batch_dims
    _shared_batch(params, indices.shape, count)
    return params.like(rules.take(params.shape, indices.shape[count:], count if axis is None else axis))


@Operations("tensorflow.nn").function("embedding_lookup")
def embedding_lookup(params: Value, ids: Array, max_norm: Value = None) -> Array:
    if not isinstance(params, Array):
        raise Undecided("a table that may be in several parts")
    return gather(params, ids)


def _addressed(shape: Shape, indices: Array, skipped: int = 0) -> Shape:
    """The shape of the parts that the rows of `indices` point to."""
    leading, (depth,) = last_axes(indices, 1, "a tensor of positions", "index")
    count = skipped + as_int(depth)
    if shape.partition(count, 0) is None:
        raise ShapeError("index", f"positions of {depth} numbers are too long for shape {shape}", (depth,))
    return leading + shape[count:]


@tf.function("gather_nd")
def gather_nd(params: Array, indices: Array, batch_dims: int = 0) -> Array:
    _shared_batch(params, indices.shape, batch_dims)
    return params.like(_addressed(params.shape, indices, batch_dims))


@tf.function("scatter_nd")
def scatter_nd(indices: Array, updates: Array, shape: NewExtent) -> Array:
    if indices.shape.least_rank > 1:  # a vector may hold one position, or several
        parts = _addressed(shape, indices)
        message = f"updates of shape {updates.shape} do not fit parts of shape {parts}"
        require_same(updates.shape, parts, "index", lambda: message)
    return updates.like(shape)


@tf.function("tensor_scatter_nd_update tensor_scatter_nd_add tensor_scatter_nd_sub")
@tf.function("tensor_scatter_nd_max tensor_scatter_nd_min")
def tensor_scatter(tensor: Array, indices: Array, updates: Array) -> Array:
    scatter_nd(indices, updates, tensor.shape)
    return tensor.like()


@tf.function("boolean_mask")
def boolean_mask(tensor: Array, mask: Array, axis: int | None = None) -> Array:
    start = axis or 0
    if start < 0:
        raise Undecided("a mask at an axis that is counted from the end")
    stop = start + len(mask.shape)
    message = f"a mask of shape {mask.shape} does not fit axis {start} of {tensor.shape}"
    require_same(tensor.shape[start:stop], mask.shape, "index", lambda: message)
    return tensor.like(tensor.shape[:start] + (data_size(mask.shape.count),) + tensor.shape[stop:])


@tf.function("one_hot")
def one_hot(
    indices: Array,
    depth: Dim,
    on_value: Value = None,
    off_value: Value = None,
    axis: int | None = None,
    dtype: DTypeName | None = None,
) -> Array:
    at = -1 if axis is None else axis
    usual = "float32" if on_value is None and off_value is None else None
    return new(rules.unsqueeze(indices.shape, at).replace(at, depth), dtype or usual)


@tf.function("sequence_mask")
def sequence_mask(lengths: Array, maxlen: Dim | None = None, dtype: DTypeName | None = None) -> Array:
    return new(lengths.shape + (data_size() if maxlen is None else maxlen,), dtype or "bool")


@tf.function("searchsorted")
def searchsorted(
    sorted_sequence: Value, values: Array, side: Value = None, out_type: DTypeName | None = None
) -> Array:
    return new(values.shape, out_type or "int32")
