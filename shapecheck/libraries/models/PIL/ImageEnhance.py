"""Adjustments, which keep an image's size and mode."""


class _Enhancer:
    def __init__(self, image):
        self.image = image

    def enhance(self, factor):
        return self.image.copy()


Brightness = Color = Contrast = Sharpness = _Enhancer
