"""Transforms that move pixels, in images and masks alike."""

from _shapecheck import known, surely
from numpy._shapecheck import refuses, some

from ._base import Spatial, Transform, any_sides

HorizontalFlip = VerticalFlip = Flip = ShiftScaleRotate = SafeRotate = ElasticTransform = Transform
GridDistortion = OpticalDistortion = PiecewiseAffine = RandomGridShuffle = ThinPlateSpline = Transform


class Resize(Spatial):
    def __init__(self, height, width, *args, **options):
        super().__init__(**options)
        self.height, self.width = height, width

    def _sides(self, height, width):
        return self.height, self.width


RandomSizedBBoxSafeCrop = CropNonEmptyMaskIfExists = Resize


class RandomResizedCrop(Resize):
    """Version 1 takes a height and a width, and version 2 a `size`."""

    def __init__(self, *args, size=None, height=None, width=None, **options):
        if size is None and args:
            size = args[0] if isinstance(args[0], tuple | list) else (*args, width)
        super().__init__(*((height, width) if size is None else size[:2]), **options)


class RandomSizedCrop(RandomResizedCrop):
    def __init__(self, min_max_height, *args, **options):
        super().__init__(*args, **options)


class RandomCrop(Resize):
    def __init__(self, height, width, pad_if_needed=False, *args, **options):
        super().__init__(height, width, **options)
        self._pads = pad_if_needed

    def _sides(self, height, width):
        sides, message = (self.height, self.width), "cannot crop {} from an image of {}"
        if surely(not self._pads) and surely(self.p >= 1):
            fits = not (surely(self.height > height) or surely(self.width > width))
            if refuses(fits, message, sides, (height, width)):
                return None
        return sides


CenterCrop = RandomCrop


class PadIfNeeded(Spatial):
    def __init__(
        self,
        min_height=1024,
        min_width=1024,
        pad_height_divisor=None,
        pad_width_divisor=None,
        *args,
        **options,
    ):
        super().__init__(**options)
        self._least, self._divisors = (min_height, min_width), (pad_height_divisor, pad_width_divisor)

    def _sides(self, *sides):
        return tuple(map(_padded, sides, self._least, self._divisors))


def _padded(side, least, divisor):
    return (side + divisor - 1) // divisor * divisor if least is None else max(side, least)


class LongestMaxSize(Spatial):
    _pick = staticmethod(max)

    def __init__(self, max_size=None, *args, **options):
        super().__init__(**options)
        self.max_size = max_size

    def _sides(self, *sides):
        if not surely(isinstance(self.max_size, int)):
            return any_sides()
        if known((sides, self.max_size)):
            return tuple(max(1, round(side * (self.max_size / self._pick(sides)))) for side in sides)
        return self._any_sides()

    def _any_sides(self):
        return some(self.max_size, 1), some(self.max_size, 1)


class SmallestMaxSize(LongestMaxSize):
    _pick = staticmethod(min)

    def _any_sides(self):
        return any_sides()


class Transpose(Spatial):
    _usual_chance = 0.5

    def _sides(self, height, width):
        return width, height


class RandomRotate90(Spatial):
    def _sides(self, height, width):
        return (height, width) if surely(height == width) else any_sides()


D4 = SquareSymmetry = RandomRotate90


class RandomScale(Spatial):
    def _sides(self, height, width):
        return any_sides()


RandomCropFromBorders = BBoxSafeRandomCrop = RandomScale


class Affine(Spatial):
    def __init__(self, *args, fit_output=False, crop_border=False, keep_size=True, **options):
        super().__init__(**options)
        self._keeps_sides = surely(keep_size and not fit_output and not crop_border)

    def _sides(self, *sides):
        return sides if self._keeps_sides else any_sides()


Rotate = Perspective = Affine
