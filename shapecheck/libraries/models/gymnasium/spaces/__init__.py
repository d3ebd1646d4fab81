"""Spaces. Their bounds are followed only as arrays of the right shape."""

import numpy as np
from _shapecheck import data, known, require, surely, unknown

from .utils import flatdim, flatten, flatten_space, unflatten  # noqa: F401


class Space:
    np_random = np.random.default_rng()
    is_np_flattenable = True
    _shape = dtype = None

    def __class_getitem__(cls, item):
        return cls

    def __init__(self, shape=None, dtype=None, seed=None):
        self._shape = None if shape is None else tuple(shape)
        self.dtype = None if dtype is None else np.dtype(dtype)

    @property
    def shape(self):
        return self._shape

    @shape.setter
    def shape(self, shape):
        self._shape = shape

    def sample(self, mask=None, probability=None):
        return np.empty(self.shape, self.dtype)

    def seed(self, seed=None):
        return data()

    def contains(self, x):
        return unknown("whether a value is in a space")

    __contains__ = __eq__ = __ne__ = contains

    def __hash__(self):
        return id(self)


class Box(Space):
    def __init__(self, low, high, shape=None, dtype=np.float32, seed=None):
        arrays = [bound for bound in (low, high) if surely(isinstance(bound, np.ndarray)) and bound.ndim]
        if shape is None and arrays:
            shape = arrays[0].shape
        elif shape is None:
            are_numbers = all(surely(isinstance(bound, int | float)) for bound in (low, high))
            shape = (1,) if are_numbers else unknown("a box whose bounds are not known")
        shape = tuple(int(length) for length in shape) if surely(isinstance(shape, tuple | list)) else shape
        for bound in arrays:
            require(
                bound.shape == shape, "contract", "a Box of shape {} has a bound of shape {}", shape, bound
            )
        self._shape, self.dtype = shape, np.dtype(dtype)
        self.low, self.high = np.empty(shape, dtype), np.empty(shape, dtype)

    bounded_below = bounded_above = property(lambda self: np.empty(self.shape, bool))

    def is_bounded(self, manner="both"):
        return data(bool)


class Discrete(Space):
    def __init__(self, n, seed=None, start=0, dtype=np.int64):
        self.n, self.start, self._shape, self.dtype = int(n), start, (), np.dtype(dtype)

    def sample(self, mask=None, probability=None):
        return self.np_random.integers(self.start, self.start + self.n)


class MultiDiscrete(Space):
    def __init__(self, nvec, dtype=np.int64, seed=None, start=None):
        self.nvec = np.array(nvec, dtype=dtype)
        self._shape, self.dtype = self.nvec.shape, np.dtype(dtype)
        self.start = np.empty(self._shape, dtype)

    def __len__(self):
        return len(self.nvec)

    def __getitem__(self, index):
        part = self.nvec[index]
        return MultiDiscrete(part, self.dtype) if part.ndim else Discrete(part)

    def __iter__(self):
        return (self[at] for at in range(len(self)))


class MultiBinary(Space):
    def __init__(self, n, seed=None):
        self.n, self.dtype = n, np.dtype(np.int8)
        self._shape = np.empty(n).shape


class Tuple(Space):
    def __init__(self, spaces, seed=None):
        self.spaces = tuple(spaces)

    def sample(self, mask=None, probability=None):
        return tuple(space.sample() for space in self.spaces)

    def __getitem__(self, index):
        return self.spaces[index]

    def __len__(self):
        return len(self.spaces)

    def __iter__(self):
        return iter(self.spaces)


class Dict(Space):
    def __init__(self, spaces=None, seed=None, sort_keys=True, **named):
        self.spaces = {} if spaces is None else dict(spaces)
        if surely(type(spaces) is dict) and sort_keys and known(list(spaces)):
            self.spaces = {key: spaces[key] for key in sorted(spaces)}
        self.spaces.update(named)

    def sample(self, mask=None, probability=None):
        return {key: space.sample() for key, space in self.spaces.items()}

    def __getitem__(self, key):
        return self.spaces[key]

    def __setitem__(self, key, space):
        self.spaces[key] = space

    def __len__(self):
        return len(self.spaces)

    def __iter__(self):
        return iter(self.spaces)

    def __getattr__(self, name):
        if name not in ("get", "items", "keys", "values"):
            raise AttributeError(name)
        return getattr(self.spaces, name)
