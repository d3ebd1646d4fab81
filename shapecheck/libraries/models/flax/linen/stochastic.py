from jax._shapecheck import dropout

from .module import Module


class Dropout(Module):
    rate: float
    broadcast_dims: object = ()
    deterministic: object = None
    rng_collection: str = "dropout"

    def __call__(self, inputs, deterministic=None, rng=None):
        return dropout(inputs)
