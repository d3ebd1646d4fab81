"""Making environments by name."""

import importlib

from _shapecheck import data, known, surely, unknown

from .. import _results
from ..core import Wrapper
from ..utils.env_checker import require_member
from ..vector import SyncVectorEnv
from ._catalogue import built_in

_registered = {}  # by id: the entry point, and its arguments
_OF_MAKE = (
    "max_episode_steps",
    "disable_env_checker",
    "apply_api_compatibility",
    "autoreset",
    "new_step_api",
)


def register(id, entry_point=None, *args, kwargs=None, additional_wrappers=(), **options):
    if known(id):
        _registered[id] = (
            unknown("wrappers in a registration") if additional_wrappers else entry_point,
            kwargs,
        )


def register_envs(module):
    pass


def make(id, **options):
    if not (known(id) and isinstance(id, str)):
        return unknown("an environment whose name is not known")
    package, _, name = id.rpartition(":")
    if package:
        importlib.import_module(package)
    given = {key: value for key, value in options.items() if key not in _OF_MAKE}
    if options.get("apply_api_compatibility") or options.get("new_step_api"):
        return unknown("an environment that is adapted to another version")
    if name not in _registered:
        return built_in(name, given)
    entry_point, defaults = _registered[name]
    if surely(isinstance(entry_point, str)):
        module, _, cls = entry_point.partition(":")
        entry_point = getattr(importlib.import_module(module), cls)
    env = entry_point(**{**(defaults or {}), **given})
    return _Made(env) if options.get("disable_env_checker") else _Checked(env)


def make_vec(id, num_envs=1, vectorization_mode=None, vector_kwargs=None, wrappers=None, **options):
    def make_one():
        env = make(id, **options)
        for wrapper in wrappers or ():
            env = wrapper(env)
        return env

    return SyncVectorEnv([make_one] * num_envs)


class _Made(Wrapper):
    spec = data()


class _Checked(_Made):
    """`make` checks the first observations against their space."""

    def reset(self, *args, **kwargs):
        result = self.env.reset(*args, **kwargs)
        require_member(_results.observation_of(result), self.observation_space, "reset")
        return result

    def step(self, action):
        result = self.env.step(action)
        require_member(result[0], self.observation_space, "step")
        return result
