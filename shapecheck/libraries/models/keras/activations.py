from _shapecheck import unknown

import keras

from ._shapecheck import surely


def get(identifier):
    if surely(identifier is None):
        return keras.activations.linear
    if surely(isinstance(identifier, str)):
        return getattr(keras.activations, identifier)
    return identifier if surely(callable(identifier)) else unknown("an activation that is not known")
