"""Stands for each submodule that an adapter lists among its `facets`."""

from . import *  # noqa: F403
