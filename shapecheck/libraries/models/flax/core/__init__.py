from . import frozen_dict, meta
from .frozen_dict import FrozenDict, copy, freeze, pop, unfreeze
from .scope import DenyList

__all__ = ["DenyList", "FrozenDict", "copy", "freeze", "frozen_dict", "meta", "pop", "unfreeze"]
