import jax.numpy as jnp
from _shapecheck import unknown

from flax._recurrent import both_ways, unrolled
from flax.nnx.module import Module

from .linear import Linear


class RNNCellBase(Module):
    pass


class _Cell(RNNCellBase):
    num_feature_axes = 1
    _gates = 1
    _has_input_bias = True

    def __init__(self, in_features, hidden_features, *, dtype=None, param_dtype=jnp.float32, rngs, **options):
        self.in_features = in_features
        self.hidden_features = hidden_features
        self.dtype = dtype
        self.param_dtype = param_dtype
        self._project("dense_i", "dense_h")

    def _project(self, of_input, of_hidden):
        width, has_bias = self._gates * self.hidden_features, self._has_input_bias
        options = {"dtype": self.dtype, "param_dtype": self.param_dtype, "rngs": None}
        setattr(self, of_input, Linear(self.in_features, width, use_bias=has_bias, **options))
        setattr(self, of_hidden, Linear(self.hidden_features, width, use_bias=not has_bias, **options))

    def _gate(self, inputs, hidden):
        return (self.dense_i(inputs) + self.dense_h(hidden))[..., : self.hidden_features]

    def initialize_carry(self, input_shape, rngs=None, carry_init=None):
        return jnp.zeros(input_shape[:-1] + (self.hidden_features,), self.param_dtype)


class SimpleCell(_Cell):
    def __call__(self, carry, inputs):
        hidden = self._gate(inputs, carry)
        return hidden, hidden


class GRUCell(_Cell):
    _gates = 3

    def __call__(self, carry, inputs):
        hidden = self._gate(inputs, carry) * carry
        return hidden, hidden


class OptimizedLSTMCell(_Cell):
    _gates = 4
    _has_input_bias = False

    def __call__(self, carry, inputs):
        cell, hidden = carry
        cell = self._gate(inputs, hidden) * cell
        return (cell, cell), cell

    def initialize_carry(self, input_shape, rngs=None, carry_init=None):
        return (super().initialize_carry(input_shape),) * 2


class LSTMCell(OptimizedLSTMCell):
    _gates = 1

    def _project(self, of_input, of_hidden):
        for names in (("ii", "hi"), ("if_", "hf"), ("ig", "hg"), ("io", "ho")):
            super()._project(*names)

    def _gate(self, inputs, hidden):
        return self.ii(inputs) + self.hi(hidden)


class RNN(Module):
    def __init__(self, cell, *, time_major=False, return_carry=False, **options):
        self.cell = cell
        self.time_major = time_major
        self.return_carry = return_carry
        self.rngs = unknown("a stream of keys")

    def __call__(self, inputs, **options):
        return unrolled(self, inputs, lambda shape: self.cell.initialize_carry(shape, self.rngs), **options)


class Bidirectional(Module):
    def __init__(
        self, forward_rnn, backward_rnn, *, merge_fn=None, time_major=False, return_carry=False, rngs=True
    ):
        self.forward_rnn = forward_rnn
        self.backward_rnn = backward_rnn
        self.merge_fn = merge_fn
        self.time_major = time_major
        self.return_carry = return_carry

    def __call__(self, inputs, **options):
        return both_ways(self, inputs, **options)
