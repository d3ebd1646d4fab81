from jax.nn.initializers import *  # noqa: F403
from jax.nn.initializers import ones, zeros


def zeros_init():
    return zeros


def ones_init():
    return ones
