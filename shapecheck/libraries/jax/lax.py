"""The array operations of `jax.lax`, which are stricter than NumPy's about ranks."""

from __future__ import annotations

from collections.abc import Sequence

from ... import rules
from ...dims import Dim, Undecided, at_most, ceildiv
from ...dims.runs import MAX_RANK
from ...interpreter import api
from ...interpreter.api import Array, List, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_distinct, require_equal, require_rank
from ..arguments import Axes, Dims, Pile, Sizes, as_axes, as_dims
from ..shared.dtypes import DTypeName, has_kind
from ..shared.elementwise import broadcast
from ..shared.piles import shapes_to_concat
from .library import lax, new
from .trees import reshaped


def _ranked(operand: Array, given: Sequence[object], what: str, code: str = "slice") -> Shape:
    """The shape of an operand, for each of whose axes one of `what` is given."""
    message = f"shape {operand.shape} needs {operand.shape.ndim} {what}, but gets {len(given)}"
    return require_rank(operand.shape, len(given), code, lambda: message)


def _from_the_front(*axes: int) -> None:
    if any(axis < 0 for axis in axes):
        raise ShapeError("axis", f"jax.lax counts axes from the front here, but gets {min(axes)}")


@lax.function(
    "abs neg sign floor ceil round square reciprocal sqrt rsqrt cbrt exp exp2 expm1 log log1p logistic"
)
@lax.function("sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh erf erfc erf_inv lgamma digamma")
@lax.function("bessel_i0e bessel_i1e bitwise_not clz population_count integer_pow reduce_precision")
def unary(x: Array, *options: Value, **named: Value) -> Array:
    return new(x.shape, None if has_kind(x.dtype, "c") else x.dtype)


@lax.function("real imag conj is_finite")
def converting(x: Array) -> Array:
    return x.like(dtype=None)


def _combined(*operands: Array) -> Shape:
    ranks = {operand.shape.rank for operand in operands} - {0, None}
    if len(ranks) > 1:
        shapes = " and ".join(str(operand.shape) for operand in operands)
        raise ShapeError("broadcast", f"jax.lax broadcasts only equal ranks and scalars, but gets {shapes}")
    return broadcast(*operands)


@lax.function("add sub mul div rem pow max min atan2 nextafter igamma igammac polygamma zeta")
@lax.function("bitwise_and bitwise_or bitwise_xor shift_left shift_right_arithmetic shift_right_logical")
def binary(x: Array, y: Array) -> Array:
    return new(_combined(x, y), y.dtype if x.weak else x.dtype)


@lax.function("eq ne lt le gt ge")
def comparison(x: Array, y: Array) -> Array:
    return new(_combined(x, y), "bool")


@lax.function("complex betainc")
def mixing(*operands: Array) -> Array:
    return new(_combined(*operands), None)


def _scalar_or_same(operand: Array, shape: Shape, action: str) -> None:
    if operand.shape.least_rank:
        rules.same_shape(operand.shape, shape, action=action)


@lax.function("clamp")
def clamp(min: Array, x: Array, max: Array) -> Array:
    for limit in (min, max):
        _scalar_or_same(limit, x.shape, "clamp with")
    return new(x.shape, x.dtype)


@lax.function("select_n")
def select_n(which: Array, first: Array, *others: Array) -> Array:
    shape = rules.same_shape(first.shape, *(other.shape for other in others), action="select between")
    _scalar_or_same(which, shape, "match the predicate and the cases, which are")
    return new(shape, first.dtype)


@lax.function("select")
def select(pred: Array, on_true: Array, on_false: Array) -> Array:
    return select_n(pred, on_true, on_false)


@lax.function("convert_element_type")
def convert_element_type(operand: Array, new_dtype: DTypeName) -> Array:
    return new(operand.shape, new_dtype)


@lax.function("full")
def full(shape: Sizes, fill_value: Array, dtype: DTypeName | None = None) -> Array:
    require_rank(
        fill_value.shape, 0, "broadcast", lambda: f"full needs a scalar, but gets {fill_value.shape}"
    )
    return new(rules.create(shape), dtype or fill_value.dtype)


@lax.function("full_like")
def full_like(
    x: Array, fill_value: Array, dtype: DTypeName | None = None, shape: Sizes | None = None
) -> Array:
    return full(x.shape if shape is None else shape, fill_value, dtype or x.dtype or "unknown")


