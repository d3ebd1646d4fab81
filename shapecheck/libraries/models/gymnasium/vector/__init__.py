"""Vector environments. The first of their environments stands for them all."""

import numpy as np
from _shapecheck import data, require, surely, unknown

from .. import _results
from .._protocol import started, stepped
from ..core import Env, Wrapper
from ..envs import registration
from ..spaces import Dict, Tuple
from ..utils.env_checker import require_member
from .utils import batch_space


class VectorEnv(Env):
    closed = False
    is_vector_env = True

    def __init__(self, num_envs=None, observation_space=None, action_space=None):
        if num_envs is not None:
            self.num_envs = num_envs
            self.single_observation_space, self.single_action_space = observation_space, action_space
            self.observation_space = batch_space(observation_space, num_envs)
            self.action_space = batch_space(action_space, num_envs)

    def close(self, **kwargs):
        pass


class SyncVectorEnv(VectorEnv):
    def __init__(self, env_fns, *args, observation_mode="same", **options):
        self.env_fns = list(env_fns)
        self._first = first = self.env_fns[0]()
        self.envs = [first] * len(self.env_fns)
        is_alike = surely(observation_mode == "same") and not args and "observation_space" not in options
        space = first.observation_space if is_alike else unknown("observation spaces that differ")
        super().__init__(len(self.env_fns), space, first.action_space)

    def __getattr__(self, name):
        return data()

    def reset(self, *, seed=None, options=None, return_info=False):
        require_member(_results.observation_of(self._first.reset()), self.single_observation_space, "reset")
        return started(self.observation_space.sample(), return_info)

    def step(self, actions):
        result = self._first.step(self._first_of(actions, self.single_action_space))
        require_member(result[0], self.single_observation_space, "step")
        count = self.num_envs
        return stepped(
            self.observation_space.sample(), np.empty(count), np.empty(count, bool), np.empty(count, bool)
        )

    def _first_of(self, actions, space):
        if surely(isinstance(space, Dict)):
            return {key: self._first_of(actions[key], part) for key, part in space.items()}
        if surely(isinstance(space, Tuple)):
            return tuple(self._first_of(member, part) for member, part in zip(actions, space))
        if surely(hasattr(actions, "ndim")):
            message = "{} environments need an action each, but get actions of shape {}"
            require(
                actions.ndim > 0 and len(actions) == self.num_envs,
                "contract",
                message,
                self.num_envs,
                actions,
            )
            if not surely(actions.ndim > 0):
                return unknown("an action")
        return actions[0]

    def step_async(self, actions):
        self._actions = actions

    def step_wait(self, timeout=None):
        return self.step(self._actions)

    def call(self, name, *args, **kwargs):
        found = getattr(self._first, name)
        return (found(*args, **kwargs) if callable(found) else found,) * self.num_envs

    get_attr = call

    def set_attr(self, name, values):
        is_each = isinstance(values, list | tuple)
        self._first.set_wrapper_attr(name, unknown("a value for each environment") if is_each else values)


class AsyncVectorEnv(SyncVectorEnv): ...


class VectorWrapper(Wrapper, VectorEnv):
    def close(self, **kwargs):
        pass


VectorEnvWrapper = VectorWrapper


class VectorObservationWrapper(VectorWrapper):
    def reset(self, **kwargs):
        return _results.after_reset(self.env.reset(**kwargs), self.observations)

    def step(self, actions):
        return _results.after_step(self.env.step(actions), 0, self.observations)


class VectorActionWrapper(VectorWrapper):
    def step(self, actions):
        return self.env.step(self.actions(actions))


class VectorRewardWrapper(VectorWrapper):
    def step(self, actions):
        return _results.after_step(self.env.step(actions), 1, self.rewards)


def make(id, num_envs=1, asynchronous=True, wrappers=None, **options):
    """What `make_vec` was before gymnasium 1."""
    return registration.make_vec(
        id, num_envs, wrappers=[wrappers] if callable(wrappers) else wrappers, **options
    )
