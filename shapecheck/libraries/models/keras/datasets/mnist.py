from . import _images


def load_data(path=None):
    return _images((60000, 10000), (28, 28), (), 10)
