from __future__ import annotations

import enum
from contextlib import nullcontext
from io import _append, _fetch
from typing import Any

from _command_line import split, words
from _configs import is_a, not_known
from _shapecheck import data, known

from . import _interpolation
from ._nodes import (  # noqa: F401 (they are part of the package)
    MISSING,
    Container,
    DictConfig,
    ListConfig,
    Node,
    as_object,
    is_missing,
    is_template,
    node,
    plain,
    resolve_in_place,
)

SCMode = enum.Enum("SCMode", "DICT DICT_CONFIG INSTANTIATE")


def II(interpolation: str) -> str:
    return "${" + interpolation + "}"


def SI(interpolation: str) -> str:
    return interpolation


def open_dict(config: Any, *flags: Any) -> Any:
    return nullcontext(config)


read_write = flag_override = open_dict


def _ignore(*args: Any, **options: Any) -> None:
    pass


def _from_text(text: Any) -> Any:
    content = _interpolation.from_yaml(text)
    if is_a(content, str):
        return DictConfig({content: None})
    return DictConfig({}) if is_a(content, type(None)) else node(content, None)


class OmegaConf:
    set_struct = set_readonly = clear_cache = staticmethod(_ignore)

    @staticmethod
    def create(obj: Any = "", parent: Any = None, flags: Any = None) -> Any:
        return _from_text(obj) if is_a(obj, str) else node(obj, parent)

    structured = create

    @staticmethod
    def load(file_: Any) -> Any:
        return _from_text(_fetch(file_, "text"))

    @staticmethod
    def save(config: Any, f: Any, resolve: bool = False) -> None:
        _append(f, "yaml", None)

    @staticmethod
    def from_cli(args_list: list[str] | None = None) -> Any:
        return OmegaConf.from_dotlist(words(args_list))

    @staticmethod
    def from_dotlist(dotlist: list[str]) -> Any:
        if not is_a(dotlist, (list, tuple)) or (items := words(dotlist)) is None:
            return not_known()
        config = DictConfig({})
        for item in items:
            key, values = split(item)
            if not (values or known(item)):
                return not_known()
            OmegaConf.update(config, key, _interpolation.from_yaml(values[0]) if values else None)
        return config

    @staticmethod
    def merge(first: Any, *others: Any) -> Any:
        merged = first.copy() if is_a(first, Container) else node(first, None)
        if is_a(merged, Container):
            merged.merge_with(*others)
            return merged
        return not_known()

    unsafe_merge = merge

    @staticmethod
    def select(cfg: Any, key: str, *, default: Any = None, **options: Any) -> Any:
        return _interpolation.select(cfg, key, default)

    @staticmethod
    def update(cfg: Any, key: str, value: Any = None, *, merge: bool = True, force_add: bool = False) -> None:
        if not is_a(cfg, Container):
            return None
        if not known(key):
            return cfg._merge(not_known())
        first, *rest = _interpolation.split_key(key)
        step = int(first) if is_a(cfg, ListConfig) else first
        held = cfg[step] if is_a(cfg, ListConfig) else cfg.get(step)
        if rest:
            if not is_a(held, Container) and (known(held) or is_missing(cfg._content[step])):
                cfg[step] = {}
            OmegaConf.update(cfg[step], ".".join(rest), value, merge=merge)
        elif merge and is_a(value, (dict, DictConfig)) and is_a(cfg._content.get(step), DictConfig):
            held.merge_with(value)
        else:
            cfg[step] = value

    @staticmethod
    def to_container(
        cfg: Any, *, resolve: bool = False, structured_config_mode: Any = SCMode.DICT, **options: Any
    ) -> Any:
        if options.get("enum_to_str") and not known(plain(cfg, resolve)):
            return not_known()
        if structured_config_mode is SCMode.INSTANTIATE:
            return plain(cfg, True, as_object)
        return plain(
            cfg, resolve, None if structured_config_mode is SCMode.DICT else lambda config, _: config
        )

    @staticmethod
    def to_object(cfg: Any) -> Any:
        return plain(cfg, True, as_object)

    @staticmethod
    def to_yaml(cfg: Any, **options: Any) -> str:
        return data(str)

    resolve = staticmethod(resolve_in_place)

    @staticmethod
    def masked_copy(conf: DictConfig, keys: str | list[str]) -> DictConfig:
        kept = [keys] if isinstance(keys, str) else keys
        return DictConfig({key: stored for key, stored in conf._content.items() if key in kept})

    @staticmethod
    def is_missing(cfg: Any, key: Any) -> bool:
        return is_missing(cfg._content.get(key)) if is_a(cfg, DictConfig) else data(bool)

    @staticmethod
    def is_interpolation(node: Any, key: Any = None) -> bool:
        return is_template(node._content.get(key)) if is_a(node, DictConfig) else data(bool)

    is_config = staticmethod(lambda obj: isinstance(obj, Container))
    is_dict = staticmethod(lambda obj: isinstance(obj, DictConfig))
    is_list = staticmethod(lambda obj: isinstance(obj, ListConfig))
    has_resolver = staticmethod(lambda name: name in _interpolation.resolvers)
    is_struct = is_readonly = missing_keys = get_type = staticmethod(lambda *args: data())

    @staticmethod
    def register_new_resolver(name: str, resolver: Any, **options: Any) -> None:
        _interpolation.resolvers[name] = resolver

    @staticmethod
    def register_resolver(name: str, resolver: Any) -> None:
        """The older kind, whose arguments are text."""
        _interpolation.resolvers[name] = lambda *arguments: resolver(*map(str, arguments))

    legacy_register_resolver = register_resolver
    clear_resolver = clear_resolvers = staticmethod(_ignore)
