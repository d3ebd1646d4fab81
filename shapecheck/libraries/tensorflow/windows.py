"""Convolution and pooling. `Window` does the work, for `tf.nn`, `keras.ops` and the layers alike."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ... import rules
from ...dims import Dim, Undecided, maximum, product
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.require import require_divisible, require_equal, require_rank
from ..arguments import Dims, as_str
from ..numpy.library import ranked
from .layout import as_widths
from .library import Operations
from .shapes import Extent

nn = Operations("tensorflow.nn")


@dataclass(frozen=True)
class Window:
    """How a kernel `(*space, in, out)` slides over a batch with `dims` spatial axes."""

    dims: int
    strides: Dims
    padding: str | list[tuple[Dim, Dim]]
    channels_last: bool = True
    dilations: Dims = (1,)

    def convolve(self, x: Shape, kernel: Shape, groups: Dim | None = None) -> Shape:
        """With no `groups`, there are as many as make the channels fit."""
        x, weight = self._batch(x), self._weight(kernel)
        if groups is None:
            channels, per_group = self.channels(x), kernel[-2]
            message = (
                f"a kernel of shape {kernel} expects {per_group} input channels, but gets {channels} in {x}"
            )
            groups = require_divisible(channels, per_group, "conv", lambda: message)
        return rules.conv(
            x, weight, self.strides, self.padding, self.dilations, groups, channels_last=self.channels_last
        )

    def convolve_each_channel(self, x: Shape, kernel: Shape) -> Shape:
        """The kernel is `(*space, channels, multiplier)`."""
        *space, channels, multiplier = self._ranked(kernel, "kernel")
        return self.convolve(x, Shape((*space, 1, channels * multiplier)), channels)

    def convolve_separably(self, x: Shape, depthwise: Shape, pointwise: Shape) -> Shape:
        mixing = Window(self.dims, (1,), "same", self.channels_last)
        return mixing.convolve(self.convolve_each_channel(x, depthwise), pointwise, 1)

    def spread(self, x: Shape, kernel: Shape, extra: Dims | None = None) -> Shape:
        """The transpose of `convolve`, with a kernel `(*space, out, in)`, and `extra` at the ends."""
        x, weight = self._batch(x), self._weight(kernel)
        strides: Dims = rules.per_axis(self.strides, self.dims)
        gaps: Dims = rules.per_axis(self.dilations, self.dims)
        spans = [(width - 1) * gap + 1 for width, gap in zip(kernel[:-2], gaps)]
        padding: str | list[Dim] = "same" if self.padding == "same" and extra is None else "valid"
        if extra is None:
            extra = tuple(maximum(stride - span, 0) for stride, span in zip(strides, spans))
        elif self.padding == "same":
            padding = [span // 2 for span in spans]
        return rules.conv_transpose(
            x, weight, strides, padding, extra, gaps, channels_last=self.channels_last
        )

    def pool(self, x: Shape, size: Dims) -> Shape:
        if not isinstance(self.padding, str):
            raise Undecided("pooling with explicit padding")
        x = self._batch(x, "pool")
        return rules.pool(x, self.dims, size, self.strides, self.padding, channels_last=self.channels_last)

    def channels(self, x: Shape) -> Dim:
        return x[-1 if self.channels_last else 1]

    def _batch(self, x: Shape, code: str = "conv") -> Shape:
        return self._ranked(x, "input", code)

    def _weight(self, kernel: Shape) -> Shape:
        sizes = self._ranked(kernel, "kernel")
        return sizes if self.channels_last else Shape((sizes[-1], sizes[-2], *sizes[:-2]))

    def _ranked(self, shape: Shape, what: str, code: str = "conv") -> Shape:
        rank = self.dims + 2
        message = f"the {what} of a {self.dims}d window needs {rank} axes, but is {shape}"
        return require_rank(shape, rank, code, lambda: message)


def _is_channels_last(data_format: Value) -> bool:
    return data_format is None or not as_str(data_format).startswith("NC")


def _spatial(values: Dims | None, dims: int, data_format: Value) -> Dims:
    """Values for the spatial axes, from those or from one for every axis."""
    if values is None or len(values) != dims + 2:
        return values or (1,)
    return values[1:-1] if _is_channels_last(data_format) else values[2:]


def _window(
    dims: int, strides: Dims | None, padding: Value, data_format: Value, dilations: Dims | None = None
) -> Window:
    channels_last = _is_channels_last(data_format)
    if api.is_sequence(padding):
        widths = as_widths(padding)
        padding = widths[1:-1] if channels_last else widths[2:]
    else:
        padding = as_str(padding).lower()
    steps, gaps = (_spatial(values, dims, data_format) for values in (strides, dilations))
    return Window(dims, steps, padding, channels_last, gaps)


def _over_batch_axes(x: Array, dims: int, work: Callable[[Shape], Shape]) -> Array:
    """A convolution takes any number of batch axes."""
    extra = x.shape.least_rank - dims - 2
    if extra <= 0:
        return x.like(work(x.shape))
    return x.like(x.shape[:extra] + work(x.shape[extra:]))


def _add_windows(dims: int) -> None:
    @nn.function(f"conv{dims}d")
    def conv(
        input: Array,
        filters: Array,
        strides: Dims | None = None,
        padding: Value = None,
        data_format: Value = None,
        dilations: Dims | None = None,
        stride: Dims | None = None,
    ) -> Array:
        window = _window(dims, strides or stride, padding, data_format, dilations)
        return _over_batch_axes(input, dims, lambda shape: window.convolve(shape, filters.shape))

    @nn.function(f"conv{dims}d_transpose")
    def conv_transpose(
        input: Array,
        filters: Array,
        output_shape: Extent,
        strides: Dims,
        padding: Value = "SAME",
        data_format: Value = None,
        dilations: Dims | None = None,
    ) -> Array:
        window = _window(dims, strides, padding, data_format, dilations)
        if output_shape.rank is None or -1 in output_shape.dims:
            raise Undecided("an output shape that is not known")
        source = window.convolve(output_shape, filters.shape)
        message = (
            f"an output of shape {output_shape} needs an input of shape {source}, but gets {input.shape}"
        )
        for size, wanted in zip(require_rank(input.shape, dims + 2, "conv", lambda: message), source):
            require_equal(size, wanted, "conv", lambda: message)
        return input.like(output_shape)

    @nn.function(f"max_pool{dims}d avg_pool{dims}d")
    def pool_of_rank(
        input: Array, ksize: Dims, strides: Dims | None, padding: Value, data_format: Value = None
    ) -> Array:
        return _pooled(dims, input, ksize, strides, padding, data_format)


for _dims in (1, 2, 3):
    _add_windows(_dims)


def _pooled(dims: int, x: Array, size: Dims, strides: Dims | None, padding: Value, layout: Value) -> Array:
    spatial = _spatial(size, dims, layout)
    if product(spatial) != product(size):
        raise Undecided("pooling over channels")
    return x.like(_window(dims, strides, padding, layout).pool(x.shape, spatial))


@nn.function("max_pool avg_pool")
def pool(input: Array, ksize: Dims, strides: Dims | None, padding: Value, data_format: Value = None) -> Array:
    dims = len(ksize) - 2 if input.shape.rank is None and len(ksize) > 3 else len(input.shape) - 2
    return _pooled(max(dims, 1), input, ksize, strides, padding, data_format)


@nn.function("convolution")
def convolution(
    input: Array,
    filters: Array,
    strides: Dims | None = None,
    padding: Value = "VALID",
    data_format: Value = None,
    dilations: Dims | None = None,
) -> Array:
    window = _window(max(len(filters.shape) - 2, 1), strides, padding, data_format, dilations)
    return _over_batch_axes(input, window.dims, lambda shape: window.convolve(shape, filters.shape))


@nn.function("atrous_conv2d")
def atrous_conv2d(value: Array, filters: Array, rate: Dims, padding: Value) -> Array:
    return value.like(_window(2, None, padding, None, rate).convolve(value.shape, filters.shape))


@nn.function("depthwise_conv2d")
def depthwise_conv2d(
    input: Array,
    filter: Array,
    strides: Dims,
    padding: Value,
    data_format: Value = None,
    dilations: Dims | None = None,
) -> Array:
    window = _window(2, strides, padding, data_format, dilations)
    return input.like(window.convolve_each_channel(input.shape, filter.shape))


@nn.function("separable_conv2d")
def separable_conv2d(
    input: Array,
    depthwise_filter: Array,
    pointwise_filter: Array,
    strides: Dims,
    padding: Value,
    data_format: Value = None,
    dilations: Dims | None = None,
) -> Array:
    window = _window(2, strides, padding, data_format, dilations)
    return input.like(window.convolve_separably(input.shape, depthwise_filter.shape, pointwise_filter.shape))


def patches(images: Array, size: Dims, window: Window) -> Array:
    """Each place of a window, with all that it covers as the channels."""
    sides: Dims = rules.per_axis(size, 2)
    channels = window.channels(ranked(images, 4, "extract_patches", "conv"))
    return images.like(window.convolve(images.shape, Shape((*sides, channels, product(sides) * channels)), 1))


@Operations("tensorflow.image").function("extract_patches")
def extract_patches(images: Array, sizes: Dims, strides: Dims, rates: Dims, padding: Value) -> Array:
    return patches(images, _spatial(sizes, 2, None), _window(2, strides, padding, None, rates))


def _blocks(input: Array, block: Dim, data_format: Value, *, to_space: bool) -> Array:
    shape, last = (
        ranked(input, 4, "a move between depth and space", "reshape"),
        _is_channels_last(data_format),
    )
    batch, height, width, depth = shape if last else rules.moveaxis(shape, 1, -1)

    def divided(size: Dim, by: Dim) -> Dim:
        return require_divisible(
            size, by, "reshape", lambda: f"{shape} does not divide into blocks of {block}"
        )

    if to_space:
        result = Shape((batch, height * block, width * block, divided(depth, block * block)))
    else:
        result = Shape((batch, divided(height, block), divided(width, block), depth * block * block))
    return input.like(result if last else rules.moveaxis(result, -1, 1))


@nn.function("depth_to_space")
def depth_to_space(input: Array, block_size: Dim, data_format: Value = None) -> Array:
    return _blocks(input, block_size, data_format, to_space=True)


@nn.function("space_to_depth")
def space_to_depth(input: Array, block_size: Dim, data_format: Value = None) -> Array:
    return _blocks(input, block_size, data_format, to_space=False)
