"""The group that shares a model. It is one process, unless the program asks for more."""

from _shapecheck import data, known
from torch import distributed

_size = None


def initialize_model_parallel(model_parallel_size_, *args, **options):
    global _size
    asked = min(model_parallel_size_, distributed.get_world_size())
    _size = asked if known(asked) else 1


def model_parallel_is_initialized():
    return _size is not None or data(bool)


def get_model_parallel_world_size():
    return _size or 1


def get_model_parallel_rank():
    return 0
