"""Padding and framing."""

import numpy as np
from _shapecheck import surely, unknown
from numpy._shapecheck import refuses

from ._signals import frame_count, unchanged, with_last

normalize = unchanged


def fix_length(data, size, axis=-1, **options):
    if surely(axis == -1):
        return with_last(data, 1, size)
    return np.swapaxes(with_last(np.swapaxes(data, axis, -1), 1, size), axis, -1)


def pad_center(data, size, axis=-1, **options):
    length = data.shape[axis]
    if refuses(length <= size, "pad_center cannot pad {} values to {}", length, size):
        return unknown("an earlier error")
    return fix_length(data, size, axis)


def frame(x, frame_length, hop_length, axis=-1, **options):
    if not surely(axis == -1):
        return unknown("framing along another axis")
    return with_last(x, 1, frame_length, frame_count(x, frame_length, hop_length, False))
