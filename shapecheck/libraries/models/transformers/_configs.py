"""Configs of checkpoints. Where `config.json` is not at hand, each size is a symbol.

The files of this folder outlive a check, so they import the installed package only inside functions.
"""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Mapping
from typing import Any

from _shapecheck import data, known, require, size, surely, unknown
from huggingface_hub import _local

ONLY_ON_THE_HUB = "a setting of a checkpoint whose config.json is not at hand"
_COMMON_SIZES = (
    "hidden_size",
    "vocab_size",
    "num_labels",
    "num_hidden_layers",
    "num_attention_heads",
    "intermediate_size",
    "max_position_embeddings",
)
_symbols = {}  # by checkpoint and setting, so that a config and a model loaded from one place agree


class Numbered(Mapping):
    """`id2label` or `label2id`, where only the number of labels is known."""

    def __init__(self, count: int, kind: type) -> None:
        self.count, self.kind = count, kind

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, key: Any) -> Any:
        return data(self.kind)

    def __iter__(self) -> Any:
        return iter([data(str if self.kind is int else int)] * self.count)


def load(cls: Any, name: Any, options: dict[str, Any]) -> Any:
    """A checkpoint's config, as a `cls` or else of its own class, and the options that it did not take."""
    settings = _local.settings_of(options)
    config = _local.saved(name, "config", options)
    if config is not None and (cls is None or type(config) is cls):
        return config, _override(config, settings)
    document = _local.read(name, "config.json", options)
    if document is not None and cls is not None:
        return cls.from_dict(_section(cls, document), return_unused_kwargs=True, **settings)
    if document is not None and (own := _class_for(document, options)):
        return own.from_dict(document, return_unused_kwargs=True, **settings)
    key = _local.key_of(name, options)
    config = _symbolic(cls, key, settings) if cls is not None else of_any_architecture(key, options)
    return config, _override(config, settings)


def of_any_architecture(key: str | None, options: dict[str, Any]) -> Any:
    from transformers import PretrainedConfig

    class CheckpointConfig(PretrainedConfig):
        """A config whose class only the hub knows."""

        def __getattr__(self, name: str) -> Any:
            if "_checkpoint" not in vars(self):  # it is still being built
                raise AttributeError(name)
            return unknown(ONLY_ON_THE_HUB)

        def get_text_config(self, *args: Any, **kwargs: Any) -> Any:
            return self

    config = CheckpointConfig()
    for setting in _COMMON_SIZES:
        setattr(config, setting, _symbol(key, setting))
    config.model_type, config.is_encoder_decoder = data(str), data(bool)
    config.architectures = unknown(ONLY_ON_THE_HUB)
    config._checkpoint = key
    config._may_be_remote_code = not surely(not options.get("trust_remote_code"))
    return config


def has_architecture(config: Any) -> bool:
    return surely("_may_be_remote_code" not in vars(config))


def as_class(cls: Any, config: Any) -> Any:
    """A config of any architecture, once a model's class has told which it is."""
    names = [field.name for field in _fields(cls)]
    settings = {name: value for name, value in vars(config).items() if name != "model_type"}
    made = _symbolic(cls, config._checkpoint, {name: settings[name] for name in names if name in settings})
    for name in settings:
        if name[0] != "_":
            setattr(made, name, settings[name])
    return made


def require_saved_head(cls: type, config: Any, name: Any, options: dict[str, Any]) -> None:
    """A checkpoint that was trained with this very head has weights for its own number of labels."""
    document = _local.read(name, "config.json", options) if cls.__name__.endswith("Classification") else None
    if document and "id2label" in document and cls.__name__ in (document.get("architectures") or ()):
        trained = len(document["id2label"])
        message = (
            "the checkpoint's head has {} labels, but the model has {}; pass ignore_mismatched_sizes=True"
        )
        require(trained == config.num_labels, "layer", message, trained, config.num_labels)


def _class_for(document: dict[str, Any], options: dict[str, Any]) -> Any:
    from transformers.models.auto.configuration_auto import CONFIG_MAPPING

    is_remote = "auto_map" in document and not surely(not options.get("trust_remote_code"))
    kind = document.get("model_type")
    return CONFIG_MAPPING[kind] if not is_remote and surely(kind in CONFIG_MAPPING) else None


def _section(cls: Any, document: dict[str, Any]) -> dict[str, Any]:
    """One tower of a composite model reads its own part of the file."""
    parts = [part for part in document.values() if isinstance(part, dict)]
    named = [part for part in (document, *parts) if part.get("model_type") == cls.model_type]
    return document.get(getattr(cls, "base_config_key", "")) or (named[0] if named else document)


def _override(config: Any, settings: dict[str, Any]) -> dict[str, Any]:
    unused = {}
    for name, value in settings.items():
        if surely(not hasattr(config, name)) and name != "attn_implementation":
            unused[name] = value
        else:
            setattr(config, name, value)
    return unused


def _symbolic(cls: Any, key: str | None, given: dict[str, Any]) -> Any:
    settings = {}
    for field in _fields(cls):
        name, default = field.name, field.default
        if name in given:
            settings[name] = given[name]
        elif name.endswith(("_token_id", "_token_index")):
            settings[name] = data(int)
        elif type(default) is int and default >= 0 and name != "chunk_size_feed_forward":
            settings[name] = _symbol(key, _usual(cls, name))
        elif isinstance(default, list | tuple) or (type(default) is int and default < 0):
            settings[name] = unknown(ONLY_ON_THE_HUB)
    for name, part in getattr(cls, "sub_configs", {}).items():
        part_key = key and f"{key}:{name}"
        is_auto = not hasattr(part, "model_type")
        settings[name] = of_any_architecture(part_key, {}) if is_auto else _symbolic(part, part_key, {})
    config = cls(**settings)
    config.num_labels = _symbol(key, "num_labels")
    return config


def _fields(cls: Any) -> Any:
    """The settings of a config class, each with a `name` and a `default`."""
    if "__dataclass_fields__" in vars(cls):
        return dataclasses.fields(cls)
    return list(inspect.signature(cls.__init__).parameters.values())[1:]


def _usual(cls: Any, name: str) -> str:
    """The name that all architectures share for a setting, such as `hidden_size` for `n_embd`."""
    return next((usual for usual in _COMMON_SIZES if cls.attribute_map.get(usual) == name), name)


def _symbol(key: str | None, name: str) -> int:
    if key is not None and surely((key, name) in _symbols):
        return _symbols[key, name]
    symbol = size(name, 1 if name in _COMMON_SIZES else 0)
    if known(key):
        _symbols[key, name] = symbol
    return symbol
