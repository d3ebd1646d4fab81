from _shapecheck import per_axis, require

from equinox._module import Module, field
from equinox._shapecheck import adaptive_pool, pool


class Pool(Module):
    num_spatial_dims: int = field(static=True)
    kernel_size: tuple = field(static=True)
    stride: tuple = field(static=True)
    padding: object = field(static=True)
    use_ceil: bool = field(static=True)

    def __init__(self, init, operation, num_spatial_dims, kernel_size, stride=1, padding=0, use_ceil=False):
        self.num_spatial_dims = num_spatial_dims
        self.kernel_size = per_axis(kernel_size, num_spatial_dims)
        self.stride = per_axis(stride, num_spatial_dims)
        self.padding = padding
        self.use_ceil = use_ceil

    def __call__(self, x, *, key=None):
        return pool(x, self.num_spatial_dims, self.kernel_size, self.stride, self.padding, self.use_ceil)


class AdaptivePool(Module):
    target_shape: tuple = field(static=True)

    def __init__(self, target_shape, num_spatial_dims, operation):
        self.target_shape = per_axis(target_shape, num_spatial_dims)
        message = "pooling over {} axes cannot have the target {}"
        require(len(self.target_shape) == num_spatial_dims, "pool", message, num_spatial_dims, target_shape)

    def __call__(self, x, *, key=None):
        return adaptive_pool(x, self.target_shape)


class _FixedPool(Pool):
    def __init__(self, kernel_size, stride=1, padding=0, use_ceil=False):
        super().__init__(None, None, self._axes, kernel_size, stride, padding, use_ceil)


class _FixedAdaptivePool(AdaptivePool):
    def __init__(self, target_shape):
        super().__init__(target_shape, self._axes, None)


class AvgPool1d(_FixedPool):
    _axes = 1


class AvgPool2d(_FixedPool):
    _axes = 2


class AvgPool3d(_FixedPool):
    _axes = 3


class MaxPool1d(_FixedPool):
    _axes = 1


class MaxPool2d(_FixedPool):
    _axes = 2


class MaxPool3d(_FixedPool):
    _axes = 3


class AdaptiveAvgPool1d(_FixedAdaptivePool):
    _axes = 1


class AdaptiveAvgPool2d(_FixedAdaptivePool):
    _axes = 2


class AdaptiveAvgPool3d(_FixedAdaptivePool):
    _axes = 3


class AdaptiveMaxPool1d(_FixedAdaptivePool):
    _axes = 1


class AdaptiveMaxPool2d(_FixedAdaptivePool):
    _axes = 2


class AdaptiveMaxPool3d(_FixedAdaptivePool):
    _axes = 3
