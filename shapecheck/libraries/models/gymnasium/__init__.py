"""gymnasium. `gym` runs these files too, so they import each other relatively."""

# ruff: noqa: F401
from .core import ActionWrapper, Env, ObservationWrapper, RewardWrapper, Wrapper
from .envs.registration import make, make_vec, register, register_envs
from .spaces import Space
