"""What a function would write if it were called now, found without running it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...syntax.footprints import ITEM, Trail, footprint
from ..state.frames import Module, Scope
from ..state.heap import MISSING, Mutable
from ..state.values import (
    Bound,
    Choice,
    Class,
    Descriptor,
    Dict,
    Function,
    Instance,
    List,
    Repeated,
    Value,
    Work,
    certain,
    unwrapped,
)
from . import protocols

MAX_FUNCTIONS = 24  # that are followed from one
_CONSTRUCTORS = ("__init__", "__post_init__", "__new__")


class Write(NamedTuple):
    owner: Mutable
    name: str | None = None  # with none, anything in it may change


def work_of(value: Value) -> Iterator[Work]:
    """The project's code that may run when someone calls a value, or one of an object's methods."""
    if type(value) is Function and value.code.module.in_project:
        yield Work(value, {})
    elif type(value) is Bound:
        for function, _ in work_of(value.function):
            yield Work(function, dict.fromkeys(function.code.positional[:1], value.receiver))
    elif type(value) is Instance:
        for base in value.cls.mro:
            for name, member in base.slots.items() if base.module and base.module.in_project else ():
                if type(member) is Function and name not in _CONSTRUCTORS and value.cls.find(name) is member:
                    yield from work_of(Bound(member, value))


def writes(start: Work) -> Iterator[Write]:
    for work in _with_callees(start):
        marks = footprint(work.function.code.consult())
        for trail in marks.rebinds:
            owners = _reached(trail[:-1], work) if trail[1:] else [_home(trail[0], work.function)]
            yield from (Write(owner, trail[-1]) for owner in owners if isinstance(owner, Mutable))
        for trail in marks.changes:
            yield from (Write(owner) for owner in _reached(trail, work) if isinstance(owner, Mutable))
        for trail in marks.lends:
            # An empty container is lent in order to be filled.
            yield from (Write(owner) for owner in _reached(trail, work) if is_empty(owner))


def reads(start: Work) -> list[Value]:
    """The present values of all that it reads, and the contents of those that are containers."""
    seen: list[Value] = []
    for work in _with_callees(start):
        for trail in footprint(work.function.code.consult()).reads:
            for value in _reached(trail, work):
                inner = unwrapped(value)
                seen += (inner.items,) if type(inner) is List else (*_items(inner), certain(value))
    return [value for value in seen if type(value) is not Bound]


def is_empty(value: Value) -> bool:
    inner = unwrapped(value)
    return inner.items == () if type(inner) is List else isinstance(inner, Dict) and not inner.entries


def _with_callees(start: Work) -> Iterator[Work]:
    found = [start]
    for work in found:
        yield work
        trails = footprint(work.function.code.consult()).calls
        callees = (
            value for trail in trails for value in _reached(trail, work) if type(value) is not Instance
        )
        for other in (each for callee in callees for each in work_of(callee)):
            if len(found) < MAX_FUNCTIONS and all(other.function is not old.function for old in found):
                found.append(other)


def _home(name: str, function: Function) -> Scope:
    scope = function.scope
    while scope.parent and (name in function.code.lowered.global_names or name not in scope.slots):
        scope = scope.parent
    return scope


def _reached(trail: Trail, work: Work) -> list[Value]:
    name, function = trail[0], work.function
    if any(parameter.name == name for parameter in function.code.parameters):
        values = [work.given.get(name, function.defaults.get(name))]
    else:
        values = [_member(_home(name, function), name)]
    for step in trail[1:]:
        owners = [option for value in values for option in _options(value)]
        values = (
            [item for owner in owners for item in _items(unwrapped(owner))]
            if step == ITEM
            else [_member(owner, step) for owner in owners]
        )
    return [option for value in values if value is not MISSING for option in _options(value)]


def _member(owner: Value, name: str) -> Value:
    """An attribute as it is stored: no property is run."""
    if isinstance(owner, Module):
        return protocols.own(owner, name) if owner.in_project else MISSING
    if isinstance(owner, (Scope, Function)) or (type(owner) is Instance and name in owner.slots):
        return owner.slots.get(name, MISSING)
    if type(owner) is Instance:
        found = owner.cls.find(name)
        return Bound(found, owner) if type(found) is Function else found
    found = owner.find(name) if type(owner) is Class else MISSING
    return found.function if type(found) is Descriptor else found


def _options(value: Value) -> tuple[Value, ...]:
    return value.options if type(value) is Choice else (certain(value),)


def _items(container: Value) -> tuple[Value, ...]:
    if isinstance(container, Dict):
        return tuple(container.entries.values())
    items = container.items if type(container) is List else container
    if isinstance(items, Repeated):
        return *items.head, items.element, *items.tail
    return items if type(items) is tuple else ()
