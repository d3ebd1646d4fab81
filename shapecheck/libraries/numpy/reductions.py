"""Sums, extremes and means over axes, and their running forms."""

from __future__ import annotations

import functools
from collections.abc import Callable

from ... import rules
from ...dims import Dim, Undecided, maximum, minimum, product, total
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most
from ..arguments import Axes
from ..shared.dtypes import DTypeName
from . import promotion, scalars
from .library import along, at_least, data_size, into, is_unknown, np, operand
from .promotion import Rule, always, common, quotient, spread, summed

_OF_SIZES: dict[str, Callable[[tuple[Dim, ...]], Dim]] = {
    "prod": product,
    "sum": total,
    "max": lambda sizes: functools.reduce(maximum, sizes),
    "min": lambda sizes: functools.reduce(minimum, sizes),
}


def reduced(
    a: Array, axis: Axes | None, keepdims: bool, dtype: str | None, *, nonempty: bool = False
) -> Array:
    shape = rules.reduce(a.shape, axis, keepdims, nonempty=nonempty)
    if a.dtype == "object" and dtype not in ("bool", "int64"):
        raise Undecided("a reduction over objects")
    return a.like(shape, dtype=dtype)


def refuse_scalar_axis(a: Array, axis: Axes | None) -> None:
    """Sums let axis 0 of a scalar pass; most other reductions do not."""
    if axis and a.shape.rank == 0:
        a.shape.locate(*axis)


def _check_where(a: Array, options: dict[str, Value]) -> None:
    if isinstance(where := options.get("where"), Array):
        rules.broadcast_to(where.shape, a.shape)


def _with_value(name: str, source: Value, result: Array, options: dict[str, Value]) -> Value:
    """The product of a shape, or the like, is itself a size."""
    if name not in _OF_SIZES or options or result.shape.rank != 0:
        return result
    if name == "prod" and isinstance(source, Shape):
        return scalars.holding(result, source.count)
    sizes = scalars.sizes_in(source)
    return result if sizes is None else scalars.holding(result, _OF_SIZES[name](sizes))


def _read(source: Value) -> Array:
    """An operand, which may be the shape of an array of unknown rank."""
    if isinstance(source, Shape) and source.rank is None:
        return operand(0).like((source.ndim,))
    return operand(source)


def summing(name: str, rule: Rule) -> Callable[..., Value]:
    def binding(
        a: Value,
        axis: Axes | None = None,
        dtype: DTypeName | None = None,
        out: Value = None,
        keepdims: bool = False,
        **options: Value,
    ) -> Value:
        array = _read(a)
        _check_where(array, options)
        if name == "mean":
            refuse_scalar_axis(array, axis)
        result = reduced(array, axis, keepdims, dtype or rule(array))
        return into(out, result) if out is not None else _with_value(name, a, result, options)

    return binding


def picking(name: str, rule: Rule, *, nonempty: bool) -> Callable[..., Value]:
    def binding(
        a: Value, axis: Axes | None = None, out: Value = None, keepdims: bool = False, **options: Value
    ) -> Value:
        array = _read(a)
        _check_where(array, options)
        result = reduced(array, axis, keepdims, rule(array), nonempty=nonempty and "initial" not in options)
        return into(out, result) if out is not None else _with_value(name, a, result, options)

    return binding


for _name, _rule in (("sum", summed), ("prod", summed), ("mean", quotient)):
    np.both(_name)(summing(_name, _rule))
    np.function(f"nan{_name}")(summing(f"nan{_name}", _rule))
for _name in ("max", "min"):
    np.both(_name)(picking(_name, common, nonempty=True))
    np.function(f"a{_name} nan{_name}")(picking(_name, common, nonempty=True))
np.function("ptp")(picking("ptp", common, nonempty=True))
np.both("all any")(picking("all", always("bool"), nonempty=False))


@np.function("nanstd nanvar")
@np.both("std var")
def variance(
    a: Array,
    axis: Axes | None = None,
    dtype: DTypeName | None = None,
    out: Value = None,
    ddof: Value = 0,
    keepdims: bool = False,
    **options: Value,
) -> Array:
    _check_where(a, options)
    return into(out, reduced(a, axis, keepdims, dtype or spread(a)))


@np.function("nanargmax nanargmin")
@np.both("argmax argmin")
def argmax(a: Array, axis: int | None = None, out: Value = None, *, keepdims: bool = False) -> Array:
    return into(out, reduced(a, None if axis is None else (axis,), keepdims, "int64", nonempty=True))


@np.function("count_nonzero")
def count_nonzero(a: Array, axis: Axes | None = None, *, keepdims: bool = False) -> Array:
    return reduced(a, axis, keepdims, "int64")


@np.function("median nanmedian")
def median(
    a: Array,
    axis: Axes | None = None,
    out: Value = None,
    overwrite_input: Value = False,
    keepdims: bool = False,
) -> Array:
    refuse_scalar_axis(a, axis)
    return into(out, reduced(a, axis, keepdims, quotient(a)))


