"""Image processors, audio feature extractors, and the processors that pair one with a tokenizer."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from _shapecheck import known, repeated, require, size, surely, unknown, varying
from huggingface_hub import _local

from ._encoding import Batch, any_of, as_tensor, padded_length
from .tokenization_utils_base import Tokenizer

_NOT_MODELLED = "a processor that is not modelled"
# The families that resize, then crop, and do no more to the shape. True where an int `size` means a square.
_IMAGES = {
    **dict.fromkeys(("ViT", "DeiT", "Blip", "Siglip", "Beit", "Segformer", "EfficientNet"), True),
    **dict.fromkeys(("CLIP", "Bit", "MobileNetV1", "MobileNetV2", "ChineseCLIP", "ConvNext"), False),
}
_PAIRS = {
    "CLIPProcessor": "CLIPImageProcessor",
    "SiglipProcessor": "SiglipImageProcessor",
    "BlipProcessor": "BlipImageProcessor",
    "TrOCRProcessor": "ViTImageProcessor",
    "WhisperProcessor": "WhisperFeatureExtractor",
    "Wav2Vec2Processor": "Wav2Vec2FeatureExtractor",
}


def made(cls: Any, settings: dict[str, Any], *, is_complete: bool = True) -> Any:
    """`is_complete` is false where the checkpoint holds settings that are not at hand."""
    name = cls if isinstance(cls, str) else cls.__name__
    if not isinstance(cls, str) and not cls.__module__.startswith("transformers."):
        return unknown(_NOT_MODELLED)
    family = name.partition("ImageProcessor")[0].removesuffix("FeatureExtractor")
    if family in _IMAGES:
        inherited = {key: getattr(cls, key, unknown(_NOT_MODELLED)) for key in ImageProcessor.SETTINGS}
        return ImageProcessor(family, {**inherited, **settings} if is_complete else settings)
    if family in _SOUNDS:
        return _SOUNDS[family]({**_SOUNDS[family].DEFAULTS, **settings} if is_complete else settings)
    return unknown(_NOT_MODELLED)


def loaded(cls: Any, name: Any, options: dict[str, Any]) -> Any:
    if (saved := _local.saved(name, "preprocessor", options)) is not None:
        vars(saved).update(_local.settings_of(options))
        return saved
    stored = _local.read(name, "preprocessor_config.json", options)
    if cls is None and stored:
        cls = stored.get("image_processor_type") or stored.get("feature_extractor_type")
    if cls is None:
        return unknown("a processor whose preprocessor_config.json is not at hand")
    return made(cls, {**(stored or {}), **_local.settings_of(options)}, is_complete=stored is not None)


def loaded_pair(cls: Any, name: Any, options: dict[str, Any]) -> Any:
    stored = _local.read(name, "preprocessor_config.json", options) or {}
    kind = stored.get("processor_class") if cls is None else cls.__name__
    if kind not in _PAIRS:
        return unknown("a processor of a kind that is not known")
    return Pair(loaded(_PAIRS[kind], name, options), Tokenizer({}))


class _Preprocessor:
    _survives_escape = True

    def __getattr__(self, name: str) -> Any:
        return unknown("a setting of a processor whose preprocessor_config.json is not at hand")

    def save_pretrained(self, save_directory: Any, *args: Any, **options: Any) -> None:
        _local.save(save_directory, "preprocessor", self)


class ImageProcessor(_Preprocessor):
    SETTINGS = ("do_resize", "size", "do_center_crop", "crop_size")

    def __init__(self, family: str, settings: dict[str, Any]) -> None:
        vars(self).update(settings)
        self._family = family
        for name, is_square in (("size", _IMAGES[family]), ("crop_size", True)):
            if surely(isinstance(side := settings.get(name), int)):
                setattr(self, name, {"height": side, "width": side} if is_square else {"shortest_edge": side})

    def __call__(self, images: Any = None, *args: Any, return_tensors: Any = None, **options: Any) -> Any:
        if args or any(name in options for name in ("segmentation_maps", "data_format", "do_pad")):
            return unknown(_NOT_MODELLED)
        if options:
            settings = {name: options.get(name, getattr(self, name)) for name in self.SETTINGS}
            return ImageProcessor(self._family, settings)(images, return_tensors=return_tensors)
        # Grey and transparent images keep their channels with most processors.
        one = any_of(images) if surely(isinstance(images, list | tuple)) else images
        channels = 3 if surely(getattr(one, "mode", None) == "RGB") else varying("channels", 1, 4)
        shape = _count(images, 3), channels, *self._output_sides()
        return Batch({"pixel_values": _floats(shape, return_tensors)})

    preprocess = __call__

    def _output_sides(self) -> tuple[int, int]:
        if self._family == "ConvNext":
            side = self.size["shortest_edge"] if surely(self.do_resize) else None
            return (side, side) if known(side) and side else (varying("height", 1), varying("width", 1))
        if surely(self.do_center_crop):
            wanted = self.crop_size
        elif surely(self.do_resize) and (
            self._family in ("ViT", "Blip", "Siglip") or surely(not self.do_center_crop)
        ):
            wanted = self.size
        else:
            wanted = None
        if known(wanted) and isinstance(wanted, dict) and "height" in wanted:
            return wanted["height"], wanted["width"]
        return varying("height", 1), varying("width", 1)


class _Sound(_Preprocessor):
    def __init__(self, settings: dict[str, Any]) -> None:
        vars(self).update(settings)

    def _rows(self, sound: Any) -> int:
        if surely(isinstance(sound, np.ndarray | torch.Tensor)):
            require(
                sound.ndim <= 2, "layer", "a feature extractor takes sound of one channel, but gets {}", sound
            )
        return _count(sound, 1)


class Waveforms(_Sound):
    DEFAULTS = {"sampling_rate": 16000, "return_attention_mask": False}  # noqa: RUF012

    def __call__(
        self, raw_speech: Any, *, padding: Any = False, return_tensors: Any = None, **options: Any
    ) -> Any:
        limit = options.get("max_length")
        is_whole = surely(isinstance(raw_speech, np.ndarray | torch.Tensor)) and limit is None
        if is_whole and "pad_to_multiple_of" not in options:
            length = raw_speech.shape[-1]
        else:
            most = limit if surely(options.get("truncation")) else None
            length = padded_length(1, most, padding, limit, options.get("pad_to_multiple_of"))
        shape = self._rows(raw_speech), length
        batch = Batch({"input_values": _floats(shape, return_tensors)})
        if options.get("return_attention_mask", self.return_attention_mask):
            batch["attention_mask"] = as_tensor(np.empty(shape, "int32"), return_tensors or "np")
        return batch


class Spectrograms(_Sound):
    DEFAULTS = {"sampling_rate": 16000, "feature_size": 80, "chunk_length": 30, "hop_length": 160}  # noqa: RUF012

    def __call__(
        self, raw_speech: Any, *, return_tensors: Any = None, sampling_rate: Any = None, **options: Any
    ) -> Any:
        frames = self.chunk_length * self.sampling_rate // self.hop_length
        bins = self.feature_size if known(self.feature_size) else size("feature_size", 1)
        shape = (
            self._rows(raw_speech),
            bins,
            frames if known(frames) and not options else varying("frames", 1),
        )
        features = {"input_features": as_tensor(np.empty(shape, "float32"), return_tensors or "np")}
        return Batch({**unknown(_NOT_MODELLED), **features} if options else features)


_SOUNDS = {"Wav2Vec2": Waveforms, "Whisper": Spectrograms}


class Pair(_Preprocessor):
    def __init__(self, preprocessor: Any, tokenizer: Any) -> None:
        self.image_processor = self.feature_extractor = preprocessor
        self.tokenizer, self.decode, self.batch_decode = tokenizer, tokenizer.decode, tokenizer.batch_decode

    def __call__(
        self, *args: Any, text: Any = None, images: Any = None, audio: Any = None, **options: Any
    ) -> Any:
        is_sound = isinstance(self.feature_extractor, _Sound)
        if len(args) > is_sound:
            return unknown("a processor's arguments, whose order differs between releases")
        if is_sound:
            sound = args[0] if args else audio
            if sound is None:
                return self.tokenizer(text, **options)
            return self.feature_extractor(sound, **options) if text is None else unknown(_NOT_MODELLED)
        for_text = {name: options.pop(name) for name in _FOR_TEXT if name in options}
        batch = Batch() if images is None else self.image_processor(images, **options)
        if text is not None:
            kind = options.get("return_tensors")
            # Some of these pad or cut by default.
            tokens = self.tokenizer(
                text, return_tensors=kind, **{"padding": unknown(_NOT_MODELLED), **for_text}
            )
            batch.update(input_ids=tokens["input_ids"], attention_mask=tokens["attention_mask"])
        return batch


_FOR_TEXT = ("padding", "truncation", "max_length", "add_special_tokens", "pad_to_multiple_of")


def _count(samples: Any, rank: int) -> int:
    """How many samples are given, where one alone has that rank."""
    if surely(isinstance(samples, np.ndarray | torch.Tensor)) and known(samples.ndim):
        return len(samples) if samples.ndim > rank else 1
    if surely(isinstance(samples, list | tuple)):
        one = any_of(samples)
        if surely(isinstance(one, int | float)):
            return 1
        is_sample = surely(hasattr(type(one), "convert")) or surely(one.ndim == rank)
        return len(samples) if is_sample else varying("batch", 1)
    return 1 if surely(hasattr(type(samples), "convert")) else varying("batch", 1)


def _floats(shape: tuple[int, ...], kind: Any) -> Any:
    if surely(kind is None):
        return repeated(unknown("an array of a library that differs between releases"), shape[0])
    return as_tensor(np.empty(shape, "float32"), kind)
