"""Mutable state, and the journal that lets a branch or an entry point be undone."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any, Final, TypeAlias

from mypy_extensions import mypyc_attr


class _Missing:
    def __repr__(self) -> str:
        return "MISSING"


MISSING: Final[Any] = _Missing()
BEFORE_ALL: Final = -(1 << 61)  # a time on the journal's clock
SHARED: Final = -(1 << 60)  # what was born before it is part of our models, which outlive a file's analysis
Entry: TypeAlias = "tuple[Mutable, Any, Any]"  # an owner, a key, and what was there before


class Journal:
    """Logs writes to objects born before `epoch`. Younger ones exist on one path only, and need no log."""

    def __init__(self) -> None:
        self.log: list[Entry] = []
        self.lasting: list[Entry] = []  # changes to what modules hold, which only the file's end takes back
        self.clock = self.epoch = 0

    def reset(self) -> None:
        self.log = []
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
                owner.store(key, old)


journal: Final = Journal()


class Aliases:
    """The other objects that one may really be."""

    def spread(self, written: Mutable, key: Any) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class Mutable:
    """Anything whose `slots` the checked program can change."""

    slots: dict[Any, Any]
    is_private = False  # to a comprehension
    aliases: Aliases | None = None

    def __init__(self) -> None:
        self.born = journal.clock
        self.slots = {}

    def read(self, key: Any) -> Any:
        return self.slots.get(key, MISSING)

    def store(self, key: Any, value: Any) -> None:
        """Write past the journal."""
        if value is MISSING:
            self.slots.pop(key, None)
        else:
            self.slots[key] = value

    def restate(self, key: Any, value: Any) -> None:
        """Change what we know of the object, where the program has written nothing."""
        if self.born < journal.epoch:
            journal.log.append((self, key, self.read(key)))
        self.store(key, value)

    def amend(self, key: Any, value: Any) -> None:
        """Change what we know of the object in a way that no branch undoes."""
        if SHARED <= self.born < 0:
            journal.lasting.append((self, key, self.read(key)))
        self.store(key, value)

    def write(self, key: Any, value: Any) -> None:
        if self.born < journal.epoch:
            journal.log.append((self, key, self.read(key)))
        self.store(key, value)
        if self.aliases is not None:
            self.aliases.spread(self, key)


@mypyc_attr(allow_interpreted_subclasses=True)
class Record(Mutable):
    """A mutable whose slots are its own Python attributes: read them directly, change them with `write`."""

    def read(self, key: Any) -> Any:
        return getattr(self, key)

    def store(self, key: Any, value: Any) -> None:
        setattr(self, key, value)


class Originals:
    """What shared objects held before the checked program changed them."""

    def __init__(self) -> None:
        self._entries: dict[tuple[int, Any], Entry] = {}

    def note(self, writes: Iterable[Entry]) -> None:
        for owner, key, old in writes:
            if BEFORE_ALL < owner.born < SHARED:
                self._entries.setdefault((id(owner), key), (owner, key, old))

    def restore(self) -> None:
        for owner, key, old in self._entries.values():
            owner.store(key, old)

    @contextlib.contextmanager
    def restored(self) -> Iterator[None]:
        changes = [(owner, key, owner.read(key)) for owner, key, _ in self._entries.values()]
        self.restore()
        try:
            yield
        finally:
            for owner, key, value in changes:
                owner.store(key, value)
