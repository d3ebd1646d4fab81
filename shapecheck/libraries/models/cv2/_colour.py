"""Colour spaces and channels."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import dtype_of, overwrite, shaped

from ._images import channels_of, image, is_image, lacks_channels, refused, sides_differ, sides_of

# By conversion code: the numbers of channels that it takes, and the bands that it gives.
_CONVERSIONS = {
    **dict.fromkeys((0, 2, 5), ((1, 3, 4), (4,))),
    **dict.fromkeys((1, 3, 4), ((1, 3, 4), (3,))),
    **dict.fromkeys((6, 7, 10, 11), ((3, 4), ())),
    8: ((1,), (3,)),
    9: ((1,), (4,)),
    **dict.fromkeys((32, 33, 36, 37, 40, 41, 44, 45, 50, 51, 52, 53, 66, 67, 68, 69, 82, 83), ((3, 4), (3,))),
    **dict.fromkeys((34, 35, 38, 39, 54, 55, 56, 57, 58, 59, 60, 61, 70, 71, 72, 73, 84, 85), ((3,), (3,))),
}


def cvtColor(src, code, dst=None, dstCn=0, hint=None):
    overwrite(dst)
    if not known((code, dstCn)) or code not in _CONVERSIONS or dstCn:
        return unknown("a colour conversion that is not modelled")
    counts, bands = _CONVERSIONS[code]
    if lacks_channels(src, counts, "this colour conversion"):
        return refused()
    return image(sides_of(src), bands, dtype_of(src))


def applyColorMap(src, colormap=None, dst=None, userColor=None):
    overwrite(dst)
    return refused() if lacks_channels(src, (1, 3), "applyColorMap") else image(sides_of(src), (3,), "uint8")


def split(m, mv=None):
    count = channels_of(m)
    if not known(count) or count > 8:
        return unknown("the planes of an image whose channels are not known")
    return tuple(shaped(sides_of(m), dtype_of(m)) for _ in range(count))


def extractChannel(src, coi, dst=None):
    overwrite(dst)
    return shaped(sides_of(src), dtype_of(src))


def merge(mv, dst=None):
    overwrite(dst)
    if not (surely(isinstance(mv, list | tuple)) and known(len(mv)) and mv):
        return unknown("planes that are not known")
    for plane in mv[1:]:
        if sides_differ(mv[0], plane, "merge"):
            return refused()
    count = sum(map(channels_of, mv))
    bands = (count,) if surely(count > 1) else () if surely(count == 1) else None
    return image(sides_of(next(filter(is_image, mv), mv[0])), bands, dtype_of(mv[0]))
