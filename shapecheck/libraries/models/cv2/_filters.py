"""What keeps the height and the width: filters, arithmetic and drawing."""

from _shapecheck import data, known, surely, unknown
from numpy._shapecheck import dtype_of, overwrite, shaped

from ._constants import THRESH_OTSU, THRESH_TRIANGLE
from ._images import (
    channels_of,
    grey_result,
    is_image,
    lacks_channels,
    like,
    refused,
    sides_differ,
    sides_of,
    unchanged,
)

_DEPTHS = ("uint8", "int8", "uint16", "int16", "int32", "float32", "float64")

GaussianBlur = blur = medianBlur = bilateralFilter = erode = dilate = morphologyEx = unchanged
fastNlMeansDenoising = fastNlMeansDenoisingColored = inpaint = undistort = bitwise_not = unchanged


def _dtype_for(depth, src):
    if not known(depth) or depth >= len(_DEPTHS):
        return None
    return dtype_of(src) if depth < 0 else _DEPTHS[depth]


def filter2D(src, ddepth, *args, dst=None, **options):
    overwrite(*args)
    return like(src, _dtype_for(ddepth, src), dst)


Sobel = Scharr = Laplacian = boxFilter = sepFilter2D = filter2D


def normalize(src, dst=None, alpha=1, beta=0, norm_type=None, dtype=-1, mask=None):
    return like(src, _dtype_for(dtype, src) if dst is None else None, dst)


def convertScaleAbs(src, dst=None, alpha=1, beta=0):
    return like(src, "uint8", dst)


def LUT(src, lut, dst=None):
    return like(src, dtype_of(lut), dst)


def threshold(src, thresh, maxval, type, dst=None):
    is_automatic = known(type) and type & (THRESH_OTSU | THRESH_TRIANGLE)
    if is_automatic and lacks_channels(src, (1,), "an automatic threshold"):
        return data(float), refused()
    return data(float), like(src, dtype_of(src), dst)


def adaptiveThreshold(src, maxValue, adaptiveMethod, thresholdType, blockSize, C):
    return grey_result(src, "adaptiveThreshold", "uint8")


def equalizeHist(src, dst=None):
    overwrite(dst)
    return grey_result(src, "equalizeHist", "uint8")


class CLAHE:
    def __getattr__(self, name):
        return unknown(f"OpenCV's CLAHE.{name} is not modelled")

    def apply(self, src, dst=None):
        overwrite(dst)
        return grey_result(src, "CLAHE", dtype_of(src))


def createCLAHE(clipLimit=40.0, tileGridSize=(8, 8)):
    return CLAHE()


def Canny(image, *args, edges=None, **options):
    overwrite(edges, *args)
    return shaped(sides_of(image), "uint8")


def inRange(src, lowerb, upperb, dst=None):
    overwrite(dst)
    return shaped(sides_of(src), "uint8")


def getStructuringElement(shape, ksize, anchor=None):
    return shaped((ksize[1], ksize[0]), "uint8")


def getGaussianKernel(ksize, sigma, ktype=6):
    return shaped((ksize, 1), _dtype_for(ktype, None))


def _is_picture(value):
    """An array of one row or one column may stand for a colour."""
    return is_image(value) and not any(surely(side == 1) for side in sides_of(value))


def _combined(who, first, second, dst=None, mask=None, dtype=-1):
    overwrite(dst)
    if not _is_picture(first):
        return unknown("an operand that may be a colour")
    if mask is not None and (
        lacks_channels(mask, (1,), f"the mask of {who}") or sides_differ(first, mask, who)
    ):
        return refused()
    if _is_picture(second) and sides_differ(first, second, who):
        return refused()
    # Version 5 spreads one channel over many.
    is_spread = _is_picture(second) and not surely(channels_of(first) == channels_of(second))
    if is_spread and not surely(channels_of(first) > 1):
        return unknown("images whose channels may differ")
    return like(first, _dtype_for(dtype, first))


def _binary(who):
    return lambda src1, src2, dst=None, mask=None, dtype=-1: _combined(who, src1, src2, dst, mask, dtype)


add, subtract, absdiff = _binary("add"), _binary("subtract"), _binary("absdiff")
bitwise_and, bitwise_or, bitwise_xor = _binary("bitwise_and"), _binary("bitwise_or"), _binary("bitwise_xor")


def multiply(src1, src2, dst=None, scale=1, dtype=-1):
    return _combined("multiply", src1, src2, dst, None, dtype)


def addWeighted(src1, alpha, src2, beta, gamma, dst=None, dtype=-1):
    return _combined("addWeighted", src1, src2, dst, None, dtype)


def _draw(img=None, *args, image=None, **options):
    canvas = image if img is None else img
    overwrite(canvas)
    return canvas


arrowedLine = circle = drawContours = drawMarker = ellipse = fillConvexPoly = fillPoly = line = _draw
polylines = putText = rectangle = _draw
