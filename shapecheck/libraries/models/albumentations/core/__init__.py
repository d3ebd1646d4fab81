# ruff: noqa: F403
from .._composition import *
