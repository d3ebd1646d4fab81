"""Reductions, scans and statistics."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, symbol
from ...interpreter import api
from ...interpreter.api import Array, Free, Value
from ...rules import Shape
from ...rules.require import require_equal
from ..arguments import Axes, as_array, as_axes, as_int, is_sequence
from ..shared.draws import bin_count
from ..shared.dtypes import DTypeName, real_part
from ..shared.records import named
from .checks import at_least, check_axes, of_rank, rank_within, require
from .library import TORCH, Operations, torch
from .pointwise import DTypeRule, combined, special, with_variants
from .promotion import accumulated, floating, promote, require_floating, typed

masked = Operations("torch.masked")
_MAX_RANK = 64


def reduced(input: Array, dim: Axes | int | None, keepdim: bool, *, nonempty: bool = False) -> Array:
    """To torch, an empty list of axes means all of them."""
    rank_within(input.shape, 0, _MAX_RANK, "axis", "a reduction")
    return input.like(rules.reduce(input.shape, None if dim == () else dim, keepdim, nonempty=nonempty))


def _reduction(rule: DTypeRule) -> Callable[..., Array]:
    def binding(
        input: Array, dim: Axes | None = None, keepdim: bool = False, *, dtype: DTypeName | None = None
    ) -> Array:
        return reduced(input, dim, keepdim).like(dtype=typed(dtype, rule(input.dtype)))

    return binding


torch.both("nansum prod sum")(_reduction(accumulated))
special.function("logsumexp")(torch.both("logsumexp")(_reduction(floating)))
torch.both("count_nonzero")(_reduction(lambda dtype: "int64"))


@torch.both("mean nanmean")
def mean(
    input: Array, dim: Axes | None = None, keepdim: bool = False, *, dtype: DTypeName | None = None
) -> Array:
    result = reduced(input, dim, keepdim).like(dtype=typed(dtype, input.dtype))
    require_floating("mean", result)
    return result


@torch.both("hash_tensor")
def hash_tensor(input: Array, dim: Axes | None = None, *, keepdim: bool = False, mode: Value = 0) -> Array:
    return reduced(input, dim, keepdim).like(dtype="uint64")


@torch.both("all any")
def logical(input: Array, dim: Axes | None = None, keepdim: bool = False) -> Array:
    dtype = input.dtype if input.dtype == "uint8" else "bool"
    return input.like(rules.reduce(input.shape, dim, keepdim), dtype=dtype)


@torch.both("amax amin")
def extreme_values(input: Array, dim: Axes | None = None, keepdim: bool = False) -> Array:
    return reduced(input, dim, keepdim, nonempty=True)


@torch.both("aminmax")
def aminmax(input: Array, *, dim: int | None = None, keepdim: bool = False) -> Value:
    least = reduced(input, dim, keepdim, nonempty=True)
    return named("aminmax", min=least, max=least.like())


@torch.both("argmax argmin")
def extreme_positions(input: Array, dim: int | None = None, keepdim: bool = False) -> Array:
    return reduced(input, dim, keepdim, nonempty=True).like(dtype="int64")


def with_indices(name: str, values: Array) -> Value:
    return named(name, values=values, indices=values.like(dtype="int64"))


def _extreme(name: str) -> Callable[..., Value]:
    def binding(
        input: Array, dim: Value = None, keepdim: bool = False, *, other: Array | None = None
    ) -> Value:
        if isinstance(dim, Array) or (isinstance(dim, Free) and dim.used_as == "array"):
            other = as_array(dim, TORCH)
        if other is not None:
            return combined(name, input, other)
        if dim is None:
            return reduced(input, None, False, nonempty=True)
        return with_indices(name, reduced(input, as_int(dim), keepdim, nonempty=True))

    return binding


torch.both("max")(_extreme("max"))
torch.both("min")(_extreme("min"))


@torch.both("median nanmedian")
def median(input: Array, dim: int | None = None, keepdim: bool = False) -> Value:
    return (
        input.like(()) if dim is None else with_indices("median", reduced(input, dim, keepdim, nonempty=True))
    )


@torch.both("mode")
def mode(input: Array, dim: int = -1, keepdim: bool = False) -> Value:
    return with_indices("mode", reduced(input, dim, keepdim, nonempty=True))


@torch.both("std var")
def spread(
    input: Array, dim: Value = None, unbiased: Value = True, keepdim: bool = False, *, correction: Value = 1
) -> Array:
    axes = None if dim is None or isinstance(dim, bool) else as_axes(dim)  # `std(x, False)` means `unbiased`
    result = reduced(input, axes, keepdim)
    require_floating("a variance", input)
    return result.like(dtype=real_part(input.dtype))


@torch.function("std_mean var_mean")
def spread_and_mean(
    input: Array, dim: Value = None, unbiased: Value = True, keepdim: bool = False, *, correction: Value = 1
) -> tuple[Array, Array]:
    result = spread(input, dim, unbiased, keepdim)
    return result, result.like(dtype=input.dtype)


@torch.both("norm")
def norm(
    input: Array,
    p: Value = "fro",
    dim: Axes | None = None,
    keepdim: bool = False,
    dtype: DTypeName | None = None,
) -> Array:
    result = reduced(input, dim, keepdim).like(dtype=real_part(typed(dtype, input.dtype)))
    require_floating("norm", result)
    return result


@torch.function("frobenius_norm")
def frobenius_norm(input: Array, dim: Axes, keepdim: bool = False) -> Array:
    return norm(input, "fro", dim, keepdim)


@torch.both("dist")
def dist(input: Array, other: Array, p: Value = 2) -> Array:
    difference = combined("dist", input, other)
    return difference.like((), dtype=real_part(difference.dtype))


@with_variants("renorm")
def renorm(input: Array, p: Value, dim: int, maxnorm: Value) -> Array:
    rank_within(input.shape, 2, None, "axis", "renorm")
    check_axes(input.shape, dim)
    return input.like()


@torch.both("quantile nanquantile")
def quantile(
    input: Array, q: Array, dim: int | None = None, keepdim: bool = False, *, interpolation: Value = None
) -> Array:
    rank_within(q.shape, 0, 1, "axis", "the q of quantile")
    return input.like(q.shape + reduced(input, dim, keepdim, nonempty=True).shape)


def along(input: Array, dim: Value) -> Array:
    """The shape stays, so an axis that is not known does no harm."""
    if isinstance(axis := api.plain(dim), int):
        check_axes(input.shape, axis)
    return input.like()


@with_variants("cumsum cumprod")
def cumulative(input: Array, dim: Value, *, dtype: DTypeName | None = None) -> Array:
    return along(input, dim).like(dtype=typed(dtype, accumulated(input.dtype)))


@torch.both("softmax log_softmax logcumsumexp")
@special.function("softmax log_softmax")
def softmax(input: Array, dim: Value, dtype: DTypeName | None = None) -> Array:
    return along(input, dim).like(dtype=typed(dtype, input.dtype))


@torch.both("cummax cummin")
def running_extreme(input: Array, dim: Value) -> Value:
    return with_indices("cummax", along(input, dim))


@torch.both("diff")
def diff(
    input: Array, n: Dim = 1, dim: int = -1, prepend: Array | None = None, append: Array | None = None
) -> Array:
    rank_within(input.shape, 1, None, "axis", "diff")
    at_least(n, 0, "axis", "the order of diff")
    parts = [part for part in (prepend, input, append) if part is not None]
    joined = rules.concat([part.shape for part in parts], dim)
    if n == 0:
        return input.like()
    return input.like(
        joined.replace(dim, rules.slice_length(joined[dim], slice(n, None))), dtype=promote(*parts)
    )


def _gaps(samples: Dim) -> Dim:
    return rules.slice_length(samples, slice(1, None))


def _trapezoids(y: Array, x: Array | None, dim: int) -> tuple[Shape, int]:
    """The areas between neighbouring samples, and the axis along which they lie."""
    samples = y.shape[dim]
    areas = y.shape.replace(dim, _gaps(samples))
    if x is None:
        return areas, dim
    if x.shape.rank == 1:
        require_equal(
            x.shape[0], samples, "broadcast", lambda: f"samples {y.shape} do not go with positions {x.shape}"
        )
        return areas, dim
    axis = rules.normalize_axis(dim, len(y.shape))
    positions = rules.unsqueeze_as(x.shape, y.shape)
    return rules.broadcast(areas, positions.replace(axis, _gaps(positions[axis]))), axis


@torch.function("trapezoid trapz")
def trapezoid(y: Array, x: Array | None = None, *, dx: Value = 1, dim: int = -1) -> Array:
    if y.shape[dim] == 0:
        return y.like(y.shape.replace(dim))
    areas, axis = _trapezoids(y, x, dim)
    return y.like(areas.replace(axis), dtype=floating(promote(y, x or y)))


@torch.function("cumulative_trapezoid")
def cumulative_trapezoid(y: Array, x: Array | None = None, *, dx: Value = 1, dim: int = -1) -> Array:
    return y.like(_trapezoids(y, x, dim)[0], dtype=floating(promote(y, x or y)))


@torch.function("gradient")
def gradient(input: Array, *, spacing: Value = None, dim: Axes | None = None, edge_order: int = 1) -> Value:
    axes = tuple(range(len(input.shape))) if dim is None else dim
    check_axes(input.shape, *axes)
    if api.is_sequence(spacing):
        count = len(api.items(spacing))
        require(count == len(axes), "axis", f"gradient gets {count} spacings for {len(axes)} axes")
    for axis in axes:
        at_least(input.shape[axis], edge_order + 1, "axis", f"axis {axis} of the input of gradient")
    return tuple(input.like(dtype=floating(input.dtype)) for _ in axes)


@torch.both("cov corrcoef")
def cov(
    input: Array, *, correction: Value = 1, fweights: Array | None = None, aweights: Array | None = None
) -> Array:
    rank_within(input.shape, 0, 2, "linalg", "a covariance")
    variables, samples = rules.unsqueeze_as(input.shape, (1, 1))
    for weights in (fweights, aweights):
        if weights is not None:
            rank_within(weights.shape, 0, 1, "linalg", "the weights of cov")
            rules.same_shape(
                (weights.shape.count,), (samples,), code="linalg", action="pair weights and samples"
            )
    return input.like(rules.squeeze((variables, variables)), dtype=floating(input.dtype))


@torch.both("bincount")
def bincount(input: Array, weights: Array | None = None, minlength: Dim = 0) -> Array:
    of_rank(input.shape, 1, "axis", "bincount")
    if weights is not None:
        rules.same_shape(input.shape, weights.shape, action="pair numbers and weights")
    length = bin_count(input, minlength)
    return input.like((length,), dtype="int64" if weights is None else None)


@torch.both("histc")
def histc(input: Array, bins: Dim = 100, min: Value = 0, max: Value = 0) -> Array:
    return input.like((at_least(bins, 1, "reshape", "the number of bins"),))


def _bin_count(bins: Value) -> Dim:
    """From a number of bins, or from their edges."""
    edges = as_array(bins, TORCH).shape
    if edges.rank is None:
        return symbol()
    count = api.as_dim(bins) if edges.rank == 0 else of_rank(edges, 1, "axis", "a list of edges")[0] - 1
    return at_least(count, 1, "reshape", "the number of bins")


@torch.both("histogram")
def histogram(input: Array, bins: Value = 100, *, weight: Array | None = None, **options: Value) -> Value:
    count = _bin_count(bins)
    if weight is not None:
        rules.reshape(weight.shape, (input.shape.count,))
    return named("histogram", hist=input.like((count,)), bin_edges=input.like((count + 1,)))


@torch.function("histogramdd")
def histogramdd(input: Array, bins: Value, *, weight: Array | None = None, **options: Value) -> Value:
    rank_within(input.shape, 2, None, "axis", "histogramdd")
    if weight is not None:
        rules.same_shape(input.shape[:-1], weight.shape, action="pair points and weights")
    each = api.items(bins) if is_sequence(bins) else [as_int(bins)] * input.shape[-1]
    require_equal(
        len(each), input.shape[-1], "axis", lambda: f"points {input.shape} get {len(each)} lists of bins"
    )
    counts = [_bin_count(item) for item in each]
    return named(
        "histogramdd", hist=input.like(counts), bin_edges=tuple(input.like((n + 1,)) for n in counts)
    )


def _check_mask(input: Array, mask: Value) -> None:
    if mask is not None:
        rules.broadcast_to(as_array(mask, TORCH).shape, input.shape)


@masked.function("amax amin argmax argmin logsumexp mean median prod std sum var")
def masked_reduction(
    input: Array, dim: Axes | None = None, unbiased: Value = None, *, keepdim: bool = False, **options: Value
) -> Array:
    _check_mask(input, options.get("mask"))
    return reduced(input, dim, keepdim).like(dtype=None)


@masked.function("norm")
def masked_norm(
    input: Array, ord: Value = 2, dim: Axes | None = None, *, keepdim: bool = False, **options: Value
) -> Array:
    return masked_reduction(input, dim, keepdim=keepdim, **options)


@masked.function("cumprod cumsum log_softmax softmax softmin")
def masked_along(input: Array, dim: Value, **options: Value) -> Array:
    _check_mask(input, options.get("mask"))
    return along(input, dim).like(dtype=None)


@masked.function("normalize")
def masked_normalize(input: Array, ord: Value, dim: Value, **options: Value) -> Array:
    return masked_along(input, dim, **options)


@masked.function("logaddexp")
def masked_logaddexp(input: Array, other: Array, **options: Value) -> Array:
    _check_mask(input, options.get("input_mask"))
    _check_mask(other, options.get("other_mask"))
    return combined("logaddexp", input, other).like(dtype=None)
