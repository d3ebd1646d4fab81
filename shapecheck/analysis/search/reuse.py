"""Building or calling a layer once, where a search would do the same again.

It trusts that globals stay as they are. That can cost a guess and no more, as a verdict is run without it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple

from ...interpreter.api import (
    Args,
    Array,
    Class,
    Dict,
    Instance,
    Kwargs,
    List,
    Unknown,
    Value,
    journal,
    spend,
    world,
)
from ...interpreter.objects.calls import call_object
from ...interpreter.state.heap import Mutable
from ...interpreter.state.values import PLAIN, Bound, Descriptor, Foreign, Native, Set

_COPIED = (Instance, List, Dict, Set)


class _Unique(Exception):
    """A value cannot stand for another, as a closure or a symbol cannot."""


class Recollection(NamedTuple):
    result: Value
    given: list[Mutable]  # the objects among the arguments, to which the result may refer
    operations: int
    size: int  # in objects


class Memory:
    def __init__(self) -> None:
        self.working: set[Class] = set()  # those of which some instance has taken a real input
        self.settled: set[object] = set()  # the places whose failure has been proved
        self.options: Counter[Hashable] = Counter()  # how often each was tried with one class of config
        self._calls: dict[Hashable, Recollection] = {}
        self._designs: dict[Hashable, int] = {}
        self._layers: dict[Instance, int | None] = {}

    def begin(self) -> None:
        """The layers that are called from here on are those of a new model."""
        self._layers.clear()

    def recall(
        self, callee: Value, args: Args, kwargs: Kwargs, depth: Callable[[], int]
    ) -> tuple[Value, int]:
        """What the call gives, and how many array operations were spared."""
        outline = _Outline()
        try:
            who = self._design(callee) if type(callee) is Instance else callee
            key: Hashable = who, outline.of(args), outline.of(tuple(kwargs.items()))
        except _Unique:
            key = None
        if key is None:
            return call_object(callee, args, kwargs), 0
        if known := self._calls.get(key):
            world.signature += hash(key)
            spend(known.size >> 3)
            return _Copier(known.given, outline.objects).of(known.result), known.operations
        mark, epoch, start, lost = len(journal.log), journal.begin(), depth(), world.excused_findings
        result = call_object(callee, args, kwargs)
        is_pure = all(owner.born >= epoch for owner, _, _ in journal.log[mark:])
        if is_pure and lost == world.excused_findings and not world.excuses:
            copier = _Copier(outline.objects, outline.objects)
            try:
                kept = copier.of(result)
            except _Unique:
                return result, 0
            self._calls[key] = Recollection(kept, outline.objects, depth() - start, len(copier.copies))
        return result, 0

    def _design(self, layer: Instance) -> int:
        """A number that layers share if they are alike in every part."""
        if layer not in self._layers:
            self._layers[layer] = None
            outline = layer.cls, _Outline(self._design).of(tuple(layer.slots.items()))
            self._layers[layer] = self._designs.setdefault(outline, len(self._designs))
        if (design := self._layers[layer]) is None:
            raise _Unique
        return design


class _Outline:
    """Plain data that is equal for values which no shape can tell apart."""

    def __init__(self, of_layer: Callable[[Instance], int] | None = None) -> None:
        self.objects: list[Mutable] = []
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
        if kind is Array and value.shape.concrete and type(value.number) in (int, type(None)):
            return value.library, value.shape.axes, value.dtype, value.device, value.number
        if kind is Unknown:
            return kind, value.type, value.from_data
        if kind is Bound:
            return kind, self.of(value.function), self.of(value.receiver)
        if _is_lasting(value):
            return kind, value if isinstance(value, Foreign) else id(value)
        if kind is Instance and value.serial and self._of_layer:
            return kind, self._of_layer(value)
        if kind not in _COPIED:
            raise _Unique
        if id(value) in self._seen:
            return Mutable, self._seen[id(value)]
        self._seen[id(value)] = len(self.objects)
        self.objects.append(value)
        if kind is Instance:
            return value.cls, self.of(tuple(value.slots.items())), self.of(value.payload)
        if kind is List:
            return kind, self.of(value.items), value.frozen
        return kind, self.of(tuple(value.entries.items())), value.open


class _Copier:
    def __init__(self, old: list[Mutable], new: list[Mutable]) -> None:
        self.copies: dict[int, Mutable] = dict(zip(map(id, old), new))

    def of(self, value: Value) -> Value:
        kind = type(value)
        if kind in PLAIN or kind is Unknown:
            return value
        if kind is tuple:
            return tuple([self.of(part) for part in value])
        if id(value) in self.copies:
            return self.copies[id(value)]
        if kind is Bound:
            return Bound(self.of(value.function), self.of(value.receiver))
        if _is_lasting(value):
            return value
        if type(value) is Array and value.shape.concrete:
            array = self.copies[id(value)] = value.copy()
            return array
        if type(value) is Instance:
            instance = self.copies[id(value)] = value.having({})
            for name, held in value.slots.items():
                instance.slots[name] = self.of(held)
            instance.payload = self.of(value.payload)
            return instance
        if type(value) is List:
            listed = self.copies[id(value)] = List(frozen=value.frozen)
            listed.items = self.of(value.items)
            return listed
        if kind is not Dict and kind is not Set:
            raise _Unique
        mapping = self.copies[id(value)] = value.copy()
        mapping.entries = {key: self.of(held) for key, held in value.entries.items()}
        return mapping


def _is_lasting(value: Value) -> bool:
    """Whether it is the same in every run: what a module defines, or what we do."""
    if isinstance(value, Mutable):
        return value.born < 0 or getattr(value, "builtin", False) is True
    return isinstance(value, (Native, Descriptor)) or (
        isinstance(value, Foreign) and isinstance(value, Hashable)
    )
