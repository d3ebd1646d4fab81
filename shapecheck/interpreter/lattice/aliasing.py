"""A join of two objects stands in for both. A write to it may have hit each, and one to either may be its."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ..state.heap import SHARED, Aliases, Mutable
from ..state.values import Value
from ..state.world import world

MAX_ORIGINALS = 64
Object = TypeVar("Object", bound=Mutable)
JoinSlot = Callable[[Mutable, Any, list[Value]], Value]


class Links(Aliases):
    def __init__(self, join: JoinSlot) -> None:
        self.join = join
        self.originals: dict[int, Mutable] = {}
        self.stand_ins: weakref.WeakValueDictionary[int, Mutable] = weakref.WeakValueDictionary()

    def spread(self, written: Mutable, key: Any) -> None:
        new, steps = written.read(key), world.steps
        for other in list(self._others(written)):
            old = other.read(key)
            if (joined := self.join(other, key, [old, new])) is not old:
                other.restate(key, dict(joined) if key == "entries" and joined is new else joined)
        world.steps = steps  # which stand-ins are still alive is the collector's affair

    def _others(self, written: Mutable) -> Iterator[Mutable]:
        sharing = dict(self.stand_ins)
        for original in self.originals.values():
            assert isinstance(original.aliases, Links | None)
            sharing |= original.aliases.stand_ins if original.aliases else {}
        return (other for other in (self.originals | sharing).values() if other is not written)


def is_a_stand_in(value: Mutable) -> bool:
    return isinstance(value.aliases, Links) and bool(value.aliases.originals)


def count_originals(owners: list[Mutable]) -> int:
    """Work on stand-ins costs no steps, as how long a dead one lingers differs between builds."""
    return sum(1 for owner in owners if not is_a_stand_in(owner))


def standing_for(joined: Object, parts: Iterable[Mutable], join: JoinSlot) -> Object:
    own = _links(joined, join)
    for part in parts:
        originals = _links(part, join).originals.values() if is_a_stand_in(part) else (part,)
        for original in list(originals):
            # Our models outlive the file, and must hold on to nothing of it.
            is_new = original is not joined and id(original) not in own.originals
            if is_new and original.born >= SHARED and len(own.originals) < MAX_ORIGINALS:
                own.originals[id(original)] = original
                _links(original, join).stand_ins[id(joined)] = joined
    return joined


def _links(value: Mutable, join: JoinSlot) -> Links:
    if not isinstance(value.aliases, Links):
        value.aliases = Links(join)
    return value.aliases
