"""The standard wrappers, under their names before and since gymnasium 1."""

import numpy as np
from _shapecheck import data, require, surely, unknown

from .._protocol import IS_GYM
from ..core import ActionWrapper, ObservationWrapper, RewardWrapper, Wrapper
from ..spaces import Box, Dict, Tuple, flatten, flatten_space
from ..utils.env_checker import require_member
from ..vector.utils import batch_space


class _Keeping(Wrapper):
    """One that changes no shape."""

    def __init__(self, env, *args, **options):
        self.env = env


class TimeLimit(_Keeping):
    _max_episode_steps = _elapsed_steps = data(int)


class RecordEpisodeStatistics(_Keeping):
    episode_count = episode_lengths = episode_returns = length_queue = return_queue = time_queue = data()


class RecordVideo(_Keeping):
    start_recording = stop_recording = start_video_recorder = close_video_recorder = Wrapper.seed


class NormalizeReward(_Keeping):
    return_rms = update_running_mean = data()


Autoreset = AutoResetWrapper = ClipReward = DelayObservation = HumanRendering = _Keeping
MaxAndSkipObservation = Monitor = OrderEnforcing = PassiveEnvChecker = StickyAction = _Keeping


class TransformReward(RewardWrapper):
    def __init__(self, env, func=None, f=None):
        self.env, self.reward = env, func or f


class TransformAction(ActionWrapper):
    def __init__(self, env, func, action_space):
        self.env, self.action = env, func
        if action_space is not None:
            self.action_space = action_space


class ClipAction(ActionWrapper):
    def __init__(self, env, *bounds, **named_bounds):
        self.env = env

    def action(self, action):
        return np.clip(action, self.env.action_space.low, self.env.action_space.high)


class RescaleAction(ClipAction): ...


class TransformObservation(ObservationWrapper):
    def __init__(self, env, func=None, observation_space=None, f=None):
        self.env, self.observation = env, func or f
        if observation_space is not None:
            self.observation_space = observation_space


class FlattenObservation(ObservationWrapper):
    def __init__(self, env):
        self.env, self.observation_space = env, flatten_space(env.observation_space)

    def observation(self, observation):
        return flatten(self.env.observation_space, observation)


class FilterObservation(ObservationWrapper):
    def __init__(self, env, filter_keys):
        self.env, self._keys, space = env, filter_keys, env.observation_space
        kept = self.observation(space)
        self.observation_space = Dict(kept) if isinstance(space, Dict) else Tuple(kept)

    def observation(self, observation):
        if isinstance(self.env.observation_space, Dict):
            return {key: observation[key] for key in self._keys}
        return tuple(observation[key] for key in self._keys)


class NormalizeObservation(ObservationWrapper):
    """The dtype that it gives depends on the version."""

    obs_rms = update_running_mean = data()

    def __init__(self, env, *args, **options):
        self.env = env
        self.observation_space = Box(0, 1, env.observation_space.shape, unknown("a normalised observation"))

    def observation(self, observation):
        return (observation - self.observation_space.low).astype(self.observation_space.dtype)


class RescaleObservation(NormalizeObservation): ...


class DtypeObservation(ObservationWrapper):
    def __init__(self, env, dtype):
        self.env, self.observation_space = env, Box(0, 1, env.observation_space.shape, dtype)

    def observation(self, observation):
        return np.asarray(observation, self.observation_space.dtype)


class ReshapeObservation(ObservationWrapper):
    def __init__(self, env, shape):
        space = env.observation_space
        self.env, self.shape = env, shape
        self.observation_space = Box(0, 1, space.low.reshape(shape).shape, space.dtype)

    def observation(self, observation):
        return np.reshape(observation, self.shape)


class _Declaring(ObservationWrapper):
    """One whose observations are always members of its space."""

    def observation(self, observation):
        return self.observation_space.sample()


def _require_picture(fits, wrapper, wanted, shape):
    require(
        fits, "contract", "{} takes observations of shape {}, but the space is {}", wrapper, wanted, shape
    )


class GrayscaleObservation(_Declaring):
    def __init__(self, env, keep_dim=False):
        shape = env.observation_space.shape
        _require_picture(len(shape) == 3 and shape[-1] == 3, type(self).__name__, "(height, width, 3)", shape)
        self.env, self.keep_dim = env, keep_dim
        self.observation_space = Box(0, 255, (*shape[:2], 1) if keep_dim else shape[:2], np.uint8)


class GrayScaleObservation(GrayscaleObservation): ...


class ResizeObservation(_Declaring):
    def __init__(self, env, shape):
        given = env.observation_space.shape
        _require_picture(len(given) in (2, 3), "ResizeObservation", "(height, width[, channels])", given)
        self.env, self.shape = env, (shape, shape) if isinstance(shape, int) else tuple(shape)
        self.observation_space = Box(0, 255, self.shape + given[2:], np.uint8)

    def observation(self, observation):
        if IS_GYM and not surely(len(self.observation_space.shape) == 3):
            return unknown("a grey picture, to which gym adds an axis that its space lacks")
        return super().observation(observation)


class AtariPreprocessing(_Declaring):
    ale = lives = game_over = data()

    def __init__(
        self,
        env,
        noop_max=30,
        frame_skip=4,
        screen_size=84,
        terminal_on_life_loss=False,
        grayscale_obs=True,
        grayscale_newaxis=False,
        scale_obs=False,
    ):
        width, height = screen_size if isinstance(screen_size, tuple) else (screen_size, screen_size)
        channels = (3,) if not grayscale_obs else (1,) if grayscale_newaxis else ()
        self.env, self.frame_skip = env, frame_skip
        self.observation_space = Box(0, 1, (height, width, *channels), np.float32 if scale_obs else np.uint8)


class FrameStackObservation(_Declaring):
    def __init__(self, env, stack_size, *, padding_type="reset"):
        self.env, self.stack_size = env, stack_size
        self.observation_space = batch_space(env.observation_space, stack_size)

    def observation(self, observation):
        require_member(observation, self.env.observation_space, "the environment")
        return super().observation(observation)


class FrameStack(ObservationWrapper):
    """Its lazy frames are taken for the array that they make, whatever the space declares."""

    def __init__(self, env, num_stack, lz4_compress=False):
        self.env, self.num_stack = env, num_stack
        self.observation_space = batch_space(env.observation_space, num_stack)

    def observation(self, observation):
        if surely(isinstance(observation, np.ndarray)):
            return np.empty((self.num_stack, *observation.shape), observation.dtype)
        if surely(hasattr(observation, "shape")):
            return np.empty((self.num_stack, *observation.shape), unknown("the dtype of lazy frames"))
        return unknown("frames that are not known")
