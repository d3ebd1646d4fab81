# ruff: noqa: F403
from .._geometry import *
from .._pixels import *
