"""Layers that prepare images, numbers and text."""

from _shapecheck import data, unknown

from keras import _shapecheck as native
from keras import config, ops
from keras._shapecheck import surely

from ._base import BuiltIn
from ._core import Unchanging


class Rescaling(Unchanging): ...


class AugMix(Unchanging): ...


class AutoContrast(Unchanging): ...


class Equalization(Unchanging): ...


class RandAugment(Unchanging): ...


class RandomBrightness(Unchanging): ...


class RandomColorDegeneration(Unchanging): ...


class RandomColorJitter(Unchanging): ...


class RandomContrast(Unchanging): ...


class RandomElasticTransform(Unchanging): ...


class RandomErasing(Unchanging): ...


class RandomFlip(Unchanging): ...


class RandomGaussianBlur(Unchanging): ...


class RandomGrayscale(Unchanging): ...


class RandomHue(Unchanging): ...


class RandomInvert(Unchanging): ...


class RandomPerspective(Unchanging): ...


class RandomPosterization(Unchanging): ...


class RandomRotation(Unchanging): ...


class RandomSaturation(Unchanging): ...


class RandomSharpness(Unchanging): ...


class RandomShear(Unchanging): ...


class RandomTranslation(Unchanging): ...


class RandomZoom(Unchanging): ...


class Solarization(Unchanging): ...


class Resizing(BuiltIn):
    _least_rank = 3

    def __init__(self, height, width, *settings, data_format=None, **options):
        super().__init__(**options)
        self.height, self.width, self.data_format = height, width, data_format or config.image_data_format()

    def call(self, inputs):
        return native.resize(inputs, (self.height, self.width), self.data_format)


class CenterCrop(Resizing): ...


class RandomCrop(Resizing): ...


class Normalization(BuiltIn):
    def __init__(self, axis=-1, mean=None, variance=None, invert=False, **options):
        super().__init__(**options)
        self.axis, self._is_given = axis, mean is not None

    def build(self, input_shape):
        fixed = native.sizes_at(input_shape, () if self.axis is None else self.axis)
        self._statistics = [size for _, size in fixed]
        self._built_for = tuple(pair for pair in fixed if surely(pair[1] != 1))  # a size of 1 broadcasts
        if not self._is_given:
            for shape in (self._statistics, self._statistics, ()):
                native.as_state(native.weight(self, shape))

    def adapt(self, data, *args, **options):
        sample = data._at(0) if surely(hasattr(data, "_at")) else native.arrays(data)
        if not surely(self.built):
            self.build(native.shapes_of(sample))


class _Encoding(BuiltIn):
    """Its output is an integer for each input, or a vector over `_bins` for each input or each sample."""

    def adapt(self, data, *args, **options):
        pass

    def call(self, inputs, count_weights=None):
        if self.output_mode == "int":
            return ops.cast(inputs, unknown("integers or strings"))
        return native.encoded(inputs, self.output_mode, self._bins)


class CategoryEncoding(_Encoding):
    def __init__(self, num_tokens=None, output_mode="multi_hot", **options):
        super().__init__(**options)
        self._bins, self.output_mode = num_tokens, output_mode


class Hashing(_Encoding):
    def __init__(self, num_bins, mask_value=None, salt=None, output_mode="int", **options):
        super().__init__(**options)
        self._bins, self.output_mode = num_bins, output_mode


class Discretization(_Encoding):
    def __init__(self, bin_boundaries=None, num_bins=None, epsilon=0.01, output_mode="int", **options):
        super().__init__(**options)
        self._bins = data(int) if bin_boundaries is None else len(bin_boundaries) + 1
        self.output_mode = output_mode


class _Lookup(_Encoding):
    def __init__(self, max_tokens=None, *, output_mode="int", pad_to_max_tokens=False, name=None, **options):
        super().__init__(name=name)
        self._tokens = data(int)
        self._bins, self.output_mode = max_tokens if pad_to_max_tokens else self._tokens, output_mode

    def vocabulary_size(self):
        return self._bins


class IntegerLookup(_Lookup): ...


class StringLookup(_Lookup): ...


class TextVectorization(_Lookup):
    def __init__(self, max_tokens=None, *, output_sequence_length=None, ragged=False, split="", **options):
        super().__init__(max_tokens, **options)
        self._length, self._is_regular = output_sequence_length, not ragged and split is not None

    def call(self, inputs):
        if not self._is_regular:
            return unknown("text that is ragged, or is not split")
        width = (self._length or data(int)) if self.output_mode == "int" else self._bins
        return native.vectorized(inputs, width)
