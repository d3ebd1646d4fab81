"""The containers. Interpolations are kept as text, and resolved on each read. Flags are not enforced."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, MutableMapping, MutableSequence
from enum import Enum
from pathlib import Path
from typing import Any

from _configs import ANY, as_bool, field_types, has_fields, is_a, is_subclass, not_known, without_none
from _shapecheck import data, known

from . import _interpolation

MISSING = "???"


def is_missing(stored: Any) -> bool:
    return is_a(stored, str) and stored == MISSING


def is_template(stored: Any) -> bool:
    return is_a(stored, str) and "${" in stored


def node(value: Any, parent: Container | None, kind: tuple = ANY) -> Any:
    """What a container stores for a value: a copy of its own, converted to the field's type."""
    if kind is not ANY:
        kind = without_none(kind)
    if is_a(value, (dict, DictConfig)):
        if has_fields(kind[0]) and (is_a(value, dict) or value._class is None):
            made = _structured(kind[0], parent)
            made._merge(node(value, parent))
            return made
        return (
            value._copy(parent)
            if is_a(value, DictConfig) and kind is ANY
            else DictConfig(value, parent, kind)
        )
    if is_a(value, (list, tuple, ListConfig)):
        return ListConfig(value, parent, kind)
    if kind is not ANY and is_a(value, (str, int, float)):
        return value if is_missing(value) or is_template(value) else _converted(value, kind[0])
    return _structured(value, parent) if has_fields(value) else value


def _converted(value: Any, head: Any) -> Any:
    if head is int or head is float or head is str or head is Path:
        return head(value)
    if head is bool:
        return as_bool(value)
    if is_subclass(head, Enum) and not is_a(value, Enum):
        return head[value.rpartition(".")[2]] if is_a(value, str) else head(value)
    return not_known() if head == "Unknown" and is_a(value, str) else value


def _structured(source: Any, parent: Container | None) -> DictConfig:
    made = DictConfig({}, parent)
    cls = source if is_a(source, type) else type(source)
    made.__dict__.update(_class=cls, _types=field_types(cls))
    for field in dataclasses.fields(cls):
        if source is cls and field.default_factory is not dataclasses.MISSING:
            made[field.name] = field.default_factory()
        else:
            made[field.name] = getattr(source, field.name, MISSING)
    return made


class Node:
    pass


class Container(Node):
    _parent = _class = None
    _item_type = ANY
    _types = {}  # noqa: RUF012 (it is replaced, and never changed)

    def _type_of(self, key: Any) -> tuple:
        return self._types.get(key, self._item_type) if self._types else self._item_type

    def _read(self, key: Any) -> Any:
        stored = self._content[key]
        if not is_a(stored, str):
            return stored
        if "${" in stored:
            value, kind = _interpolation.resolve(stored, self), self._type_of(key)
            return value if kind is ANY or is_a(value, Container) else node(value, self, kind)
        return data() if stored == MISSING else stored  # the user has to give it

    def __setitem__(self, key: Any, value: Any) -> None:
        self._content[key] = node(value, self, self._type_of(key))

    def __delitem__(self, key: Any) -> None:
        del self._content[key]

    def __len__(self) -> int:
        return len(self._content)

    def __eq__(self, other: Any) -> bool:
        return plain(self, True) == (list(other) if is_a(other, tuple) else plain(other, True))

    def __deepcopy__(self, memo: Any = None) -> Container:
        return self._copy(self._parent)

    copy = __copy__ = __deepcopy__

    def merge_with(self, *others: Any) -> None:
        for other in others:
            self._merge(other if is_a(other, Container) else node(other, None))