@lax.function("iota broadcasted_iota")
def iota(dtype: DTypeName, shape: Sizes, dimension: int = 0) -> Array:
    return new(rules.flip(rules.create(shape), dimension), dtype)


@lax.function("dot_general")
def dot_general(
    lhs: Array,
    rhs: Array,
    dimension_numbers: Value,
    precision: Value = None,
    preferred_element_type: DTypeName | None = None,
) -> Array:
    numbers = [[as_axes(axes) for axes in api.items(part)] for part in api.items(dimension_numbers)]
    if [len(part) for part in numbers] != [2, 2]:
        raise Undecided("dimension numbers that are not understood")
    (left_summed, right_summed), (left_batch, right_batch) = numbers
    left, right = left_batch + left_summed, right_batch + right_summed
    message = f"dot_general cannot pair axes {left} of {lhs.shape} with axes {right} of {rhs.shape}"
    if len(left_summed) != len(right_summed) or len(left) != len(right):
        raise ShapeError("matmul", message)
    _from_the_front(*left, *right)
    free = rules.reduce(Shape(lhs.shape.dims), left) + rules.reduce(Shape(rhs.shape.dims), right)
    for shape, axes in ((lhs.shape, left), (rhs.shape, right)):
        require_distinct(shape.locate(*axes)[1], shape)
    paired = [
        require_equal(lhs.shape[a], rhs.shape[b], "matmul", lambda: message) for a, b in zip(left, right)
    ]
    return new(paired[: len(left_batch)] + free, preferred_element_type or lhs.dtype)


@lax.function("dot")
def dot(lhs: Array, rhs: Array, *, dimension_numbers: Value = None, **options: Value) -> Array:
    if dimension_numbers is None:
        if not (1 <= len(lhs.shape) <= 2 and 1 <= len(rhs.shape) <= 2):
            raise ShapeError("matmul", f"dot needs vectors or matrices, but gets {lhs.shape} and {rhs.shape}")
        return lhs.like(rules.matmul(lhs.shape, rhs.shape))
    return dot_general(lhs, rhs, dimension_numbers)


@lax.function("batch_matmul")
def batch_matmul(lhs: Array, rhs: Array, precision: Value = None) -> Array:
    rank = len(lhs.shape)
    if rank < 2 or rank != len(rhs.shape):
        raise ShapeError(
            "matmul", f"batch_matmul needs like stacks of matrices, but gets {lhs.shape} and {rhs.shape}"
        )
    batch = tuple(range(rank - 2))
    return dot_general(lhs, rhs, (((rank - 1,), (rank - 2,)), (batch, batch)))


def _require_within(sizes: Sequence[Dim], shape: Shape) -> None:
    for size, whole in zip(sizes, shape):
        for low, high in ((0, size), (size, whole)):
            require_at_most(
                low, high, "slice", lambda: f"a slice {Shape(sizes)} does not fit in shape {shape}"
            )


@lax.function("dynamic_slice")
def dynamic_slice(operand: Array, start_indices: Value, slice_sizes: Dims, **options: Value) -> Array:
    _require_within(slice_sizes, _ranked(operand, slice_sizes, "slice sizes"))
    _require_starts(operand, start_indices)
    return operand.like(slice_sizes)


def _require_starts(operand: Array, start_indices: Value) -> None:
    if api.is_sequence(start_indices) and isinstance(starts := api.collect(start_indices), tuple):
        _ranked(operand, starts, "start indices")


@lax.function("dynamic_slice_in_dim")
def dynamic_slice_in_dim(
    operand: Array, start_index: Value, slice_size: Dim, axis: int = 0, **options: Value
) -> Array:
    message = f"a slice of {slice_size} does not fit in axis {axis} of shape {operand.shape}"
    for low, high in ((0, slice_size), (slice_size, operand.shape[axis])):
        require_at_most(low, high, "slice", lambda: message)
    return operand.like(operand.shape.replace(axis, slice_size))


@lax.function("dynamic_index_in_dim")
def dynamic_index_in_dim(
    operand: Array, index: Value, axis: int = 0, keepdims: bool = True, **options: Value
) -> Array:
    part = dynamic_slice_in_dim(operand, index, 1, axis)
    return part if keepdims else part.like(part.shape.replace(axis))


