from io import _overwrite

import _recordings
from _shapecheck import data


def read(filename, mmap=False):
    samples, rate = _recordings.read(filename, data())
    return rate, samples


def write(filename, rate, data):
    _overwrite(filename)
