"""`from_pretrained`. A model's class is read from its source; only its weights are left out."""

from __future__ import annotations

import inspect
from typing import Any

from _shapecheck import surely, unknown
from huggingface_hub import _local

from . import _configs, _tasks


def config(cls: Any, name: Any, options: dict[str, Any]) -> Any:
    wants_unused = options.pop("return_unused_kwargs", False)
    made, unused = _configs.load(cls, name, options)
    return (made, unused) if surely(wants_unused) else made


def auto_model(auto: type, name: Any, args: Any, config: Any, options: dict[str, Any]) -> Any:
    unused = _local.settings_of(options)
    if not _is_config(config):
        config, unused = _configs.load(None, name, options)
    if not _configs.has_architecture(config):
        return from_config(auto, config, {})
    cls, config = _model_class(auto, config)
    return _with_weights(cls, name, args, config, unused, options)


def from_config(auto: type, config: Any, options: dict[str, Any]) -> Any:
    if not _is_config(config):
        config = _configs.of_any_architecture(None, options)
    if _configs.has_architecture(config):
        cls, config = _model_class(auto, config)
        return cls._from_config(config, **options)
    task = _tasks.BY_AUTO_CLASS.get(auto.__name__)
    return task(config) if task else unknown(_tasks.BY_ARCHITECTURE)


def model(cls: Any, name: Any, args: Any, config: Any, options: dict[str, Any]) -> Any:
    unused = _local.settings_of(options)
    if surely(config is None):
        config, unused = _configs.load(cls.config_class, name, options)
    elif not _is_config(config):
        config, _ = _configs.load(cls.config_class, unknown("a config that is not known"), {})
    elif not _configs.has_architecture(config):
        config = _configs.as_class(cls.config_class, config)
    return _with_weights(cls, name, args, config, unused, options)


def built(cls: Any, config: Any, args: Any, options: dict[str, Any]) -> Any:
    """The options that are not about loading go to the constructor."""
    parameters = inspect.signature(cls.__init__).parameters
    takes_all = any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters.values())
    settings = _local.settings_of(options)
    return cls(
        config, *args, **{name: settings[name] for name in settings if takes_all or name in parameters}
    )


def _with_weights(cls: Any, name: Any, args: Any, config: Any, unused: Any, options: dict[str, Any]) -> Any:
    made = built(cls, config, args, unused)
    if surely(not options.get("ignore_mismatched_sizes")):
        _configs.require_saved_head(cls, config, name, options)
        if (weights := _local.saved(name, "weights", options)) is not None:
            made.load_state_dict(weights, strict=False)
    # The precision is the checkpoint's, and a device map may put the weights anywhere.
    made._unsettle(True)
    made.eval()
    return (made, unknown("what was loaded")) if surely(options.get("output_loading_info")) else made


def _is_config(config: Any) -> bool:
    from transformers import PretrainedConfig

    return surely(isinstance(config, PretrainedConfig))


def _model_class(auto: Any, config: Any) -> Any:
    """The class, and its config: that of the text tower where the task needs no more of a composite model."""
    from transformers.models.auto.auto_factory import _get_model_class

    cls = _get_model_class(config, auto._model_mapping)
    is_tower = surely(cls.config_class is getattr(config, "sub_configs", {}).get("text_config", False))
    return cls, config.get_text_config() if is_tower else config
