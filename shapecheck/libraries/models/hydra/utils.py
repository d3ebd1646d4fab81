from __future__ import annotations

import functools
import os
from importlib import import_module
from typing import Any

from _configs import is_a, not_known
from _shapecheck import known
from omegaconf import Container, DictConfig, ListConfig
from omegaconf._nodes import as_object, is_missing, node, plain, resolve_in_place

from .core.hydra_config import HydraConfig

_DIRECTIVES = ("_target_", "_args_", "_convert_", "_recursive_", "_partial_")


def get_original_cwd() -> str:
    return HydraConfig.get().runtime.cwd if HydraConfig._current is not None else os.getcwd()


def to_absolute_path(path: str) -> str:
    return os.path.join(get_original_cwd(), path)


def get_object(path: str) -> Any:
    if not known(path):
        return not_known()
    first, *rest = path.split(".")
    found = import_module(first)
    for name in rest:
        found = getattr(found, name)
    return found


get_class = get_method = get_static_method = get_object


def instantiate(config: Any, /, *args: Any, **kwargs: Any) -> Any:
    if is_a(config, type(None)):
        return None
    config = config.copy() if is_a(config, Container) else node(config, None)
    if is_a(config, ListConfig):
        return _made(config, kwargs.get("_convert_", "none"), kwargs.get("_recursive_", True))
    if not is_a(config, DictConfig):
        return not_known()(*args, **kwargs)
    for value in kwargs.values():
        resolve_in_place(value)
    config.merge_with(kwargs)
    resolve_in_place(config)
    return _made(config, "none", True, args)


call = instantiate


def _made(config: Any, convert: str, recursive: bool, args: tuple = ()) -> Any:
    if is_a(config, ListConfig):
        items = [_made(item, convert, recursive) for item in config]
        return ListConfig(items) if convert == "none" else items
    if not is_a(config, DictConfig):
        return config
    content = config._content
    if not known(list(content)):
        return not_known()(*args, **content)
    convert, recursive = content.get("_convert_", convert), content.get("_recursive_", recursive)
    convert = getattr(convert, "value", convert)
    if "_target_" not in content:
        made = {key: _made(config[key], convert, recursive) for key in content if key not in _DIRECTIVES}
        if convert == "all" or (convert != "none" and config._class is None):
            return made
        return as_object(config, made) if convert == "object" else DictConfig(made)

    def argument(value: Any) -> Any:
        return _converted(_made(value, convert, recursive) if recursive else value, convert)

    is_partial, target = content.get("_partial_", False), config["_target_"]
    names = [
        key for key in content if key not in _DIRECTIVES and not (is_partial and is_missing(content[key]))
    ]
    kwargs = {name: argument(config[name]) for name in names}
    args = args or [argument(item) for item in content.get("_args_", ())]
    target = get_object(target) if is_a(target, str) else target
    return functools.partial(target, *args, **kwargs) if is_partial else target(*args, **kwargs)


def _converted(value: Any, convert: str) -> Any:
    if convert == "none":
        return value
    return plain(value, True, {"all": None, "object": as_object}.get(convert, lambda config, _: config))
