"""Environments, and the bases of wrappers."""

import numpy as np
from _shapecheck import data, unknown

from . import _results


class Env:
    metadata = reward_range = data()
    render_mode = spec = None
    np_random = _np_random = np.random.default_rng()

    def __class_getitem__(cls, item):
        return cls

    def reset(self, *, seed=None, options=None, return_info=False):
        pass

    def step(self, action):
        return unknown("an environment with no step method")

    def render(self, *args, **kwargs):
        return data()

    seed = render

    def close(self):
        pass

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        pass

    unwrapped = property(lambda self: self)
    np_random_seed = property(lambda self: data(int))

    def has_wrapper_attr(self, name):
        return hasattr(self, name)

    def get_wrapper_attr(self, name):
        return getattr(self, name)

    def set_wrapper_attr(self, name, value, *, force=True):
        setattr(self, name, value)


class Wrapper(Env):
    """What it does not have is looked up in the environment, as it was before gymnasium 1."""

    def __init__(self, env, new_step_api=False):
        self.env = env

    def __getattr__(self, name):
        if name == "env":
            raise AttributeError(name)
        return getattr(self.env, name)

    def reset(self, *args, **kwargs):
        return self.env.reset(*args, **kwargs)

    def step(self, action):
        return self.env.step(action)

    def render(self, *args, **kwargs):
        return self.env.render(*args, **kwargs)

    def close(self):
        return self.env.close()

    unwrapped = property(lambda self: self.env.unwrapped)
    render_mode = property(lambda self: self.env.render_mode)
    spec = property(lambda self: self.env.spec)

    def set_wrapper_attr(self, name, value, *, force=True):
        if name in vars(self):
            setattr(self, name, value)
        else:
            self.env.set_wrapper_attr(name, value)


class ObservationWrapper(Wrapper):
    def reset(self, *args, **kwargs):
        return _results.after_reset(self.env.reset(*args, **kwargs), self.observation)

    def step(self, action):
        return _results.after_step(self.env.step(action), 0, self.observation)


class RewardWrapper(Wrapper):
    def step(self, action):
        return _results.after_step(self.env.step(action), 1, self.reward)


class ActionWrapper(Wrapper):
    def step(self, action):
        return self.env.step(self.action(action))
