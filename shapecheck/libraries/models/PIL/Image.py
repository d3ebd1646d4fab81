"""Images, which keep only their size and mode."""

from __future__ import annotations

import enum
from io import _header, _overwrite
from typing import Any, Self

import numpy as np
from _shapecheck import data, known, size, surely, unknown
from numpy._shapecheck import dtype_of, lend, refuses, shape_of

_CHANNELS = {
    **dict.fromkeys(("1", "L", "P", "I", "I;16", "F"), 1),
    "LA": 2,
    "PA": 2,
    **dict.fromkeys(("RGB", "HSV", "LAB", "YCbCr"), 3),
    **dict.fromkeys(("RGBA", "RGBX", "CMYK"), 4),
}
_DTYPES = {"1": "bool", "I": "int32", "I;16": "uint16", "F": "float32"}
_GREY_MODES = {"bool": "1", "uint8": "L", "int32": "I", "float32": "F", "float64": "F"}


class Resampling(enum.IntEnum):
    NEAREST = 0
    LANCZOS = 1
    BILINEAR = 2
    BICUBIC = 3
    BOX = 4
    HAMMING = 5


class Transpose(enum.IntEnum):
    FLIP_LEFT_RIGHT = 0
    FLIP_TOP_BOTTOM = 1
    ROTATE_90 = 2
    ROTATE_180 = 3
    ROTATE_270 = 4
    TRANSPOSE = 5
    TRANSVERSE = 6


NEAREST, LANCZOS, BILINEAR, BICUBIC, BOX, HAMMING = range(6)
FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, ROTATE_90, ROTATE_180, ROTATE_270, TRANSPOSE, TRANSVERSE = range(7)


class Image:
    def __init__(self, mode: str, width: int, height: int) -> None:
        self.mode, self.width, self.height = mode, width, height
        self._has_known_mode = known(mode) and mode in _CHANNELS
        self._channels = _CHANNELS[mode] if self._has_known_mode else size("channels")

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def _resized(self, width: int, height: int) -> Image:
        image = Image(self.mode, int(width), int(height))
        image._channels = self._channels
        return image

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        if not self._has_known_mode:
            vague = np.asarray(unknown("an image whose mode is not known"))
            return np.empty((self.height, self.width) + vague.shape[2:], vague.dtype)
        bands = (self._channels,) if self._channels > 1 else ()
        return np.empty((self.height, self.width, *bands), _DTYPES.get(self.mode, "uint8"))

    def __getattr__(self, name: str) -> Any:
        return unknown(f"PIL's Image.{name} is not modelled")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: Any) -> None:
        pass

    def convert(self, mode: str | None = None, *args: Any, **kwargs: Any) -> Image:
        return Image(mode or data(str), self.width, self.height)

    def resize(self, size: tuple[int, int], *args: Any, **kwargs: Any) -> Image:
        return self._resized(size[0], size[1]) if _is_pair(size, "resize") else _refused()

    def crop(self, box: tuple[int, int, int, int] | None = None) -> Image:
        if box is None:
            return self.copy()
        left, top, right, bottom = map(round, box)
        return self._resized(right - left, bottom - top)

    def rotate(
        self, angle: float, resample: int = 0, expand: bool = False, *args: Any, **kwargs: Any
    ) -> Image:
        return self._resized(size("width"), size("height")) if expand else self.copy()

    def transpose(self, method: int) -> Image:
        keeps_axes = method in (FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, ROTATE_180)
        return self.copy() if keeps_axes else self._resized(self.height, self.width)

    def transform(self, size: tuple[int, int], *args: Any, **kwargs: Any) -> Image:
        return self.resize(size)

    def thumbnail(self, *args: Any, **kwargs: Any) -> None:
        self.width, self.height = size("width"), size("height")

    def putalpha(self, alpha: Any) -> None:
        mode = {"L": "LA", "RGB": "RGBA", "RGBA": "RGBA"}.get(self.mode) if self._has_known_mode else None
        self.__init__(mode or data(str), self.width, self.height)

    def draft(self, *args: Any) -> None:
        self.__init__(data(str), size("width"), size("height"))

    def getchannel(self, channel: int | str) -> Image:
        return Image("L", self.width, self.height)

    def getbands(self) -> tuple[str, ...]:
        return (data(str),) * self._channels

    def quantize(self, *args: Any, **kwargs: Any) -> Image:
        return Image("P", self.width, self.height)

    def point(self, lut: Any, mode: str | None = None) -> Image:
        lend(lut if callable(lut) else None)
        return self.copy() if mode is None else self.convert(mode)

    def split(self) -> tuple[Image, ...]:
        return (self.getchannel(0),) * self._channels

    def copy(self, *args: Any, **kwargs: Any) -> Image:
        return self._resized(self.width, self.height)

    filter = effect_spread = copy

    def load(self, *args: Any, **kwargs: Any) -> Any:
        return data(None)

    def save(self, fp: Any, *args: Any, **kwargs: Any) -> None:
        _overwrite(fp)

    show = close = paste = putpixel = putdata = putpalette = verify = seek = getpixel = getexif = load


def _refused() -> Any:
    return unknown("an earlier error")


def _is_pair(size: Any, who: str) -> bool:
    message = "{} needs a size of (width, height), but gets {} numbers"
    return not (surely(isinstance(size, tuple | list)) and refuses(len(size) == 2, message, who, len(size)))


def open(fp: Any, mode: str = "r", formats: Any = None) -> Image:
    if header := _header(fp, "image"):
        return Image(header["mode"], header["width"], header["height"])
    return Image(data(str), size("width"), size("height"))


def new(mode: str, size: tuple[int, int], color: int = 0) -> Image:
    return Image(mode, size[0], size[1]) if _is_pair(size, "Image.new") else _refused()


frombytes = frombuffer = lambda mode, size, *args, **kwargs: new(mode, size)


def fromarray(obj: Any, mode: str | None = None) -> Image:
    shape = shape_of(obj)
    if not shape:
        return Image(mode or data(str), size("width"), size("height"))
    message = "Image.fromarray needs (height, width), or 2 to 4 channels after those, but gets {}"
    if refuses(len(shape) <= 3, message, shape):
        return _refused()
    if mode is None and len(shape) == 3:
        if refuses(shape[2] >= 2, message, shape) or refuses(shape[2] <= 4, message, shape):
            return _refused()
        mode = {2: "LA", 3: "RGB", 4: "RGBA"}[shape[2]] if known(shape[2]) else None
    elif mode is None:
        mode = _GREY_MODES.get(dtype_of(obj))
    return Image(mode or data(str), (*shape, 1)[1], shape[0])


def merge(mode: str, bands: list[Image]) -> Image:
    if known(mode) and mode in _CHANNELS:
        message = "an image of mode {} has {} bands, but gets {}"
        if refuses(len(bands) == _CHANNELS[mode], message, mode, _CHANNELS[mode], len(bands)):
            return _refused()
    return Image(mode, bands[0].width, bands[0].height)


def blend(im1: Image, im2: Image, alpha: float) -> Image:
    return im1.copy()


def alpha_composite(im1: Image, im2: Image) -> Image:
    return im1.copy()


def composite(image1: Image, image2: Image, mask: Image) -> Image:
    return image2.copy()
