"""Layers that rearrange, pad, crop or join their inputs."""

from keras import _shapecheck as native
from keras import config, ops

from ._base import BuiltIn


class Flatten(BuiltIn):
    _least_rank = 1

    def __init__(self, data_format=None, **options):
        super().__init__(**options)

    def call(self, inputs):
        return native.flatten(inputs)


class Reshape(BuiltIn):
    _least_rank = 1

    def __init__(self, target_shape, **options):
        super().__init__(**options)
        self.target_shape = target_shape

    def call(self, inputs):
        return native.reshape(inputs, self.target_shape)


class Permute(BuiltIn):
    def __init__(self, dims, **options):
        super().__init__(**options)
        self.dims = tuple(dims)

    def call(self, inputs):
        return ops.transpose(inputs, (0, *self.dims))


class RepeatVector(BuiltIn):
    _rank = 2

    def __init__(self, n, **options):
        super().__init__(**options)
        self.n = n

    def call(self, inputs):
        return ops.repeat(ops.expand_dims(inputs, 1), self.n, 1)


class _Spatial(BuiltIn):
    def __init__(self, data_format=None, **options):
        super().__init__(**options)
        self.data_format = data_format or config.image_data_format()


class _UpSampling(_Spatial):
    def __init__(self, size=2, data_format=None, interpolation=None, **options):
        super().__init__("channels_last" if self._rank == 3 else data_format, **options)
        self.size = size

    def call(self, inputs):
        return native.upsample(inputs, self.size, self.data_format)


class _ZeroPadding(_Spatial):
    def __init__(self, padding=1, data_format=None, **options):
        super().__init__(data_format, **options)
        self.padding = padding

    def call(self, inputs):
        return native.pad(inputs, self.padding, self.data_format)


class _Cropping(_Spatial):
    def __init__(self, cropping=None, data_format=None, **options):
        super().__init__("channels_last" if self._rank == 3 else data_format, **options)
        self.cropping = (0 if self._rank == 4 else 1) if cropping is None else cropping

    def call(self, inputs):
        return native.crop(inputs, self.cropping, self.data_format)


class UpSampling1D(_UpSampling):
    _rank = 3


class UpSampling2D(_UpSampling):
    _rank = 4


class UpSampling3D(_UpSampling):
    _rank = 5


class ZeroPadding1D(_ZeroPadding):
    _rank = 3


class ZeroPadding2D(_ZeroPadding):
    _rank = 4


class ZeroPadding3D(_ZeroPadding):
    _rank = 5


class Cropping1D(_Cropping):
    _rank = 3


class Cropping2D(_Cropping):
    _rank = 4


class Cropping3D(_Cropping):
    _rank = 5


class _Merge(BuiltIn):
    _takes_one_tensor = False

    def call(self, inputs):
        native.require_list(self, inputs)
        return self._merged(inputs)

    def _merged(self, inputs):
        return native.merge(inputs)


class Add(_Merge): ...


class Subtract(_Merge): ...


class Multiply(_Merge): ...


class Average(_Merge): ...


class Maximum(_Merge): ...


class Minimum(_Merge): ...


class Concatenate(_Merge):
    def __init__(self, axis=-1, **options):
        super().__init__(**options)
        self.axis = axis

    def _merged(self, inputs):
        return native.concatenate(inputs, self.axis)


class Dot(_Merge):
    def __init__(self, axes, normalize=False, **options):
        super().__init__(**options)
        self.axes = axes

    def _merged(self, inputs):
        return native.batch_dot(inputs[0], inputs[1], self.axes)


def _as_function(layer):
    return lambda inputs, *args, **options: layer(*args, **options)(inputs)


add, subtract, multiply = _as_function(Add), _as_function(Subtract), _as_function(Multiply)
average, maximum, minimum = _as_function(Average), _as_function(Maximum), _as_function(Minimum)
concatenate, dot = _as_function(Concatenate), _as_function(Dot)
