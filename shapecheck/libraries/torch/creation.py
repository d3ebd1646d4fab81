"""Making tensors: from sizes, from other tensors, from data, from ranges and at random."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

from ...dims import Dim, Kind, Undecided, ceildiv, symbol
from ...interpreter import api
from ...interpreter.api import Array, Free, List, Repeated, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most
from ..arguments import Axes, Sizes, as_array, as_shape, shape_of_arguments
from ..shared.dtypes import DTypeName
from ..shared.elementwise import broadcast
from .checks import Scalar, at_least, new_shape, rank_within, require, written
from .devices import DeviceName, default_device, placed
from .library import TORCH, Operation, Operations, torch
from .promotion import (
    BOOL,
    COMPLEX,
    FLOAT,
    INTEGER,
    default_dtype,
    dtype_of,
    floating,
    kind_of,
    promote,
    typed,
)

windows = Operations("torch.signal.windows")
_MAX_CATEGORIES = 2**24
_MAX_NESTING = 32


def made(shape: Shape, dtype: str | None, device: DeviceName | None) -> Array:
    return Array(TORCH, new_shape(shape), dtype, placed(device, default_device()))


def _sizes(sizes: tuple[Value, ...], size: Value) -> Shape:
    return shape_of_arguments(sizes) if size is None else as_shape(size)


@torch.function("empty ones rand randn zeros")
def filled(
    *sizes: Value,
    size: Value = None,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return made(_sizes(sizes, size), typed(dtype, default_dtype()), device)


_filled = Operation(filled, TORCH)  # for bindings that pass on their options unread


@torch.function("full")
def full(
    size: Sizes,
    fill_value: Scalar,
    *,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return made(size, typed(dtype, _dtype_as_number(fill_value)), device)


def _dtype_as_number(value: Array) -> str | None:
    """A 0-d tensor that is passed for a number counts as a Python one."""
    if value.weak or value.dtype == "bool":
        return dtype_of(value)
    return {INTEGER: "int64", FLOAT: default_dtype(), None: None}.get(kind_of(value.dtype))


@torch.function("empty_strided")
def empty_strided(size: Sizes, stride: Value, **options: Value) -> Value:
    return _filled(size, **options)


@torch.function("empty_permuted")
def empty_permuted(size: Sizes, physical_layout: Axes, **options: Value) -> Value:
    is_permutation = sorted(physical_layout) == list(range(len(size)))
    require(is_permutation, "axis", f"the layout {physical_layout} is not an order of the axes of {size}")
    return _filled(size, **options)


@torch.function("scalar_tensor")
def scalar_tensor(s: Value, **options: Value) -> Value:
    return _filled((), **options)


@torch.function("eye")
def eye(n: Dim, m: Dim | None = None, **options: Value) -> Value:
    return _filled((n, n if m is None else m), **options)


@torch.function("empty_like ones_like rand_like randn_like zeros_like full_like randint_like")
def like(
    input: Array,
    *values: Value,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return input.like(dtype=typed(dtype, input.dtype), device=placed(device, input.device))


@torch.method("new_empty new_ones new_zeros")
def new_filled(
    input: Array,
    *sizes: Value,
    size: Value = None,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return like(input, dtype=dtype, device=device).like(new_shape(_sizes(sizes, size)))


@torch.method("new_full new_empty_strided")
def new_full(
    input: Array,
    size: Sizes,
    fill_value: Value = None,
    *,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return like(input, dtype=dtype, device=device).like(new_shape(size))


def from_rows(data: Value) -> Array:
    """Data as torch reads it, where a tensor inside a list counts as one number."""
    return as_array(data if isinstance(data, Array) else _numbers(data, _MAX_NESTING), TORCH)


def _numbers(data: Value, depth: int) -> Value:
    if isinstance(data, Array):
        if data.library is not TORCH or data.shape.rank == 0:
            return data
        shape = data.shape
        require_at_most(
            shape.count, 1, "concat", lambda: f"a tensor in a list must hold one number, but is {shape}"
        )
        return data.like(())
    if not depth or not api.is_sequence(data) or isinstance(data, range | Shape):
        return data
    items = api.collect(data)
    if not isinstance(items, Repeated):
        return _numbers_in(items, depth)
    head, tail = _numbers_in(items.head, depth), _numbers_in(items.tail, depth)
    return List(replace(items, head=head, element=_numbers(items.element, depth - 1), tail=tail))


def _numbers_in(items: tuple[Value, ...], depth: int) -> tuple[Value, ...]:
    return tuple(_numbers(item, depth - 1) for item in items)


@torch.function("tensor as_tensor asarray")
def tensor(
    data: Value, dtype: DTypeName | None = None, device: DeviceName | None = None, **options: Value
) -> Array:
    rows = from_rows(data)
    is_empty_list = api.is_sequence(data) and rows.shape.axes[-1:] == (0,)
    may_be_tensor = (isinstance(data, Array) and data.library is TORCH) or not _is_plain_data(data, rows)
    result = Array(
        TORCH,
        rows.shape,
        typed(dtype, rows.dtype or default_dtype() if is_empty_list else dtype_of(rows)),
        placed(device, rows.device if may_be_tensor else default_device()),
    )
    if result.dtype == "int64":
        result.number = rows.number
    return result


def _is_plain_data(data: Value, rows: Array) -> bool:
    return rows.weak or isinstance(data, Array) or api.is_sequence(data)


@torch.method("new_tensor")
def new_tensor(
    input: Array,
    data: Value,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return like(input, dtype=dtype, device=device).like(from_rows(data).shape)


@torch.function("from_numpy")
def from_numpy(ndarray: Value) -> Array:
    if isinstance(ndarray, Free):
        return Array(TORCH, ndarray.shape, None, "cpu")  # reading it as a tensor would make it one
    return as_array(ndarray, TORCH).like(device="cpu")


@torch.function("frombuffer from_file")
def frombuffer(buffer: Value, *, dtype: DTypeName | None = None, **options: Value) -> Array:
    return Array(TORCH, (symbol(kind=Kind.DATA),), typed(dtype, None), "cpu")


def legacy_shape(arguments: tuple[Value, ...]) -> Shape:
    """`Tensor(2, 3)` takes sizes, `Tensor([2, 3])` data. A tuple may be data or, as a `Size`, sizes."""
    if len(arguments) != 1:
        return new_shape(as_shape(arguments)) if arguments else Shape((0,))
    [only] = arguments
    if isinstance(only, Shape):
        return only
    rows = from_rows(only)
    if rows.shape.rank == 0 and not isinstance(only, Array):
        return new_shape(as_shape(arguments))
    if isinstance(only, tuple) and rows.shape.rank in (1, None) and rows.dtype in (None, "int64"):
        return Shape.unknown()
    return Shape.unknown() if rows.shape.rank == 0 and only.library is not TORCH else rows.shape


@torch.method("new")
def new(input: Array, *arguments: Value, device: DeviceName | None = None) -> Array:
    return input.like(legacy_shape(arguments), device=placed(device, input.device))


def _range(inclusive: bool) -> Callable[..., Array]:
    def binding(
        *bounds: Value, dtype: DTypeName | None = None, device: DeviceName | None = None, **options: Value
    ) -> Array:
        given = dict(zip(("start", "end", "step"), bounds)) | options
        start, end = (given.get("start", 0), given["end"]) if "end" in given else (0, given.get("start"))
        values = (start, end, given.get("step", 1))
        kinds = {_kind_of_bound(value, is_step=at == 2) for at, value in enumerate(values)}
        natural = default_dtype() if FLOAT in kinds or inclusive else "int64" if kinds == {INTEGER} else None
        result_dtype = typed(dtype, natural)
        if FLOAT in kinds and result_dtype == "int64":
            length: Dim = symbol()  # releases differ on whether the bounds are truncated first
        else:
            first, last, step = (_bound(value, is_step=at == 2) for at, value in enumerate(values))
            length = _range_length(first, last, step, inclusive)
        return made(Shape((length,)), result_dtype, device)

    return binding


def _kind_of_bound(value: Value, *, is_step: bool) -> int | None:
    """A free bound is taken to be a size, but a free step may well be a fraction."""
    if isinstance(value, Free):
        return None if is_step else INTEGER
    kind = kind_of(as_array(value, TORCH).dtype)
    return INTEGER if kind == BOOL else kind


def _bound(value: Value, *, is_step: bool) -> Dim | float | None:
    """None stands for a fraction that is not known."""
    number = api.plain(value)
    if isinstance(number, float | bool):
        return int(number) if number % 1 == 0 else number
    return api.as_dim(value) if _kind_of_bound(value, is_step=is_step) == INTEGER else None


def _range_length(
    start: Dim | float | None, end: Dim | float | None, step: Dim | float | None, inclusive: bool
) -> Dim:
    if start is None or end is None or step is None:
        return symbol()
    if step == 0:
        raise ShapeError("slice", "the step of a range cannot be zero")

    def message() -> str:
        return f"a range from {start} cannot reach {end} in steps of {step}"

    if isinstance(start, float) or isinstance(end, float) or isinstance(step, float):
        if not (
            isinstance(start, int | float) and isinstance(end, int | float) and isinstance(step, int | float)
        ):
            return symbol()
        steps = (end - start) / step
        if not math.isfinite(steps):
            raise Undecided("a range without end")
        require(steps >= 0, "slice", message())
        return math.floor(steps) + 1 if inclusive else math.ceil(steps)
    span, stride = (end - start, step) if step >= 0 else (start - end, -step)
    require_at_most(0, span, "slice", message)
    return span // stride + 1 if inclusive else ceildiv(span, stride)


torch.function("arange")(_range(inclusive=False))
torch.function("range")(_range(inclusive=True))


@torch.function("linspace logspace")
def linspace(
    start: Scalar,
    end: Scalar,
    steps: Dim = 100,
    base: Value = 10.0,
    *,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    is_complex = COMPLEX in (kind_of(start.dtype), kind_of(end.dtype))
    return made(Shape((steps,)), typed(dtype, None if is_complex else default_dtype()), device)


@torch.function("bartlett_window blackman_window hamming_window hann_window kaiser_window")
def window(window_length: Dim, *parameters: Value, **options: Value) -> Value:
    return _filled(window_length, **options)


@windows.function(
    "bartlett blackman cosine exponential gaussian general_cosine general_hamming hamming hann kaiser nuttall"
)
def signal_window(M: Dim, **options: Value) -> Value:
    return _filled(M, **options)


@torch.function("randint")
def randint(
    *arguments: Value, dtype: DTypeName | None = None, device: DeviceName | None = None, **options: Value
) -> Array:
    if "size" not in options and not arguments:
        raise Undecided("arguments that are not understood")
    size = options["size"] if "size" in options else arguments[-1]
    return made(as_shape(size), typed(dtype, "int64"), device)


@torch.function("randperm")
def randperm(
    n: Dim, *, dtype: DTypeName | None = None, device: DeviceName | None = None, **options: Value
) -> Array:
    return made(Shape((n,)), typed(dtype, "int64"), device)


@torch.function("normal")
def normal(mean: Array, std: Array | None = None, size: Sizes | None = None, **options: Value) -> Value:
    if size is not None:
        return _filled(size, **options)
    operands = [mean] if std is None else [mean, std]
    device = next((operand.device for operand in operands if not operand.weak), None)
    dtype = promote(*operands) if any(operand.weak for operand in operands) else mean.dtype
    return Array(TORCH, broadcast(*operands), floating(dtype), device)


@torch.both("bernoulli")
@torch.function("poisson")
def sample(input: Array, *parameters: Value, **options: Value) -> Array:
    return input.like()


@torch.function("binomial")
def binomial(count: Array, prob: Array, generator: Value = None) -> Array:
    return count.like(broadcast(count, prob))


@torch.both("multinomial")
def multinomial(
    input: Array, num_samples: Dim, replacement: Value = False, *, generator: Value = None
) -> Array:
    rank_within(input.shape, 1, 2, "axis", "multinomial")
    at_least(num_samples, 1, "index", "the number of samples")
    categories = input.shape[-1]
    if isinstance(categories, int):
        require(categories <= _MAX_CATEGORIES, "index", f"multinomial cannot take {categories} categories")
    if api.truth(replacement) is False:
        require_at_most(
            num_samples,
            categories,
            "index",
            lambda: f"cannot draw {num_samples} samples from {categories} categories without replacement",
        )
    return input.like(input.shape.replace(-1, num_samples), dtype="int64")


torch.method(
    "apply_ bernoulli_ cauchy_ exponential_ geometric_ log_normal_ map_ map2_ normal_ random_ uniform_"
)(written)
torch.both("zero_")(written)
