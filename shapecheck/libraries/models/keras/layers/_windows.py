"""Convolution and pooling."""

from _shapecheck import per_axis, require

from keras import _shapecheck as native
from keras import config, ops

from ._base import BuiltIn, Weighted


class _Conv(Weighted):
    _code = "conv"

    def __init__(
        self,
        filters,
        kernel_size,
        strides=1,
        padding="valid",
        data_format=None,
        dilation_rate=1,
        groups=1,
        activation=None,
        use_bias=True,
        **options,
    ):
        super().__init__(**options)
        dims = self._rank - 2
        self.filters, self.padding, self.groups = filters, padding, groups
        self.kernel_size, self.strides = per_axis(kernel_size, dims), per_axis(strides, dims)
        self.dilation_rate = per_axis(dilation_rate, dims)
        self.data_format = data_format or config.image_data_format()
        self.activation, self.use_bias = activation, use_bias
        native.require_window(self, self.kernel_size, dims)
        if filters is not None:
            failure = require(
                filters % groups == 0, "conv", "{} filters cannot be split into {} groups", filters, groups
            )
            self._strange_option = self._strange_option or native.has_failed(failure)

    def build(self, input_shape):
        axis = native.channel_axis(self.data_format)
        native.require_fixed(self, input_shape[axis])
        self._built_for = ((axis, input_shape[axis]),)
        self._add_kernels(native.size(input_shape[axis]))

    def _add_kernels(self, channels):
        message = "{} input channels cannot be split into {} groups"
        require(channels % self.groups == 0, "conv", message, channels, self.groups)
        self.kernel = native.weight(self, (*self.kernel_size, channels // self.groups, self.filters))
        self._add_bias(self.filters)

    def call(self, inputs):
        sliding = self.strides, self.padding, self.data_format, self.dilation_rate
        return self._activated(self._convolve(inputs, *sliding))

    def _convolve(self, inputs, *sliding):
        return native.conv2d(inputs, self.kernel, *sliding, self.groups)


class _ConvTranspose(_Conv):
    def __init__(self, filters, kernel_size, strides=1, padding="valid", output_padding=None, **options):
        super().__init__(filters, kernel_size, strides, padding, **options)
        self.output_padding = output_padding

    def _add_kernels(self, channels):
        self.kernel = native.weight(self, (*self.kernel_size, self.filters, channels))
        self._add_bias(self.filters)

    def _convolve(self, inputs, strides, padding, *rest):
        return ops.conv_transpose(inputs, self.kernel, strides, padding, self.output_padding, *rest)


class _DepthwiseConv(_Conv):
    def __init__(self, kernel_size, strides=1, padding="valid", depth_multiplier=1, **options):
        super().__init__(None, kernel_size, strides, padding, **options)
        self.depth_multiplier = depth_multiplier

    def _add_kernels(self, channels):
        self.kernel = native.weight(self, (*self.kernel_size, channels, self.depth_multiplier))
        self._add_bias(channels * self.depth_multiplier)

    def _convolve(self, inputs, *sliding):
        return ops.depthwise_conv(inputs, self.kernel, *sliding)


class _SeparableConv(_Conv):
    def __init__(self, filters, kernel_size, strides=1, padding="valid", *, depth_multiplier=1, **options):
        super().__init__(filters, kernel_size, strides, padding, **options)
        self.depth_multiplier = depth_multiplier

    def _add_kernels(self, channels):
        self.depthwise_kernel = native.weight(self, (*self.kernel_size, channels, self.depth_multiplier))
        point = (1,) * (self._rank - 2)
        self.pointwise_kernel = native.weight(self, (*point, channels * self.depth_multiplier, self.filters))
        self._add_bias(self.filters)

    def _convolve(self, inputs, *sliding):
        return ops.separable_conv(inputs, self.depthwise_kernel, self.pointwise_kernel, *sliding)


class _Pooling(BuiltIn):
    def __init__(self, pool_size=2, strides=None, padding="valid", data_format=None, name=None, **options):
        super().__init__(name=name, **options)
        self.pool_size = per_axis(pool_size, self._rank - 2)
        self.strides = self.pool_size if strides is None else per_axis(strides, self._rank - 2)
        self.padding, self.data_format = padding, data_format or config.image_data_format()
        native.require_window(self, self.pool_size, self._rank - 2)

    def call(self, inputs):
        return ops.max_pool(inputs, self.pool_size, self.strides, self.padding, self.data_format)


class _GlobalPooling(BuiltIn):
    def __init__(self, data_format=None, keepdims=False, **options):
        super().__init__(**options)
        self.data_format, self.keepdims = data_format or config.image_data_format(), keepdims

    def call(self, inputs):
        return native.global_pool(inputs, self.data_format, self.keepdims)


class _AdaptivePooling(BuiltIn):
    def __init__(self, output_size, data_format=None, **options):
        super().__init__(**options)
        self.output_size = per_axis(output_size, self._rank - 2)
        self.data_format = data_format or config.image_data_format()

    def call(self, inputs):
        return native.resize(inputs, self.output_size, self.data_format)


class Conv1D(_Conv):
    _rank = 3


class Conv2D(_Conv):
    _rank = 4


class Conv3D(_Conv):
    _rank = 5


class Conv1DTranspose(_ConvTranspose):
    _rank = 3


class Conv2DTranspose(_ConvTranspose):
    _rank = 4


class Conv3DTranspose(_ConvTranspose):
    _rank = 5


class DepthwiseConv1D(_DepthwiseConv):
    _rank = 3


class DepthwiseConv2D(_DepthwiseConv):
    _rank = 4


class SeparableConv1D(_SeparableConv):
    _rank = 3


class SeparableConv2D(_SeparableConv):
    _rank = 4


class MaxPooling1D(_Pooling):
    _rank = 3


class MaxPooling2D(_Pooling):
    _rank = 4


class MaxPooling3D(_Pooling):
    _rank = 5


class GlobalMaxPooling1D(_GlobalPooling):
    _rank = 3


class GlobalMaxPooling2D(_GlobalPooling):
    _rank = 4


class GlobalMaxPooling3D(_GlobalPooling):
    _rank = 5


class AdaptiveMaxPooling1D(_AdaptivePooling):
    _rank = 3


class AdaptiveMaxPooling2D(_AdaptivePooling):
    _rank = 4


class AdaptiveMaxPooling3D(_AdaptivePooling):
    _rank = 5


class AveragePooling1D(_Pooling):
    _rank = 3


class AveragePooling2D(_Pooling):
    _rank = 4


class AveragePooling3D(_Pooling):
    _rank = 5


class GlobalAveragePooling1D(_GlobalPooling):
    _rank = 3


class GlobalAveragePooling2D(_GlobalPooling):
    _rank = 4


class GlobalAveragePooling3D(_GlobalPooling):
    _rank = 5


class AdaptiveAveragePooling1D(_AdaptivePooling):
    _rank = 3


class AdaptiveAveragePooling2D(_AdaptivePooling):
    _rank = 4


class AdaptiveAveragePooling3D(_AdaptivePooling):
    _rank = 5


Convolution1D, Convolution2D, Convolution3D = Conv1D, Conv2D, Conv3D
Convolution1DTranspose = Conv1DTranspose
Convolution2DTranspose = Conv2DTranspose
Convolution3DTranspose = Conv3DTranspose
SeparableConvolution1D, SeparableConvolution2D = SeparableConv1D, SeparableConv2D
MaxPool1D, MaxPool2D, MaxPool3D = MaxPooling1D, MaxPooling2D, MaxPooling3D
AvgPool1D, AvgPool2D, AvgPool3D = AveragePooling1D, AveragePooling2D, AveragePooling3D
GlobalMaxPool1D = GlobalMaxPooling1D
GlobalMaxPool2D = GlobalMaxPooling2D
GlobalMaxPool3D = GlobalMaxPooling3D
GlobalAvgPool1D = GlobalAveragePooling1D
GlobalAvgPool2D = GlobalAveragePooling2D
GlobalAvgPool3D = GlobalAveragePooling3D
