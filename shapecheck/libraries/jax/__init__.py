"""JAX. `jax.numpy` borrows NumPy's bindings wherever the two agree."""

from . import (  # noqa: F401 (importing a module fills its tables)
    control,
    convolution,
    derivatives,
    indexing,
    lax,
    mapping,
    nn,
    random,
    scattering,
    system,
    tree_util,
    weights,
)

# These come last: they borrow from NumPy only what is still missing, and then tighten it.
from . import numpy, scipy, strictness  # noqa: F401  # isort: skip
