from keras import _shapecheck as native

from . import _images


def load_data():
    return _images((50000, 10000), native.image(32, 32, 3, None).shape, (1,), 10)
