"""Holding an environment to the space that it declares."""

import numpy as np
from _shapecheck import require, surely

from .. import _results, spaces


def check_env(env, *args, **kwargs):
    require_member(_results.observation_of(env.reset()), env.observation_space, "reset")
    require_member(env.step(env.action_space.sample())[0], env.observation_space, "step")


def require_member(observation, space, method):
    if surely(isinstance(space, spaces.Dict)) and surely(isinstance(observation, dict)):
        for key, part in space.items():
            require_member(observation.get(key), part, method)
    elif surely(isinstance(space, spaces.Tuple)) and surely(isinstance(observation, tuple)):
        for member, part in zip(observation, space):
            require_member(member, part, method)
    elif surely(isinstance(observation, np.ndarray)) and surely(isinstance(space.shape, tuple)):
        require(
            observation.shape == space.shape,
            "contract",
            "{} returns an observation of shape {}, but the observation space declares {}",
            method,
            observation,
            space.shape,
        )
    return observation
