import jax.numpy as jnp
from _shapecheck import has_failed, require
from jax._shapecheck import divided, held, sizes, weight

from flax._shapecheck import attend, conv, conv_transpose, einsum_bias, embed, linear, linear_general
from flax.nnx.module import Module
from flax.nnx.variablelib import LoRAParam, Param

_KERNEL_DEFAULTS = {"use_bias": True, "dtype": None, "param_dtype": jnp.float32, "precision": None}


class _Layer(Module):
    """A layer with a kernel and a bias. The options that change no shape are only kept."""

    def _build(self, kernel_shape, bias_shape, options):
        vars(self).update(
            _KERNEL_DEFAULTS, **{name: options[name] for name in options if name in _KERNEL_DEFAULTS}
        )
        self.kernel_shape = kernel_shape
        self.kernel = Param(weight(kernel_shape, self.param_dtype))
        self.bias = Param(weight(bias_shape, self.param_dtype)) if self.use_bias else None

    def _kernel(self):
        return held(self.kernel, self.kernel_shape)


class Linear(_Layer):
    _expects = ("in_features", "input features")

    def __init__(self, in_features, out_features, *, rngs, **options):
        self.in_features = in_features
        self.out_features = out_features
        self._build((in_features, out_features), (out_features,), options)

    def __call__(self, inputs, out_sharding=None):
        return linear(inputs, self._kernel(), self.dtype)


class LinearGeneral(_Layer):
    def __init__(self, in_features, out_features, *, axis=-1, batch_axis=(), rngs, **options):
        self.in_features = sizes(in_features)
        self.out_features = sizes(out_features)
        self.axis = sizes(axis)
        self.batch_axis = dict(batch_axis)
        message = "LinearGeneral has the input features {} for the axes {}"
        fits = len(self.in_features) == len(self.axis)
        if has_failed(failure := require(fits, "layer", message, self.in_features, self.axis)):
            self.axis = failure
        batch = tuple(self.batch_axis.values())
        self._build(batch + self.in_features + self.out_features, batch + self.out_features, options)

    def __call__(self, inputs, out_sharding=None):
        return linear_general(inputs, self._kernel(), self.axis, tuple(self.batch_axis), self.dtype)


class Einsum(_Layer):
    def __init__(self, einsum_str, kernel_shape, bias_shape=None, *, rngs, **options):
        self.einsum_str = einsum_str
        self.bias_shape = bias_shape
        self._build(kernel_shape, bias_shape, {**options, "use_bias": bias_shape is not None})

    def __call__(self, inputs, einsum_str=None, out_sharding=None):
        equation = einsum_str or self.einsum_str
        if self.bias is not None:
            held(self.bias, self.bias_shape).reshape(einsum_bias(equation, self.kernel_shape))
        result = jnp.einsum(equation, inputs, self._kernel())
        return result if self.dtype is None else result.astype(self.dtype)


class Conv(_Layer):
    _expects = ("in_features", "input channels")

    def __init__(
        self,
        in_features,
        out_features,
        kernel_size,
        strides=1,
        *,
        padding="SAME",
        input_dilation=1,
        kernel_dilation=1,
        feature_group_count=1,
        rngs,
        **options,
    ):
        self.in_features = in_features
        self.out_features = out_features
        self.kernel_size = sizes(kernel_size)
        self.strides = strides
        self.padding = padding
        self.input_dilation = input_dilation
        self.kernel_dilation = kernel_dilation
        self.feature_group_count = feature_group_count
        self._build(
            self.kernel_size + (in_features // feature_group_count, out_features), (out_features,), options
        )

    def __call__(self, inputs, out_sharding=None):
        groups, dilations = self.feature_group_count, (self.input_dilation, self.kernel_dilation)
        if has_failed(
            failure := divided(self.in_features, groups, "{} input channels do not make {} groups")
        ):
            return failure
        return conv(inputs, self._kernel(), self.strides, self.padding, *dilations, groups, self.dtype)


class ConvTranspose(_Layer):
    _expects = ("in_features", "input channels")

    def __init__(
        self,
        in_features,
        out_features,
        kernel_size,
        strides=None,
        *,
        padding="SAME",
        kernel_dilation=None,
        transpose_kernel=False,
        rngs,
        **options,
    ):
        self.in_features = in_features
        self.out_features = out_features
        self.kernel_size = sizes(kernel_size)
        self.strides = strides
        self.padding = padding
        self.kernel_dilation = kernel_dilation
        self.transpose_kernel = transpose_kernel
        channels = (out_features, in_features) if transpose_kernel else (in_features, out_features)
        self._build(self.kernel_size + channels, (out_features,), options)

    def __call__(self, inputs):
        options = self.strides, self.padding, self.kernel_dilation, self.transpose_kernel
        return conv_transpose(inputs, self._kernel(), *options, self.dtype)


class Embed(Module):
    def __init__(self, num_embeddings, features, *, dtype=None, param_dtype=jnp.float32, rngs, **options):
        self.num_embeddings = num_embeddings
        self.features = features
        self.dtype = dtype or param_dtype
        self.param_dtype = param_dtype
        self.embedding = Param(weight((num_embeddings, features), param_dtype))

    def __call__(self, inputs, out_sharding=None):
        return embed(inputs, held(self.embedding, (self.num_embeddings, self.features)), self.dtype)

    def attend(self, query, out_sharding=None):
        return attend(query, held(self.embedding, (self.num_embeddings, self.features)), self.dtype)


class LoRA(Module):
    _expects = ("in_features", "input features")

    def __init__(
        self,
        in_features,
        lora_rank,
        out_features,
        *,
        base_module=None,
        dtype=None,
        param_dtype=jnp.float32,
        lora_param_type=LoRAParam,
        rngs,
        **options,
    ):
        self.in_features = in_features
        self.out_features = out_features
        self.base_module = base_module
        self.dtype = dtype
        self.lora_a = lora_param_type(weight((in_features, lora_rank), param_dtype))
        self.lora_b = lora_param_type(weight((lora_rank, out_features), param_dtype))

    def __call__(self, x, **kwargs):
        result = linear(linear(x, self.lora_a, self.dtype), self.lora_b, self.dtype)
        return result if self.base_module is None else result + self.base_module(x, **kwargs)


class LoRALinear(Linear):
    def __init__(self, in_features, out_features, *, lora_rank, lora_param_type=LoRAParam, rngs, **options):
        super().__init__(in_features, out_features, rngs=rngs, **options)
        self.lora = LoRA(in_features, lora_rank, out_features, lora_param_type=lora_param_type, rngs=rngs)
