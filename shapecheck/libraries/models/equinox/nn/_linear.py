"""Layers over one vector."""

import jax
import jax.numpy as jnp
from jax._shapecheck import dropout, held, is_surely, of_rank, same_shape
from jax._shapecheck import weight as parameter

from equinox._module import Module, field
from equinox._shapecheck import example, linear


def _width(features):
    return 1 if is_surely(features, str) else features


def _apply(weight, bias, shape, x):
    return linear(x, held(weight, shape), None if bias is None else held(bias, shape[:1]))


class Linear(Module):
    weight: object
    bias: object
    in_features: int = field(static=True)
    out_features: int = field(static=True)
    use_bias: bool = field(static=True)

    _expects = ("in_features", "input features")

    def __init__(self, in_features, out_features, use_bias=True, dtype=None, *, key):
        self.weight = parameter((_width(out_features), _width(in_features)), dtype)
        self.bias = parameter((_width(out_features),), dtype) if use_bias else None
        self.in_features = in_features
        self.out_features = out_features
        self.use_bias = use_bias

    def __call__(self, x, *, key=None):
        if is_surely(self.in_features, str):
            x = example(x, 0, "matmul")[None]
        x = _apply(self.weight, self.bias, (_width(self.out_features), _width(self.in_features)), x)
        return example(x, 1, "matmul").squeeze(0) if is_surely(self.out_features, str) else x


class Identity(Module):
    def __init__(self, *args, **kwargs):
        pass

    def __call__(self, x, *, key=None):
        return x


class MLP(Module):
    layers: tuple
    activation: object
    final_activation: object
    in_size: int = field(static=True)
    out_size: int = field(static=True)
    width_size: int = field(static=True)
    depth: int = field(static=True)

    def __init__(
        self,
        in_size,
        out_size,
        width_size,
        depth,
        activation=jax.nn.relu,
        final_activation=jax.nn.identity,
        use_bias=True,
        use_final_bias=True,
        dtype=None,
        *,
        scan=False,
        key,
    ):
        if depth == 0:
            self.layers = (Linear(in_size, out_size, use_final_bias, dtype, key=key),)
        else:
            first = Linear(in_size, width_size, use_bias, dtype, key=key)
            hidden = [Linear(width_size, width_size, use_bias, dtype, key=key) for _ in range(depth - 1)]
            self.layers = (first, *hidden, Linear(width_size, out_size, use_final_bias, dtype, key=key))
        self.activation = activation
        self.final_activation = final_activation
        self.in_size = in_size
        self.out_size = out_size
        self.width_size = width_size
        self.depth = depth

    def __call__(self, x, *, key=None):
        # The activations are mapped over the features one by one, so they change no shape.
        for layer in self.layers:
            x = layer(x)
        return x


class Embedding(Module):
    num_embeddings: int = field(static=True)
    embedding_size: int = field(static=True)
    weight: object

    def __init__(self, num_embeddings=None, embedding_size=None, weight=None, dtype=None, *, key=None):
        if weight is not None:
            weight = of_rank(weight, 2, "layer", "an embedding needs a matrix, but gets {}")
        self.num_embeddings = weight.shape[0] if num_embeddings is None else num_embeddings
        self.embedding_size = weight.shape[1] if embedding_size is None else embedding_size
        self.weight = parameter((self.num_embeddings, self.embedding_size), dtype)
        if weight is not None:
            self.weight = same_shape(
                weight, self.weight, "layer", "the weight has shape {}, but should be {}"
            )

    def __call__(self, x, *, key=None):
        return held(self.weight, (self.num_embeddings, self.embedding_size))[example(x, 0, "index")]


class Dropout(Module):
    p: float
    inference: bool

    def __init__(self, p=0.5, inference=False, *, deterministic=None):
        self.p = p
        self.inference = inference if deterministic is None else deterministic

    @property
    def deterministic(self):
        return self.inference

    def __call__(self, x, *, key=None, inference=None, deterministic=None):
        return dropout(x)


class PReLU(Module):
    negative_slope: object

    def __init__(self, init_alpha=0.25):
        self.negative_slope = parameter(jnp.shape(init_alpha))

    def __call__(self, x):
        return x * self.negative_slope


class _Cell(Module):
    weight_ih: object
    weight_hh: object
    bias: object
    input_size: int = field(static=True)
    hidden_size: int = field(static=True)
    use_bias: bool = field(static=True)

    _expects = ("input_size", "input features")

    def __init__(self, input_size, hidden_size, use_bias=True, dtype=None, *, key):
        width = self._gates * hidden_size
        self.weight_ih = parameter((width, input_size), dtype)
        self.weight_hh = parameter((width, hidden_size), dtype)
        self.bias = parameter((width,), dtype) if use_bias else None
        self.input_size = input_size
        self.hidden_size = hidden_size
        self.use_bias = use_bias

    def _gate(self, input, hidden):
        width = self._gates * self.hidden_size
        own = _apply(self.weight_ih, self.bias, (width, self.input_size), input)
        recurrent = _apply(self.weight_hh, self.bias, (width, self.hidden_size), hidden)
        return (own + recurrent)[: self.hidden_size]


class GRUCell(_Cell):
    bias_n: object

    _gates = 3

    def __init__(self, input_size, hidden_size, use_bias=True, dtype=None, *, key):
        super().__init__(input_size, hidden_size, use_bias, dtype, key=key)
        self.bias_n = parameter((hidden_size,), dtype) if use_bias else None

    def __call__(self, input, hidden, *, key=None):
        return self._gate(input, hidden) * hidden


class LSTMCell(_Cell):
    _gates = 4

    def __call__(self, input, hidden, *, key=None):
        state, cell = hidden
        cell = self._gate(input, state) * cell
        return cell, cell
