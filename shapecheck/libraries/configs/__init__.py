"""The native half of `_configs`, which the models of the config packages share."""

from . import fields, grammars  # noqa: F401 (importing a module fills its tables)
