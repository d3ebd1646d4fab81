"""Lightning. `lightning.pytorch` runs these files too, so they import each other relatively."""

# ruff: noqa: F401
from .callbacks import Callback
from .core import LightningDataModule, LightningModule
from .trainer import Trainer
from .utilities import seed_everything
