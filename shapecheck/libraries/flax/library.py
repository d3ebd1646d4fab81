"""The tables of Flax."""

from ..binding import Table
from ..jax.library import JAX, borrow

kernels = Table(JAX, "flax._shapecheck")
machinery = Table(None, "flax._shapecheck")
linen = Table(None, "flax.linen")
nnx = Table(None, "flax.nnx")

_ACTIVATIONS = """
    celu elu gelu glu hard_sigmoid hard_silu hard_swish hard_tanh leaky_relu log_sigmoid log_softmax logsumexp
    one_hot relu relu6 selu sigmoid silu soft_sign softmax softplus standardize swish tanh
"""
borrow(Table(JAX, "flax.linen", "flax.linen.activation", "flax.nnx"), "jax.nn", _ACTIVATIONS.split())
borrow(Table(JAX, "flax.nnx"), "jax.nn", ["identity"])
