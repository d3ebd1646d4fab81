import numpy as np
from _shapecheck import data, unknown

from .._protocol import IS_GYM


def np_random(seed=None):
    return unknown(
        "a generator whose class depends on the version"
    ) if IS_GYM else np.random.default_rng(), data(int)
