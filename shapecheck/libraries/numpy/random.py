"""`numpy.random`: the module's own functions, `RandomState` and `Generator`."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, Kind, Poly, assume_at_most, at_most, bounds, symbol
from ...interpreter import api
from ...interpreter.api import OBJECT, Array, Class, Foreign, Free, Native, Unknown, Value, from_data
from ...rules import Shape
from ...rules.require import require_at_most, require_equal
from ..arguments import as_dim
from ..binding import Table, native
from ..shared.dtypes import DTypeName, has_kind
from . import scalars
from .library import (
    NUMPY,
    as_new_shape,
    data_size,
    into,
    is_scalar,
    is_unknown,
    last_axes,
    new,
    nonnegative,
    operand,
    ranked,
)

# Each distribution with the names of its parameters.
CONTINUOUS = {
    "normal laplace logistic gumbel": "loc scale",
    "uniform": "low high",
    "lognormal": "mean sigma",
    "exponential rayleigh": "scale",
    "beta": "a b",
    "gamma": "shape scale",
    "chisquare standard_t": "df",
    "f": "dfnum dfden",
    "noncentral_chisquare": "df nonc",
    "noncentral_f": "dfnum dfden nonc",
    "pareto power weibull": "a",
    "standard_gamma": "shape",
    "standard_cauchy": "",
    "triangular": "left mode right",
    "vonmises": "mu kappa",
    "wald": "mean scale",
}
DISCRETE = {
    "binomial negative_binomial": "n p",
    "poisson": "lam",
    "geometric logseries": "p",
    "zipf": "a",
    "hypergeometric": "ngood nbad nsample",
}


def drawn(size: Value, parameters: list[Array], dtype: str | None) -> Array:
    """Samples take the shape `size`, to which the parameters must broadcast, or else theirs."""
    shape = rules.broadcast(*(parameter.shape for parameter in parameters))
    if size is None:
        return new(shape, dtype)
    wanted = as_new_shape(size)
    return new(rules.broadcast_to(shape, wanted), dtype)


def distribution(signature: str, dtype: str) -> Callable[..., Value]:
    names = [*signature.split(), "size"]

    def binding(*args: Value, **kwargs: Value) -> Value:
        given = dict(zip(names, args)) | kwargs
        if len(args) > len(names) or not given.keys() <= set(names):
            return Unknown("arguments that are not understood")
        size = given.pop("size", None)
        return drawn(size, [operand(value) for value in given.values()], dtype)

    return binding


def standard(size: Value = None, dtype: DTypeName | None = None, *options: Value, **named: Value) -> Array:
    out = named.get("out")
    if isinstance(out, Array) and size is None:
        return into(out, out)
    return into(out, drawn(size, [], dtype or "float64"))


def rand(*sizes: Dim) -> Array:
    return new(nonnegative(Shape(sizes)))


def _between(low: Value, high: Value, endpoint: bool) -> Dim:
    """An integer from `low` up to `high`, as a symbol."""
    first, last = (scalars.number_in(end) for end in ((0, low) if high is None else (low, high)))
    ends = (first, last + endpoint - 1 if isinstance(last, int | Poly) else None)
    least, most = (
        bounds(end)[side] if isinstance(end, int | Poly) else None for side, end in enumerate(ends)
    )
    infinity = float("inf")
    if least is not None and most is not None and least >= most:
        return int(least)
    number = symbol(
        kind=Kind.DATA, low=-infinity if least is None else least, high=infinity if most is None else most
    )
    if isinstance(ends[1], Poly):
        assume_at_most(number, ends[1])
    return number


def integers(
    low: Value, high: Value = None, size: Value = None, dtype: DTypeName | None = None, endpoint: bool = False
) -> Array:
    shape = rules.broadcast(*(operand(end).shape for end in (low, high) if end is not None))
    if size is not None:
        ends, shape = shape, as_new_shape(size)
        rules.broadcast(ends, shape)  # unlike other draws, it takes ends that are larger than its result
    result = new(shape, dtype or "int64")
    if result.shape.rank == 0 and result.dtype == "int64":
        result.number = _between(low, high, endpoint)
    return result


def _population(a: Value) -> Array:
    """What is drawn from: an array, or `range(a)`. A free argument may be either."""
    if isinstance(a, Free) and a.used_as is None:
        return new(Shape((data_size(),)) + Shape.unknown(), None)
    if is_scalar(a):
        return new((as_dim(a),), "int64")
    array = operand(a)
    return array if array.shape.least_rank else new(Shape((data_size(),)) + Shape.unknown(), None)


def _chosen(pool: Array, size: Value, replace: Value, p: Value, axis: int) -> Value:
    count, wanted = pool.shape[axis], Shape() if size is None else as_new_shape(size)
    if p is not None and not is_unknown(p):
        [weights] = ranked(operand(p), 1, "the probabilities of choice")
        require_equal(
            count, weights, "broadcast", lambda: f"{count} choices cannot have {weights} probabilities"
        )
    needed = wanted.count if replace is False else int(bool(at_most(1, wanted.count)))
    require_at_most(needed, count, "index", lambda: f"cannot draw {wanted.count} of {count} choices")
    result = pool.like(rules.take(pool.shape, wanted, axis))
    if result.shape.least_rank == 0 and not has_kind(pool.dtype, "biufc"):
        return from_data(str) if pool.dtype == "str" and size is None else Unknown("a random choice")
    return result


def legacy_choice(a: Value, size: Value = None, replace: Value = True, p: Value = None) -> Value:
    pool = _population(a)
    return _chosen(pool.like(ranked(pool, 1, "choice")), size, replace, p, 0)


def choice(
    a: Value, size: Value = None, replace: Value = True, p: Value = None, axis: int = 0, shuffle: Value = True
) -> Value:
    return _chosen(_population(a), size, replace, p, axis)


def permutation(x: Value, axis: int = 0) -> Array:
    pool = _population(x)
    return pool.like(rules.flip(pool.shape, axis))


def permuted(x: Array, *, axis: int | None = None, out: Value = None) -> Array:
    return into(out, x.like(rules.flip(x.shape, axis)))


def shuffle(x: Value, axis: Value = 0) -> None:
    if isinstance(x, Array):
        x.forget_contents()
    else:
        api.call(api.imported("random.shuffle"), (x,), {})


def _batch(size: Value, otherwise: Shape | None = None) -> Shape:
    return drawn(size, [] if otherwise is None else [new(otherwise)], None).shape


def multivariate_normal(
    mean: Array, cov: Array, size: Value = None, *flags: Value, **options: Value
) -> Array:
    [count] = ranked(mean, 1, "the mean of multivariate_normal", "linalg")
    side = rules.square(ranked(cov, 2, "the covariance of multivariate_normal", "linalg"))[0]
    count = require_equal(
        count, side, "linalg", lambda: f"a mean {mean.shape} does not suit a covariance {cov.shape}"
    )
    return new(_batch(size) + Shape((count,)))


def dirichlet(alpha: Array, size: Value = None) -> Array:
    return new(_batch(size) + ranked(alpha, 1, "dirichlet"))


def multinomial(n: Array, pvals: Array, size: Value = None) -> Array:
    batch, outcomes = last_axes(pvals, 1, "multinomial")
    return new(_batch(size, rules.broadcast(n.shape, batch)) + outcomes, "int64")


def legacy_multinomial(n: Value, pvals: Array, size: Value = None) -> Array:
    return new(_batch(size) + ranked(pvals, 1, "multinomial"), "int64")


def multivariate_hypergeometric(
    colors: Array, nsample: Value, size: Value = None, method: Value = None
) -> Array:
    return legacy_multinomial(nsample, colors, size)


def seed(*args: Value, **kwargs: Value) -> None:
    return None


_SHARED: dict[str, Callable[..., Value]] = {
    **{names: distribution(signature, "float64") for names, signature in CONTINUOUS.items()},
    **{names: distribution(signature, "int64") for names, signature in DISCRETE.items()},
    "random standard_normal standard_exponential": standard,
    "permutation": permutation,
    "shuffle": shuffle,
    "multivariate_normal": multivariate_normal,
    "dirichlet": dirichlet,
}
_LEGACY: dict[str, Callable[..., Value]] = _SHARED | {
    "random_sample ranf sample": standard,
    "rand randn": rand,
    "randint": integers,
    "choice": legacy_choice,
    "multinomial": legacy_multinomial,
    "seed set_state": seed,
}
_MODERN: dict[str, Callable[..., Value]] = _SHARED | {
    "integers": integers,
    "choice": choice,
    "permuted": permuted,
    "multinomial": multinomial,
    "multivariate_hypergeometric": multivariate_hypergeometric,
}


class Source(Foreign):
    """A `Generator` or a `RandomState`. Its state does not matter to shapes, so one stands for all."""

    def __init__(self, name: str, methods: dict[str, Callable[..., Value]]) -> None:
        self.name = name
        self.methods = {method: binding for names, binding in methods.items() for method in names.split()}
        self.cls = Class(name, (OBJECT,), construct=lambda *args, **kwargs: self)

    def attribute(self, name: str) -> Value:
        if name not in self.methods:
            return super().attribute(name)
        return native(f"numpy.random.{self.name}.{name}", self.methods[name], NUMPY)

    def is_instance(self, cls: Class) -> bool | None:
        return cls is self.cls or super().is_instance(cls)


GENERATOR, RANDOM_STATE = Source("Generator", _MODERN), Source("RandomState", _LEGACY)

random = Table(NUMPY, "numpy.random")
for _names, _binding in _LEGACY.items():
    random.function(_names)(_binding)
random.constant("Generator", GENERATOR.cls)
random.constant("RandomState", RANDOM_STATE.cls)
random.constant("default_rng", Native("numpy.random.default_rng", lambda *args, **kwargs: GENERATOR))
