"""Mutable state, and the journal that lets a branch or an entry point be undone."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any, Protocol, TypeAlias


class _Missing:
    def __repr__(self) -> str:
        return "MISSING"


MISSING: Any = _Missing()
BEFORE_ALL = -(1 << 62)  # a time on the journal's clock
SHARED = -(1 << 61)  # what was born before it is part of our models, which outlive a file's analysis
Entry: TypeAlias = "tuple[Mutable, Any, Any]"  # an owner, a key, and what was there before


class Journal:
    """Logs writes to objects born before `epoch`. Younger ones exist on one path only, and need no log."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.log: list[Entry] = []
        self.clock = self.epoch = 0

    def begin(self) -> int:
        """Start logging writes to all that exists now, and return the new epoch."""
        self.clock += 1
        self.epoch = self.clock
        return self.epoch

    def undo(self, mark: int, epoch: int) -> None:
        """Take back the writes since `mark` to objects born before `epoch`."""
        log = self.log
        while len(log) > mark:
            owner, key, old = log.pop()
            if owner.born < epoch:
                put(owner, key, old)


journal = Journal()


class Aliases(Protocol):
    """The other objects that one may really be."""

    def spread(self, written: Mutable, key: Any) -> None: ...


class Mutable:
    """Anything whose `slots` the checked program can change."""

    slots: dict[Any, Any]
    is_private = False  # to a comprehension
    aliases: Aliases | None = None

    def __init__(self) -> None:
        self.born = journal.clock
        self.slots = {}

    def write(self, key: Any, value: Any) -> None:
        if self.born < journal.epoch:
            journal.log.append((self, key, self.slots.get(key, MISSING)))
        if value is MISSING:
            self.slots.pop(key, None)
        else:
            self.slots[key] = value
        if self.aliases:
            self.aliases.spread(self, key)

    def restate(self, key: Any, value: Any) -> None:
        """Change what we know of the object, where the program has written nothing."""
        if self.born < journal.epoch:
            journal.log.append((self, key, self.slots.get(key, MISSING)))
        put(self, key, value)


class Record(Mutable):
    """A mutable whose slots are its own Python attributes: read them directly, change them with `write`."""

    @property
    def slots(self) -> dict[Any, Any]:  # type: ignore[override]
        return self.__dict__


class Originals:
    """What shared objects held before the checked program changed them."""

    def __init__(self) -> None:
        self._entries: dict[tuple[int, Any], Entry] = {}

    def note(self, writes: Iterable[Entry]) -> None:
        for owner, key, old in writes:
            if BEFORE_ALL < owner.born < SHARED:
                self._entries.setdefault((id(owner), key), (owner, key, old))

    def restore(self) -> None:
        for entry in self._entries.values():
            put(*entry)

    @contextlib.contextmanager
    def restored(self) -> Iterator[None]:
        changes = [(owner, key, owner.slots.get(key, MISSING)) for owner, key, _ in self._entries.values()]
        self.restore()
        try:
            yield
        finally:
            for entry in changes:
                put(*entry)


def put(owner: Mutable, key: Any, value: Any) -> None:
    """Write past the journal."""
    if value is MISSING:
        owner.slots.pop(key, None)
    else:
        owner.slots[key] = value
