"""librosa: signals are `(..., samples)`, and spectrograms and features `(..., bins, frames)`."""

# ruff: noqa: F401, F403
from . import core, effects, feature, filters, util
from .core import *
