"""Dense layers, embeddings, activations, dropout and normalisation."""

from _shapecheck import known, require

from keras import _shapecheck as native
from keras import ops
from keras._shapecheck import surely
from keras.initializers import Constant

from ._base import BuiltIn, Layer, Weighted


class Dense(Weighted):
    _least_rank, _code = 2, "matmul"

    def __init__(self, units, activation=None, use_bias=True, *initializers, **options):
        super().__init__(**options)
        self.units, self.activation, self.use_bias = units, activation, use_bias

    def build(self, input_shape):
        native.require_fixed(self, input_shape[-1])
        self._built_for = ((-1, input_shape[-1]),)
        self.kernel = native.weight(self, (input_shape[-1], self.units))
        self._add_bias(self.units)

    def call(self, inputs):
        return self._activated(native.linear(inputs, self.kernel))


class EinsumDense(Weighted):
    def __init__(self, equation, output_shape, activation=None, bias_axes=None, **options):
        super().__init__(**options)
        self.equation, self.partial_output_shape = equation, output_shape
        self.activation, self.bias_axes = activation, bias_axes

    def build(self, input_shape):
        kernel, bias = native.einsum_kernel(
            self.equation, input_shape, self.partial_output_shape, self.bias_axes
        )
        self.kernel = native.weight(self, kernel)
        self.bias = None if self.bias_axes is None else native.weight(self, bias)

    def call(self, inputs):
        return self._activated(ops.einsum(self.equation, inputs, self.kernel))


class Embedding(BuiltIn):
    embeddings_initializer = None

    def __init__(self, input_dim, output_dim, *initializers, input_length=None, weights=None, **options):
        super().__init__(**options)
        self.input_dim, self.output_dim = input_dim, output_dim
        if not surely(weights is None):
            self.build()
            self.set_weights([weights] if native.is_one_tensor(weights) else weights)

    def build(self, input_shape=None):
        if not surely(self.built):
            self.embeddings = native.weight(self, (self.input_dim, self.output_dim))
            if surely(isinstance(self.embeddings_initializer, Constant)):
                self.embeddings_initializer(self.embeddings.shape)

    def call(self, inputs):
        return native.embedding(inputs, self.embeddings)


class Lambda(Layer):
    def __init__(self, function, output_shape=None, mask=None, arguments=None, **options):
        super().__init__(**options)
        self.function, self.arguments, self._output_shape = function, arguments or {}, output_shape

    def call(self, inputs):
        outputs = self.function(inputs, **self.arguments)
        declared = self._output_shape
        if declared is None or not native.is_lost(outputs):
            return outputs
        if callable(declared):
            return native.declared_outputs(declared(native.shapes_of(inputs)), inputs)
        return native.declared_outputs((None, *declared), inputs)


class Activation(Weighted):
    def __init__(self, activation, **options):
        super().__init__(**options)
        self.activation = activation

    def call(self, inputs):
        return self._activated(inputs)


class Unchanging(BuiltIn):
    """The base of layers whose output has the shape of their input, whatever their settings."""

    def __init__(self, *settings, name=None, input_shape=None, trainable=True, **options):
        super().__init__(name=name, input_shape=input_shape, trainable=trainable)


class Identity(Unchanging): ...


class Masking(Unchanging): ...


class ActivityRegularization(Unchanging): ...


class ReLU(Unchanging): ...


class LeakyReLU(Unchanging): ...


class ELU(Unchanging): ...


class ThresholdedReLU(Unchanging): ...


class Dropout(Unchanging): ...


class AlphaDropout(Unchanging): ...


class GaussianDropout(Unchanging): ...


class GaussianNoise(Unchanging): ...


class UnitNormalization(Unchanging): ...


class SpatialDropout1D(Unchanging):
    _rank = 3


class SpatialDropout2D(Unchanging):
    _rank = 4


class SpatialDropout3D(Unchanging):
    _rank = 5


class Softmax(BuiltIn):
    def __init__(self, axis=-1, **options):
        super().__init__(**options)
        self.axis = axis

    def call(self, inputs):
        return ops.softmax(inputs, self.axis)


class PReLU(BuiltIn):
    def __init__(self, *initializers, shared_axes=None, **options):
        super().__init__(**options)
        self.shared_axes = shared_axes or ()

    def build(self, input_shape):
        shared = self.shared_axes if isinstance(self.shared_axes, (list, tuple)) else (self.shared_axes,)
        shape = [1 if axis in shared else size for axis, size in enumerate(input_shape) if axis]
        self.alpha = native.weight(self, shape)

    def call(self, inputs):
        return inputs * self.alpha


class Normalizing(BuiltIn):
    """The base of layers with a scale and an offset for each place along some axes."""

    def __init__(self, axis=-1, *rates, center=True, scale=True, **options):
        super().__init__(**options)
        self.axis, self.center, self.scale = axis, center, scale

    def build(self, input_shape):
        self._built_for = native.sizes_at(input_shape, self.axis)
        self._statistics = [size for _, size in self._built_for]
        self.gamma = native.weight(self, self._statistics) if self.scale else None
        self.beta = native.weight(self, self._statistics) if self.center else None


class BatchNormalization(Normalizing):
    def build(self, input_shape):
        super().build(input_shape)
        self._rank = len(input_shape) if known(len(input_shape)) else None
        self.moving_mean = native.as_state(native.weight(self, self._statistics))
        self.moving_variance = native.as_state(native.weight(self, self._statistics))


class LayerNormalization(Normalizing): ...


class RMSNormalization(Normalizing):
    def __init__(self, axis=-1, epsilon=1e-6, **options):
        super().__init__(axis, center=False, **options)


class GroupNormalization(Normalizing):
    def __init__(self, groups=32, axis=-1, epsilon=1e-3, **options):
        super().__init__(axis, **options)
        self.groups = groups

    def build(self, input_shape):
        channels = input_shape[self.axis]
        if channels is not None and self.groups != -1:
            message = "GroupNormalization cannot split {} channels into {} groups"
            require(channels % self.groups == 0, "layer", message, channels, self.groups)
        super().build(input_shape)
