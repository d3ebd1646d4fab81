# ruff: noqa: F403
from .classification import *
from .image import *
from .regression import *
from .text import *
