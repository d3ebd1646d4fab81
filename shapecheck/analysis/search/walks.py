"""Initialising weights once for each pattern of layer, since no size has a say in it.

A walk is a call that is given layers or parameters, fills arrays in place, and changes nothing else.
"""

from __future__ import annotations

import re
from collections.abc import Hashable
from typing import Final

from ...interpreter.api import (
    Args,
    Array,
    Bound,
    Code,
    Dict,
    Function,
    Instance,
    Kwargs,
    List,
    Value,
    journal,
    world,
)
from ...interpreter.objects import calls
from .outlines import is_lasting

MAX_DEPTH: Final = 16
_DIGITS: Final = re.compile(r"\d+")
_CONTENTS: Final = ("constant", "number")


class Progress:
    """The array operations of a run so far."""

    def __init__(self) -> None:
        self.is_building = False
        self.operations = 0
        self.fillings = 0  # those of a constructor that only filled an array


def is_walked(value: Value) -> bool:
    return (type(value) is Instance and value.serial > 0) or (type(value) is Array and bool(value.role))


class Walks:
    def __init__(self) -> None:
        self._done: dict[Hashable, tuple[int, bool]] = {}  # its operations, and if it returns its argument
        self._no_walks: set[Code] = set()
        self._numbers: dict[Hashable, int] = {}
        self._patterns: dict[Instance, tuple[int, int]] = {}  # with how many attributes it had by then
        self._words: dict[str, str] = {}

    def begin(self) -> None:
        self._patterns.clear()

    def call(self, function: Function, args: Args, kwargs: Kwargs, progress: Progress) -> Value:
        code = function.code
        if code in self._no_walks or not progress.is_building:
            return calls.perform(function, args, kwargs)
        given = (*args, *kwargs.values())
        subject = next(value for value in given if is_walked(value))
        key: Hashable = code, tuple(kwargs), tuple([self._pattern(value, 0) for value in given])
        if done := self._done.get(key):
            progress.operations += done[0]
            progress.fillings += done[0]
            return subject if done[1] else None
        mark, epoch, lost = len(journal.log), journal.begin(), world.excused_findings
        operations, fillings = progress.operations, progress.fillings
        result = calls.perform(function, args, kwargs)
        count = progress.operations - operations
        if not ((result is None or result is subject) and _wrote_only_contents(mark, epoch)):
            self._no_walks.add(code)
        elif count and count == progress.fillings - fillings and lost == world.excused_findings:
            self._done[key] = count, result is subject
        return result

    def _pattern(self, value: Value, depth: int) -> object:
        """All of a value but its numbers, and how often a part of it is repeated."""
        if type(value) is str:
            return self._word(value)
        if value is None or type(value) is bool:
            return value
        if type(value) is Array:
            return value.shape.rank, value.dtype, value.role
        if type(value) is Function:
            return value.code
        if depth < MAX_DEPTH:
            if type(value) is Instance:
                return self._of_instance(value, depth)
            if type(value) is Bound:
                return self._pattern(value.function, depth + 1), self._pattern(value.receiver, depth + 1)
            if type(value) is List and type(value.items) is tuple:
                return frozenset([self._pattern(item, depth + 1) for item in value.items])
            if type(value) is Dict:
                return self._of_entries(value.entries, depth)
        return value if is_lasting(value) else type(value)

    def _of_instance(self, instance: Instance, depth: int) -> int:
        known = self._patterns.get(instance)
        if known is None or known[1] != len(instance.slots):
            self._patterns[instance] = -1, len(instance.slots)  # it may hold itself
            pattern: Hashable = instance.cls, self._of_entries(instance.slots, depth)
            known = self._numbers.setdefault(pattern, len(self._numbers)), len(instance.slots)
            self._patterns[instance] = known
        return known[0]

    def _of_entries(self, entries: dict[Value, Value], depth: int) -> object:
        parts: list[object] = []
        for key, held in entries.items():
            if type(held) is not int and type(held) is not float and type(held) is not tuple:
                parts.append((self._pattern(key, depth + 1), self._pattern(held, depth + 1)))
        return frozenset(parts)

    def _word(self, text: str) -> str:
        if text not in self._words:
            self._words[text] = _DIGITS.sub("", text)
        return self._words[text]


def _wrote_only_contents(mark: int, epoch: int) -> bool:
    return all(
        owner.born >= epoch or (type(owner) is Array and key in _CONTENTS)
        for owner, key, _ in journal.log[mark:]
    )
