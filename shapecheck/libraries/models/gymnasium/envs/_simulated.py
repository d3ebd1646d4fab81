"""The built-in environments: any member of the observation space may come of an action that fits."""

import math

import numpy as np
from _shapecheck import data, require, surely, unknown

from .._protocol import IS_GYM, started, stepped
from ..core import Env
from ..spaces import Discrete


class Simulated(Env):
    spec = data()

    def __init__(self, observation_space, action_space):
        self.observation_space, self.action_space = observation_space, action_space

    def __getattr__(self, name):
        return data()

    env = property(lambda self: self)  # programs reach through the wrappers that `make` adds

    def reset(self, *, seed=None, options=None, return_info=False):
        return started(self._observation(), return_info)

    def step(self, action):
        if surely(hasattr(action, "ndim")):
            self._check(action)
        return stepped(self._observation(), data(float), data(bool), data(bool))

    def render(self, mode=None, **options):
        is_picture = surely("rgb_array" in (mode, self.render_mode))
        return np.empty((data(int), data(int), 3), np.uint8) if is_picture else data()

    def _observation(self):
        space = self.observation_space
        if isinstance(space, Discrete):
            return int(space.sample())
        # Old versions of gym return float64 from a float32 box.
        is_vague = IS_GYM and space.dtype == np.float32
        return np.empty(space.shape, unknown("the dtype of an observation")) if is_vague else space.sample()

    def _check(self, action):
        if not isinstance(self.action_space, Discrete):
            self._require(action.ndim > 0, action)
            if surely(action.ndim > 0):
                self._require(len(action) >= self.action_space.shape[0], action)
        elif surely(isinstance(action, np.ndarray)):
            self._require(action.ndim == 0, action)
        else:
            self._require(math.prod(action.shape) == 1, action)

    def _require(self, fits, action):
        shape = self.action_space.shape
        require(fits, "contract", "step takes an action of shape {}, but gets {}", shape, action)


class Pendulum(Simulated):
    def step(self, action):
        """An action with an axis too many passes that axis on to the state."""
        result = super().step(action)
        if surely(isinstance(action, np.ndarray)) and surely(action.ndim == 2):
            shape = (3, action.shape[1])
            return stepped(np.empty(shape, np.float32), np.empty(shape[1:]), data(bool), data(bool))
        return result


class MuJoCo(Simulated):
    def _check(self, action):
        if not IS_GYM:  # where early versions broadcast it
            self._require(action.shape == self.action_space.shape, action)


class Atari(Simulated):
    def _check(self, action):
        self._require(math.prod(action.shape) == 1, action)
