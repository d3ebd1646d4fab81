"""Convolutions and pooling with the channels last, and any number of batch axes."""

from __future__ import annotations

from ...dims import Dim, Undecided, maximum, symbol
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_divisible, require_last
from ..arguments import Dims
from ..binding import Table
from ..jax.convolution import Padding, as_padding, dilated, positions
from ..jax.library import JAX, new
from ..jax.nn import floating
from ..jax.weights import is_vague, output, per_axis, require_input, widths
from ..shared.dtypes import DTypeName
from .library import kernels

pooling = Table(JAX, "flax.linen", "flax.linen.pooling", "flax.nnx")

_KEEP_THE_SIZE = ("CIRCULAR", "REFLECT", "CAUSAL")


def _split(x: Array, count: int, code: str) -> tuple[Shape, Dims, Dim]:
    """The batch axes, the `count` spatial sizes and the channels."""
    message = f"a window over {count} axes needs an input of at least {count + 1} axes, but gets {x.shape}"
    batch, (*space, channels) = require_last(x.shape, count + 1, code, lambda: message)
    return batch, tuple(space), channels


def _padding(value: Value, count: int, code: str) -> Padding | None:
    name = api.plain(value)
    if not isinstance(name, str):
        return widths(value, count)
    if name == "CAUSAL" and count != 1:
        raise ShapeError(code, f"causal padding is for one axis, but the kernel has {count}")
    return "SAME" if name in _KEEP_THE_SIZE else as_padding(name, code)


def _unknown_sizes(count: int) -> list[Dim]:
    return [symbol() for _ in range(count)]


@kernels.function("conv")
def conv(
    x: Array,
    kernel: Array,
    strides: Value,
    padding: Value,
    input_dilation: Value = None,
    kernel_dilation: Value = None,
    groups: Dim = 1,
    dtype: DTypeName | None = None,
) -> Array:
    inputs, outputs = kernel.shape[-2], kernel.shape[-1]
    require_divisible(
        outputs, groups, "conv", lambda: f"{outputs} output channels do not make {groups} groups"
    )
    if kernel.shape.rank is None:
        require_input(x, x.shape[-1], inputs * groups, "input channels", "conv")
        return output(Shape.unknown(x.shape.rank).replace(-1, outputs), x, kernel, dtype)
    count = kernel.shape.rank - 2
    batch, space, channels = _split(x, count, "conv")
    require_input(x, channels, inputs * groups, "input channels", "conv")
    spread = dilated(space, per_axis(input_dilation, count), "conv")
    window = dilated(kernel.shape.dims[:-2], per_axis(kernel_dilation, count), "conv")
    added = _padding(padding, count, "conv")
    if added is None or (isinstance(added, str) and spread != space):
        sizes = _unknown_sizes(count)
    else:
        sizes = positions(spread, window, per_axis(strides, count), added, "conv")
    return output(batch + (*sizes, outputs), x, kernel, dtype)


@kernels.function("conv_transpose")
def conv_transpose(
    x: Array,
    kernel: Array,
    strides: Value,
    padding: Value,
    kernel_dilation: Value,
    transpose_kernel: bool,
    dtype: DTypeName | None = None,
) -> Array:
    inputs, outputs = (kernel.shape[axis] for axis in ((-1, -2) if transpose_kernel else (-2, -1)))
    if kernel.shape.rank is None:
        require_input(x, x.shape[-1], inputs, "input channels", "conv")
        return output(Shape.unknown(x.shape.rank).replace(-1, outputs), x, kernel, dtype)
    count = kernel.shape.rank - 2
    batch, space, channels = _split(x, count, "conv")
    require_input(x, channels, inputs, "input channels", "conv")
    steps = per_axis(strides, count)
    spread = dilated(space, steps, "conv")
    window = dilated(kernel.shape.dims[:-2], per_axis(kernel_dilation, count), "conv")
    added = _padding(padding, count, "conv")
    if added is None:
        sizes = _unknown_sizes(count)
    elif isinstance(added, str):
        overhangs = (
            maximum(extent - step, 0) if added == "VALID" else 0 for extent, step in zip(window, steps)
        )
        sizes = [size * step + more for size, step, more in zip(space, steps, overhangs)]
    else:
        sizes = positions(spread, window, (1,) * count, added, "conv")
    return output(batch + (*sizes, outputs), x, kernel, dtype)


@pooling.function("max_pool min_pool")
def max_pool(inputs: Array, window_shape: Value, strides: Value = None, padding: Value = "VALID") -> Array:
    if is_vague(window_shape):
        return new(Shape.unknown(inputs.shape.rank).replace(-1, inputs.shape[-1]), inputs.dtype)
    if not api.is_sequence(window_shape):
        raise Undecided("a window that is not a tuple")
    count = len(api.items(window_shape))
    batch, space, channels = _split(inputs, count, "pool")
    added = as_padding(padding, "pool") if isinstance(api.plain(padding), str) else widths(padding, count)
    if added is None:
        sizes = _unknown_sizes(count)
    else:
        sizes = positions(space, per_axis(window_shape, count), per_axis(strides, count), added, "pool")
    return new(batch + (*sizes, channels), inputs.dtype)


@pooling.function("avg_pool")
def avg_pool(
    inputs: Array,
    window_shape: Value,
    strides: Value = None,
    padding: Value = "VALID",
    count_include_pad: Value = True,
) -> Array:
    return floating(max_pool(inputs, window_shape, strides, padding))


@pooling.function("pool")
def pool(
    inputs: Array, init: Value, reduce_fn: Value, window_shape: Value, strides: Value, padding: Value
) -> Array:
    return max_pool(inputs, window_shape, strides, padding)
