"""Stand-ins for the machinery of diffusers: back ends, weights and the hub."""

from __future__ import annotations

import inspect
import logging
from typing import Any

import torch
from _shapecheck import surely, unknown
from diffusers import _checkpoints
from huggingface_hub import _local


def get_logger(name: Any = None) -> Any:
    return logging.getLogger(name)


def is_torch_available() -> bool:
    return True


def deprecate(*args: Any, take_from: Any = None, **options: Any) -> Any:
    return take_from.pop(args[0], None) if isinstance(take_from, dict) else None


def get_scheduler(name: Any, optimizer: Any, *args: Any, **options: Any) -> Any:
    return torch.optim.lr_scheduler.LRScheduler(optimizer)


class ConfigMixin:
    @classmethod
    def load_config(cls, pretrained_model_name_or_path: Any, **options: Any) -> Any:
        stored = _checkpoints.config(cls, pretrained_model_name_or_path, options)
        is_plain = not any(name.startswith("return_") for name in options)
        return stored if stored is not None and is_plain else unknown(_checkpoints.NOT_AT_HAND)

    @classmethod
    def from_config(cls, config: Any = None, return_unused_kwargs: bool = False, **options: Any) -> Any:
        if return_unused_kwargs or not surely(isinstance(config, dict)):
            return unknown(_checkpoints.NOT_AT_HAND)
        defaulted = config.get("_use_default_values", ())
        settings = {**{name: config[name] for name in config if name not in defaulted}, **options}
        names = list(inspect.signature(cls.__init__).parameters)[1:]
        return cls(**{name: settings[name] for name in names if name in settings})


class ModelMixin:
    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, **options: Any) -> Any:
        stored, settings = (
            _checkpoints.config(cls, pretrained_model_name_or_path, options),
            _local.settings_of(options),
        )
        if stored is None:
            return _checkpoints.stand_in(cls, settings)
        model = cls.from_config(stored, **settings)
        model._unsettle(True)
        return model.eval()

    def save_pretrained(self, save_directory: Any, *args: Any, **options: Any) -> None:
        _local.save(save_directory, self.config_name, dict(self.config))

    def enable_gradient_checkpointing(self, *args: Any, **options: Any) -> None:
        pass

    enable_xformers_memory_efficient_attention = enable_gradient_checkpointing


class SchedulerMixin:
    @classmethod
    def from_pretrained(
        cls, pretrained_model_name_or_path: Any = None, subfolder: Any = None, **options: Any
    ) -> Any:
        stored = _checkpoints.config(cls, pretrained_model_name_or_path, {**options, "subfolder": subfolder})
        return cls.from_config(_checkpoints.any_schedule() if stored is None else stored, **options)

    def save_pretrained(self, save_directory: Any, *args: Any, **options: Any) -> None:
        _local.save(save_directory, self.config_name, dict(self.config))


class DiffusionPipeline:
    @classmethod
    def from_pretrained(cls, *args: Any, **options: Any) -> Any:
        return unknown("a pipeline, whose parts only its checkpoint knows")
