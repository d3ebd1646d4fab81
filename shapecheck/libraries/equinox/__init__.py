"""Equinox: modules as pytrees, filters, and the layers' rules. Its classes are under `models/equinox`."""

from . import layers, modules, transforms, trees  # noqa: F401 (importing a module fills its tables)
