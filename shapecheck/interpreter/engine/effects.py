"""What a function would write if it were called now, found without running it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from ...syntax.footprints import ITEM, Footprint, footprint
from ..state.arrays import Array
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
    Maybe,
    Repeated,
    Value,
    Work,
    unwrapped,
)
from . import protocols

MAX_FUNCTIONS = 24  # that are followed from one
Followed: TypeAlias = set[object]
_CONSTRUCTORS = ("__init__", "__post_init__", "__new__")


class Write:
    def __init__(self, owner: Mutable, name: str | None) -> None:
        self.owner = owner
        self.name = name  # with none, anything in it may change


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


def writes(start: Work, followed: Followed | None = None) -> list[Write]:
    """What has been `followed` for some other work is left out."""
    return _Survey(start, set() if followed is None else followed, with_reads=False).writes


def reads(start: Work) -> list[Value]:
    """The present values of all that it reads, and the contents of those that are containers."""
    seen: list[Value] = []
    for value in _Survey(start, set(), with_reads=True).reads:
        inner = unwrapped(value)
        seen += (inner.items,) if type(inner) is List else (*_items(inner), value)
    return [value for value in seen if type(value) is not Bound]


def is_empty(value: Value) -> bool:
    inner = unwrapped(value)
    return inner.items == () if type(inner) is List else isinstance(inner, Dict) and not inner.entries


class _Survey:
    """Follows the footprints of a function, and of those that it calls, through the present state."""

    def __init__(self, start: Work, followed: Followed, *, with_reads: bool) -> None:
        self.writes: list[Write] = []
        self.reads: list[Value] = []
        self._works, self._functions = [start], {start.function}
        for function, given in self._works:
            key: object = function, tuple([id(value) for value in given.values()])
            if key in followed:
                continue
            followed.add(key)
            root = footprint(function.code.consult(), with_reads)
            self.writes += [Write(_home(name, function), name) for name in root.rebinds]
            for name, marks in root.steps.items():
                if name in function.code.parameter_names:
                    self._follow(marks, given[name] if name in given else function.defaults.get(name))
                else:
                    self._follow(marks, _member(_home(name, function), name))

    def _follow(self, marks: Footprint, value: Value) -> None:
        if type(value) is Choice:
            for option in value.options:
                self._follow(marks, option)
        elif type(value) is Maybe:
            self._follow(marks, value.value)
        elif value is not MISSING:
            self._note(marks, value)
            if type(value) is tuple or (isinstance(value, Mutable) and not _is_a_dead_end(value)):
                for step, further in marks.steps.items():
                    for reached in _items(unwrapped(value)) if step == ITEM else (_member(value, step),):
                        self._follow(further, reached)

    def _note(self, marks: Footprint, value: Value) -> None:
        if marks.is_read:
            self.reads.append(value)
        if marks.is_called and len(self._works) < MAX_FUNCTIONS:
            function = value.function if type(value) is Bound else value
            if (
                type(function) is Function
                and function.code.module.in_project
                and function not in self._functions
            ):
                self._functions.add(function)
                self._works += work_of(value)
        if isinstance(value, Mutable):
            for name in marks.rebinds:
                self.writes.append(Write(value, name))
            # An empty container is lent in order to be filled.
            if marks.is_changed or (marks.is_lent and is_empty(value)):
                self.writes.append(Write(value, None))


def _is_a_dead_end(value: Mutable) -> bool:
    return type(value) is Array or (type(value) is Module and not value.in_project)


def _home(name: str, function: Function) -> Scope:
    scope = function.scope
    while scope.parent and (name in function.code.lowered.global_names or name not in scope.slots):
        scope = scope.parent
    return scope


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


def _items(container: Value) -> tuple[Value, ...]:
    if isinstance(container, Dict):
        return tuple(container.entries.values())
    items = container.items if type(container) is List else container
    if isinstance(items, Repeated):
        return *items.head, items.element, *items.tail
    return items if type(items) is tuple else ()
