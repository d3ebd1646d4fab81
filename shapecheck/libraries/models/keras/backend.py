from _shapecheck import data
from tensorflow import name_scope  # noqa: F401

from . import config  # noqa: F401 (the applications import it from here)
from ._shapecheck import is_keras_tensor  # noqa: F401


def clear_session(free_memory=True):
    pass


def get_uid(prefix=""):
    return data(int)
