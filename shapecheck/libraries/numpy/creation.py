"""New arrays: from a shape, from a range, or from existing data."""

from __future__ import annotations

import math

from ... import rules
from ...dims import Dim, Poly, Undecided, at_most, ceildiv, maximum, minimum
from ...interpreter import api
from ...interpreter.api import Array, Free, Ratio, Unknown, Value
from ...rules import Shape, ShapeError
from ...rules.reshaping import insert
from ..arguments import as_dim
from ..shared.dtypes import UNKNOWN, DTypeName, has_kind
from . import promotion, scalars
from .library import (
    NewShape,
    at_least,
    data_size,
    is_unknown,
    last_axes,
    limit_rank,
    new,
    nonnegative,
    np,
    operand,
    ranked,
)


@np.function("zeros ones empty")
def zeros(shape: NewShape, dtype: DTypeName | None = None, order: Value = "C", **placement: Value) -> Array:
    return new(shape, dtype or "float64")


@np.function("full")
def full(
    shape: NewShape, fill_value: Value, dtype: DTypeName | None = None, order: Value = "C", **placement: Value
) -> Array:
    if fill_value is None or dtype == "object":
        return new(shape, dtype or "object")
    fill = operand(fill_value)
    return new(rules.broadcast_to(fill.shape, shape, leading_ones=True), dtype or fill.dtype)


@np.function("zeros_like ones_like empty_like")
def zeros_like(
    a: Array,
    dtype: DTypeName | None = None,
    order: Value = "K",
    subok: Value = True,
    shape: NewShape | None = None,
    **placement: Value,
) -> Array:
    return a.like(a.shape if shape is None else shape, dtype=dtype or a.dtype)


@np.function("full_like")
def full_like(
    a: Array,
    fill_value: Value,
    dtype: DTypeName | None = None,
    order: Value = "K",
    subok: Value = True,
    shape: NewShape | None = None,
    **placement: Value,
) -> Array:
    result = zeros_like(a, dtype, shape=shape)
    if fill_value is not None and result.dtype != "object":
        rules.broadcast_to(operand(fill_value).shape, result.shape, leading_ones=True)
    return result


@np.function("eye")
def eye(
    N: Dim,
    M: Dim | None = None,
    k: Value = 0,
    dtype: DTypeName | None = None,
    order: Value = "C",
    **placement: Value,
) -> Array:
    return new(nonnegative(Shape((N, N if M is None else M))), dtype or "float64")


@np.function("identity")
def identity(n: Dim, dtype: DTypeName | None = None) -> Array:
    return eye(n, dtype=dtype)


@np.function("tri")
def tri(N: Dim, M: Dim | None = None, k: Value = 0, dtype: DTypeName | None = None) -> Array:
    return new((maximum(N, 0), maximum(N if M is None else M, 0)), dtype or "float64")


@np.function("bartlett blackman hamming hanning kaiser")
def window(M: Dim, beta: Value = None) -> Array:
    return new((maximum(M, 0),))


@np.function("arange")
def arange(
    start: Value = 0,
    stop: Value = None,
    step: Value = None,
    dtype: DTypeName | None = None,
    **placement: Value,
) -> Array:
    ends = (0, start) if stop is None else (start, stop)
    parts = (*ends, 1 if step is None else step)
    if not dtype:
        given = [None if isinstance(part, Free) else operand(part).dtype for part in parts]
        whole = all(has_kind(name, "bi") for name in given)
        dtype = (
            "int64"
            if whole or (isinstance(start, Free) and stop is None)
            else "float64"
            if "float64" in given
            else None
        )
    return new((range_length(*parts),), dtype)


def range_length(start: Value, stop: Value, step: Value) -> Dim:
    """How many numbers there are from `start` up to `stop`."""
    first, last, stride = numbers = [_range_bound(value, step) for value in (start, stop, step)]
    if stride == 0:
        raise ShapeError("slice", "a range cannot have a step of 0")
    if isinstance(first, int | Poly) and isinstance(last, int | Poly) and isinstance(stride, int | Poly):
        if at_most(stride, 0):
            first, last, stride = last, first, -stride
        if not at_most(0, stride):
            return data_size()
        # As for a slice, a symbolic end is taken not to fall short of a constant start.
        span = last - first
        trusted = isinstance(span, Poly) and at_most(0, span + rules.slicing.SMALL_TRIM)
        return ceildiv(span if trusted else maximum(span, 0), stride)
    if all(isinstance(number, int | float) for number in numbers):
        steps = (last - first) / stride  # type: ignore[operator]
        return max(math.ceil(steps), 0) if math.isfinite(steps) else data_size()
    return data_size()


def _range_bound(value: Value, step: Value) -> scalars.Number | None:
    """A free argument is taken for an integer where the step is one."""
    if isinstance(value, Free):
        return as_dim(value) if type(step) is int else None
    number = scalars.number_in(value)
    if number is None and isinstance(value, Array) and value.shape.rank == 0 and value.dtype == "float64":
        known = api.contents(value)
        return None if known is None else scalars.number_in(float(known))
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _spaced(start: Array, stop: Array, num: Dim, axis: int, dtype: str | None) -> Array:
    # The ends are nearly always numbers, but those of unknown rank may be arrays.
    ends = rules.broadcast(start.shape, stop.shape)
    shape = insert(ends, axis, *nonnegative(Shape((num,))))
    return start.like(shape, dtype=dtype or promotion.quotient(start, stop))


