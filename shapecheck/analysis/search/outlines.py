"""Telling that two calls are given the same, and copying what one of them made for the other."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from ...dims import Poly
from ...interpreter.api import Array, Class, Dict, Instance, List, Unknown, Value
from ...interpreter.state.heap import Mutable
from ...interpreter.state.values import PLAIN, Bound, Descriptor, Foreign, Native, Set

_COPIED: Final = (Instance, List, Dict, Set)


class Unique(Exception):
    """A value cannot stand for another, as a closure or a symbol cannot."""


class Outline:
    """Plain data that is equal for values which no shape can tell apart."""

    def __init__(self, of_layer: Callable[[Instance], int] | None = None) -> None:
        self.objects: list[Mutable] = []
        self.has_contents = False  # those of some array are known, and are no part of the outline
        self._seen: dict[int, int] = {}
        self._of_layer = of_layer

    def of(self, value: Value) -> object:
        kind = type(value)
        if kind is str or kind is int or value is None:
            return value
        if kind in PLAIN:
            return kind, value
        if kind is tuple:
            return tuple([self.of(part) for part in value])
        if type(value) is Array and value.shape.concrete and type(value.number) is not Poly:
            self.has_contents |= bool(value.constant)
            return value.library, value.shape.axes, value.dtype, value.device, value.number
        if type(value) is Unknown:
            return kind, value.type, value.from_data
        if kind is Bound:
            return kind, self.of(value.function), self.of(value.receiver)
        if is_lasting(value):
            return kind, value if isinstance(value, Foreign) else id(value)
        if type(value) is Instance and value.serial and self._of_layer:
            return kind, self._of_layer(value)
        if kind not in _COPIED:
            raise Unique
        if id(value) in self._seen:
            return Mutable, self._seen[id(value)]
        self._seen[id(value)] = len(self.objects)
        self.objects.append(value)
        if type(value) is Instance:
            return value.cls, self.of_entries(value.slots), self.of(value.payload)
        if kind is List:
            return kind, self.of(value.items), value.frozen
        return kind, self.of_entries(value.entries), value.open

    def of_entries(self, entries: dict[Value, Value]) -> object:
        return tuple([self.of(key) for key in entries]), tuple([self.of(held) for held in entries.values()])


class Copier:
    def __init__(self, old: list[Mutable], new: list[Mutable]) -> None:
        self.copies: dict[int, Mutable] = dict(zip(map(id, old), new))

    def of(self, value: Value) -> Value:
        kind = type(value)
        if kind in PLAIN or kind is Unknown:
            return value
        if kind is tuple:
            return value if _is_flat(value) else tuple([self.of(part) for part in value])
        if id(value) in self.copies:
            return self.copies[id(value)]
        if kind is Bound:
            return Bound(self.of(value.function), self.of(value.receiver))
        if is_lasting(value):
            return value
        if type(value) is Array and value.shape.concrete:
            array = self.copies[id(value)] = value.copy()
            return array
        if type(value) is Instance:
            instance = self.copies[id(value)] = value.having(value.slots.copy())
            for name, held in value.slots.items():
                if type(held) not in PLAIN:
                    instance.slots[name] = self.of(held)
            instance.payload = self.of(value.payload)
            return instance
        if type(value) is List:
            listed = self.copies[id(value)] = List(frozen=value.frozen)
            listed.items = self.of(value.items)
            return listed
        if kind is not Dict and kind is not Set:
            raise Unique
        mapping = self.copies[id(value)] = value.copy()
        mapping.entries = {key: self.of(held) for key, held in value.entries.items()}
        return mapping


def is_lasting(value: Value) -> bool:
    """Whether it is the same in every run: what a module defines, or what we do."""
    if isinstance(value, Mutable):
        return value.born < 0 or (type(value) is Class and value.builtin)
    return isinstance(value, (Native, Descriptor)) or (
        isinstance(value, Foreign) and type(value).__hash__ is not None
    )


def _is_flat(parts: tuple[Value, ...]) -> bool:
    return all(type(part) in PLAIN for part in parts)