@lax.function("index_in_dim")
def index_in_dim(operand: Array, index: Dim, axis: int = 0, keepdims: bool = True) -> Array:
    rules.index((operand.shape[axis],), index)
    return dynamic_index_in_dim(operand, index, axis, keepdims)


@lax.function("dynamic_update_slice")
def dynamic_update_slice(operand: Array, update: Array, start_indices: Value, **options: Value) -> Array:
    _require_starts(operand, start_indices)
    if update.shape.rank is not None:
        message = f"an update of shape {update.shape} does not fit in shape {operand.shape}"
        _require_within(
            update.shape.dims, require_rank(operand.shape, update.shape.rank, "slice", lambda: message)
        )
    return operand.like()


@lax.function("dynamic_update_slice_in_dim")
def dynamic_update_slice_in_dim(
    operand: Array, update: Array, start_index: Value, axis: int, **options: Value
) -> Array:
    operand.shape.locate(axis)
    return dynamic_update_slice(operand, update, None)


@lax.function("dynamic_update_index_in_dim")
def dynamic_update_index_in_dim(
    operand: Array, update: Array, index: Value, axis: int, **options: Value
) -> Array:
    if operand.shape.rank is None or update.shape.rank is None:
        return operand.like()
    if update.shape.rank + 1 == operand.shape.rank:
        update = update.like(rules.unsqueeze(update.shape, axis))
    return dynamic_update_slice_in_dim(operand, update, index, axis)


def _slice_size(shape: Shape, size: Dim, start: Dim, limit: Dim, stride: Dim) -> Dim:
    if at_most(start, -1):
        raise Undecided("a negative start, which only works outside jit")
    message = f"the slice {start}:{limit}:{stride} does not fit an axis of {size} in shape {shape}"
    for low, high in ((0, start), (start, limit), (limit, size), (1, stride)):
        require_at_most(low, high, "slice", lambda: message)
    return ceildiv(limit - start, stride)


@lax.function("slice")
def slice_(operand: Array, start_indices: Dims, limit_indices: Dims, strides: Dims | None = None) -> Array:
    steps = (1,) * len(start_indices) if strides is None else strides
    for given, what in ((start_indices, "starts"), (limit_indices, "limits"), (steps, "strides")):
        shape = _ranked(operand, given, what)
    return operand.like([_slice_size(shape, *row) for row in zip(shape, start_indices, limit_indices, steps)])


@lax.function("slice_in_dim")
def slice_in_dim(
    operand: Array, start_index: Dim | None, limit_index: Dim | None, stride: Dim = 1, axis: int = 0
) -> Array:
    size = operand.shape[axis]
    ends = (0 if start_index is None else start_index, size if limit_index is None else limit_index)
    start, limit = (end + size if at_most(end, -1) else end for end in ends)
    return operand.like(operand.shape.replace(axis, _slice_size(operand.shape, size, start, limit, stride)))


@lax.function("pad")
def pad(operand: Array, padding_value: Value, padding_config: Value) -> Array:
    rows = [as_dims(row) for row in api.items(padding_config)]
    if any(len(row) != 3 for row in rows):
        raise Undecided("padding that is not made of triples")
    shape = _ranked(operand, rows, "paddings", "axis")
    spread = rules.dilate(shape, [interior + 1 for _, _, interior in rows])
    return operand.like(rules.create(size + low + high for size, (low, high, _) in zip(spread, rows)))


@lax.function("broadcast")
def broadcast_in_front(operand: Array, sizes: Sizes) -> Array:
    return new(rules.create(sizes) + operand.shape, operand.dtype)


@lax.function("broadcast_to_rank")
def broadcast_to_rank(x: Array, rank: int) -> Array:
    if not len(x.shape) <= rank <= MAX_RANK:
        raise Undecided("a rank that is out of range")
    return broadcast_in_front(x, Shape((1,) * (rank - len(x.shape))))


