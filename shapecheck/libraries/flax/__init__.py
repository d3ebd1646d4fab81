"""Flax: the layers' rules, linen's scopes and NNX's graphs. Its classes are under `models/flax`."""

from . import (  # noqa: F401 (importing a module fills its tables)
    attention,
    graphs,
    layers,
    lifting,
    modules,
    states,
    transforms,
    windows,
)
