"""Summarising the iterations of a loop: its body runs on an ever wider state, until that settles."""

from __future__ import annotations

import functools
from collections.abc import Callable

from ... import dims
from ...dims import Dim
from ...dims.poly import counter
from ..lattice import joins, liveness, widening
from ..lattice.aliasing import count_originals, is_a_stand_in
from ..state.arrays import Array
from ..state.frames import Frame
from ..state.heap import Mutable, journal
from ..state.values import Dict, List, Repeated, Unknown, Value
from ..state.world import Raised, spend, world
from . import paths
from .dispatch import Outcome

MAX_PASSES = 6


def summarise(
    at: Callable[[Dim], Outcome], start: int, length: Dim, frame: Frame | None, *, is_opaque: bool
) -> Outcome:
    """Stand in for the iterations from `start` on. The last is run apart, for a short batch."""
    has_last = isinstance(length, int)
    stop = length - 1 if has_last else length

    def turn(first: bool) -> Outcome:
        position: Dim = start
        if not first or start:
            position = counter(start, max(dims.bounds(stop)[1] - 1, start))
        dims.assume_at_most(position + 1, stop)
        return at(position)

    exits = _exits_taken(frame)
    growth = settle(turn, frame, passes=1 if start or is_opaque else 2)
    if _exits_taken(frame) == exits:
        growth.count_items(trips=stop - start)
    return at(stop) if has_last else None


def settle(turn: Callable[[bool], Outcome], frame: Frame | None, passes: int = 1) -> _Growth:
    """Make the state cover that after any number of turns, none included. `turn` is told of the first."""
    widener, growth = widening.Widener(), _Growth()
    is_unread = liveness.Unread(frame)
    unsettled, world.unsettled = world.unsettled, True
    try:
        for number in range(MAX_PASSES):
            excused = world.excused_findings
            after = _try_turn(functools.partial(turn, number == 0), frame)
            growth.note(after, first=number == 0)
            widened = _widen(widener, after, last=number == MAX_PASSES - 1)
            # It takes a second turn to show which sizes vary among the items of a list.
            may_rest = (
                is_unread(owner, key) and (number or type(owner) is not List) for owner, key in widened
            )
            if number + 1 >= passes and all(may_rest):
                break
        else:
            return growth
    finally:
        world.unsettled = unsettled
    if world.excused_findings > excused and not unsettled:
        # The state now holds at every count, so `if step % 100 == 0` no longer guards anything.
        _try_turn(functools.partial(turn, False), frame)
    return growth


class _Growth:
    """Each list's length before the loop, and how many items every turn adds, while that is one number."""

    def __init__(self) -> None:
        self.lists: dict[List, tuple[Dim, int]] = {}

    def note(self, after: paths.Writes, *, first: bool) -> None:
        changes = ((owner, new) for owner, new in after.values() if type(owner) is List)
        added = {grown: dims.resolve(joins.length(new) - joins.length(grown.items)) for grown, new in changes}
        if first:
            self.lists = {
                grown: (joins.length(grown.items), count)
                for grown, count in added.items()
                if isinstance(count, int)
            }
        self.lists = {grown: record for grown, record in self.lists.items() if added.get(grown) == record[1]}

    def count_items(self, trips: Dim) -> None:
        for grown, (before, added) in self.lists.items():
            items = grown.items
            if added > 0 and isinstance(items, Repeated):
                count = before + trips * added - len(items.head) - len(items.tail)
                grown.restate("items", Repeated(items.head, items.element, count, items.tail))


def _try_turn(turn: Callable[[], Outcome], frame: Frame | None) -> paths.Writes:
    """What one turn would change. The state is left as it was."""
    mark, epoch = len(journal.log), journal.begin()
    writes: paths.Writes = {}
    world.forks += 1
    try:
        signal = turn()
        if signal and frame:
            paths.leave(signal, frame)
        elif not signal:
            writes = paths.capture(mark, epoch).writes
    except Raised:
        world.hazards += 1
    finally:
        world.forks -= 1
    journal.undo(mark, epoch)
    return writes


def _widen(widener: widening.Widener, after: paths.Writes, *, last: bool) -> list[tuple[Mutable, Value]]:
    """Join what a turn would change into the state. Returns the originals' slots that this made wider."""
    spend(paths.FORK_COST + count_originals([owner for owner, _ in after.values()]))
    changed = []
    for (_, key), (owner, new) in after.items():
        if owner is world.facts:
            continue
        old = owner.read(key)
        if (joined := widener.slot(owner, key, [old, new])) is not old:
            changed.append((owner, key, _given_up(owner, key, joined) if last else joined))
    for owner, key, joined in changed:
        owner.restate(key, joined)
    return [(owner, key) for owner, key, _ in changed if not is_a_stand_in(owner)]


def _given_up(owner: Mutable, key: Value, joined: Value) -> Value:
    unknown = Unknown("a value that keeps changing in a loop")
    if type(owner) is List:
        return Repeated((), unknown, dims.symbol())
    if isinstance(owner, Dict):
        return dict.fromkeys(joined, unknown) if key == "entries" else joined
    return joined if type(owner) is Array else unknown


def _exits_taken(frame: Frame | None) -> int:
    return len(frame.loop.breaks.paths) if frame and frame.loop else 0
