"""What kind of value a parameter takes, by its annotation or by what the code does with it."""

from __future__ import annotations

import enum
from collections.abc import Iterator
from typing import NamedTuple

from ...interpreter.api import Class, Free, Module, Value
from ...interpreter.state import types
from ...interpreter.state.arrays import Use
from ...syntax import ir
from ..definitions import annotated_class
from . import guesses
from .subjects import Parameter, driver_of

_UNIONS = ("Optional", "Union")
_LISTS = ("List", "list", "Sequence", "Iterable", "Collection")
_TUPLES = ("Tuple", "tuple")


class Kind(enum.Enum):
    SIZE = enum.auto()
    NUMBER = enum.auto()
    FLAG = enum.auto()
    CHOICE = enum.auto()
    LIST = enum.auto()
    TUPLE = enum.auto()
    CONFIG = enum.auto()  # an instance of a class that needs no arguments
    NAMESPACE = enum.auto()  # any object with certain attributes
    OTHER = enum.auto()  # a layer, a function, an array


class Reading(NamedTuple):
    kind: Kind
    choices: tuple[str, ...] = ()
    length: int | None = None
    cls: Class | None = None


_SIMPLE = {types.INT: Kind.SIZE, types.FLOAT: Kind.NUMBER, types.BOOL: Kind.FLAG, types.STR: Kind.CHOICE}


def declared(parameter: Parameter) -> Reading | None:
    """Of the members of a union, the simplest."""
    readings = list(_members(parameter.annotation, parameter.home))
    return min(readings, key=lambda reading: reading.kind.value, default=None)


def observed(free: Free) -> Reading:
    uses, attributes = free.uses, [key for key in free.parts if isinstance(key, str)]
    positions = [key for key in free.parts if type(key) is int]
    if choices := choices_of(free):
        return Reading(Kind.CHOICE, choices)
    if uses & {Use.CALL, Use.ARRAY} or any(Use.CALL in free.parts[name].uses for name in attributes):
        return Reading(Kind.OTHER)
    if attributes:
        return Reading(Kind.NAMESPACE)
    is_scalar = Use.SIZE in uses or (Use.TYPE in uses and not guesses.suggests_a_sequence(free.name))
    if not is_scalar and (positions or Use.ITEMS in uses or guesses.suggests_a_sequence(free.name)):
        is_unpacked = bool(positions) and Use.ITEMS not in uses
        return Reading(
            Kind.LIST, length=max(positions) + 1 if is_unpacked or max(positions, default=0) > 3 else None
        )
    return Reading(Kind.FLAG if uses == {Use.TRUTH} else Kind.SIZE)


def choices_of(free: Free) -> tuple[str, ...]:
    return tuple(dict.fromkeys(choice for choice in free.choices if type(choice) is str))


def _members(annotation: ir.Node | None, home: Module) -> Iterator[Reading]:
    match annotation:
        case None | ir.Const(value=None):
            return
        case ir.Binary(op="|", left=left, right=right):
            yield from (*_members(left, home), *_members(right, home))
            return
    generic, key = (
        (annotation.value, annotation.key) if isinstance(annotation, ir.Index) else (annotation, None)
    )
    arguments = key.items if isinstance(key, ir.Tuple) else (key,) if key else ()
    name = ir.last_name(generic)
    if name in _UNIONS:
        yield from (reading for argument in arguments for reading in _members(argument, home))
    elif name == "Literal":
        values = [argument.value for argument in arguments if isinstance(argument, ir.Const)]
        yield Reading(Kind.CHOICE, tuple(value for value in values if isinstance(value, str)))
    elif name in _LISTS + _TUPLES:
        kinds = {reading.kind for argument in arguments[:1] for reading in _members(argument, home)}
        is_fixed = name in _TUPLES and arguments and not isinstance(arguments[-1], ir.Const)
        kind = (
            Kind.OTHER if kinds and Kind.SIZE not in kinds else Kind.TUPLE if name in _TUPLES else Kind.LIST
        )
        yield Reading(kind, length=len(arguments) if is_fixed else None)
    elif name != "Any":
        yield reading_of(annotated_class(generic, home))


def reading_of(cls: Value) -> Reading:
    if not isinstance(cls, Class):
        return Reading(Kind.OTHER)
    is_config = cls.module and not cls.module.is_model and not cls.opaque and driver_of(cls) is None
    return (
        Reading(_SIMPLE[cls])
        if cls in _SIMPLE
        else Reading(Kind.CONFIG if is_config else Kind.OTHER, cls=cls)
    )