class DictConfig(Container, MutableMapping):
    def __init__(
        self, content: Any, parent: Container | None = None, _kind: tuple = ANY, **options: Any
    ) -> None:
        own = self.__dict__
        own["_parent"], own["_content"] = parent, {}
        if is_a(content, DictConfig):
            own["_class"], own["_types"], content = content._class, content._types, content._content
        if _kind[0] is dict and _kind[1]:
            own["_item_type"] = _kind[1][1]
        own["_content"] = {key: node(value, self, self._item_type) for key, value in content.items()}

    def _copy(self, parent: Container | None) -> DictConfig:
        return DictConfig(self, parent, ANY if self._item_type is ANY else (dict, (ANY, self._item_type)))

    def _merge(self, other: Any) -> None:
        if not is_a(other, DictConfig):
            return self._blur()
        if other._class is not None:
            self.__dict__.update(_class=other._class, _types={**self._types, **other._types})
        for key, new in other._content.items():
            old = self._content.get(key)
            if is_template(old) and is_a(new, DictConfig) and is_a(target := self._read(key), DictConfig):
                old = self._content[key] = target._copy(self)
            if is_a(old, DictConfig) and is_a(new, DictConfig):
                old._merge(new)
            elif not (is_missing(new) and key in self._content):
                self[key] = new

    def _blur(self) -> None:
        for key, stored in list(self._content.items()):
            if is_a(stored, DictConfig):
                stored._blur()
            else:
                self._content[key] = not_known()
        self._content.update(not_known())

    __getitem__ = Container._read
    __setattr__ = Container.__setitem__
    __delattr__ = Container.__delitem__

    def __getattr__(self, name: str) -> Any:
        return self._read(name) if name in self._content else object.__getattribute__(self, name)

    def __contains__(self, key: Any) -> bool:
        return key in self._content and (data(bool) if is_missing(self._content[key]) else True)

    def __iter__(self) -> Iterator:
        return iter(self._content)

    def keys(self) -> Any:
        return self._content.keys()

    def get(self, key: Any, default_value: Any = None) -> Any:
        return self._read(key) if key in self._content else default_value

    def pop(self, key: Any, *default: Any) -> Any:
        value = self.get(key, *default)
        self._content.pop(key, None)
        return value

    def merge_with_dotlist(self, dotlist: list[str]) -> None:
        from omegaconf import OmegaConf

        self._merge(OmegaConf.from_dotlist(dotlist))

    def merge_with_cli(self) -> None:
        from omegaconf import OmegaConf

        self._merge(OmegaConf.from_cli())


class ListConfig(Container, MutableSequence):
    _is_sequence = True

    def __init__(
        self, content: Any, parent: Container | None = None, _kind: tuple = ANY, **options: Any
    ) -> None:
        self._parent = parent
        if is_a(content, ListConfig):
            self._item_type, content = content._item_type, content._content
        if _kind[0] is list and _kind[1]:
            self._item_type = _kind[1][0]
        self._content = [node(item, self, self._item_type) for item in content]

    def _copy(self, parent: Container | None) -> ListConfig:
        return ListConfig(self, parent)

    def _merge(self, other: Any) -> None:
        self._content = ListConfig(other, self)._content

    def __getitem__(self, index: Any) -> Any:
        return ListConfig(list(self)[index], self) if is_a(index, slice) else self._read(index)

    def __iter__(self) -> Iterator:
        if known(len(self._content)):
            return iter([self._read(at) for at in range(len(self._content))])
        return iter(not_known())

    def __add__(self, other: Any) -> ListConfig:
        return ListConfig([*self, *other])

    def __radd__(self, other: Any) -> ListConfig:
        return ListConfig([*other, *self])

    def __iadd__(self, other: Any) -> ListConfig:
        self.extend(other)
        return self

    def insert(self, index: int, item: Any) -> None:
        self._content.insert(index, node(item, self, self._item_type))

    def __getattr__(self, name: str) -> Any:
        if name in ("clear", "remove", "reverse", "sort"):
            return getattr(self._content, name)
        return object.__getattribute__(self, name)


def plain(value: Any, resolve: bool, structured: Any = None) -> Any:
    """As dicts and lists. `structured` is given each node that has a class, and its plain content."""
    if not is_a(value, Container):
        return value

    def part(key: Any) -> Any:
        stored = value._content[key]
        return plain(value._read(key) if resolve and is_template(stored) else stored, resolve, structured)

    if is_a(value, ListConfig):
        return [part(at) for at in range(len(value))]
    content = {key: part(key) for key in value._content}
    return structured(value, content) if structured and value._class else content


def as_object(config: DictConfig, content: dict) -> Any:
    given = {field.name for field in dataclasses.fields(config._class) if field.init}
    made = config._class(
        **{
            key: config._read(key) if is_missing(value) else value
            for key, value in content.items()
            if key in given
        }
    )
    for key, value in content.items():
        if key not in given and not is_missing(value):
            setattr(made, key, value)
    return made


def resolve_in_place(config: Any) -> None:
    if is_a(config, Container):
        for key in list(config._content) if is_a(config, DictConfig) else range(len(config)):
            if is_template(config._content[key]):
                config[key] = config._read(key)
            resolve_in_place(config._content[key])
