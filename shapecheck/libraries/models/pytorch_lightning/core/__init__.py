# ruff: noqa: F401
from .datamodule import LightningDataModule
from .module import LightningModule
