"""`jax.random`. A typed key has the shape `()`, and a legacy key is two integers."""

from __future__ import annotations

from typing import TypeAlias

from ... import rules
from ...dims import Dim, Undecided, minimum
from ...interpreter import api
from ...interpreter.api import Array, Free, Library, Unknown, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_equal, require_last, require_rank, require_same
from ..arguments import Sizes, as_array, as_dim, as_shape, reads
from ..binding import Table
from ..shared.dtypes import DTypeName, as_dtype
from .library import JAX, new

random = Table(JAX, "jax.random")

TYPED, LEGACY = "key", "uint32"
Key: TypeAlias = Array  # exactly one key


@reads("Key")
def as_key(value: Value, library: Library) -> Array:
    array = as_array(value, library)
    rank = {TYPED: 0, LEGACY: 1}.get(array.dtype or "")
    if array.shape.least_rank > (1 if rank is None else rank) or (rank == 1 and array.shape.rank == 0):
        raise ShapeError("axis", f"one random key is needed, but the key has shape {array.shape}")
    return array


def _require_seed(seed: Array) -> None:
    require_rank(seed.shape, 0, "axis", lambda: f"a seed must be a scalar, but has shape {seed.shape}")


@random.function("key")
def typed_key(seed: Array, *, impl: Value = None) -> Array:
    _require_seed(seed)
    return new((), TYPED)


@random.function("PRNGKey")
def legacy_key(seed: Array, *, impl: Value = None) -> Array:
    _require_seed(seed)
    return new((2,) if impl is None else Shape.unknown(1), LEGACY)


@random.function("split")
def split(key: Key, num: Value = 2) -> Array:
    sizes = api.items(num) if api.is_sequence(num) else (num,)
    return key.like(rules.create(map(api.as_dim, sizes)) + key.shape)


@random.function("fold_in")
def fold_in(key: Key, data: Array) -> Array:
    _require_seed(data)
    return key.like()


@random.function("clone")
def clone(key: Array) -> Array:
    return key.like()


@random.function("key_data")
def key_data(keys: Array) -> Array:
    if keys.dtype not in (TYPED, LEGACY):
        raise Undecided("a random key of an unknown kind")
    return new(keys.shape + Shape((2,)) if keys.dtype == TYPED else keys.shape, LEGACY)


@random.function("wrap_key_data")
def wrap_key_data(key_bits_array: Array, *, impl: Value = None) -> Array:
    return new(key_bits_array.shape.replace(-1), TYPED)


def _drawn(shape: Shape | None, *parameters: Array) -> Shape:
    """The shape of a sample: that which is asked for, which the parameters must broadcast to, or theirs."""
    if shape is None:
        return rules.broadcast(*(parameter.shape for parameter in parameters))
    shape = rules.create(shape)
    for parameter in parameters:
        rules.broadcast_to(parameter.shape, shape)
    return shape


def _add_sampler(names: str, parameters: str, dtype: str = "float64") -> None:
    """Samplers that take a key, then their `parameters`, then a shape and a dtype."""
    default = dtype
    order = [*parameters.split(), "shape", "dtype"]

    @random.function(names)
    def sample(
        key: Key, *args: Value, mode: Value = None, out_sharding: Value = None, **named: Value
    ) -> Array:
        given = (
            dict(zip(order, args)) | named | ({"mode": mode} if "mode" in order and mode is not None else {})
        )
        if len(args) > len(order) or not given.keys() <= set(order):
            raise Undecided("arguments that are not understood")
        shape, dtype = (given.pop(name, None) for name in ("shape", "dtype"))
        arrays = [as_array(value, JAX) for value in given.values()]
        return new(
            _drawn(None if shape is None else as_shape(shape), *arrays),
            default if dtype is None else as_dtype(dtype),
        )


_add_sampler("normal exponential gumbel laplace logistic cauchy maxwell", "")
_add_sampler("bits", "", "uint32")
_add_sampler("rademacher", "", "int64")
_add_sampler("bernoulli", "p", "bool")
_add_sampler("geometric", "p", "int64")
_add_sampler("poisson", "lam", "int64")
_add_sampler("gamma loggamma", "a")
_add_sampler("beta", "a b")
_add_sampler("binomial", "n p")
_add_sampler("chisquare t", "df")
_add_sampler("f", "dfnum dfden")
_add_sampler("lognormal", "sigma")
_add_sampler("pareto", "b")
_add_sampler("rayleigh", "scale")
_add_sampler("wald", "mean")
_add_sampler("triangular", "left mode right")
_add_sampler("truncated_normal", "lower upper")


