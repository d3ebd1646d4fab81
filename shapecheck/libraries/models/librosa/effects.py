"""Effects on a signal."""

from _shapecheck import known, size, unknown
from numpy._shapecheck import shaped, some

from ._signals import unchanged, with_last

harmonic = percussive = pitch_shift = unchanged


def hpss(y, **options):
    return unchanged(y), unchanged(y)


def preemphasis(y, coef=0.97, zi=None, return_zf=False):
    return (unchanged(y), unknown("a filter's state")) if return_zf else unchanged(y)


deemphasis = preemphasis


def time_stretch(y, rate, **options):
    length = y.shape[-1]
    return with_last(y, 1, round(length / rate) if known((length, rate)) else size("samples"))


def trim(y, *args, **options):
    return with_last(y, 1, some()), shaped((2,), "int64")


def split(y, *args, **options):
    return shaped((some(), 2), "int64")
