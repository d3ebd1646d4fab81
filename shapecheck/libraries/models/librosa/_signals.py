"""What the functions on signals share."""

import numpy as np
from _shapecheck import surely, unknown


def with_last(array, count, *sizes, dtype=None):
    """Its last `count` axes replaced."""
    if not surely(isinstance(array, np.ndarray)):
        return unknown("a signal that is not known")
    return np.empty(array.shape[:-count] + sizes, dtype or array.dtype)


def frame_count(y, window, hop_length, center):
    return 1 + (y.shape[-1] + (2 * (window // 2) if center else 0) - window) // hop_length


def unchanged(*args, y=None, S=None, data=None, **options):
    return np.empty_like(next(given for given in (*args[:1], y, S, data) if given is not None))
