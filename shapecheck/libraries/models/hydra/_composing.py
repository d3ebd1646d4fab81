"""Composing a config from its folder, the store and a command line's overrides."""

from __future__ import annotations

import os
from io import _fetch, _located, _may_be_written, _names_in
from typing import Any

from _command_line import split
from _configs import composition, is_a, not_known, offer_group, package_header, parse_override_value
from _shapecheck import known
from omegaconf import DictConfig, OmegaConf

from .core.config_store import stored

_EMPTY = "<no config>"


class _Sources:
    def __init__(self, folders: list[str]) -> None:
        self.folders, self.configs = folders, {_EMPTY: DictConfig({})}

    def has_group(self, group: str) -> bool:
        in_folder = any(_located(os.path.join(folder, group, ".")) for folder in self.folders)
        return in_folder or any(path.startswith(f"{group}/") for path in stored)

    def options_of(self, group: str) -> dict[str, str | None]:
        options = {os.path.basename(path): None for path in stored if os.path.dirname(path) == group}
        for folder in [os.path.join(folder, group) for folder in self.folders]:
            for name in _names_in(folder) or ():
                if name.endswith(".yaml"):
                    options[name.removesuffix(".yaml")] = _located(os.path.join(folder, name))
        return options

    def head_of(self, path: str) -> tuple | None:
        """The package header and the defaults list. The rest is kept in `configs`."""
        stem = path.removesuffix(".yaml")
        config, package = stored.get(stem, (DictConfig({}) if path == _EMPTY else None, None))
        config = None if config is None else OmegaConf.create(config)
        name = path if path.endswith(".yml") else f"{stem}.yaml"
        for file in [os.path.join(folder, name) for folder in self.folders]:
            if _located(file):
                own, package = OmegaConf.load(file), package_header(_fetch(file, "text"))
                config = own if config is None else OmegaConf.merge(config, own)
                break
            if known(file) and _may_be_written(file):
                return not_known()
        if not is_a(config, DictConfig):
            self.configs[path] = config
            return (package, []) if OmegaConf.is_list(config) is True else config
        defaults = config._content.pop("defaults", [])
        self.configs[path] = config
        return package, OmegaConf.to_container(defaults)


def compose(
    folders: list[str], primary: str | None, overrides: list | None, offers: bool = False
) -> tuple[Any, Any]:
    """The config, with its `hydra` section, and each group's option. Unknown if any part is.

    It `offers` the other options where the overrides are the command line's.
    """
    unknown = not_known(), not_known()
    if overrides is None or not known((folders, primary)):
        return unknown
    sources, chosen, changes = _Sources(folders), {}, []
    for word in overrides:
        key, given = split(word)
        if not (given or (known(word) and key.startswith("~"))):
            return unknown
        value = parse_override_value(given[0]) if given else None
        group = key.lstrip("+~").partition("@")[0]
        if group.startswith("hydra/") or (sources.has_group(group) and not is_a(value, dict)):
            chosen[key] = value
        else:
            changes.append((key, value))
    composed = composition(sources.head_of, primary or _EMPTY, chosen)
    if not known(composed):
        return unknown
    parts, choices = composed
    for name, option in choices.items() if offers and not overrides else ():
        offer_group(name, option, sources.options_of(name.partition("@")[0]))
    if any(path == "???" for path, _, _ in parts):
        return unknown
    config = DictConfig({})
    for path, package, _ in parts:
        content = sources.configs[path]
        for key in reversed(package.split(".")) if package else ():
            content = {key: content}
        config.merge_with(content)
    for key, value in changes:
        _change(config, key, value)
    return config, choices


def _change(config: DictConfig, key: str, value: Any) -> None:
    if key.startswith("~"):
        section, _, name = key[1:].rpartition(".")
        del OmegaConf.select(config, section)[name]
    else:
        OmegaConf.update(config, key.lstrip("+"), value)
