"""Lightning, under its newer name. Its two subpackages are twins of the older packages."""

# ruff: noqa: F401
from .fabric import Fabric, seed_everything
from .pytorch import Callback, LightningDataModule, LightningModule, Trainer
