from _shapecheck import has_failed, per_axis, require
from jax._shapecheck import divided, held, weight

from equinox._module import Module, field
from equinox._shapecheck import conv, conv_transpose


class _Convolution(Module):
    weight: object
    bias: object
    num_spatial_dims: int = field(static=True)
    in_channels: int = field(static=True)
    out_channels: int = field(static=True)
    kernel_size: tuple = field(static=True)
    stride: tuple = field(static=True)
    padding: object = field(static=True)
    dilation: tuple = field(static=True)
    groups: int = field(static=True)
    use_bias: bool = field(static=True)
    padding_mode: str = field(static=True)

    _expects = ("in_channels", "input channels")

    def __init__(
        self,
        num_spatial_dims,
        in_channels,
        out_channels,
        kernel_size,
        stride=1,
        padding=0,
        dilation=1,
        groups=1,
        use_bias=True,
        padding_mode="ZEROS",
        dtype=None,
        *,
        key,
    ):
        self.num_spatial_dims = num_spatial_dims
        self.in_channels = in_channels
        self.out_channels = out_channels
        self.kernel_size = self._each(kernel_size)
        self.stride = self._each(stride)
        self.padding = padding
        self.dilation = self._each(dilation)
        self.groups = groups
        self.use_bias = use_bias
        self.padding_mode = padding_mode
        if has_failed(divided(in_channels, groups, "{} input channels do not make {} groups")):
            self.groups = 1  # so that a call gives no second finding
        self.weight = weight(self._weight_shape(), dtype)
        self.bias = weight((out_channels,) + (1,) * num_spatial_dims, dtype) if use_bias else None

    def _each(self, value):
        values = per_axis(value, self.num_spatial_dims)
        message = "a convolution over {} axes cannot have the sizes {}"
        failure = require(
            len(values) == self.num_spatial_dims, "conv", message, self.num_spatial_dims, values
        )
        return per_axis(failure, self.num_spatial_dims) if has_failed(failure) else values

    def _weight_shape(self):
        return (self.out_channels, self.in_channels // self.groups, *self.kernel_size)


class Conv(_Convolution):
    def __call__(self, x, *, key=None):
        kernel = held(self.weight, self._weight_shape())
        return conv(x, kernel, self.stride, self.padding, self.dilation, self.groups)


class Conv1d(Conv):
    def __init__(self, in_channels, out_channels, kernel_size, *args, key, **options):
        super().__init__(1, in_channels, out_channels, kernel_size, *args, key=key, **options)


class Conv2d(Conv):
    def __init__(self, in_channels, out_channels, kernel_size, *args, key, **options):
        super().__init__(2, in_channels, out_channels, kernel_size, *args, key=key, **options)


class Conv3d(Conv):
    def __init__(self, in_channels, out_channels, kernel_size, *args, key, **options):
        super().__init__(3, in_channels, out_channels, kernel_size, *args, key=key, **options)


class ConvTranspose(_Convolution):
    output_padding: tuple = field(static=True)

    def __init__(
        self,
        num_spatial_dims,
        in_channels,
        out_channels,
        kernel_size,
        stride=1,
        padding=0,
        output_padding=0,
        *args,
        **options,
    ):
        super().__init__(
            num_spatial_dims, in_channels, out_channels, kernel_size, stride, padding, *args, **options
        )
        self.output_padding = self._each(output_padding)
        for extra, step in zip(self.output_padding, self.stride):
            require(extra < step, "conv", "an output padding of {} must be below the stride {}", extra, step)

    def __call__(self, x, *, key=None):
        kernel = held(self.weight, self._weight_shape())
        return conv_transpose(
            x, kernel, self.stride, self.padding, self.output_padding, self.dilation, self.groups
        )


class _FixedConvTranspose(ConvTranspose):
    """These take the two paddings in the other order."""

    def __init__(
        self, in_channels, out_channels, kernel_size, stride=1, output_padding=0, padding=0, *args, **options
    ):
        sizes = in_channels, out_channels, kernel_size, stride
        super().__init__(self._axes, *sizes, padding, output_padding, *args, **options)


class ConvTranspose1d(_FixedConvTranspose):
    _axes = 1


class ConvTranspose2d(_FixedConvTranspose):
    _axes = 2


class ConvTranspose3d(_FixedConvTranspose):
    _axes = 3
