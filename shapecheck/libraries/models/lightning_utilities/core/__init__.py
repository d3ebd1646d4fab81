from _shapecheck import data
from lightning_fabric.utilities import rank_zero_only  # noqa: F401
from torch._contexts import ignored

rank_zero_debug = rank_zero_deprecation = rank_zero_info = rank_zero_warn = ignored


def rank_prefixed_message(message, rank):
    return data(str)
