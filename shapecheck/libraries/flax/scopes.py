"""Where a linen module keeps its variables: nested dicts, by collection and then by the names of modules.

What cannot be looked up is unknown: variables from a checkpoint, or a module whose name depends on an
undecided branch. A parameter then has the shape that its module asks for, and nothing is compared.
"""

from __future__ import annotations

import functools
from dataclasses import dataclass, field
from typing import NamedTuple

from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    Dict,
    Foreign,
    Instance,
    List,
    Maybe,
    Set,
    Unknown,
    Value,
    unwrapped,
)
from ..jax.mapping import Batch
from .library import machinery

NOT_KNOWN = "a variable of a module that is not known"


def selects(chooser: Value, collection: Value) -> bool | None:
    """Whether a filter, such as the `mutable` of `apply`, takes a collection."""
    if isinstance(chooser, bool):
        return chooser
    if isinstance(chooser, str):
        return chooser == collection if isinstance(collection, str) else None
    if isinstance(chooser, Instance) and "deny" in chooser.slots:
        denied = selects(chooser.slots["deny"], collection)
        return None if denied is None else not denied
    parts = api.collect(chooser) if isinstance(chooser, tuple | List | Set) else None
    if not isinstance(parts, tuple):
        return None
    answers = [selects(part, collection) for part in parts]
    return True if any(answers) else None if None in answers else False


class Lift(NamedTuple):
    """A `vmap` or `scan` in progress, which gives the variables of some collections one more axis."""

    batch: Batch
    axes: Value  # by filter

    def axis_of(self, collection: Value) -> int | Unknown | None:
        axes = unwrapped(self.axes)
        if not isinstance(axes, Dict) or axes.open:
            return Unknown(NOT_KNOWN)
        for chooser, axis in axes.entries.items():
            if (answer := selects(chooser, collection)) is not False:
                return axis if answer and (axis is None or type(axis) is int) else Unknown(NOT_KNOWN)
        return None


@dataclass(eq=False)
class Pass:
    """One `init` or `apply`, or the life of a bound module."""

    variables: Value = field(default_factory=lambda: Unknown(NOT_KNOWN))
    rngs: Value = field(default_factory=lambda: Unknown(NOT_KNOWN))
    mutable: Value = field(default_factory=lambda: Unknown(NOT_KNOWN))
    is_initializing: bool | None = None
    adopted: Dict = field(default_factory=Dict)  # the bound copy of each module that was passed in
    lifts: list[Lift] = field(default_factory=list)


@dataclass(frozen=True)
class Scope(Foreign):
    """A module's place in the variables. None in its `path` is a name that is not known."""

    run: Pass
    path: tuple[str | None, ...] = ()

    def child(self, name: Value) -> Scope:
        return Scope(self.run, (*self.path, name if isinstance(name, str) else None))

    def label(self, name: str) -> str:
        return "/".join(map(str, (*self.path, name)))

    def get(self, collection: Value, *name: Value) -> Value:
        """A variable as the module sees it, or `MISSING`. With no name, all of a collection's."""
        held = self.run.variables
        for key in (collection, *self.path, *name):
            mapping = unwrapped(held)
            if not isinstance(key, str) or not isinstance(mapping, Dict):
                return Unknown(NOT_KNOWN)
            held = mapping.entries.get(key, MISSING)
            if isinstance(held, Maybe) or (held is MISSING and mapping.open):
                return Unknown(NOT_KNOWN)
            if held is MISSING:
                return MISSING
        for lift in self.run.lifts:
            axis = lift.axis_of(collection)
            held = lift.batch.slice_of(held, axis) if isinstance(axis, int) else axis or held
        return held

    def put(self, collection: Value, name: Value, value: Value) -> None:
        if selects(self.run.mutable, collection) is False or not isinstance(self.run.variables, Dict):
            return
        for lift in reversed(self.run.lifts):
            axis = lift.axis_of(collection)
            value = lift.batch.stack_of(value, axis) if isinstance(axis, int) else axis or value
        holder = functools.reduce(_inner, (collection, *self.path), self.run.variables)
        if isinstance(name, str):
            holder.put(name, value)
        else:
            _open(holder)


def _inner(holder: Dict, key: Value) -> Dict:
    if not isinstance(key, str):
        _open(holder)
        return Dict()
    held = holder.entries.get(key, MISSING)
    if not isinstance(held, Dict):
        holder.put(key, held := Dict(open=holder.open or held is not MISSING))
    return held


def _open(holder: Dict) -> None:
    if not holder.open:
        holder.replace(dict(holder.entries), open=True)


@machinery.function("thawed")
def thawed(tree: Value) -> Value:
    """A copy of nested mappings, as plain dicts."""
    mapping = unwrapped(tree)
    if not isinstance(mapping, Dict):
        return tree
    return Dict({key: thawed(entry) for key, entry in mapping.entries.items()}, open=mapping.open)


def scope_of(module: Value) -> Scope:
    """A module that is not bound can only be running alone, where nothing is known of its variables."""
    scope = module.slots.get("scope") if isinstance(module, Instance) else None
    return scope if isinstance(scope, Scope) else Scope(Pass())
