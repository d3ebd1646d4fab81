import jax.numpy as jnp

from flax._shapecheck import parameter

from .module import Module


class PReLU(Module):
    param_dtype: object = jnp.float32
    negative_slope_init: float = 0.01

    def __call__(self, inputs):
        parameter(inputs, self, "negative_slope", jnp.shape(self.negative_slope_init), self.param_dtype)
        return jnp.abs(inputs)