@random.function("uniform")
def uniform(
    key: Key,
    shape: Sizes | None = None,
    dtype: DTypeName | None = None,
    minval: Array | None = None,
    maxval: Array | None = None,
) -> Array:
    shape = rules.create(() if shape is None else shape)
    limits = [limit.shape for limit in (minval, maxval) if limit is not None]
    for limit in limits:
        if shape.rank and limit.least_rank > shape.rank:
            raise ShapeError("broadcast", f"a limit of shape {limit} does not fit a sample of shape {shape}")
    return new(
        rules.broadcast(shape, *(limit for limit in limits if limit.rank is not None)), dtype or "float64"
    )


@random.function("randint")
def randint(key: Key, shape: Sizes, minval: Array, maxval: Array, dtype: DTypeName | None = None) -> Array:
    return new(_drawn(shape, minval, maxval), dtype or "int64")


@random.function("categorical")
def categorical(
    key: Key,
    logits: Array,
    axis: int = -1,
    shape: Sizes | None = None,
    replace: Value = True,
    mode: Value = None,
) -> Array:
    return new(_drawn(shape, logits.like(logits.shape.replace(axis))), "int64")


@random.function("dirichlet")
def dirichlet(key: Key, alpha: Array, shape: Sizes | None = None, dtype: DTypeName | None = None) -> Array:
    batch, event = require_last(alpha.shape, 1, "axis", lambda: "dirichlet needs a vector of concentrations")
    return new(_drawn(shape, alpha.like(batch)) + event, dtype or "float64")


@random.function("multivariate_normal")
def multivariate_normal(
    key: Key,
    mean: Array,
    cov: Array,
    shape: Sizes | None = None,
    dtype: DTypeName | None = None,
    method: Value = "",
) -> Array:
    def message() -> str:
        return f"a mean of shape {mean.shape} does not fit a covariance of shape {cov.shape}"

    means, [size] = require_last(mean.shape, 1, "linalg", message)
    covariances, sides = require_last(cov.shape, 2, "linalg", message)
    for side in sides:
        size = require_equal(size, side, "linalg", message)
    return new(_drawn(shape, mean.like(means), cov.like(covariances)) + Shape((size,)), dtype or "float64")


@random.function("orthogonal")
def orthogonal(
    key: Key, n: Dim, shape: Sizes | None = None, dtype: DTypeName | None = None, m: Dim | None = None
) -> Array:
    return new(_drawn(shape) + Shape((n, n if m is None else m)), dtype or "float64")


@random.function("ball")
def ball(key: Key, d: Dim, p: Value = 2, shape: Sizes | None = None, dtype: DTypeName | None = None) -> Array:
    return new(_drawn(shape) + Shape((d,)), dtype or "float64")


def _population(value: Value) -> Array:
    """An array, or a number that stands for a range."""
    if isinstance(value, Unknown) and value.type is not int:
        raise Undecided(value.reason)
    array = as_array(as_dim(value) if isinstance(value, Free) and as_shape(value).rank == 1 else value, JAX)
    if array.shape.rank is None and not array.shape.least_rank:
        raise Undecided("an array of unknown rank")
    return new((api.as_dim(value),), "int64") if array.shape.rank == 0 else array


@random.function("permutation")
def permutation(key: Key, x: Value, axis: int = 0, independent: Value = False) -> Array:
    array = _population(x)
    return array.like(rules.flip(array.shape, axis))


@random.function("choice")
def choice(
    key: Key,
    a: Value,
    shape: Sizes | None = None,
    replace: Value = True,
    p: Value = None,
    axis: int = 0,
    mode: Value = None,
) -> Array:
    array, sizes = _population(a), _drawn(shape)
    size = array.shape[axis]
    if sizes.count == 0:
        return array.like(sizes)
    need = sizes.count if api.truth(replace) is False else minimum(sizes.count, 1)
    require_at_most(need, size, "index", lambda: f"choice cannot draw {sizes.count} items out of {size}")
    if isinstance(p, Array):
        require_same(p.shape, (size,), "index", lambda: f"choice has {size} items, but p has shape {p.shape}")
    axes, [at] = array.shape.locate(axis)
    return array.like(Shape(axes[:at]) + sizes + axes[at + 1 :])
