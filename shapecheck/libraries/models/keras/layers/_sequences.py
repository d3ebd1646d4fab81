"""Recurrent layers, their wrappers, and attention."""

from _shapecheck import per_axis, unknown

from keras import _shapecheck as native
from keras import config, ops
from keras._shapecheck import surely

from ._base import BuiltIn, Layer


class _Cell(BuiltIn):
    _code, _gates, _states, _biases = "matmul", 1, 1, 1

    def __init__(self, units, activation=None, *, use_bias=True, **options):
        super().__init__(**options)
        self.units, self.use_bias, self.output_size = units, use_bias, units
        self.state_size = units if self._states == 1 else [units] * self._states

    def build(self, input_shape):
        width = self._gates * self.units
        self._built_for = ((-1, input_shape[-1]),)
        self.kernel = native.weight(self, (input_shape[-1], width))
        self.recurrent_kernel = native.weight(self, (self.units, width))
        if self.use_bias:
            self.bias = native.weight(self, (width,) if self._biases == 1 else (self._biases, width))

    def get_initial_state(self, batch_size=None):
        return [ops.zeros((batch_size, self.units)) for _ in range(self._states)]

    def call(self, inputs, states):
        output = native.shaped(inputs, (*inputs.shape[:-1], self.units))
        return output, [output] * self._states if surely(isinstance(states, (list, tuple))) else unknown(
            "states"
        )


class SimpleRNNCell(_Cell): ...


class LSTMCell(_Cell):
    _gates, _states = 4, 2


class GRUCell(_Cell):
    _gates = 3

    def __init__(self, units, activation=None, *, reset_after=True, **options):
        super().__init__(units, **options)
        self._biases = 2 if reset_after else 1


class StackedRNNCells(BuiltIn):
    def __init__(self, cells, **options):
        super().__init__(**options)
        self.cells, self.state_size = cells, unknown("the states of several cells")

    def call(self, inputs, states):
        for cell in self.cells:
            inputs, _ = cell(inputs, _initial_states(cell, inputs))
        return inputs, unknown("the states of several cells")


def _state_sizes(cell):
    sizes = cell.state_size
    return [sizes] if surely(isinstance(sizes, int)) else list(sizes)


def _initial_states(cell, inputs):
    if native.overrides(cell, "get_initial_state"):
        return unknown("the states that a cell starts from")
    return [ops.zeros((inputs.shape[0], size)) for size in _state_sizes(cell)]


class RNN(BuiltIn):
    _least_rank, _code, _checked_late = 3, "matmul", ("initial_state",)

    def __init__(
        self, cell, return_sequences=False, return_state=False, go_backwards=False, stateful=False, **options
    ):
        super().__init__(**options)
        self.cell = StackedRNNCells(cell) if surely(isinstance(cell, (list, tuple))) else cell
        self.return_sequences, self.return_state, self.stateful = return_sequences, return_state, stateful

    def build(self, sequences_shape):
        self._built_for = ((0, sequences_shape[0]),) if surely(self.stateful) else ()

    def reset_states(self):
        pass

    reset_state = reset_states

    def call(self, sequences, initial_state=None, constants=None):
        step = native.step(sequences)
        if initial_state is None:
            states = _initial_states(self.cell, step)
        else:
            states = [initial_state] if native.is_one_tensor(initial_state) else list(initial_state)
        output, after = self.cell(step, states)
        return self._result(sequences, output, after)

    def _result(self, sequences, output, states):
        if self.return_sequences:
            output = native.over_time(output, sequences)
        if not self.return_state:
            return output
        return (output, states) if native.is_one_tensor(states) else (output, *states)


class _Recurrent(RNN):
    _rank = 3

    def __init__(self, units, activation=None, *, use_bias=True, reset_after=True, **options):
        extra = {"reset_after": reset_after} if self._cell is GRUCell else {}
        super().__init__(self._cell(units, use_bias=use_bias, **extra), **options)
        self.units, self._widths = units, [units] * self._cell._states

    def build(self, sequences_shape):
        super().build(sequences_shape)
        self._built_for += ((-1, sequences_shape[-1]),)
        self.cell.build(sequences_shape)

    def call(self, sequences, initial_state=None):
        native.require_states(initial_state, self._widths, self)
        output = native.shaped(sequences, (sequences.shape[0], self.units))
        return self._result(sequences, output, [output for _ in self._widths])


class SimpleRNN(_Recurrent):
    _cell = SimpleRNNCell


class LSTM(_Recurrent):
    _cell = LSTMCell


class GRU(_Recurrent):
    _cell = GRUCell


class _ConvLSTM(RNN):
    _code = "conv"

    def __init__(
        self, filters, kernel_size, strides=1, padding="valid", data_format=None, dilation_rate=1, **options
    ):
        self.use_bias = options.pop("use_bias", True)
        super().__init__(None, **options)
        self.filters, self.kernel_size = filters, per_axis(kernel_size, self._rank - 3)
        self.data_format = data_format or config.image_data_format()
        self._sliding = strides, padding, self.data_format, dilation_rate

    def build(self, sequences_shape):
        axis = -1 if self.data_format == "channels_last" else 2
        self._built_for = ((axis, sequences_shape[axis]),)
        self.kernel = native.weight(self, (*self.kernel_size, sequences_shape[axis], 4 * self.filters))
        self.recurrent_kernel = native.weight(self, (*self.kernel_size, self.filters, 4 * self.filters))
        self.bias = native.weight(self, (4 * self.filters,)) if self.use_bias else None

    def call(self, sequences, initial_state=None):
        gate = native.shaped(self.kernel, (*self.kernel.shape[:-1], self.filters))
        output = native.conv2d(native.step(sequences), gate, *self._sliding, 1)
        return self._result(sequences, output, [output, output])


