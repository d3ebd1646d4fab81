"""albumentations: what a pipeline does to the sides and channels of its images and masks."""

# ruff: noqa: F401, F403
from . import augmentations, core, pytorch
from ._composition import *
from ._geometry import *
from ._pixels import *
from .pytorch import ToTensorV2
