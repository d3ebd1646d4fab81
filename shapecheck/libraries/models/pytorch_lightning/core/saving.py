"""Checkpoints. One that is neither present nor saved by the program is unknown."""

from io import _store

import torch
from _shapecheck import data, surely


class BestPath:
    """The path, which is not known, of a checkpoint that a callback saved."""

    def __init__(self, checkpoint):
        self._checkpoint = checkpoint

    def __fspath__(self):
        return data(str)

    __str__ = __fspath__

    def __add__(self, other):
        return data(str)

    __radd__ = __getitem__ = __add__

    def __getattr__(self, name):
        return data()


def dump(module, datamodule):
    checkpoint = {**data(), "state_dict": module.state_dict()}
    for prefix, owner in (("", module), ("datamodule_", datamodule)):
        if owner is not None:
            hparams = owner.hparams
            checkpoint[f"{prefix}hyper_parameters"] = dict(hparams) if isinstance(hparams, dict) else hparams
            checkpoint[f"{prefix}hparams_name"] = owner._hparams_name
    module.on_save_checkpoint(checkpoint)
    return checkpoint


def write(path, checkpoint):
    _store(path, "torch", checkpoint)


def read(path):
    return path._checkpoint if surely(isinstance(path, BestPath)) else torch.load(path)


def restore(module, checkpoint):
    module.on_load_checkpoint(checkpoint)
    module.load_state_dict(checkpoint["state_dict"])


def rebuild(cls, checkpoint, prefix, hparams_file, overrides):
    if hparams_file is not None or not surely(isinstance(checkpoint, dict)):
        return cls._rebuilt(data(), None, overrides)
    saved, name = checkpoint.get(f"{prefix}hyper_parameters", {}), checkpoint.get(f"{prefix}hparams_name")
    return cls._rebuilt(saved, name, overrides)
