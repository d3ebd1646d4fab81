"""Records whose features have a fixed length."""

from _shapecheck import surely, unknown

import tensorflow as tf

from . import _shapecheck as native


class FixedLenFeature:
    _survives_escape = True

    def __init__(self, shape, dtype, default_value=None):
        self.shape, self.dtype, self.default_value = shape, dtype, default_value


def _parsed(feature, batch):
    if not surely(isinstance(feature, FixedLenFeature)):
        return unknown("a feature of varying length")
    return native.specified(tf.TensorSpec((*batch, *feature.shape), feature.dtype))


def parse_single_example(serialized, features, example_names=None, name=None):
    return {key: _parsed(feature, ()) for key, feature in features.items()}


def parse_example(serialized, features, example_names=None, name=None):
    return {key: _parsed(feature, serialized.shape) for key, feature in features.items()}