class ConvLSTM1D(_ConvLSTM):
    _rank = 4


class ConvLSTM2D(_ConvLSTM):
    _rank = 5


class ConvLSTM3D(_ConvLSTM):
    _rank = 6


class Bidirectional(BuiltIn):
    _least_rank, _checked_late = 3, ("initial_state",)

    def __init__(self, layer, merge_mode="concat", weights=None, backward_layer=None, **options):
        super().__init__(**options)
        self.forward_layer = native.unbuilt_copy(layer)
        self.backward_layer = native.unbuilt_copy(layer) if backward_layer is None else backward_layer
        self.merge_mode, self.return_state = merge_mode, layer.return_state
        self.return_sequences = layer.return_sequences

    def call(self, sequences, initial_state=None):
        starts = None, None
        if initial_state is not None and not native.is_one_tensor(initial_state):
            half = len(initial_state) // 2
            starts = initial_state[:half], initial_state[half:]
        forward = self.forward_layer(sequences, initial_state=starts[0])
        backward = self.backward_layer(sequences, initial_state=starts[1])
        if not self.return_state:
            return self._merged(forward, backward)
        merged = self._merged(forward[0], backward[0])
        return (*(merged if self.merge_mode is None else (merged,)), *forward[1:], *backward[1:])

    def _merged(self, forward, backward):
        if self.merge_mode is None:
            return forward, backward
        if native.has_failed(forward):
            return forward
        return (
            native.concatenate((forward, backward), -1) if self.merge_mode == "concat" else forward + backward
        )


class Wrapper(Layer):
    def __init__(self, layer, **options):
        super().__init__(**options)
        self.layer = layer


class TimeDistributed(Wrapper):
    _takes_one_tensor, _least_rank = True, 3

    def call(self, inputs):
        return native.over_time(self.layer(native.step(inputs)), inputs)


class SpectralNormalization(Wrapper):
    def __init__(self, layer, power_iterations=1, **options):
        super().__init__(layer, **options)
        self.vector_u = unknown("the state of spectral normalisation")

    def call(self, inputs):
        return self.layer(inputs)


class MultiHeadAttention(BuiltIn):
    _takes_one_tensor, _checked_late, _code = False, ("attention_mask",), "matmul"

    def __init__(
        self, num_heads, key_dim, value_dim=None, dropout=0.0, use_bias=True, output_shape=None, **options
    ):
        self.attention_axes = options.pop("attention_axes", None)
        super().__init__(**options)
        self.num_heads, self.key_dim, self.value_dim = num_heads, key_dim, value_dim or key_dim
        self.use_bias, self._output_shape, self._shared_heads = use_bias, output_shape, num_heads

    def build(self, query_shape, value_shape, key_shape=None):
        self._widths = query_shape[-1], (value_shape if key_shape is None else key_shape)[-1], value_shape[-1]
        self._last = (query_shape[-1],) if self._output_shape is None else per_axis(self._output_shape, 1)
        self._project((self._widths[0],), (self.num_heads, self.key_dim))
        self._project((self._widths[1],), (self._shared_heads, self.key_dim))
        self._project((self._widths[2],), (self._shared_heads, self.value_dim))
        self._project((self.num_heads, self.value_dim), self._last)

    def _project(self, inputs, outputs):
        native.weight(self, (*inputs, *outputs))
        if self.use_bias:
            native.weight(self, outputs)

    def call(self, query, value, key=None, attention_mask=None, return_attention_scores=False, **masks):
        key = value if key is None else key
        is_plain = self.attention_axes is None
        scores = native.attend(query, key, value, self.num_heads, attention_mask if is_plain else None)
        output = (
            scores
            if native.has_failed(scores)
            else native.attended(query, key, value, self._widths, self._last)
        )
        if not return_attention_scores:
            return output
        return output, scores if is_plain else unknown("scores over some of the axes")


class GroupQueryAttention(MultiHeadAttention):
    def __init__(self, head_dim, num_query_heads, num_key_value_heads, dropout=0.0, use_bias=True, **options):
        super().__init__(num_query_heads, head_dim, use_bias=use_bias, **options)
        self._shared_heads = num_key_value_heads


GroupedQueryAttention = GroupQueryAttention


class Attention(BuiltIn):
    _takes_one_tensor = False

    def __init__(self, use_scale=False, score_mode="dot", **options):
        super().__init__(**options)
        self.use_scale, self.score_mode = use_scale, score_mode

    def build(self, input_shape):
        for is_used in (self.use_scale, self.score_mode == "concat"):
            if is_used:
                native.weight(self, ())

    def call(self, inputs, return_attention_scores=False, use_causal_mask=False):
        native.require_list(self, inputs)
        query, value = inputs[0], inputs[1]
        scores = self._scores(query, inputs[2] if len(inputs) > 2 else value)
        output = ops.matmul(scores, value)
        return (output, scores) if return_attention_scores else output

    def _scores(self, query, key):
        if self.score_mode == "dot":
            return ops.matmul(query, ops.swapaxes(key, -1, -2))
        return ops.sum(ops.expand_dims(query, -2) + ops.expand_dims(key, -3), -1)


class AdditiveAttention(Attention):
    def __init__(self, use_scale=True, **options):
        super().__init__(use_scale, "additive", **options)

    def build(self, input_shape):
        if self.use_scale:
            native.weight(self, (input_shape[0][-1],))
