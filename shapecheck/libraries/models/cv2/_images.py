"""An image as its height, its width and its bands: `()`, `(channels,)`, or None if those are not known."""

import numpy as np
from _shapecheck import size, surely, unknown
from numpy._shapecheck import dtype_of, overwrite, refuses, shape_of, shaped


def refused():
    return unknown("an earlier error")


def any_sides():
    return size("height", 1), size("width", 1)


def is_image(value):
    """OpenCV's versions differ on arrays of any other rank."""
    sizes = shape_of(value)
    return sizes is not None and len(sizes) in (2, 3)


def sides_of(src):
    return shape_of(src)[:2] if is_image(src) else any_sides()


def bands_of(src):
    """The bands of a result, which never keeps an axis of one channel."""
    if not is_image(src):
        return None
    bands = shape_of(src)[2:]
    if not bands or surely(bands[0] == 1):
        return ()
    return bands if surely(bands[0] > 1) else None


def channels_of(src):
    return (*shape_of(src)[2:], 1)[0] if is_image(src) else size("channels", 1)


def image(sides, bands, dtype=None):
    if bands is None:
        return np.empty(tuple(sides) + np.asarray(unknown("channels that are not known")).shape[2:], dtype)
    return shaped((*sides, *bands), dtype)


def like(src, dtype=None, dst=None):
    """A result with the sides and the channels of `src`."""
    overwrite(dst)
    if not is_image(src):
        return unknown("an image whose axes are not known")
    return image(sides_of(src), bands_of(src), dtype)


def lacks_channels(src, counts, who):
    """Whether it provably has none of these numbers of channels, which is a finding."""
    if not is_image(src):
        return False
    channels = channels_of(src)
    fits = not all(surely(channels != count) for count in counts)
    wanted = " or ".join(map(str, counts)) + (" channel" if counts == (1,) else " channels")
    return refuses(fits, "{} needs an image of {}, last, but gets {}", who, wanted, shape_of(src))


def sides_differ(first, second, who):
    if not (is_image(first) and is_image(second)):
        return False
    shapes = shape_of(first), shape_of(second)
    message = "{} needs images of one height and width, but gets {} and {}"
    return refuses(shapes[0][:2] == shapes[1][:2], message, who, *shapes)


def unchanged(src, *args, dst=None, **options):
    overwrite(*args)  # one of them may be `dst`
    return like(src, dtype_of(src), dst)


def grey_result(src, who, dtype):
    """One channel from one channel."""
    return refused() if lacks_channels(src, (1,), who) else shaped(sides_of(src), dtype)


def sides_for(dsize, who, otherwise):
    """Height and width for a `(width, height)`, or None after a finding. A 0 in it means no size."""
    if surely(dsize is None):
        return otherwise
    if not surely(isinstance(dsize, tuple | list)):
        return any_sides()
    if refuses(len(dsize) == 2, "{} needs a size of (width, height), but gets {} numbers", who, len(dsize)):
        return None
    width, height = dsize
    return otherwise if surely(width == 0) or surely(height == 0) else (height, width)
