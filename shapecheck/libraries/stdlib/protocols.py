"""Which values belong to the abstract classes of `collections.abc` and `numbers`, and to a Protocol."""

from __future__ import annotations

from collections.abc import Callable

from ...interpreter import api
from ...interpreter.api import MISSING, Array, Bound, Class, Dict, Function, Instance, Iterator, Native, Value
from ..binding import Table, native
from .concrete import members_of

abc = Table(None, "abc")
typing = Table(None, "typing", "typing_extensions")

_SEQUENCES = {"list", "tuple", "str", "bytes", "range", "Size"}
_CONTAINERS = _SEQUENCES | {"dict", "set", "frozenset"}
# The built-in classes that have a method, which need not show among their slots.
_BUILT_IN = {"__iter__": _CONTAINERS, "__len__": _CONTAINERS, "__contains__": _CONTAINERS}
_SCALARS = {"int", "float", "complex", "bool", "NoneType", "ellipsis", "slice"}


@abc.function("_recognises")
def recognises(classes: str = "", *, methods: str = "") -> Native:
    """A class decorator: instances of the built-in `classes`, or values with all the `methods`, belong."""

    def decorate(cls: Value) -> Value:
        cls.accepts = _membership(cls, set(classes.split()), methods.split())
        return cls

    return native("abc._recognises", decorate)


@typing.function("runtime_checkable")
def runtime_checkable(cls: Value) -> Value:
    if isinstance(cls, Class):
        methods = [name for name, member in cls.slots.items() if isinstance(member, Function)]
        attributes = list(members_of(cls.slots.get("__annotations__", Dict())))
        cls.accepts = lambda value: _all([api.has_attribute(value, name) for name in methods + attributes])
    return cls


def _membership(cls: Class, classes: set[str], methods: list[str]) -> Callable[[Value], bool | None]:
    def accepts(value: Value) -> bool | None:
        if isinstance(value, Array):
            return _array_belongs(value, classes, methods)
        kind = api.type_of(value)
        if not isinstance(kind, Class):
            return None
        if cls in kind.mro or any(base.builtin and base.name in classes for base in kind.mro):
            return True
        if methods:
            return _all([_has_method(value, kind, name) for name in methods])
        return None if kind.opaque else False

    return accepts


def _array_belongs(array: Array, classes: set[str], methods: list[str]) -> bool | None:
    if array.library.name == "numpy" and array.shape.rank in (0, None):
        # It may be a NumPy scalar, which is a number and has no length.
        return None if methods or classes & _SCALARS else False
    return bool(methods) and all(name in _BUILT_IN for name in methods)


def _has_method(value: Value, kind: Class, name: str) -> bool | None:
    if isinstance(value, Iterator):
        return name in ("__iter__", "__next__", "__hash__")
    if isinstance(value, Function | Bound | Native | Class) and name == "__call__":
        return True
    names = {base.name for base in kind.mro if base.builtin}
    if name == "__hash__":
        return names.isdisjoint({"list", "dict", "set"}) if not isinstance(value, Instance) else None
    if kind.find(name) is not MISSING or names & _BUILT_IN.get(name, set()):
        return True
    certain = isinstance(value, Instance | Function | Bound | Native | Class) or names & (
        _SCALARS | _CONTAINERS
    )
    return False if certain and not kind.opaque else None


def _all(answers: list[bool | None]) -> bool | None:
    return False if False in answers else None if None in answers else True