@lax.function("broadcast_in_dim")
def broadcast_in_dim(operand: Array, shape: Sizes, broadcast_dimensions: Axes) -> Array:
    _from_the_front(*broadcast_dimensions)
    require_distinct(shape.locate(*broadcast_dimensions)[1], shape)
    sizes = _ranked(operand, broadcast_dimensions, "broadcast dimensions", "broadcast")
    rules.broadcast_to(sizes, [shape[axis] for axis in broadcast_dimensions])
    return new(rules.create(shape), operand.dtype)


@lax.function("concatenate")
def concatenate(operands: Pile, dimension: int) -> Array:
    if len(operands) == 1 and operands[0][1] == 1:
        return operands[0][0].like()
    _from_the_front(dimension)
    shape = rules.concat(shapes_to_concat(operands, dimension), dimension)
    return operands[0][0].like(shape)


@lax.function("split")
def split(operand: Array, sizes: Dims, axis: int = 0) -> List:
    return List(map(operand.like, rules.split_sizes(operand.shape, sizes, axis)))


@lax.function("reshape")
def reshape(operand: Array, new_sizes: Sizes, dimensions: Axes | None = None) -> Array:
    if dimensions is not None:
        rules.permute(operand.shape, dimensions)
    return operand.like(rules.reshape(operand.shape, rules.create(new_sizes)))


@lax.function("transpose")
def transpose(operand: Array, permutation: Axes) -> Array:
    if permutation == tuple(range(len(permutation))) and operand.shape.rank == len(permutation):
        return operand.like()
    _from_the_front(*permutation)
    return operand.like(rules.permute(operand.shape, permutation))


@lax.function("rev")
def rev(operand: Array, dimensions: Axes) -> Array:
    _from_the_front(*dimensions)
    return operand.like(rules.flip(operand.shape, dimensions))


@lax.function("squeeze")
def squeeze(array: Array, dimensions: Axes) -> Array:
    return array.like(rules.squeeze(rules.flip(array.shape, dimensions), dimensions))


@lax.function("expand_dims")
def expand_dims(array: Array, dimensions: Axes) -> Array:
    return new(rules.unsqueeze(array.shape, dimensions), array.dtype)


@lax.function("collapse")
def collapse(operand: Array, start_dimension: int, stop_dimension: int | None = None) -> Array:
    sizes = operand.shape.dims
    start, stop, _ = slice(start_dimension, stop_dimension).indices(len(sizes))
    if stop < start:
        raise ShapeError(
            "axis", f"cannot collapse axes {start_dimension} to {stop_dimension} of {operand.shape}"
        )
    return operand.like((*sizes[:start], Shape(sizes[start:stop]).count, *sizes[stop:]))


@lax.function("cumsum cumprod cummax cummin cumlogsumexp")
def cumulative(operand: Array, axis: int = 0, reverse: Value = False) -> Array:
    return rev(operand, (axis,))


@lax.function("reduce_sum reduce_prod reduce_max reduce_min reduce_and reduce_or reduce_xor")
def reduce_over(operand: Array, axes: Axes) -> Array:
    return operand.like(rules.reduce(rev(operand, axes).shape, axes))


@lax.function("reduce")
def reduce(operands: Value, init_values: Value, computation: Value, dimensions: Axes) -> Value:
    return reshaped(operands, lambda shape: rules.reduce(shape, dimensions))


@lax.function("argmax argmin")
def argmax(operand: Array, axis: int, index_dtype: DTypeName) -> Array:
    return new(rules.reduce(rev(operand, (axis,)).shape, axis, nonempty=True), index_dtype)


@lax.function("top_k")
def top_k(operand: Array, k: Dim, *, axis: int = -1) -> tuple[Array, Array]:
    message = f"top_k cannot take {k} from axis {axis} of shape {operand.shape}"
    for low, high in ((0, k), (k, operand.shape[axis])):
        require_at_most(low, high, "index", lambda: message)
    values = operand.like(operand.shape.replace(axis, k))
    return values, values.like(dtype="int32")


@lax.function("sort")
def sort(operand: Value, dimension: int = -1, is_stable: Value = True, num_keys: Value = 1) -> Value:
    return reshaped(operand, lambda shape: rules.flip(shape, dimension))


@lax.function("sort_key_val")
def sort_key_val(keys: Array, values: Array, dimension: int = -1, is_stable: Value = True) -> Value:
    rules.same_shape(keys.shape, values.shape, action="sort together")
    return sort((keys, values), dimension)
