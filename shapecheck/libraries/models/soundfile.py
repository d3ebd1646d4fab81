from io import _overwrite

import _recordings
from _shapecheck import surely


def read(file, frames=-1, start=0, stop=None, dtype="float64", always_2d=False, *args, **options):
    is_whole = surely((frames, start, stop) == (-1, 0, None) and not args and not options)
    return _recordings.read(file, dtype, is_whole, always_2d)


def write(file, *args, **options):
    _overwrite(file)
