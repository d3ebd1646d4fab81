"""Equinox. Its filters and transformations are bound natively."""

from . import nn  # noqa: F401
from ._module import Module, Partial, field, static_field  # noqa: F401
