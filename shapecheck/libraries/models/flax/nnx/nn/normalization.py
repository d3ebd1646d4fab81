import jax.numpy as jnp
from _shapecheck import unknown
from jax._shapecheck import held, weight

from flax._shapecheck import group_count, normalize
from flax.nnx.module import Module
from flax.nnx.variablelib import BatchStat, Param


class _Norm(Module):
    _expects = ("num_features", "features")

    def __init__(
        self,
        num_features,
        *,
        epsilon=1e-6,
        dtype=None,
        param_dtype=jnp.float32,
        use_bias=True,
        use_scale=True,
        reduction_axes=None,
        feature_axes=-1,
        rngs,
        **options,
    ):
        self.num_features = num_features
        self.epsilon = epsilon
        self.dtype = dtype
        self.param_dtype = param_dtype
        self.use_bias = use_bias
        self.use_scale = use_scale
        self.reduction_axes = reduction_axes
        self.feature_axes = feature_axes
        self.scale = Param(weight((num_features,), param_dtype)) if use_scale else None
        self.bias = Param(weight((num_features,), param_dtype)) if use_bias else None

    def __call__(self, x, mask=None):
        scale = self.bias if self.scale is None else self.scale
        scale = None if scale is None else held(scale, (self.num_features,))
        return normalize(x, scale, self.reduction_axes, self.feature_axes, mask, self.dtype)


class LayerNorm(_Norm):
    pass


class InstanceNorm(_Norm):
    pass


class RMSNorm(_Norm):
    def __init__(self, num_features, **options):
        super().__init__(num_features, use_bias=False, **options)


class BatchNorm(_Norm):
    def __init__(self, num_features, *, use_running_average=False, axis=-1, momentum=0.99, **options):
        super().__init__(num_features, feature_axes=axis, **options)
        self.use_running_average = use_running_average
        self.axis = axis
        self.momentum = momentum
        self.mean = BatchStat(weight((num_features,), jnp.float32, trains=False))
        self.var = BatchStat(weight((num_features,), jnp.float32, trains=False))

    def __call__(self, x, use_running_average=None, *, mask=None):
        return super().__call__(x, mask)


class GroupNorm(_Norm):
    def __init__(self, num_features, num_groups=32, group_size=None, **options):
        super().__init__(num_features, **options)
        self.num_groups = group_count(num_features, num_groups, group_size)
        self.group_size = num_features // self.num_groups


class WeightNorm(Module):
    def __init__(self, layer_instance, *, rngs, **options):
        self.layer_instance = layer_instance
        self.scales = unknown("the state of a normalised layer")

    def __call__(self, x, *args, **kwargs):
        return self.layer_instance(x, *args, **kwargs)


class SpectralNorm(WeightNorm):
    def __call__(self, x, update_stats=None):
        return self.layer_instance(x)
