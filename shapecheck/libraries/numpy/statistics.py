"""Histograms, covariance, interpolation and convolution."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, maximum, minimum
from ...interpreter import api
from ...interpreter.api import Array, List, Value
from ...rules import Shape, ShapeError
from ...rules.require import is_one, require_at_most
from ..arguments import as_dim
from ..shared.draws import bin_count
from ..shared.dtypes import DTypeName
from .library import (
    at_least,
    data_size,
    is_scalar,
    is_unknown,
    limit_rank,
    np,
    operand,
    ranked,
    vector_length,
)
from .promotion import double, joined


def _bin_count(bins: Value) -> Dim:
    """The number of bins, given as a count, as edges, or as the name of a method."""
    if is_scalar(bins):
        count = as_dim(bins)
        require_at_most(1, count, "reshape", lambda: f"a histogram cannot have {count} bins")
        return count
    if isinstance(bins, str) or is_unknown(bins) or operand(bins).shape.least_rank == 0:
        return data_size(least=1)
    return ranked(operand(bins), 1, "the edges of a histogram")[0] - 1


def _check_weights(samples: Shape, weights: Array | None) -> None:
    if weights is not None and weights.shape.rank is not None:
        rules.same_shape(samples, weights.shape, action="weight")


@np.function("histogram")
def histogram(
    a: Array, bins: Value = 10, range: Value = None, density: Value = None, weights: Array | None = None
) -> tuple[Array, Array]:
    _check_weights(a.shape, weights)
    count = _bin_count(bins)
    dtype = "int64" if density in (None, False) and weights is None else None
    return a.like((count,), dtype=dtype), a.like((count + 1,), dtype=None)


@np.function("histogram_bin_edges")
def histogram_bin_edges(
    a: Array, bins: Value = 10, range: Value = None, weights: Array | None = None
) -> Array:
    return histogram(a, bins, weights=weights)[1]


def _grid_of_bins(like: Array, bins: list[Value]) -> tuple[Array, list[Array]]:
    counts = [_bin_count(one) for one in bins]
    return like.like(counts, dtype="float64"), [like.like((count + 1,), dtype=None) for count in counts]


@np.function("histogram2d")
def histogram2d(
    x: Array,
    y: Array,
    bins: Value = 10,
    range: Value = None,
    density: Value = None,
    weights: Array | None = None,
) -> tuple[Array, ...]:
    samples = rules.same_shape(ranked(x, 1, "histogram2d"), ranked(y, 1, "histogram2d"), action="pair")
    _check_weights(samples, weights)
    a_pair = not is_scalar(bins) and not is_unknown(bins) and int(api.stream(bins).length) == 2
    counts, edges = _grid_of_bins(x, list(api.items(bins)) if a_pair else [bins, bins])
    return counts, *edges


@np.function("histogramdd")
def histogramdd(
    sample: Value, bins: Value = 10, range: Value = None, density: Value = None, weights: Array | None = None
) -> tuple[Array, List]:
    points = operand(sample)
    limit_rank(points, 2, "histogramdd")
    # An array holds one point in each row, but a sequence holds one coordinate in each.
    rank = 1 if len(points.shape) < 2 else int(points.shape[1 if isinstance(sample, Array) else 0])
    each = [bins] * min(rank, 64) if is_scalar(bins) else list(api.items(bins))
    if len(each) != rank:
        raise ShapeError("axis", f"points of {rank} coordinates cannot go into bins for {len(each)}")
    counts, edges = _grid_of_bins(points, each)
    return counts, List(edges)


@np.function("bincount")
def bincount(x: Value, weights: Array | None = None, minlength: Dim = 0) -> Array:
    values = operand(x)
    _check_weights(ranked(values, 1, "bincount"), weights)
    return values.like((bin_count(x, minlength),), dtype="int64" if weights is None else "float64")


@np.function("cov")
def cov(m: Array, y: Array | None = None, rowvar: bool = True, *flags: Value, **options: Value) -> Array:
    def by_variable(array: Array, *, extra: bool) -> Shape:
        limit_rank(array, 2, "cov")
        shape = at_least(Shape(array.shape.dims), 2)
        if rowvar or array.shape.rank == 1:
            return shape
        if extra and is_one(shape[0]) is None:
            raise Undecided("a matrix that may be a single row")
        return shape if extra and is_one(shape[0]) else rules.transpose2d(shape)

    parts = [m] if y is None else [m, y]
    variables = rules.concat([by_variable(part, extra=part is y) for part in parts])[0]
    if variables == 0 or by_variable(m, extra=False)[0] == 0:
        raise Undecided("a covariance of nothing")
    # One variable gives a scalar; a symbolic number of them is taken to be more.
    return m.like(
        () if is_one(variables) else (variables, variables), dtype=None if options else double(*parts)
    )


@np.function("corrcoef")
def corrcoef(
    x: Array, y: Array | None = None, rowvar: bool = True, *, dtype: DTypeName | None = None
) -> Array:
    result = cov(x, y, rowvar)
    return result.like(dtype=dtype or result.dtype)


@np.function("interp")
def interp(
    x: Array, xp: Array, fp: Array, left: Value = None, right: Value = None, period: Value = None
) -> Array:
    points = rules.same_shape(
        ranked(xp, 1, "interp"), ranked(fp, 1, "interp"), action="pair points and values"
    )
    require_at_most(int(x.shape.count != 0), points[0], "axis", lambda: "interp needs at least one point")
    return x.like(dtype=double(fp))


def convolved_length(size: Dim, kernel: Dim, mode: str) -> Dim:
    """The length of a convolution whose operands may be swapped."""
    lengths = {
        "full": lambda: size + kernel - 1,
        "same": lambda: maximum(size, kernel),
        "valid": lambda: maximum(size, kernel) - minimum(size, kernel) + 1,
    }
    if mode not in lengths:
        raise Undecided("a mode that is not understood")
    return lengths[mode]()


@np.function("convolve")
def convolve(a: Array, v: Array, mode: str = "full") -> Array:
    sizes = [vector_length(array, "convolve", "conv") for array in (a, v)]
    if 0 in sizes:
        raise ShapeError("conv", f"cannot convolve {a.shape} with {v.shape}: neither may be empty")
    return a.like((convolved_length(sizes[0], sizes[1], mode),), dtype=joined(a, v))


@np.function("correlate")
def correlate(a: Array, v: Array, mode: str = "valid") -> Array:
    return convolve(
        a.like(ranked(a, 1, "correlate", "conv")), v.like(ranked(v, 1, "correlate", "conv")), mode
    )
