"""Reading, writing and showing images and video."""

from _shapecheck import data, known, unknown
from numpy._shapecheck import overwrite, shape_of, shaped

from ._constants import IMREAD_ANYCOLOR, IMREAD_ANYDEPTH, IMREAD_COLOR, IMREAD_COLOR_RGB
from ._images import any_sides, image, lacks_channels


def imread(filename, flags=IMREAD_COLOR):
    if not known(flags) or not isinstance(flags, int) or flags < 0 or flags & IMREAD_ANYCOLOR:
        return image(any_sides(), None)
    bands = (3,) if flags & (IMREAD_COLOR | IMREAD_COLOR_RGB) else ()
    return image(any_sides(), bands, None if flags & IMREAD_ANYDEPTH else "uint8")


def imdecode(buf, flags):
    return imread(buf, flags)


def imwrite(filename, img, params=None):
    if shape_of(img) is not None and not isinstance(img, list | tuple):
        lacks_channels(img, (1, 3, 4), "imwrite")
    return data(bool)


def imencode(ext, img, params=None):
    return imwrite(ext, img), unknown("an encoded image")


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
