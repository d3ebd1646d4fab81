"""What happens to values that reach code we cannot see."""

from __future__ import annotations

import re

from ...dims import symbol
from ..state.arrays import Array
from ..state.heap import MISSING
from ..state.values import (
    OPEN,
    Args,
    Class,
    Dict,
    Instance,
    Iterator,
    Kwargs,
    List,
    Onlooker,
    Repeated,
    Set,
    Unknown,
    Value,
)
from ..state.world import spend, world
from . import protocols

ESCAPED = "an object that was handed to unknown code"
MAX_DEPTH = 4
_IMMUTABLE = ("Enum", "tuple", "str", "partial", "PurePath")
_NAMES_A_CONFIG = re.compile(r"config|cfg|args|arguments|options|settings|params|namespace", re.IGNORECASE)


def call(callee: Value, args: Args, kwargs: Kwargs) -> Unknown:
    """The result of a call that cannot be followed."""
    world.hazards += 1
    unknown = callee if isinstance(callee, Unknown) else Unknown("a call of something that is not callable")
    if unknown.type is str:
        return unknown.derived(None)
    given = [*args, *(value for name, value in kwargs.items() if not _NAMES_A_CONFIG.search(name))]
    for value in () if isinstance(unknown, Onlooker) else given:
        forget(value)
    if not unknown.was_array and any(type(value) is Array for value in given):
        _count(unknown.reason)
        return Unknown(unknown.reason, was_array=True)
    return unknown.derived(None)


def lose(reason: str, args: Args, kwargs: Kwargs) -> Unknown:
    """The result of an array operation that could not be worked out. It may have written to an operand."""
    world.hazards += 1
    for value in (*args[:1], kwargs.get("out")):
        if type(value) is Array:
            value.forget_contents()
    earlier = next((arg for arg in args if isinstance(arg, Unknown) and arg.was_array), None)
    if earlier:
        return earlier
    _count(reason)
    return Unknown(reason, was_array=True)


def forget(value: Value, depth: int = 0) -> None:
    """Drop all that unknown code could change in a value. Layers and configs are taken to survive."""
    kind = type(value)
    parts: Args = ()
    if kind is Array:
        value.forget_contents()
    elif kind is tuple:
        parts = value
    elif kind is List and not value.frozen:
        parts = value.items if isinstance(value.items, tuple) else ()
        value.write("items", unknown_items(ESCAPED))
    elif kind is Dict or kind is Set:
        parts = tuple(value.entries.values())
        value.replace({}, open=True)
    elif kind is Iterator:
        value.write("position", symbol())
    elif kind is Instance and value.serial:
        unsettle(value)
    elif kind is Instance and not survives(value.cls):
        parts = (*value.slots.values(), value.payload)
        forget_attributes(value)
    if depth < MAX_DEPTH:
        spend(len(parts) >> 3)
        for part in parts:
            forget(part, depth + 1)


def forget_attributes(instance: Instance) -> None:
    for name, held in {**instance.slots, OPEN: None}.items():
        if not isinstance(held, Unknown) and not (type(held) is Instance and survives(held.cls)):
            instance.write(name, Unknown(ESCAPED))


def unsettle(layer: Instance, *args: Value) -> None:
    """Let a layer drop what others commonly change in it, such as its device and its mode."""
    hook = layer.cls.find("_unsettle")
    if hook is not MISSING:
        protocols.call(hook, (layer, *args))


def survives(cls: Class) -> bool:
    if cls.find("_survives_escape") is not MISSING:
        return True
    return any(_NAMES_A_CONFIG.search(base.name) or base.name in _IMMUTABLE for base in cls.mro)


def unknown_items(reason: str) -> Repeated:
    return Repeated((), Unknown(reason), symbol())


def _count(reason: str) -> None:
    if not world.importing:
        world.lost[reason] += 1
