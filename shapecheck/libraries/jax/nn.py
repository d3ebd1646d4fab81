"""`jax.nn` with its initializers, `jax.image` and `jax.ops`."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Kind, Undecided, symbol
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_divisible, require_equal, require_last, require_rank, require_same
from ...rules.reshaping import insert
from ..arguments import Axes, Sizes
from ..binding import Table, native
from ..shared.dtypes import DTypeName, has_kind
from ..shared.indexing import require_fit
from .library import JAX, new

nn = Table(JAX, "jax.nn")
special = Table(JAX, "jax.scipy.special")
initializers = Table(None, "jax.nn.initializers")


def floating(x: Array, shape: Shape | None = None) -> Array:
    dtype = x.dtype if x.dtype is None or has_kind(x.dtype, "fc") else "float64"
    return new(x.shape if shape is None else shape, dtype)


@nn.function("relu relu6 identity hard_tanh")
def clamped(x: Array) -> Array:
    return x.like()


@nn.function("celu elu gelu selu silu swish mish leaky_relu tanh sigmoid log_sigmoid softplus soft_sign")
@nn.function("hard_sigmoid hard_silu hard_swish sparse_plus sparse_sigmoid squareplus log1mexp")
def activation(x: Array, *options: Value, **named: Value) -> Array:
    slopes = [option.shape for option in (*options, *named.values()) if isinstance(option, Array)]
    return floating(x, rules.broadcast(x.shape, *slopes))


@nn.function("softmax log_softmax")
def softmax(x: Array, axis: Axes | None = (-1,), where: Value = None) -> Array:
    x.shape.locate(*axis or ())
    rules.reduce(x.shape, axis)
    return activation(x, where)


@special.function("softmax log_softmax")
def softmax_of_all(x: Array, *, axis: Axes | None = None) -> Array:
    return softmax(x, axis)


@nn.function("standardize")
def standardize(
    x: Array, axis: Axes | None = (-1,), mean: Value = None, variance: Value = None, **options: Value
) -> Array:
    if mean is None and variance is None:
        softmax(x, axis)
    return activation(x, mean, variance)


@nn.function("logsumexp")
@special.function("logsumexp")
def logsumexp(
    a: Array,
    axis: Axes | None = None,
    b: Value = None,
    keepdims: bool = False,
    return_sign: bool = False,
    where: Value = None,
) -> Value:
    result = floating(a, rules.reduce(softmax(activation(a, b), axis).shape, axis, keepdims))
    return (result, result.like()) if return_sign else result


@nn.function("logmeanexp")
def logmeanexp(x: Array, axis: Axes | None = None, where: Value = None, keepdims: bool = False) -> Value:
    return logsumexp(x, axis, keepdims=keepdims)


@nn.function("glu")
def glu(x: Array, axis: int = -1) -> Array:
    half = require_divisible(
        x.shape[axis], 2, "axis", lambda: f"glu cannot halve axis {axis} of shape {x.shape}"
    )
    return floating(x, x.shape.replace(axis, half))


@nn.function("one_hot")
def one_hot(x: Array, num_classes: Dim, *, dtype: DTypeName | None = None, axis: int = -1) -> Array:
    return new(insert(x.shape, axis, *rules.create((num_classes,))), dtype or "float64")


@nn.function("dot_product_attention")
def dot_product_attention(
    query: Array,
    key: Array,
    value: Array,
    bias: Value = None,
    mask: Value = None,
    *,
    return_residual: bool = False,
    **options: Value,
) -> Value:
    def message() -> str:
        return f"attention cannot use a query {query.shape} with a key {key.shape} and a value {value.shape}"

    def padded(array: Array) -> Shape:
        if array.shape.least_rank > 4:
            raise ShapeError("matmul", f"attention takes at most 4 axes, but gets {array.shape}")
        return rules.unsqueeze_as(array.shape, (1, 1, 1, 1))

    if query.shape.rank is None or key.shape.rank is None or value.shape.rank is None:
        return (floating(query), floating(query, query.shape[:-1])) if return_residual else floating(query)
    batch, targets, heads, width = padded(query)
    keys, sources, groups, key_width = require_same(padded(key), padded(value), "matmul", message)
    require_equal(batch, keys, "matmul", message)
    require_equal(width, key_width, "matmul", message)
    require_divisible(heads, groups, "matmul", message)
    for extra in (bias, mask):
        if isinstance(extra, Array) and extra.shape.rank is not None:
            rules.broadcast_to(padded(extra), (batch, heads, targets, sources))
    return (floating(query), floating(query, query.shape[:-1])) if return_residual else floating(query)


def _add_initializers(names: str, least_rank: int) -> None:
    def initialize(key: Value, shape: Sizes, dtype: DTypeName | None = None) -> Array:
        if any(isinstance(size, int) and size < 0 for size in shape.axes):
            raise Undecided("a negative size")
        require_last(shape, least_rank, "axis", lambda: f"this initializer needs a matrix, but gets {shape}")
        return new(rules.create(shape), dtype or "float64")

    def any_shape(key: Value, shape: Sizes, dtype: DTypeName | None = None) -> Array:
        return new(rules.create(shape), dtype)

    @initializers.function(names)
    def make(*args: Value, **kwargs: Value) -> Value:
        return native("jax.nn.initializers.init", any_shape if args or kwargs else initialize, JAX)


_add_initializers("constant uniform normal truncated_normal variance_scaling delta_orthogonal", 0)
_add_initializers("glorot_normal glorot_uniform xavier_normal xavier_uniform orthogonal", 2)
_add_initializers("he_normal he_uniform kaiming_normal kaiming_uniform lecun_normal lecun_uniform", 2)


@Table(JAX, "jax.nn.initializers").function("zeros ones")
def filled(key: Value, shape: Sizes, dtype: DTypeName | None = None) -> Array:
    return new(rules.create(shape), dtype or "float64")


@Table(JAX, "jax.image").function("resize scale_and_translate")
def resize(image: Array, shape: Sizes, *options: Value, **named: Value) -> Array:
    if shape.rank is not None:
        message = f"resize needs a size for every axis of {image.shape}, but gets {shape}"
        require_rank(image.shape, shape.rank, "axis", lambda: message)
    return new(rules.create(shape), image.dtype if has_kind(image.dtype, "fc") else None)


@Table(JAX, "jax.ops").function("segment_sum segment_prod segment_max segment_min")
def segment_reduce(
    data: Array, segment_ids: Array, num_segments: Dim | None = None, *options: Value, **named: Value
) -> Array:
    if segment_ids.shape.rank is None:
        raise Undecided("an array of unknown rank")
    rest = data.shape[segment_ids.shape.rank :]
    require_fit(data.shape, segment_ids.shape + rest)
    return data.like(insert(rest, 0, symbol(kind=Kind.DATA) if num_segments is None else num_segments))
