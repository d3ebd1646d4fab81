"""Transforms that change the values of an image, and leave its masks alone."""

import numpy as np
from _shapecheck import surely, unknown
from numpy._shapecheck import dtype_of, shape_of, shaped

from ._base import Transform, is_picture

AdvancedBlur = Blur = Defocus = GaussianBlur = GlassBlur = MedianBlur = MotionBlur = ZoomBlur = Transform
CLAHE = ColorJitter = Equalize = FancyPCA = HueSaturationValue = InvertImg = Posterize = RGBShift = Transform
RandomBrightness = RandomBrightnessContrast = RandomContrast = RandomGamma = RandomToneCurve = Transform
ChannelDropout = ChannelShuffle = CoarseDropout = Cutout = GridDropout = PixelDropout = XYMasking = Transform
Downscale = GaussNoise = ISONoise = ImageCompression = JpegCompression = MultiplicativeNoise = Transform
RandomFog = RandomRain = RandomShadow = RandomSnow = RandomSunFlare = Spatter = Transform
Emboss = NoOp = Sharpen = Solarize = Superpixels = ToSepia = UnsharpMask = Transform


class ToFloat(Transform):
    def _image(self, image):
        return np.empty_like(image, "float32")


class Normalize(ToFloat):
    pass


class ToGray(Transform):
    _usual_chance = 0.5

    def __init__(self, num_output_channels=3, *args, **options):
        super().__init__(**options)
        self._channels = num_output_channels

    def _image(self, image):
        if is_picture(image) and surely(shape_of(image)[2:] == (3,)) and surely(self._channels == 3):
            return shaped(shape_of(image), dtype_of(image))
        return unknown("a grey image, whose axes depend on the version")
