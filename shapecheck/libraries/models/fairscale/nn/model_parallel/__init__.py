# ruff: noqa: F403
from .initialize import *
from .layers import *
