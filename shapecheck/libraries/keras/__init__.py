"""Keras 3. The layers and models are under `models/keras`; here are their machinery and the operations."""

from . import (  # noqa: F401 (importing a module fills its tables)
    backend,
    calls,
    feeding,
    graph,
    kernels,
    losses,
    nn,
    ops,
    weights,
)
