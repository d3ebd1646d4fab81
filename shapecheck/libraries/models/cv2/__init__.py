"""OpenCV, where versions 4 and 5 agree. Arrays are height first, and size arguments width first."""

# ruff: noqa: F401, F403
from . import dnn
from ._analysis import *
from ._colour import *
from ._constants import *
from ._files import *
from ._filters import *
from ._geometry import *