@np.function("quantile percentile")
def quantile(
    a: Array,
    q: Array,
    axis: Axes | None = None,
    out: Value = None,
    overwrite_input: Value = False,
    method: Value = "linear",
    keepdims: bool = False,
    *,
    weights: Value = None,
) -> Array:
    refuse_scalar_axis(a, axis)
    rest = reduced(a, axis, keepdims, "float64" if a.dtype == "float64" else None)
    return into(out, rest.like(q.shape + rest.shape))


@np.function("nanquantile nanpercentile")
def nanquantile(
    a: Array, q: Array, axis: Axes | None = None, *, keepdims: bool = False, **options: Value
) -> Array:
    result = quantile(a, q, axis, options.get("out"), keepdims=keepdims)
    if q.shape.least_rank > 1 and result.shape.ndim != q.shape.ndim:
        raise Undecided("a table of quantiles")  # NumPy moves only its first axis to the front
    return result


@np.function("average")
def average(
    a: Array,
    axis: Axes | None = None,
    weights: Value = None,
    returned: bool = False,
    *,
    keepdims: bool = False,
) -> Array | tuple[Array, Array]:
    refuse_scalar_axis(a, axis)
    result = reduced(a, axis, keepdims, quotient(a) if weights is None else None)
    if weights is not None and not is_unknown(weights):
        given = operand(weights, a)
        result.dtype = promotion.promoted(quotient(a), given.dtype)
        if None not in (a.shape.rank, given.shape.rank):
            partial = axis is not None and given.shape.rank != a.shape.rank
            wanted = Shape([a.shape[at] for at in axis]) if axis is not None and partial else a.shape
            if axis is None or partial or len(axis) == 1:  # else the axes may come in another order
                rules.same_shape(wanted, given.shape, action="weight")
    return (result, result.like()) if returned else result


@np.function("nancumsum nancumprod")
@np.both("cumsum cumprod")
def cumsum(a: Array, axis: int | None = None, dtype: DTypeName | None = None, out: Value = None) -> Array:
    shape, _ = along(a.like((1,)) if a.shape.rank == 0 else a, axis)
    return into(out, a.like(shape, dtype=dtype or summed(a)))


@np.function("cumulative_sum cumulative_prod")
def cumulative_sum(
    x: Array,
    *,
    axis: int | None = None,
    dtype: DTypeName | None = None,
    out: Value = None,
    include_initial: bool = False,
) -> Array:
    if axis is None and x.shape.least_rank > 1:
        raise ShapeError("axis", f"a running total over {x.shape} needs an axis")
    shape, axis = along(x.like(at_least(x.shape, 1)), axis)
    return into(
        out, x.like(shape.replace(axis, shape[axis] + int(include_initial)), dtype=dtype or summed(x))
    )


@np.function("diff")
def diff(
    a: Array, n: Dim = 1, axis: int = -1, prepend: Array | None = None, append: Array | None = None
) -> Array:
    if n == 0:
        return a.like()
    require_at_most(0, n, "slice", lambda: f"the order of a difference cannot be {n}")
    shape, _ = along(a, axis)
    ends = [end for end in (prepend, append) if end is not None]
    for end in ends:
        if end.shape.least_rank == 0:  # a scalar is spread over the other axes
            shape = shape.replace(axis, shape[axis] + (1 if end.shape.rank == 0 else data_size()))
        else:
            shape = rules.concat([shape, end.shape], axis)
    length = rules.slice_length(shape[axis], slice(n, None))
    return a.like(shape.replace(axis, length), dtype=promotion.joined(a, *ends))


@np.function("ediff1d")
def ediff1d(ary: Array, to_end: Array | None = None, to_begin: Array | None = None) -> Array:
    added = total(end.shape.count for end in (to_begin, to_end) if end is not None)
    return ary.like((rules.slice_length(ary.shape.count, slice(1, None)) + added,))


@np.function("gradient")
def gradient(f: Array, *varargs: Array, axis: Axes | None = None, edge_order: int = 1) -> Value:
    axes = tuple(range(len(f.shape))) if axis is None else axis
    rules.flip(f.shape, axes)
    for at in axes:
        require_at_most(edge_order + 1, f.shape[at], "axis", lambda: f"{f.shape} is too short for a gradient")
    for at, spacing in zip(axes, varargs if len(varargs) == len(axes) else ()):
        if spacing.shape.least_rank:
            rules.same_shape((f.shape[at],), spacing.shape, action="pair samples and coordinates of shapes")
    slopes = tuple(f.like(dtype=quotient(f)) for _ in axes)
    return slopes[0] if len(slopes) == 1 else slopes


@np.function("trapezoid trapz")
def trapezoid(y: Array, x: Array | None = None, dx: Array | None = None, axis: int = -1) -> Array:
    shape, _ = along(y, axis)
    steps = shape.replace(axis, rules.slice_length(shape[axis], slice(1, None)))
    if x is not None and x.shape.rank == 1:
        rules.broadcast((steps[axis],), diff(x).shape)
    elif x is not None and x.shape.rank is not None:
        steps = rules.broadcast(steps, diff(x, axis=axis).shape)
    elif x is None and dx is not None and dx.shape.rank is not None:
        steps = rules.broadcast(steps, dx.shape)
    dtype = quotient(y, *(part for part in (x, dx) if part is not None))
    return y.like(rules.reduce(steps, axis), dtype=dtype)
