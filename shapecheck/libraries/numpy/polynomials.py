"""Polynomials as arrays of coefficients, in the old interface and in `numpy.polynomial`."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, equal, maximum
from ...interpreter.api import Args, Array, Foreign, Kwargs, Native, Unknown, Value
from ...rules import Shape
from ...rules.require import require_at_most, require_equal
from ..arguments import as_dim
from ..binding import Table
from .library import (
    NUMPY,
    at_least,
    data_size,
    is_scalar,
    last_axes,
    limit_rank,
    np,
    np_plain,
    operand,
    ranked,
)
from .promotion import joined

FAMILIES = {"polynomial": "poly", "chebyshev": "cheb", "legendre": "leg", "laguerre": "lag"}
FAMILIES |= {"hermite": "herm", "hermite_e": "herme"}


def _known_array(p: Array) -> Array:
    """Coefficients that are not known may be a `poly1d`, for which these functions give another."""
    if p.shape.rank is None:
        raise Undecided("a polynomial that is not known")
    return p


@np.function("polyval")
def polyval(p: Array, x: Array) -> Array:
    last_axes(p, 1, "polyval")
    each = p.shape[1:] if p.shape.rank is not None and p.shape[0] != 0 else Shape()
    return x.like(rules.broadcast(each, x.shape), dtype="float64" if joined(p, x) == "float64" else None)


def fitted(x: Array, y: Array, deg: Dim, w: Array | None) -> Array:
    def message() -> str:
        return f"cannot fit values {y.shape} at points {x.shape}"

    require_at_most(0, deg, "linalg", lambda: f"a polynomial cannot have degree {deg}")
    [points] = ranked(x, 1, "the points of a fit", "linalg")
    require_at_most(1, points, "linalg", message)
    limit_rank(y, 2, "a fit", "linalg")
    last_axes(y, 1, "a fit", "linalg")
    require_equal(points, y.shape[0], "linalg", message)
    if w is not None and w.shape.rank is not None:
        rules.same_shape((points,), w.shape, code="linalg", action="weight")
    return x.like(
        Shape((deg + 1,)) + y.shape[1:], dtype="float64" if x.dtype == y.dtype == "float64" else None
    )


@np.function("polyfit")
def polyfit(
    x: Array,
    y: Array,
    deg: Dim,
    rcond: Value = None,
    full: bool = False,
    w: Array | None = None,
    cov: bool = False,
) -> Value:
    p = fitted(x, y, deg, w)
    if full:
        return p, *(Unknown("a diagnostic of polyfit") for _ in range(4))
    return (p, p.like(Shape((deg + 1,)) + p.shape)) if cov else p


@np.function("polyadd polysub")
def polyadd(a1: Array, a2: Array) -> Array:
    shapes = [at_least(_known_array(p).shape, 1) for p in (a1, a2)]
    longest = maximum(shapes[0][0], shapes[1][0])
    for shape in shapes:
        if equal(shape[0], longest) is False:  # it is padded with a vector of zeros
            rules.concat([(1,), shape])
    return a1.like(rules.broadcast(*(shape.replace(0, longest) for shape in shapes)), dtype=joined(a1, a2))


@np.function("polymul")
def polymul(a1: Array, a2: Array) -> Array:
    sizes = [_known_array(p).shape.count for p in (a1, a2)]  # leading zeros are dropped first
    return a1.like((data_size(maximum(sum(sizes) - 1, 1), least=1),), dtype=None)


@np.function("polyder")
def polyder(p: Array, m: Dim = 1) -> Array:
    size = _known_array(p).shape[0]
    if len(p.shape) > 1:
        rules.broadcast(rules.index(p.shape, slice(-1)), (rules.slice_length(size, slice(-1)),))
        raise Undecided("a polynomial that is not a vector")
    return p.like((maximum(size - m, 0),), dtype=None)


@np.function("polyint")
def polyint(p: Array, m: Dim = 1, k: Value = None) -> Array:
    if m == 0:
        return p.like()
    return p.like((ranked(_known_array(p), 1, "polyint")[0] + m,), dtype=None)


@np.function("poly")
def poly(seq_of_zeros: Array) -> Array:
    shape = at_least(_known_array(seq_of_zeros).shape, 1)
    limit_rank(seq_of_zeros, 2, "poly", "linalg")
    roots = (rules.square(shape) if shape.rank == 2 else shape)[0]
    return seq_of_zeros.like(() if roots == 0 else (roots + 1,), dtype=None)


@np.function("roots")
def roots(p: Array) -> Array:
    limit_rank(p, 1, "roots", "linalg")
    return p.like((data_size(),), dtype=None)


class Polynomial(Foreign):
    """A `poly1d`, of which only calls are followed."""

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        if len(args) != 1 or kwargs or not (isinstance(args[0], Array) or is_scalar(args[0])):
            return super().call(args, kwargs)
        return operand(args[0]).like(dtype=None)

    def attribute(self, name: str) -> Value:
        if name in ("deriv", "integ"):
            return Native(f"numpy.poly1d.{name}", lambda *_, **__: self)
        return super().attribute(name)

    def is_instance(self, cls: Value) -> bool | None:
        return None


@np_plain.function("poly1d")
def poly1d(c_or_r: Value, r: Value = False, variable: Value = None) -> Polynomial:
    return Polynomial()


def evaluate(x: Array, c: Array, tensor: bool = True) -> Array:
    each = at_least(c.shape, 1)[1:]
    return x.like(each + x.shape if tensor else rules.broadcast(each, x.shape), dtype=None)


def fit(
    x: Array, y: Array, deg: Value, rcond: Value = None, full: bool = False, w: Array | None = None
) -> Value:
    coefficients = fitted(x, y, as_dim(deg) if is_scalar(deg) else data_size(), w)
    return (coefficients, Unknown("a diagnostic of polyfit")) if full else coefficients


def vander(x: Array, deg: Dim) -> Array:
    return x.like(at_least(x.shape, 1) + Shape((deg + 1,)), dtype=None)


def gauss(deg: Dim) -> tuple[Array, Array]:
    return Array(NUMPY, (deg,), "float64"), Array(NUMPY, (deg,), "float64")


for _module, _prefix in FAMILIES.items():
    _table = Table(NUMPY, f"numpy.polynomial.{_module}")
    for _suffix, _binding in {"val": evaluate, "fit": fit, "vander": vander, "gauss": gauss}.items():
        if (_prefix, _suffix) != ("poly", "gauss"):
            _table.function(_prefix + _suffix)(_binding)  # type: ignore[type-var]
Table(NUMPY, "numpy.polynomial")
