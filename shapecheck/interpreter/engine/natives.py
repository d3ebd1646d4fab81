"""Calling the functions that we compute ourselves, and keeping the record of array operations."""

from __future__ import annotations

import functools
import weakref
from collections.abc import Callable
from typing import Final

from ...dims import Undecided, facts
from ...rules.errors import ShapeError
from ..state.arrays import Array, Origin
from ..state.frames import Place
from ..state.heap import journal
from ..state.values import (
    MORE_KEYWORDS,
    PLAIN,
    Args,
    Foreign,
    Instance,
    Kwargs,
    List,
    Native,
    Spread,
    Unknown,
    Value,
)
from ..state.world import renew, spend, world
from . import gaps, reporting, unknowns

MAX_CONSTANT_SIZE = 4096
MAX_NESTING = 8
SYMBOLIC_COST = 3  # in steps
_NESTING: Final = frozenset({List, tuple})
# The functions that understand `Spread` and `MORE_KEYWORDS`.
TAKES_SPREAD: Final[weakref.WeakSet[Callable[..., Value]]] = weakref.WeakSet()


def call(native: Native, args: Args, kwargs: Kwargs) -> Value:
    if (
        (args and type(args[-1]) is Spread) or MORE_KEYWORDS in kwargs
    ) and native.function not in TAKES_SPREAD:
        return unknowns.call(Unknown("unknown star arguments", was_array=bool(native.library)), args, kwargs)
    if native.library:
        if world.guide:
            world.guide.operating(native, args)
        result = _operate(native, args, kwargs)
        if world.guide:
            world.guide.operated(args, result)
        if world.on_operation:
            world.on_operation(native, args, kwargs, result)
        return result
    try:
        return native.function(*args, **kwargs)
    except ShapeError as error:
        return reporting.fail(error, native, args, kwargs)
    except Undecided as undecided:
        world.hazards += 1
        if world.frame.is_users:
            unknowns.release_callbacks(arg for arg in (*args, *kwargs.values()) if type(arg) is not Instance)
        return Unknown(str(undecided))
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        return unknowns.call(Unknown(f"{native.name}: arguments that are not understood"), args, kwargs)


def guarded(work: Callable[[], Value], args: Args, kwargs: Kwargs) -> Value:
    """Run a library's own code that is no `Native`, such as a method of a `Foreign`."""
    try:
        result = work()
    except ShapeError as error:
        return reporting.fail(error, None, args, kwargs)
    except Undecided as undecided:
        return unknowns.call(Unknown(str(undecided)), args, kwargs)
    return result


def count_operation(cause: str | None) -> None:
    """`cause` is why it is undecided, or None."""
    _count(reporting.current_place(), cause)


def _count(place: Place | None, cause: str | None) -> None:
    if place and not world.importing:
        if not world.solo:
            (world.fitted if world.guide else world.passed).update(reporting.visits())
        places = world.operations.setdefault(place.source.path, {})
        if cause is None or place.span not in places:
            places[place.span] = None if cause is None else gaps.at(place, cause)


def _operate(native: Native, args: Args, kwargs: Kwargs) -> Value:
    blind = None
    for arg in args:
        if isinstance(arg, Unknown):
            if arg.reason == reporting.AFTER_AN_ERROR:
                return arg
            blind = blind or (None if arg.type else arg.reason)
    place, budget = reporting.current_place(), world.budget
    world.steps += 1
    if not budget.is_local or (place and place.source.path in world.checked):
        renew()
    ledger = facts.ledger
    assumptions, mark = ledger.assumptions, len(journal.log)
    try:
        result = native.function(*args, **kwargs)
    except ShapeError as error:
        if _rests_on_a_guess(mark):
            return unknowns.lose("an argument that may be one size or several", args, kwargs)
        count_operation(None)
        if not world.solo:
            (world.fitted if world.guide else world.passed).difference_update(reporting.visits())
        return reporting.fail(error, native, args, kwargs)
    except Undecided as undecided:
        count_operation(blind or f"{native.name}: {undecided}")
        return unknowns.lose(f"{native.name}: {undecided}", args, kwargs)
    if ledger.coincidences:
        reporting.coincidences(native, args, kwargs)
    if "out" in kwargs:
        unknowns.forget(kwargs["out"])
    made = _mark(result, native, args, kwargs, place)
    if (made or type(result) is Array or "__" in native.name) and not _is_property(native):
        blind = blind or (result.reason if isinstance(result, Unknown) else None)
        _count(place, blind or (None if ledger.assumptions == assumptions else gaps.ASSUMED))
    return result


@functools.lru_cache(maxsize=4096)
def _is_property(native: Native) -> bool:
    return native.library is not None and native in native.library.properties.values()


def _rests_on_a_guess(mark: int) -> bool:
    """Whether the operation that began at `mark` was the first to take some free argument for a number."""
    return any(type(key) is tuple and key[0] == "size" for _, key, _ in journal.log[mark:])


def _mark(
    result: Value, native: Native, args: Args, kwargs: Kwargs, place: Place | None, path: tuple[int, ...] = ()
) -> bool:
    """Give the new arrays in a result their origin. Returns whether there were any."""
    if type(result) is Array:
        if result.origin:
            return False
        for arg in args:
            if arg is result:
                return False
        shape = result.shape
        if shape.concrete:
            world.signature += hash(shape.axes)
            result.constant = _are_constant((*args, *kwargs.values())) and shape.count <= MAX_CONSTANT_SIZE
        else:
            world.steps += SYMBOLIC_COST
        depth = MAX_NESTING if result.constant else 1
        named = {name: _snapshot(value, depth) for name, value in kwargs.items()} if kwargs else {}
        result.origin = Origin(native, _snapshot(args, depth + 1), named, place, path)
        return True
    parts = result.items if type(result) is List else getattr(result, "payload", result)
    if type(parts) is not tuple or len(path) > MAX_NESTING or PLAIN.issuperset(map(type, parts[:2])):
        return False
    return sum(_mark(part, native, args, kwargs, place, (*path, at)) for at, part in enumerate(parts)) > 0


def _snapshot(value: Value, depth: int) -> Value:
    """An argument as it is now: the program may go on to change the lists in it."""
    items = value.items if type(value) is List else value
    if type(items) is tuple and depth > 1 and not _NESTING.isdisjoint(map(type, items)):
        items = tuple([_snapshot(item, depth - 1) if type(item) in _NESTING else item for item in items])
    return List(items, frozen=value.frozen) if type(value) is List else items


def _are_constant(values: Args, depth: int = 0) -> bool:
    if len(values) > 15:
        spend(len(values) >> 4)
    for value in values:
        kind = type(value)
        if kind in PLAIN:
            continue
        if kind is Array:
            is_constant = value.constant
        elif kind in _NESTING or kind is slice:
            parts = (value.start, value.stop, value.step) if kind is slice else getattr(value, "items", value)
            is_constant = type(parts) is tuple and depth + 1 < MAX_NESTING and _are_constant(parts, depth + 1)
        else:
            is_constant = isinstance(value, Foreign) or getattr(value, "builtin", False) is True
        if not is_constant:
            return False
    return True
