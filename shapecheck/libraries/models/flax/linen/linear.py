"""Dense, convolutional and embedding layers. Each sizes its weights after its first input."""

import math

import jax.numpy as jnp
from _shapecheck import has_failed
from jax._shapecheck import divided, same_shape, sizes, weight

from flax._shapecheck import (
    attend,
    conv,
    conv_transpose,
    einsum_bias,
    embed,
    linear,
    linear_general,
    parameter,
    sizes_along,
)

from . import initializers
from .module import Module, merge_param

default_kernel_init = initializers.lecun_normal()
default_embed_init = initializers.variance_scaling(1.0, "fan_in", "normal", out_axis=0)
_zeros = initializers.zeros


def _weights(layer, x, kernel_shape, bias_shape):
    """Declare the kernel, which is returned, and the bias."""
    kernel = parameter(x, layer, "kernel", kernel_shape, layer.param_dtype)
    if layer.use_bias is not False:
        parameter(kernel, layer, "bias", bias_shape, layer.param_dtype)
    return kernel


def _masked(kernel, mask):
    if mask is None:
        return kernel
    return same_shape(kernel, mask, "conv", "a kernel of shape {} cannot have a mask of shape {}")


class Dense(Module):
    features: int
    use_bias: bool = True
    dtype: object = None
    param_dtype: object = jnp.float32
    precision: object = None
    kernel_init: object = default_kernel_init
    bias_init: object = _zeros
    promote_dtype: object = None
    dot_general: object = None
    dot_general_cls: object = None

    def __call__(self, inputs):
        if has_failed(width := sizes_along(inputs, -1)):
            return width
        kernel = _weights(self, inputs, (*width, self.features), (self.features,))
        return linear(inputs, kernel, self.dtype)


class DenseGeneral(Module):
    features: object
    axis: object = -1
    batch_dims: object = ()
    use_bias: bool = True
    dtype: object = None
    param_dtype: object = jnp.float32
    kernel_init: object = default_kernel_init
    bias_init: object = _zeros
    precision: object = None
    promote_dtype: object = None
    dot_general: object = None
    dot_general_cls: object = None

    def __call__(self, inputs):
        batch, features = sizes_along(inputs, self.batch_dims), sizes(self.features)
        kernel = _weights(self, inputs, batch + sizes_along(inputs, self.axis) + features, batch + features)
        return linear_general(inputs, kernel, self.axis, self.batch_dims, self.dtype)


class Einsum(Module):
    shape: object
    einsum_str: object = None
    use_bias: bool = True
    dtype: object = None
    param_dtype: object = jnp.float32
    precision: object = None
    kernel_init: object = default_kernel_init
    bias_init: object = _zeros
    promote_dtype: object = None
    preferred_element_type: object = None

    def __call__(self, inputs, einsum_str=None):
        equation = merge_param("einsum_str", self.einsum_str, einsum_str)
        kernel = _weights(self, inputs, self.shape, einsum_bias(equation, self.shape))
        result = jnp.einsum(equation, inputs, kernel)
        return result if self.dtype is None else result.astype(self.dtype)


class Conv(Module):
    features: int
    kernel_size: object
    strides: object = 1
    padding: object = "SAME"
    input_dilation: object = 1
    kernel_dilation: object = 1
    feature_group_count: int = 1
    use_bias: bool = True
    mask: object = None
    dtype: object = None
    param_dtype: object = jnp.float32
    precision: object = None
    kernel_init: object = default_kernel_init
    bias_init: object = _zeros
    promote_dtype: object = None
    conv_general_dilated: object = None
    conv_general_dilated_cls: object = None

    def __call__(self, inputs):
        shape = self._kernel_shape(inputs)
        if has_failed(shape[-2]):
            return shape[-2]
        return self._convolve(inputs, _weights(self, inputs, shape, (self.features,)))

    def _kernel_shape(self, inputs):
        [channels] = sizes_along(inputs, -1)
        each = divided(channels, self.feature_group_count, "{} input channels do not make {} groups")
        return sizes(self.kernel_size) + (each, self.features)

    def _convolve(self, inputs, kernel):
        dilations = self.input_dilation, self.kernel_dilation
        kernel = _masked(kernel, self.mask)
        return conv(
            inputs, kernel, self.strides, self.padding, *dilations, self.feature_group_count, self.dtype
        )


class ConvLocal(Conv):
    def __call__(self, inputs):
        *window, channels, features = shape = self._kernel_shape(inputs)
        result = self.clone(mask=None)._convolve(inputs, weight(shape, self.param_dtype))
        places = result.shape[-len(window) - 1 : -1]
        kernel = _weights(
            self, inputs, (*places, math.prod(window) * channels, features), (*places, features)
        )
        _masked(kernel, self.mask)
        return result


class ConvTranspose(Module):
    features: int
    kernel_size: object
    strides: object = None
    padding: object = "SAME"
    kernel_dilation: object = None
    use_bias: bool = True
    mask: object = None
    dtype: object = None
    param_dtype: object = jnp.float32
    precision: object = None
    kernel_init: object = default_kernel_init
    bias_init: object = _zeros
    transpose_kernel: bool = False
    promote_dtype: object = None
    preferred_element_type: object = None

    def __call__(self, inputs):
        channels = (*sizes_along(inputs, -1), self.features)
        shape = sizes(self.kernel_size) + (channels[::-1] if self.transpose_kernel else channels)
        kernel = _masked(_weights(self, inputs, shape, (self.features,)), self.mask)
        options = self.strides, self.padding, self.kernel_dilation, self.transpose_kernel
        return conv_transpose(inputs, kernel, *options, self.dtype)


class Embed(Module):
    num_embeddings: int
    features: int
    dtype: object = None
    param_dtype: object = jnp.float32
    embedding_init: object = default_embed_init
    promote_dtype: object = None

    def setup(self):
        self.embedding = parameter(
            None, self, "embedding", (self.num_embeddings, self.features), self.param_dtype
        )

    def __call__(self, inputs):
        return embed(inputs, self.embedding, self.dtype)

    def attend(self, query):
        return attend(query, self.embedding, self.dtype)