@np.function("linspace")
def linspace(
    start: Array,
    stop: Array,
    num: Dim = 50,
    endpoint: Value = True,
    retstep: bool = False,
    dtype: DTypeName | None = None,
    axis: int = 0,
    **placement: Value,
) -> Value:
    samples = _spaced(start, stop, num, axis, dtype)
    if not retstep:
        return samples
    step = samples.like(samples.shape.replace(axis), dtype=promotion.quotient(start, stop))
    return samples, step if at_most(2, num) or step.shape.rank == 0 else Unknown("the step of a short range")


@np.function("logspace")
def logspace(
    start: Array,
    stop: Array,
    num: Dim = 50,
    endpoint: Value = True,
    base: Array | None = None,
    dtype: DTypeName | None = None,
    axis: int = 0,
) -> Array:
    if base is not None:
        start = start.like(rules.broadcast(start.shape, base.shape))
    return _spaced(start, stop, num, axis, dtype)


@np.function("geomspace")
def geomspace(
    start: Array,
    stop: Array,
    num: Dim = 50,
    endpoint: Value = True,
    dtype: DTypeName | None = None,
    axis: int = 0,
) -> Array:
    return _spaced(start, stop, num, axis, dtype or promotion.double(start, stop))


def converted(source: Value, dtype: str | None) -> Value:
    """What `np.array(source, dtype)` gives."""
    irregular = dtype == "object" or (dtype == UNKNOWN and not _is_plain_table(source))  # ragged, or records
    if irregular and not isinstance(source, Array):
        return new(Shape.unknown(), dtype)
    array = operand(source)
    empty_list = not isinstance(source, Array) and array.dtype is None and array.shape.count == 0
    result = array.like(dtype=dtype or ("float64" if empty_list else array.dtype))
    number = scalars.number_in(source)
    if number is not None and has_kind(result.dtype, "iu"):
        number = scalars.truncated(number)
    return result if isinstance(number, Ratio) else scalars.holding(result, number)


def _is_plain_table(source: Value) -> bool:
    if isinstance(source, Array) or not api.is_sequence(source):
        return True
    items = api.collect(source)
    if type(source) is tuple or not isinstance(items, tuple):
        return False
    try:
        operand(source)
    except ShapeError:
        return False
    return not any(type(item) is tuple for item in items)


@np.function("array")
def array(object: Value, dtype: DTypeName | None = None, *, ndmin: int = 0, **options: Value) -> Value:
    if "ndmax" in options:
        raise Undecided("an array of objects")
    result = converted(object, dtype)
    return result.like(at_least(result.shape, ndmin)) if ndmin else result


@np.function("asarray asanyarray asarray_chkfinite require")
def asarray(a: Value, dtype: DTypeName | None = None, order: Value = None, **options: Value) -> Value:
    return converted(a, dtype)


@np.function("ascontiguousarray asfortranarray")
def ascontiguousarray(a: Value, dtype: DTypeName | None = None) -> Value:
    return array(a, dtype, ndmin=1)


@np.both("astype")
def astype(x: Array, dtype: DTypeName | None, *options: Value, **named: Value) -> Value:
    return converted(x, dtype or "float64")


@np.both("copy")
@np.method("__copy__ __deepcopy__ __array__")
def copy(a: Array, order: Value = "K", subok: Value = False) -> Array:
    return a.like()


@np.function("from_dlpack")
def from_dlpack(x: Array, **placement: Value) -> Array:
    return x.like()


@np.function("fromiter")
def fromiter(iter: Value, dtype: DTypeName, count: Dim = -1) -> Array:
    if dtype == UNKNOWN:
        return new(Shape((data_size(),)) + Shape.unknown(), None)
    if count == -1:
        count = data_size() if is_unknown(iter) else api.stream(iter).length
    return new((count if at_most(0, count) else data_size(),), dtype)


@np.function("diag")
def diag(v: Array, k: Dim = 0) -> Array:
    limit_rank(v, 2, "diag")
    last_axes(v, 1, "diag")
    if len(v.shape) == 1:
        return diagflat(v, k)
    return v.like((diagonal_length(v.shape[0], v.shape[1], k),))


@np.function("diagflat")
def diagflat(v: Array, k: Dim = 0) -> Array:
    side = v.shape.count + maximum(k, -k)
    return v.like((side, side))


def diagonal_length(rows: Dim, columns: Dim, offset: Dim) -> Dim:
    if offset == 0:
        return minimum(rows, columns)
    return maximum(minimum(rows + minimum(offset, 0), columns - maximum(offset, 0)), 0)


@np.function("tril triu")
def triangle(m: Array, k: Value = 0) -> Array:
    if m.shape.rank is None and m.shape.least_rank < 2:
        raise Undecided("an array of unknown rank")
    _, [side] = last_axes(m, 1, "a triangle")
    return m.like((side, side) if m.shape.rank == 1 else m.shape)


@np.function("vander")
def vander(x: Array, N: Dim | None = None, increasing: Value = False) -> Array:
    [rows] = ranked(x, 1, "vander")
    return x.like(
        nonnegative(Shape((rows, rows if N is None else N))), dtype=promotion.promoted(x.dtype, "int64")
    )
