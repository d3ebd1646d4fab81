"""What changes the height and the width."""

from _shapecheck import known, surely, unknown
from numpy._shapecheck import dtype_of, overwrite, refuses, shape_of, shaped

from ._constants import ROTATE_180
from ._images import (
    any_sides,
    bands_of,
    channels_of,
    image,
    is_image,
    refused,
    sides_for,
    sides_of,
    unchanged,
)

flip = unchanged


def _resized(src, sides, dst=None):
    overwrite(dst)
    return refused() if sides is None else image(sides, bands_of(src), dtype_of(src))


def _scaled(side, factor, otherwise):
    if known((side, factor)):
        return round(side * factor)
    return side * int(factor) if known(factor) and factor == int(factor) else otherwise


def resize(src, dsize=None, dst=None, fx=0, fy=0, interpolation=None):
    scaled = tuple(map(_scaled, sides_of(src), (fy, fx), any_sides()))
    return _resized(src, sides_for(dsize, "resize", scaled), dst)


def _warped(src, M, dsize, dst, rows, who):
    sizes, message = shape_of(M), "{} needs a matrix of {}, but gets {}"
    if sizes is not None and len(sizes) == 2 and refuses(sizes == (rows, 3), message, who, (rows, 3), sizes):
        return refused()
    return _resized(src, sides_for(dsize, who, sides_of(src)), dst)


def warpAffine(src, M, dsize, dst=None, *args, **options):
    return _warped(src, M, dsize, dst, 2, "warpAffine")


def warpPerspective(src, M, dsize, dst=None, *args, **options):
    return _warped(src, M, dsize, dst, 3, "warpPerspective")


def remap(src, map1, map2, interpolation, dst=None, *args, **options):
    return _resized(src, sides_of(map1), dst)


def getRotationMatrix2D(center, angle, scale):
    return shaped((2, 3), "float64")


def getAffineTransform(src, dst):
    return shaped((2, 3), "float64")


def invertAffineTransform(M):
    return shaped((2, 3), dtype_of(M))


def getPerspectiveTransform(src, dst, solveMethod=None):
    return shaped((3, 3), "float64")


def transpose(src, dst=None):
    return _resized(src, sides_of(src)[::-1], dst)


def rotate(src, rotateCode, dst=None):
    if not known(rotateCode):
        return _resized(src, any_sides(), dst)
    return _resized(src, sides_of(src), dst) if rotateCode == ROTATE_180 else transpose(src, dst)


def copyMakeBorder(src, top, bottom, left, right, borderType, dst=None, value=None):
    height, width = sides_of(src)
    return _resized(src, (height + top + bottom, width + left + right), dst)


def pyrDown(src, dst=None, dstsize=None, borderType=None):
    halves = tuple((side + 1) // 2 for side in sides_of(src))
    return _resized(src, sides_for(dstsize, "pyrDown", halves), dst)


def pyrUp(src, dst=None, dstsize=None, borderType=None):
    return _resized(src, sides_for(dstsize, "pyrUp", tuple(2 * side for side in sides_of(src))), dst)


def _joined(parts, axis, who):
    if not (
        surely(isinstance(parts, list | tuple)) and known(len(parts)) and parts and all(map(is_image, parts))
    ):
        return unknown("images that are not known")
    first, message = parts[0], "{} cannot join images of {} and {}"
    for part in parts[1:]:
        across = [(sides_of(it)[1 - axis], channels_of(it)) for it in (first, part)]
        if refuses(across[0] == across[1], message, who, shape_of(first), shape_of(part)):
            return refused()
    sides = list(sides_of(first))
    sides[axis] = sum(sides_of(part)[axis] for part in parts)
    return _resized(first, sides)


def vconcat(src):
    return _joined(src, 0, "vconcat")


def hconcat(src):
    return _joined(src, 1, "hconcat")
