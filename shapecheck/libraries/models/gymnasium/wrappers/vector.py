"""The wrappers of vector environments."""

from .. import wrappers
from ..core import Env
from ..vector import VectorObservationWrapper, VectorWrapper
from ..vector.utils import batch_space
from . import (  # noqa: F401
    ClipAction,
    ClipReward,
    NormalizeObservation,
    NormalizeReward,
    RecordEpisodeStatistics,
    RescaleAction,
    TransformReward,
)


class DictInfoToList(VectorWrapper): ...


class VectorizeTransformObservation(VectorObservationWrapper):
    def __init__(self, env, wrapper, *args, **options):
        single = Env()
        single.observation_space = env.single_observation_space
        self.env, self.single_observation_space = env, wrapper(single, *args, **options).observation_space
        self.observation_space = batch_space(self.single_observation_space, env.num_envs)

    def observations(self, observations):
        return self.observation_space.sample()


def _vectorized(wrapper):
    def __init__(self, env, *args, **options):
        VectorizeTransformObservation.__init__(self, env, wrapper, *args, **options)

    return type(wrapper.__name__, (VectorizeTransformObservation,), {"__init__": __init__})


DtypeObservation = _vectorized(wrappers.DtypeObservation)
FilterObservation = _vectorized(wrappers.FilterObservation)
FlattenObservation = _vectorized(wrappers.FlattenObservation)
GrayscaleObservation = _vectorized(wrappers.GrayscaleObservation)
ReshapeObservation = _vectorized(wrappers.ReshapeObservation)
ResizeObservation = _vectorized(wrappers.ResizeObservation)
