"""`Layer`. Calling one is native: it checks the input, builds the layer if need be, and records the call."""

from _shapecheck import unknown
from tensorflow._shapecheck import placeholders

from keras import _shapecheck as native
from keras import config
from keras._shapecheck import surely


class Layer:
    _survives_escape = _holds_variables = _is_a_layer = True
    _holds_nothing_in = ("_input", "_output", "_graph", "_tail", "_given_dtype", "_given_input_shape", "loss")
    _holds_nothing_in += ("optimizer", "_metrics", "_given_trainable", "_built_for", "activation")
    _holds_nothing_in += ("_given_weights", "history")
    built = supports_masking = False
    name = unknown("a name that Keras makes up")
    input_spec = activity_regularizer = None

    _identity = _given_dtype = _given_input_shape = _given_batch_input_shape = _strange_option = None
    _given_trainable = True
    _own_weights = ()
    _is_built_in = _takes_one_tensor = _builds_itself = False
    _rank, _least_rank = None, 0  # of its input
    _built_for = ()  # pairs of an axis and the size that its weights were made for
    _code = "layer"  # that of a finding about those
    _checked_late = ()  # arguments that Keras looks at only when the model runs
    _is_settled = False  # a call on symbolic tensors shows all that a call on data would

    __init__ = native.initialise
    __call__ = native.call

    def __init_subclass__(cls, **options):
        native.watch_build(cls)

    def build(self, input_shape):
        self.built = True

    def call(self, *args, **kwargs):
        return unknown("a layer with no call method")

    def add_weight(self, *args, shape=None, dtype=None, trainable=True, **options):
        if args and shape is None:
            is_named = surely(args[0] is None or isinstance(args[0], str))  # as Keras 2 has it
            shape = (args[is_named:] or ((),))[0]
        return native.weight(self, () if shape is None else shape, dtype, trainable)

    add_variable = add_weight

    def add_loss(self, loss):
        pass

    def add_metric(self, *args, **options):
        pass

    def compute_output_shape(self, input_shape):
        return native.shapes_of(native.trial(self, placeholders(input_shape)))

    def compute_mask(self, inputs, mask=None):
        return unknown("a mask")

    def get_config(self):
        return unknown("the configuration of a layer")

    @classmethod
    def from_config(cls, config):
        return cls(**config)

    def count_params(self):
        return native.count_params(self)

    def get_weights(self):
        return native.get_weights(self)

    def set_weights(self, weights):
        native.set_weights(self, weights)

    @property
    def weights(self):
        return native.weights(self)

    @property
    def trainable_weights(self):
        return native.weights(self, True)

    @property
    def non_trainable_weights(self):
        return native.weights(self, False)

    trainable_variables = trainable_weights

    @property
    def variables(self):
        return unknown("the variables of a layer, with those of its metrics and its seeds")

    non_trainable_variables = metrics_variables = metrics = losses = path = dtype_policy = variables

    @property
    def trainable(self):
        return self._given_trainable

    @trainable.setter
    def trainable(self, flag):
        native.set_trainable(self, flag)

    @property
    def dtype(self):
        return config.floatx() if self._given_dtype is None else self._given_dtype

    compute_dtype = variable_dtype = input_dtype = dtype

    @property
    def input(self):
        return getattr(self, "_input", unknown("the input of a layer that is in no graph"))

    @property
    def output(self):
        return getattr(self, "_output", unknown("the output of a layer that is in no graph"))


class BuiltIn(Layer):
    """A layer of Keras's own."""

    _is_built_in = _takes_one_tensor = _is_settled = True

    def __getattr__(self, name):
        return unknown("a setting of a layer")

    def call(self, inputs):
        return inputs


class Weighted(BuiltIn):
    """One with a kernel, and usually a bias and an activation."""

    bias = None

    def _add_bias(self, size):
        if not surely(not self.use_bias):
            self.bias = native.weight(self, (size,))

    def _activated(self, outputs):
        """Of the activations with a name, only `glu` changes a shape."""
        activation = self.activation
        if surely(isinstance(activation, str)) or not surely(callable(activation)):
            return native.glu(outputs) if native.is_glu(activation) else outputs
        return native.activated(activation, outputs)


class InputSpec:
    def __init__(self, dtype=None, shape=None, ndim=None, max_ndim=None, min_ndim=None, axes=None, **options):
        self.dtype, self.shape, self.ndim, self.axes = dtype, shape, ndim, axes or {}
        self.max_ndim, self.min_ndim = max_ndim, min_ndim


class InputLayer(BuiltIn):
    def __init__(
        self,
        shape=None,
        batch_size=None,
        dtype=None,
        sparse=None,
        ragged=None,
        batch_shape=None,
        input_tensor=None,
        optional=False,
        name=None,
        input_shape=None,
        batch_input_shape=None,
    ):
        super().__init__(name=name)
        self.built = True
        self.batch_shape = batch_input_shape if batch_shape is None else batch_shape
        if self.batch_shape is None:
            self.batch_shape = native.batch_shape(batch_size, input_shape if shape is None else shape)
        if surely(ragged) or input_tensor is not None:
            self._output = unknown("an input that is ragged, or is given")
        else:
            native.as_input(self, native.placeholder(self.batch_shape, dtype))


def Input(
    shape=None,
    batch_size=None,
    dtype=None,
    sparse=None,
    ragged=None,
    batch_shape=None,
    name=None,
    tensor=None,
    optional=False,
):
    return InputLayer(shape, batch_size, dtype, sparse, ragged, batch_shape, tensor, optional, name).output
