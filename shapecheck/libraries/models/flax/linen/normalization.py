import jax.numpy as jnp
from _shapecheck import unknown
from jax._shapecheck import weight

from flax._shapecheck import grouped, normalize, parameter, put_variable, sizes_along

from . import initializers
from .module import Module

_zeros, _ones = initializers.zeros, initializers.ones


def _normalized(layer, x, mask, reduction_axes, feature_axes, use_bias):
    features, scale = sizes_along(x, feature_axes), None
    if layer.use_scale is not False:
        scale = parameter(x, layer, "scale", features, layer.param_dtype)
    if use_bias is not False:
        scale = parameter(
            scale if layer.use_scale is not False else x, layer, "bias", features, layer.param_dtype
        )
    return normalize(x, scale, reduction_axes, feature_axes, mask, layer.dtype)


class BatchNorm(Module):
    use_running_average: object = None
    axis: int = -1
    momentum: float = 0.99
    epsilon: float = 1e-5
    dtype: object = None
    param_dtype: object = jnp.float32
    use_bias: bool = True
    use_scale: bool = True
    bias_init: object = _zeros
    scale_init: object = _ones
    axis_name: object = None
    axis_index_groups: object = None
    use_fast_variance: bool = True
    force_float32_reductions: bool = True

    def __call__(self, x, use_running_average=None, *, mask=None):
        statistic = weight(sizes_along(x, self.axis), jnp.float32, trains=False)
        put_variable(self, "batch_stats", "mean", statistic)
        put_variable(self, "batch_stats", "var", statistic)
        return _normalized(self, x, mask, None, self.axis, self.use_bias)


class LayerNorm(Module):
    epsilon: float = 1e-6
    dtype: object = None
    param_dtype: object = jnp.float32
    use_bias: bool = True
    use_scale: bool = True
    bias_init: object = _zeros
    scale_init: object = _ones
    reduction_axes: object = -1
    feature_axes: object = -1
    axis_name: object = None
    axis_index_groups: object = None
    use_fast_variance: bool = True
    force_float32_reductions: bool = True

    def __call__(self, x, *, mask=None):
        return _normalized(self, x, mask, self.reduction_axes, self.feature_axes, self.use_bias)


class RMSNorm(Module):
    epsilon: float = 1e-6
    dtype: object = None
    param_dtype: object = jnp.float32
    use_scale: bool = True
    scale_init: object = _ones
    reduction_axes: object = -1
    feature_axes: object = -1
    axis_name: object = None
    axis_index_groups: object = None
    use_fast_variance: bool = True
    force_float32_reductions: bool = True

    def __call__(self, x, *, mask=None):
        return _normalized(self, x, mask, self.reduction_axes, self.feature_axes, False)


class GroupNorm(Module):
    num_groups: object = 32
    group_size: object = None
    epsilon: float = 1e-6
    dtype: object = None
    param_dtype: object = jnp.float32
    use_bias: bool = True
    use_scale: bool = True
    bias_init: object = _zeros
    scale_init: object = _ones
    reduction_axes: object = None
    axis_name: object = None
    axis_index_groups: object = None
    use_fast_variance: bool = True
    force_float32_reductions: bool = True

    def __call__(self, x, *, mask=None):
        x = grouped(x, self.num_groups, self.group_size)
        return _normalized(self, x, mask, self.reduction_axes, -1, self.use_bias)


class InstanceNorm(Module):
    epsilon: float = 1e-6
    dtype: object = None
    param_dtype: object = jnp.float32
    use_bias: bool = True
    use_scale: bool = True
    bias_init: object = _zeros
    scale_init: object = _ones
    feature_axes: object = -1
    axis_name: object = None
    axis_index_groups: object = None
    use_fast_variance: bool = True
    force_float32_reductions: bool = True

    def __call__(self, x, *, mask=None):
        return _normalized(self, x, mask, None, self.feature_axes, self.use_bias)


class SpectralNorm(Module):
    layer_instance: object
    n_steps: int = 1
    epsilon: float = 1e-12
    dtype: object = None
    param_dtype: object = jnp.float32
    error_on_non_matrix: bool = False
    collection_name: str = "batch_stats"

    def __call__(self, *args, update_stats, **kwargs):
        put_variable(self, self.collection_name, unknown("the name of a variable"), None)
        return self.layer_instance(*args, **kwargs)


class WeightNorm(Module):
    layer_instance: object
    epsilon: float = 1e-12
    dtype: object = None
    param_dtype: object = jnp.float32
    use_scale: bool = True
    scale_init: object = _ones
    feature_axes: object = -1
    variable_filter: object = None

    def __call__(self, *args, **kwargs):
        put_variable(self, "params", unknown("the name of a variable"), None)
        return self.layer_instance(*args, **kwargs)
