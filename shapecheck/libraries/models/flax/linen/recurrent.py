"""Recurrent cells. A cell takes its width from the carry that it is given."""

import jax
import jax.numpy as jnp

from flax._recurrent import both_ways, unrolled

from .linear import Conv, Dense, _zeros, default_kernel_init
from .module import Module, compact, nowrap


class RNNCellBase(Module):
    pass


class _Cell(RNNCellBase):
    num_feature_axes = 1

    @nowrap
    def initialize_carry(self, rng, input_shape):
        return jnp.zeros(input_shape[:-1] + (self.features,), self.param_dtype)

    def _gates(self, inputs, hidden, gates, input_bias, hidden_bias):
        """The sum of the two projections of a gate. The gates that have a bias on each side are given."""
        options = {"dtype": self.dtype, "param_dtype": self.param_dtype}
        for gate in gates:
            own = Dense(hidden.shape[-1], gate in input_bias, name=f"i{gate}", **options)(inputs)
            recurrent = Dense(hidden.shape[-1], gate in hidden_bias, name=f"h{gate}", **options)(hidden)
            total = own + recurrent
        return total


class SimpleCell(_Cell):
    features: int
    activation_fn: object = jnp.tanh
    kernel_init: object = default_kernel_init
    recurrent_kernel_init: object = default_kernel_init
    bias_init: object = _zeros
    dtype: object = None
    param_dtype: object = jnp.float32
    carry_init: object = _zeros
    residual: bool = False

    @compact
    def __call__(self, carry, inputs):
        hidden = self._gates(inputs, carry, [""], [""], [])
        hidden = self.activation_fn(hidden + carry if self.residual else hidden)
        return hidden, hidden


class _GatedCell(_Cell):
    features: int
    gate_fn: object = jax.nn.sigmoid
    activation_fn: object = jnp.tanh
    kernel_init: object = default_kernel_init
    recurrent_kernel_init: object = default_kernel_init
    bias_init: object = _zeros
    dtype: object = None
    param_dtype: object = jnp.float32
    carry_init: object = _zeros


class GRUCell(_GatedCell):
    @compact
    def __call__(self, carry, inputs):
        hidden = self._gates(inputs, carry, "rzn", "rzn", "n") * carry
        return hidden, hidden


class MGUCell(_Cell):
    features: int
    gate_fn: object = jax.nn.sigmoid
    activation_fn: object = jnp.tanh
    kernel_init: object = default_kernel_init
    recurrent_kernel_init: object = default_kernel_init
    forget_bias_init: object = _zeros
    activation_bias_init: object = _zeros
    dtype: object = None
    param_dtype: object = jnp.float32
    carry_init: object = _zeros
    reset_gate: bool = True

    @compact
    def __call__(self, carry, inputs):
        hidden = self._gates(inputs, carry, "fn", "fn", "n" if self.reset_gate else "") * carry
        return hidden, hidden


class LSTMCell(_GatedCell):
    @nowrap
    def initialize_carry(self, rng, input_shape):
        return (super().initialize_carry(rng, input_shape),) * 2

    @compact
    def __call__(self, carry, inputs):
        cell, hidden = carry
        cell = self._gates(inputs, hidden, "ifgo", "", "ifgo") * cell
        return (cell, cell), cell


class OptimizedLSTMCell(LSTMCell):
    pass


class ConvLSTMCell(_Cell):
    features: int
    kernel_size: object
    strides: object = None
    padding: object = "SAME"
    use_bias: bool = True
    dtype: object = None
    param_dtype: object = jnp.float32
    carry_init: object = _zeros

    @property
    def num_feature_axes(self):
        return len(self.kernel_size) + 1

    @nowrap
    def initialize_carry(self, rng, input_shape):
        return (super().initialize_carry(rng, input_shape),) * 2

    @compact
    def __call__(self, carry, inputs):
        cell, hidden = carry
        window = 4 * self.features, self.kernel_size, self.strides, self.padding
        options = {"use_bias": self.use_bias, "dtype": self.dtype, "param_dtype": self.param_dtype}
        gates = Conv(*window, name="ih", **options)(inputs) + Conv(*window, name="hh", **options)(hidden)
        cell = gates[..., : self.features] * cell
        return (cell, cell), cell


class RNN(Module):
    cell: object
    time_major: bool = False
    return_carry: bool = False
    reverse: bool = False
    keep_order: bool = False
    unroll: int = 1
    variable_axes: object = None
    variable_broadcast: object = "params"
    variable_carry: object = False
    split_rngs: object = None

    def __call__(self, inputs, **options):
        def initial(shape):
            return self.cell.initialize_carry(jax.random.key(0), shape)

        return unrolled(self, inputs, initial, **options)


class Bidirectional(Module):
    forward_rnn: object
    backward_rnn: object
    merge_fn: object = None
    time_major: bool = False
    return_carry: bool = False

    def __call__(self, inputs, **options):
        return both_ways(self, inputs, **options)
