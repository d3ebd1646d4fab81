"""Checkpoints of diffusers. Without its config, a model is known only by what its class promises."""

from __future__ import annotations

from typing import Any

import torch
from _shapecheck import data, expect, require, size, surely, unknown
from huggingface_hub import _local
from torch import nn

NOT_AT_HAND = "something that depends on a checkpoint whose config.json is not at hand"


def config(cls: Any, name: Any, options: dict[str, Any]) -> dict[str, Any] | None:
    return _local.saved(name, cls.config_name, options) or _local.read(name, cls.config_name, options)


def any_schedule() -> dict[str, Any]:
    """The settings of a scheduler that bear on shapes, or on which branch a training script takes."""
    return {
        "num_train_timesteps": size("num_train_timesteps", 1),
        "prediction_type": data(str),
        "variance_type": data(str),
    }


def stand_in(cls: type, settings: dict[str, Any]) -> Any:
    is_original = cls.__module__.startswith("diffusers.") and cls.__name__ in _BY_CLASS
    return _BY_CLASS[cls.__name__](settings) if is_original else unknown(NOT_AT_HAND)


class _Settings(dict):
    def __getattr__(self, name: str) -> Any:
        return self[name]


class _Result:
    """An output of one field, which can be read by its name or its position."""

    def __init__(self, name: str, value: Any) -> None:
        self._value = value
        setattr(self, name, value)

    def __getitem__(self, key: Any) -> Any:
        return getattr(self, key) if isinstance(key, str) else (self._value,)[key]


def _result(name: str, value: Any, return_dict: bool) -> Any:
    return _Result(name, value) if return_dict else (value,)


class _Checkpoint(nn.Module):
    _has_unnamed_members = _has_unnamed_parameters = _adapts_state = True
    _is_altered = False

    def __init__(self, settings: dict[str, Any]) -> None:
        sizes = {name: size(name, 1) for name in self._sizes}
        self.config = _Settings({**unknown(NOT_AT_HAND), **sizes, **settings})
        self._sized = {name: self.config[name] for name in sizes}

    def __getattr__(self, name: str) -> Any:
        """A layer that the program has reached for may have been replaced."""
        if name in ("conv_in", "conv_out", "encoder", "decoder", "quant_conv", "post_quant_conv"):
            self._is_altered = True
        return unknown(NOT_AT_HAND)

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)
        if name[0] != "_" and name not in ("config", "training"):
            self._is_altered = True

    def register_to_config(self, **settings: Any) -> None:
        self.config.update(settings)

    def _size(self, name: str) -> int:
        return size(name, 1) if self._is_altered else self._sized[name]

    def _batch_of(self, images: Any, setting: str) -> Any:
        images = torch.as_tensor(images)
        message = f"{self._name} expects (batch, channels, height, width), but gets {{}}"
        expect(images.ndim == 4, "layer", message, images)
        if not surely(images.ndim == 4):
            return _like(unknown(NOT_AT_HAND), size("channels"), size("height"), size("width"))
        channels = self._size(setting)
        require(
            images.shape[1] == channels,
            "conv",
            f"{self._name} expects {{}} channels, but gets {{}}",
            channels,
            images.shape[1],
        )
        return images


def _like(images: Any, channels: int, *sides: int) -> Any:
    return torch.empty(len(images), channels, *sides, dtype=unknown(NOT_AT_HAND), device=unknown(NOT_AT_HAND))


class _UNet(_Checkpoint):
    _name, _sizes = "the UNet", ("in_channels", "out_channels")

    def forward(self, sample: Any, *args: Any, return_dict: bool = True, **options: Any) -> Any:
        sample = self._batch_of(sample, "in_channels")
        return _result("sample", _like(sample, self._size("out_channels"), *sample.shape[2:]), return_dict)


class _Autoencoder(_Checkpoint):
    _name, _sizes = "the autoencoder", ("in_channels", "out_channels", "latent_channels")

    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        self.config.update(scaling_factor=data(float))
        self._factor = size("downscale", 1)

    def encode(self, x: Any, return_dict: bool = True) -> Any:
        from diffusers.models.autoencoders.vae import DiagonalGaussianDistribution

        x = self._batch_of(x, "in_channels")
        moments = _like(x, 2 * self._size("latent_channels"), *(side // self._factor for side in x.shape[2:]))
        return _result("latent_dist", DiagonalGaussianDistribution(moments), return_dict)

    def decode(self, z: Any, return_dict: bool = True, generator: Any = None) -> Any:
        z = self._batch_of(z, "latent_channels")
        images = _like(z, self._size("out_channels"), *(side * self._factor for side in z.shape[2:]))
        return _result("sample", images, return_dict)

    def forward(
        self, sample: Any, sample_posterior: bool = False, return_dict: bool = True, **options: Any
    ) -> Any:
        return self.decode(self.encode(sample).latent_dist.mode(), return_dict)


_BY_CLASS = {"AutoencoderKL": _Autoencoder, "UNet2DConditionModel": _UNet, "UNet2DModel": _UNet}
