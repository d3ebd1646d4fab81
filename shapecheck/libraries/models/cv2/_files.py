"""Reading, writing and showing images and video."""

from io import _header, _overwrite

from _shapecheck import data, known, unknown
from numpy._shapecheck import overwrite, shape_of, shaped

from ._constants import IMREAD_ANYCOLOR, IMREAD_ANYDEPTH, IMREAD_COLOR, IMREAD_COLOR_RGB
from ._images import any_sides, image, lacks_channels

_REDUCED = 16  # the flags from here on scale the image down, or leave it unturned


def imread(filename, flags=IMREAD_COLOR):
    if not known(flags) or not isinstance(flags, int) or flags < 0 or flags & IMREAD_ANYCOLOR:
        return image(any_sides(), None)
    bands = (3,) if flags & (IMREAD_COLOR | IMREAD_COLOR_RGB) else ()
    return image(_sides_in(filename, flags), bands, None if flags & IMREAD_ANYDEPTH else "uint8")


def _sides_in(filename, flags):
    header = _header(filename, "image")
    if not header or header["is_turned"] or flags >= _REDUCED:
        return any_sides()
    return header["height"], header["width"]


def imdecode(buf, flags):
    return imread(data(str), flags)


def imwrite(filename, img, params=None):
    _overwrite(filename)
    return _encoded(img)


def _encoded(img):
    if shape_of(img) is not None and not isinstance(img, list | tuple):
        lacks_channels(img, (1, 3, 4), "imwrite")
    return data(bool)


def imencode(ext, img, params=None):
    return _encoded(img), unknown("an encoded image")


def imshow(winname, mat):
    pass


def waitKey(delay=0):
    return data(int)


class VideoCapture:
    def __init__(self, *args, **options):
        self._sides = any_sides()

    def __getattr__(self, name):
        return unknown(f"OpenCV's VideoCapture.{name} is not modelled")

    def read(self, image=None, flag=0):
        overwrite(image)
        return data(bool), shaped((*self._sides, 3), "uint8")

    retrieve = read

    def get(self, propId):
        return data(float)

    def set(self, propId, value):
        self._sides = any_sides()
        return data(bool)

    def open(self, *args, **options):
        return self.set(None, None)

    def isOpened(self):
        return data(bool)

    grab = isOpened

    def release(self):
        pass
