"""Asking what a value is: `type`, `isinstance` and `issubclass`, which may have no answer."""

from __future__ import annotations

from typing import Final

from ...dims import Poly
from ...rules.shape import Shape
from ..engine import protocols
from ..state import types
from ..state.arrays import Array, Free, Use
from ..state.frames import Module
from ..state.values import (
    Attributes,
    Bound,
    Choice,
    Class,
    Condition,
    Descriptor,
    Dict,
    Doubt,
    Foreign,
    Function,
    Instance,
    Iterator,
    List,
    Native,
    Ratio,
    Set,
    Stream,
    Unknown,
    Value,
)

_CLASS_OF: Final[dict[type, Class]] = {
    **types.OF_PYTHON_TYPE,
    Poly: types.INT,
    Ratio: types.FLOAT,
    Condition: types.BOOL,
    Doubt: types.BOOL,
    Shape: types.TUPLE,
    Dict: types.DICT,
    Attributes: types.DICT,
    Set: types.SET,
    Function: types.FUNCTION,
    Native: types.FUNCTION,
    Bound: types.METHOD,
    Module: types.MODULE,
    Iterator: types.GENERATOR,
}


_DESCRIPTORS = {
    "property": types.PROPERTY,
    "staticmethod": types.STATICMETHOD,
    "classmethod": types.CLASSMETHOD,
}


def type_of(value: Value) -> Value:
    kind = type(value)
    if kind is Instance:
        return value.cls
    if kind in _CLASS_OF:
        return _CLASS_OF[kind]
    if kind is List:
        return types.TUPLE if value.frozen else types.LIST
    if kind is Class:
        return value.metaclass or types.TYPE
    if kind is Descriptor:
        return _DESCRIPTORS[value.kind]
    if isinstance(value, Unknown) and value.type in types.OF_PYTHON_TYPE:
        return types.OF_PYTHON_TYPE[value.type]
    known = value.library.array_class if kind is Array else getattr(value, "cls", None)
    return known or Unknown("the type of an unknown value")


def is_instance(value: Value, cls: Value) -> bool | None:
    members = cls if type(cls) is tuple else getattr(cls, "members", None)  # a tuple or a union of types
    if members is not None:
        return _any([is_instance(value, types.NONE if member is None else member) for member in members])
    if type(value) is Choice:
        answers = {is_instance(option, cls) for option in value.options}
        return answers.pop() if len(answers) == 1 else None
    if type(cls) is not Class:
        return False if isinstance(cls, Unknown) and _has_only_known_classes(value) else None
    if cls is types.OBJECT:
        return True
    if type(value) is Free:
        return _free_is_instance(value, cls)
    if isinstance(value, Unknown) and value.type is None:
        return None
    if cls.accepts:
        return cls.accepts(value)
    if isinstance(value, Foreign):
        return value.is_instance(cls)
    if cls.metaclass and type(hook := cls.metaclass.find("__instancecheck__")) is Function:
        return protocols.truth(protocols.call(hook, (cls, value)))
    if type(value) is Array:
        may_be_a_float = cls is types.FLOAT and value.shape.rank in (0, None)  # as NumPy's float64 is
        return None if may_be_a_float or cls.opaque else bool(is_subclass(type_of(value), cls))
    if isinstance(value, Stream):
        return None if cls.builtin and cls not in types.OF_PYTHON_TYPE.values() else False
    return is_subclass(type_of(value), cls)


def is_subclass(cls: Value, parent: Value) -> bool | None:
    if type(parent) is tuple:
        return _any([is_subclass(cls, member) for member in parent])
    if type(cls) is not Class or type(parent) is not Class:
        return None
    if parent in cls.mro or (cls is types.SET and parent is types.FROZENSET):
        return True
    return None if (cls.opaque and parent not in types.OF_PYTHON_TYPE.values()) or parent.accepts else False


def _has_only_known_classes(value: Value) -> bool:
    return value is None or (type(value) is Instance and not value.cls.opaque and value.payload is None)


def _free_is_instance(value: Free, cls: Class) -> bool | None:
    value.uses.add(Use.TYPE)
    if value.used_as == "array":
        return False if cls in (types.TUPLE, types.LIST, types.DICT, types.STR) else None
    if value.used_as is None:
        return None
    if cls in (types.INT, types.FLOAT):
        return (cls is types.INT and value.dim is not None) or None
    return cls.accepts(1) if cls.accepts else False


def _any(answers: list[bool | None]) -> bool | None:
    return True if any(answers) else None if None in answers else False
