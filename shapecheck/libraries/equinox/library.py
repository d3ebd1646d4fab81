"""The tables of Equinox."""

from ..binding import Table
from ..jax.library import JAX

eqx = Table(None, "equinox")
kernels = Table(JAX, "equinox._shapecheck")
machinery = Table(None, "equinox._shapecheck")
