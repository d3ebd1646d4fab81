"""The rules of Equinox's layers, which take one example at a time, with its channels first."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, ceildiv, maximum, symbol
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.broadcasting import broadcast_pair
from ...rules.require import require_at_most, require_divisible, require_rank
from ..arguments import Dims
from ..jax.convolution import as_padding, dilated, positions
from ..jax.weights import output, per_axis, require_input, widths
from .library import kernels

ONE_AT_A_TIME = "; Equinox layers take one example, so map them over a batch with jax.vmap"


@kernels.function("linear")
def linear(x: Array, weight: Array, bias: Array | None) -> Array:
    """`weight @ x + bias`, which a matrix may get through by accident."""
    if x.shape.rank is None and x.shape.least_rank < 2:
        if bias is None:
            raise Undecided("an input that may be a vector or a matrix")
        x = x.like(x.shape.with_rank(1) or x.shape)
    if x.shape.rank == 0:
        raise ShapeError(
            "matmul", f"this layer expects a vector of {weight.shape[-1]} features, but gets a scalar"
        )
    hint = "" if x.shape.rank == 1 else ONE_AT_A_TIME
    require_input(x, x.shape[-2 if hint else -1], weight.shape[-1], "input features", "matmul", hint)
    shape = rules.matmul(weight.shape, x.shape)
    if bias is not None:
        message = (
            f"an input of shape {x.shape} becomes {shape}, which does not fit the bias {bias.shape}{hint}"
        )
        shape = broadcast_pair(shape, bias.shape, "broadcast", lambda: message)
    return output(shape, x, weight)


@kernels.function("example")
def example(x: Array, rank: int, code: str) -> Array:
    """One example, of a rank that the layer dictates."""
    hint = ONE_AT_A_TIME if x.shape.least_rank > rank else ""
    shape = require_rank(
        x.shape, rank, code, lambda: f"this layer needs {rank} axes, but gets {x.shape}{hint}"
    )
    return x if shape is x.shape else x.like(shape)


def _convolved(x: Array, weight: Array, groups: Dim) -> tuple[Dim, Dims, Dims]:
    """The output channels, the spatial sizes and the kernel's."""
    outputs, inputs, *kernel = weight.shape
    channels, *space = example(x, len(kernel) + 1, "conv").shape
    require_input(x, channels, inputs * groups, "input channels", "conv")
    require_divisible(
        outputs, groups, "conv", lambda: f"{outputs} output channels do not make {groups} groups"
    )
    return outputs, tuple(space), tuple(kernel)


@kernels.function("conv")
def conv(x: Array, weight: Array, stride: Dims, padding: Value, dilation: Dims, groups: Dim) -> Array:
    outputs, space, kernel = _convolved(x, weight, groups)
    added = (
        as_padding(padding, "conv") if isinstance(api.plain(padding), str) else widths(padding, len(space))
    )
    if added is None:
        return output((outputs,) + Shape.unknown(len(space)), x, weight)
    return output(
        Shape((outputs, *positions(space, dilated(kernel, dilation, "conv"), stride, added, "conv"))),
        x,
        weight,
    )


@kernels.function("conv_transpose")
def conv_transpose(
    x: Array, weight: Array, stride: Dims, padding: Value, extra: Dims, dilation: Dims, groups: Dim
) -> Array:
    outputs, space, kernel = _convolved(x, weight, groups)
    name = as_padding(padding, "conv") if isinstance(api.plain(padding), str) else None
    removed = widths(0 if name else padding, len(space))
    if name and name != "VALID":
        sizes = [size * step - more for size, step, more in zip(space, stride, extra)]
    elif removed is None:
        sizes = [symbol() for _ in space]
    else:
        rows = zip(dilated(space, stride, "conv"), dilated(kernel, dilation, "conv"), removed, extra)
        sizes = [size + extent - 1 - less + more for size, extent, less, more in rows]
        sizes = [maximum(size, 0) if isinstance(size, int) else size for size in sizes]
    return output(Shape((outputs, *sizes)), x, weight)


@kernels.function("pool")
def pool(x: Array, count: int, kernel: Value, stride: Value, padding: Value, use_ceil: bool) -> Array:
    channels, *space = example(x, count + 1, "pool").shape
    window, steps, added = per_axis(kernel, count), per_axis(stride, count), widths(padding, count)
    if added is None:
        return x.like((channels,) + Shape.unknown(count))
    if use_ceil:
        rows = zip(space, added, window, steps)
        return x.like(
            (channels, *(ceildiv(size + more - extent, step) + 1 for size, more, extent, step in rows))
        )
    return x.like((channels, *positions(tuple(space), window, steps, added, "pool")))


@kernels.function("adaptive_pool")
def adaptive_pool(x: Array, target: Dims) -> Array:
    channels, *space = example(x, len(target) + 1, "pool").shape
    for size, wanted in zip(space, target):
        require_at_most(
            wanted, size, "pool", lambda: f"shape {x.shape} cannot be pooled up to {Shape(target)}"
        )
    return x.like((channels, *target))


@kernels.function("channels")
def channels(x: Array, expected: Dim) -> Array:
    require_input(x, x.shape[0], expected, "channels", "layer")
    return x.like()
