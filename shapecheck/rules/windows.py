"""Sliding windows in any number of dimensions: convolution and pooling.

Channels come first. With `channels_last` an input is `([batch,] *space, channels)`, and the two leading axes
of a weight come last, in the opposite order: `(*kernel, channels // groups, out)` for `conv`.
"""

import operator
from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

from ..dims import Dim, ceildiv, maximum, minimum, resolve
from .errors import ShapeError
from .require import Message, require_at_most, require_divisible, require_equal, require_rank, require_same
from .shape import Shape, ShapeLike, as_shape

T = TypeVar("T")
PerAxis: TypeAlias = Dim | Sequence[Dim]
Padding: TypeAlias = str | Dim | Sequence[Dim | tuple[Dim, Dim]]


def per_axis(value: T | Sequence[T], dims: int, name: str = "size", code: str = "conv") -> tuple[T, ...]:
    """One value for each of `dims` axes, from one value or from one per axis."""
    if not isinstance(value, Sequence):
        return (value,) * dims
    if len(value) not in (1, dims):
        raise ShapeError(code, f"{name} needs 1 or {dims} values, but gets {tuple(value)}")
    return tuple(value) * (dims if len(value) == 1 else 1)


def conv(
    shape: ShapeLike,
    weight: ShapeLike,
    stride: PerAxis = 1,
    padding: Padding = 0,
    dilation: PerAxis = 1,
    groups: Dim = 1,
    *,
    bias: ShapeLike | None = None,
    channels_last: bool = False,
) -> Shape:
    """Convolve `([batch,] channels, *space)` with a weight `(out, channels // groups, *kernel)`.

    `padding` is "same", "valid", or for each axis one width or a pair `(before, after)`.
    """
    source, filters = as_shape(shape), as_shape(weight)
    outputs, per_group, kernel = _split_weight(filters, groups, channels_last)
    dims = len(kernel)
    batch, channels, space = _split_input(source, dims, "conv", channels_last)
    _require_channels(channels, per_group * groups, source, filters)
    _require_bias(bias, outputs, filters)
    strides, dilations = _at_least(1, stride, dims, "stride"), _at_least(1, dilation, dims, "dilation")
    if padding == "same":
        return _joined(batch, outputs, map(ceildiv, space, strides), channels_last)
    sizes = []
    for size, width, step, gap, added in zip(space, kernel, strides, dilations, _padding(padding, dims)):
        span = gap * (width - 1) + 1
        require_at_most(span, size + added, "conv", _too_small(kernel, source))
        sizes.append((size + added - span) // step + 1)
    return _joined(batch, outputs, sizes, channels_last)


def conv_transpose(
    shape: ShapeLike,
    weight: ShapeLike,
    stride: PerAxis = 1,
    padding: Padding = 0,
    output_padding: PerAxis = 0,
    dilation: PerAxis = 1,
    groups: Dim = 1,
    *,
    bias: ShapeLike | None = None,
    channels_last: bool = False,
) -> Shape:
    """The transpose of `conv`, with a weight `(channels, out // groups, *kernel)`.

    With the padding "same", each axis grows by its stride.
    """
    source, filters = as_shape(shape), as_shape(weight)
    inputs, per_group, kernel = _split_weight(filters, groups, channels_last)
    dims = len(kernel)
    batch, channels, space = _split_input(source, dims, "conv", channels_last)
    _require_channels(channels, inputs, source, filters)
    _require_bias(bias, per_group * groups, filters)
    strides, dilations = _at_least(1, stride, dims, "stride"), _at_least(1, dilation, dims, "dilation")
    if padding == "same":
        return _joined(batch, per_group * groups, map(operator.mul, space, strides), channels_last)
    extras = _at_least(0, output_padding, dims, "output padding")
    sizes = []
    for size, width, step, gap, cut, extra in zip(
        space, kernel, strides, dilations, _padding(padding, dims), extras
    ):
        require_at_most(
            extra + 1,
            maximum(step, gap),
            "conv",
            lambda: f"the output padding {extras} must be less than the stride or the dilation",
        )
        sizes.append((size - 1) * step - cut + gap * (width - 1) + extra + 1)
        require_at_most(1, sizes[-1], "conv", lambda: f"a padding of {padding} leaves nothing of {source}")
    return _joined(batch, per_group * groups, sizes, channels_last)


def pool(
    shape: ShapeLike,
    dims: int,
    kernel: PerAxis,
    stride: PerAxis | None = None,
    padding: str | PerAxis = 0,
    dilation: PerAxis = 1,
    ceil_mode: bool = False,
    *,
    channels_last: bool = False,
) -> Shape:
    """Max or average pooling over the last `dims` axes of `([batch,] channels, *space)`.

    `padding` is "same", "valid", or a width for each axis.
    """
    source = as_shape(shape)
    batch, channels, space = _split_input(source, dims, "pool", channels_last)
    widths = _at_least(1, kernel, dims, "kernel size", "pool")
    strides = _at_least(1, _stride_or(kernel, stride), dims, "stride", "pool")
    if isinstance(padding, str):
        if padding == "same":
            return _joined(batch, channels, map(ceildiv, space, strides), channels_last)
        if padding != "valid":
            raise ShapeError("pool", f"'{padding}' is not a kind of padding")
        padding = 0
    paddings = _at_least(0, padding, dims, "padding", "pool")
    dilations = _at_least(1, dilation, dims, "dilation", "pool")
    sizes = []
    for size, width, step, added, gap in zip(space, widths, strides, paddings, dilations):
        require_at_most(
            2 * added, width, "pool", lambda: f"the padding {paddings} is over half the kernel {widths}"
        )
        slack = 2 * added - gap * (width - 1) - 1
        if ceil_mode:  # round up, but the last window may not start in the padding
            slack = minimum(slack + step, added) - 1
        require_at_most(-slack, size, "pool", _too_small(widths, source))
        sizes.append((size + slack) // step + 1)
    return _joined(batch, channels, sizes, channels_last)


def unpool(
    shape: ShapeLike,
    dims: int,
    kernel: PerAxis,
    stride: PerAxis | None = None,
    padding: PerAxis = 0,
    output_size: ShapeLike | None = None,
    *,
    indices: ShapeLike | None = None,
) -> Shape:
    """Undo max pooling. An `output_size` must be within one stride of the size that would be chosen."""
    source = as_shape(shape)
    if indices is not None:
        places, values = as_shape(indices), source
        source = require_same(values, places, "pool", lambda: f"the indices {places} do not match {values}")
    batch, channels, space = _split_input(source, dims, "pool")
    # The window only sets the size of the result, so torch checks little of it.
    widths: tuple[Dim, ...] = per_axis(kernel, dims, "kernel size", "pool")
    paddings: tuple[Dim, ...] = per_axis(padding, dims, "padding", "pool")
    strides: tuple[Dim, ...] = per_axis(_stride_or(kernel, stride), dims, "stride", "pool")
    if dims == 3:
        _at_least(1, strides, dims, "stride", "pool")
    sizes = [
        (n - 1) * step + width - 2 * added for n, width, step, added in zip(space, widths, strides, paddings)
    ]
    wanted = Shape(sizes) if output_size is None else as_shape(output_size)

    def message() -> str:
        return f"cannot unpool {source} to the size {wanted}"

    if len(wanted) not in (dims, dims + 2):
        raise ShapeError("pool", message())
    for size, default, step in zip(wanted[-dims:], sizes, strides):
        require_at_most(0, size, "pool", message)
        if output_size is not None:
            require_at_most(default - step + 1, size, "pool", message)
            require_at_most(size, default + step - 1, "pool", message)
    return Shape((*batch, channels, *wanted[-dims:]))


def adaptive_pool(shape: ShapeLike, dims: int, output_size: Dim | Sequence[Dim | None] | None) -> Shape:
    """Pool the last `dims` axes to a chosen size; None keeps an axis as it is."""
    source = as_shape(shape)
    wanted: tuple[Dim | None, ...] = per_axis(output_size, dims, "output size", "pool")
    fewest = dims if output_size == 1 else dims + 1
    if dims > 1 and wanted == (1,) * dims and source.rank is not None and source.rank >= fewest:
        return source[:-dims] + (1,) * dims  # torch takes a global mean of any rank
    batch, channels, space = _split_input(source, dims, "pool")
    sizes = [old if new is None else new for old, new in zip(space, wanted)]
    for size in sizes:
        require_at_most(0, size, "pool", lambda: f"cannot pool {source} to the size {wanted}")
    return Shape((*batch, channels, *sizes))


def _split_input(
    shape: Shape, dims: int, code: str, channels_last: bool = False
) -> tuple[tuple[Dim, ...], Dim, tuple[Dim, ...]]:
    """The batch axis if any, the channels, and the spatial sizes. An unknown rank is taken as batched."""
    what = "convolution" if code == "conv" else "pooling"
    if shape.rank != dims + 1:
        given = shape
        shape = require_rank(
            given,
            dims + 2,
            code,
            lambda: f"{dims}d {what} expects {dims + 1} or {dims + 2} axes, but gets {given}",
        )
    sizes = shape.dims
    if channels_last:
        sizes = (*sizes[: -dims - 1], sizes[-1], *sizes[-dims - 1 : -1])
    if 0 in sizes[-dims:] and 0 not in sizes[:-dims]:
        raise ShapeError(code, f"{what} gets an input with an empty axis, {shape}", (0,))
    return sizes[: -dims - 1], sizes[-dims - 1], sizes[-dims:]


def _joined(batch: tuple[Dim, ...], channels: Dim, space: Iterable[Dim], channels_last: bool) -> Shape:
    return Shape((*batch, *space, channels) if channels_last else (*batch, channels, *space))


def _split_weight(weight: Shape, groups: Dim, channels_last: bool) -> tuple[Dim, Dim, tuple[Dim, ...]]:
    if len(weight) < 3:
        raise ShapeError("conv", f"a convolution needs a weight of at least 3 axes, but gets {weight}")
    first, second, *kernel = (weight[-1], weight[-2], *weight[:-2]) if channels_last else weight
    if groups != 1:

        def message() -> str:
            return f"cannot divide a weight of shape {weight} into {groups} groups"

        require_at_most(1, groups, "conv", message)
        require_divisible(first, groups, "conv", message)
    return first, second, _at_least(1, kernel, len(kernel), "kernel size")


def _require_channels(channels: Dim, expected: Dim, shape: Shape, weight: Shape) -> None:
    expected = resolve(expected)
    require_equal(
        channels,
        expected,
        "conv",
        lambda: (
            f"a weight of shape {weight} expects {expected} input channels, but gets {channels} in {shape}"
        ),
    )


def _require_bias(bias: ShapeLike | None, outputs: Dim, weight: Shape) -> None:
    if bias is not None:
        given = as_shape(bias)
        require_same(
            given, (resolve(outputs),), "conv", lambda: f"a bias {given} does not fit a weight {weight}"
        )


def _at_least(least: int, value: PerAxis, dims: int, name: str, code: str = "conv") -> tuple[Dim, ...]:
    values: tuple[Dim, ...] = per_axis(value, dims, name, code)
    for each in values:
        if not (isinstance(each, int) and each >= least):
            require_at_most(least, each, code, lambda: f"the {name} must be at least {least}, but is {value}")
    return values


def _padding(padding: Padding, dims: int) -> list[Dim]:
    """How much each axis gains in all. Only pairs, as in JAX, may be negative."""
    if isinstance(padding, str):
        if padding != "valid":
            raise ShapeError("conv", f"'{padding}' is not a kind of padding")
        return [0] * dims
    widths: tuple[Dim | tuple[Dim, Dim], ...] = per_axis(padding, dims, "padding")
    return [
        width[0] + width[1] if isinstance(width, Sequence) else 2 * _at_least(0, width, 1, "padding")[0]
        for width in widths
    ]


def _stride_or(kernel: PerAxis, stride: PerAxis | None) -> PerAxis:
    return kernel if stride is None or stride in ((), []) else stride


def _too_small(kernel: Sequence[Dim], shape: Shape) -> Message:
    return lambda: f"a kernel of {Shape(kernel)} does not fit in an input of shape {shape}"
