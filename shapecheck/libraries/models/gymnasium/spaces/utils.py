"""Flattening spaces and their members."""

import math

import numpy as np
from _shapecheck import surely, unknown

from .. import spaces

_OTHER = "a kind of space that is not modelled"


def _parts(space):
    """The keys and subspaces of a space that has any."""
    if surely(isinstance(space, spaces.Dict)):
        return list(space.items())
    return list(enumerate(space)) if surely(isinstance(space, spaces.Tuple)) else None


def flatdim(space):
    if (parts := _parts(space)) is not None:
        return sum(flatdim(part) for _, part in parts)
    if surely(isinstance(space, spaces.Discrete)):
        return space.n
    if surely(isinstance(space, spaces.MultiDiscrete)):
        return int(space.nvec.sum())
    return (
        math.prod(space.shape)
        if surely(isinstance(space, spaces.Box | spaces.MultiBinary))
        else unknown(_OTHER)
    )


def flatten_space(space):
    if (parts := _parts(space)) is not None:
        dtype = np.result_type(*[flatten_space(part).dtype for _, part in parts])
        return spaces.Box(0, 1, (flatdim(space),), dtype) if surely(flatdim(space) >= 0) else unknown(_OTHER)
    return (
        spaces.Box(0, 1, (flatdim(space),), space.dtype)
        if surely(isinstance(space, spaces.Space))
        else unknown(_OTHER)
    )


def flatten(space, x):
    """A box's member keeps its own size, whatever the box declares."""
    if (parts := _parts(space)) is not None:
        return np.concatenate([flatten(part, x[key]) for key, part in parts])
    if surely(isinstance(space, spaces.Box | spaces.MultiBinary)):
        return np.asarray(x, dtype=space.dtype).flatten()
    return flatten_space(space).sample()


def unflatten(space, x):
    if surely(isinstance(space, spaces.Box | spaces.MultiBinary)):
        return np.asarray(x, dtype=space.dtype).reshape(space.shape)
    return space.sample()
