import jax.numpy as jnp
from _shapecheck import unknown
from jax._shapecheck import dropout, weight

from flax.nnx.module import Module
from flax.nnx.variablelib import Param


class Dropout(Module):
    def __init__(self, rate, *, broadcast_dims=(), deterministic=False, rng_collection="dropout", rngs=None):
        self.rate = rate
        self.broadcast_dims = broadcast_dims
        self.deterministic = deterministic
        self.rng_collection = rng_collection
        self.rngs = None if rngs is None else unknown("a stream of keys")

    def __call__(self, inputs, *, deterministic=None, rngs=None):
        return dropout(inputs)


class PReLU(Module):
    def __init__(self, negative_slope_init=0.01, *, param_dtype=jnp.float32, **options):
        self.negative_slope = Param(weight(jnp.shape(negative_slope_init), param_dtype))

    def __call__(self, inputs):
        return jnp.where(inputs >= 0, inputs, self.negative_slope * inputs)
