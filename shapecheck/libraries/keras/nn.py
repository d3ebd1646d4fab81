"""The activations, windows and image operations of `keras.ops`."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided
from ...interpreter.api import Array, Value
from ...rules.require import require_divisible, require_equal
from ..arguments import Axes, Dims, as_str
from ..numpy.library import limit_rank, ranked
from ..tensorflow import image as tf_image
from ..tensorflow.library import Operations
from ..tensorflow.shapes import Extent
from ..tensorflow.windows import Window, patches
from .library import internal, is_channels_last, ops

activations = Operations("keras.activations", "keras.ops")
image = Operations("keras.ops.image")


@activations.function("celu elu gelu hard_shrink hard_sigmoid hard_silu hard_swish hard_tanh leaky_relu relu")
@activations.function("log_sigmoid relu6 selu sigmoid silu soft_shrink softplus softsign sparse_plus swish")
@activations.function("sparse_sigmoid squareplus tanh_shrink threshold")
@Operations("keras.activations").function("exponential linear mish tanh")
def activation(x: Array, *options: Value, **named: Value) -> Array:
    return x.like()


@activations.function("softmax log_softmax sparsemax")
@ops.function("normalize")
def softmax(x: Array, axis: Axes | None = (-1,), *options: Value, **named: Value) -> Array:
    x.shape.locate(*axis or ())
    return x.like()


@internal.function("glu")
@activations.function("glu")
def glu(x: Array, axis: int = -1) -> Array:
    half = require_divisible(x.shape[axis], 2, "layer", lambda: f"glu cannot halve axis {axis} of {x.shape}")
    return x.like(x.shape.replace(axis, half))


@ops.function("batch_normalization layer_normalization rms_normalization")
def normalization(x: Array, *statistics: Value, **named: Value) -> Array:
    return x.like()


@ops.function("dot_product_attention")
def dot_product_attention(query: Array, key: Array, value: Array, *options: Value, **named: Value) -> Array:
    shapes = [ranked(each, 4, "dot_product_attention", "layer") for each in (query, key, value)]
    message = f"cannot attend with a query {query.shape}, keys {key.shape} and values {value.shape}"
    require_equal(shapes[0][-1], shapes[1][-1], "matmul", lambda: message)
    require_equal(shapes[1][1], shapes[2][1], "matmul", lambda: message)
    return query.like(shapes[0].replace(-1, shapes[2][-1]))


def window(dims: int, strides: Dims, padding: Value, data_format: Value, dilations: Dims = (1,)) -> Window:
    name = as_str(padding).lower()
    if dims < 1:
        raise Undecided("a window with no axes")
    return Window(
        dims, strides, "same" if name == "causal" else name, is_channels_last(data_format), dilations
    )


@ops.function("conv")
def conv(
    inputs: Array,
    kernel: Array,
    strides: Dims = (1,),
    padding: Value = "valid",
    data_format: Value = None,
    dilation_rate: Dims = (1,),
) -> Array:
    sliding = window(len(kernel.shape) - 2, strides, padding, data_format, dilation_rate)
    return kernel.like(sliding.convolve(inputs.shape, kernel.shape))


@internal.function("conv2d")
def conv_in_groups(
    inputs: Array, kernel: Array, strides: Dims, padding: Value, layout: Value, dilations: Dims, groups: Dim
) -> Array:
    sliding = window(len(kernel.shape) - 2, strides, padding, layout, dilations)
    return kernel.like(sliding.convolve(inputs.shape, kernel.shape, groups))


@ops.function("conv_transpose")
def conv_transpose(
    inputs: Array,
    kernel: Array,
    strides: Dims = (1,),
    padding: Value = "valid",
    output_padding: Dims | None = None,
    data_format: Value = None,
    dilation_rate: Dims = (1,),
) -> Array:
    sliding = window(len(kernel.shape) - 2, strides, padding, data_format, dilation_rate)
    return kernel.like(sliding.spread(inputs.shape, kernel.shape, output_padding))


@ops.function("depthwise_conv")
def depthwise_conv(
    inputs: Array,
    kernel: Array,
    strides: Dims = (1,),
    padding: Value = "valid",
    data_format: Value = None,
    dilation_rate: Dims = (1,),
) -> Array:
    sliding = window(len(kernel.shape) - 2, strides, padding, data_format, dilation_rate)
    return kernel.like(sliding.convolve_each_channel(inputs.shape, kernel.shape))


@ops.function("separable_conv")
def separable_conv(
    inputs: Array,
    depthwise_kernel: Array,
    pointwise_kernel: Array,
    strides: Dims = (1,),
    padding: Value = "valid",
    data_format: Value = None,
    dilation_rate: Dims = (1,),
) -> Array:
    sliding = window(len(depthwise_kernel.shape) - 2, strides, padding, data_format, dilation_rate)
    shape = sliding.convolve_separably(inputs.shape, depthwise_kernel.shape, pointwise_kernel.shape)
    return pointwise_kernel.like(shape)


@ops.function("max_pool average_pool")
def pool(
    inputs: Array,
    pool_size: Dims,
    strides: Dims | None = None,
    padding: Value = "valid",
    data_format: Value = None,
) -> Array:
    sliding = window(len(inputs.shape) - 2, strides or pool_size, padding, data_format)
    return inputs.like(sliding.pool(inputs.shape, pool_size))


def _channels_last(images: Array, data_format: Value) -> Array:
    if not is_channels_last(data_format):
        raise Undecided("images with their channels first")
    return images


@image.function("resize")
def resize(images: Array, size: Extent, *options: Value, data_format: Value = None, **named: Value) -> Array:
    return tf_image.resized(_channels_last(images, data_format), size, None)


@image.function("extract_patches")
def extract_patches(
    images: Array,
    size: Dims,
    strides: Dims | None = None,
    dilation_rate: Dims = (1,),
    padding: Value = "valid",
    data_format: Value = None,
) -> Array:
    if len(size) > 2:
        raise Undecided("patches of a volume")
    limit_rank(images, 4, "extract_patches")
    sliding = window(2, strides or size, padding, data_format, dilation_rate)
    if images.shape.rank == 3:
        return images.like(patches(images.like(rules.unsqueeze(images.shape, 0)), size, sliding).shape[1:])
    return patches(images, size, sliding)


@image.function("pad_images")
def pad_images(
    images: Array, top_padding: Dim, left_padding: Dim, bottom_padding: Dim, right_padding: Dim
) -> Array:
    height, width = _channels_last(images, None).shape[-3:-1]
    taller = images.shape.replace(-3, top_padding + height + bottom_padding)
    return images.like(taller.replace(-2, left_padding + width + right_padding))


@image.function("rgb_to_grayscale")
def rgb_to_grayscale(images: Array, data_format: Value = None) -> Array:
    return images.like(_channels_last(images, data_format).shape.replace(-1, 1))


@image.function(
    "affine_transform gaussian_blur hsv_to_rgb rgb_to_hsv perspective_transform elastic_transform"
)
def transform(images: Array, *options: Value, **named: Value) -> Array:
    return images.like()
