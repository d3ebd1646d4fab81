"""One state, joined at merges: run an arm, keep its writes, roll back, run the next, and join."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from ...dims import Undecided
from ..lattice import joins
from ..lattice.aliasing import count_originals
from ..state.frames import Frame
from ..state.heap import Mutable, journal
from ..state.values import Choice, Unknown, Value
from ..state.world import Raised, Refused, world
from .dispatch import Outcome, Signal

Writes: TypeAlias = dict[tuple[int, Any], tuple[Mutable, Value]]  # by the owner's id and the key
FORK_COST = 3  # in steps
EVERYTHING = 1 << 62  # an epoch after every birth


class Path(NamedTuple):
    """The state at the end of one way through the code, as its differences from a shared start."""

    writes: Writes
    epoch: int  # objects born since are no part of it
    result: Value = None


class Exits:
    """Paths that left early for one destination, where they will be joined."""

    def __init__(self, mark: int) -> None:
        self.mark = mark
        self.paths: list[Path] = []
        self.guarded = False  # a condition on the way out may be what protects the code that follows

    def add(self, result: Value = None) -> None:
        self.paths.append(capture(self.mark, EVERYTHING, result))

    def gather(self, *, arrived: bool, result: Value = None, ignoring: Mutable | None = None) -> Value:
        """Join the waiting paths, and the present one if it `arrived` too."""
        if arrived:
            self.add(result)
        journal.undo(self.mark, EVERYTHING)
        paths, self.paths = self.paths, []
        return merge(paths, joins.Joiner(from_data=not self.guarded), ignoring)


def capture(mark: int, epoch: int, result: Value = None) -> Path:
    entries = journal.log[mark:]
    world.steps += count_originals([entry[0] for entry in entries]) >> 4
    writes = {(id(owner), key): (owner, owner.read(key)) for owner, key, _ in entries if owner.born < epoch}
    return Path(writes, journal.begin(), result)


def merge(paths: Sequence[Path], joiner: joins.Joiner, ignoring: Mutable | None = None) -> Value:
    """Make the state, which stands at the paths' shared start, their join. Returns that of their results."""
    if len(paths) == 2:
        joiner.learned = [_facts_of(path) for path in paths]
    changed = {slot: owner for path in paths for slot, (owner, _) in path.writes.items()}
    world.steps += count_originals(list(changed.values())) >> 1
    disputed = []
    for slot, owner in changed.items():
        unchanged = owner, owner.read(slot[1])
        values = [path.writes.get(slot, unchanged)[1] for path in paths if owner.born < path.epoch]
        if len(values) > 1 and owner is not ignoring:
            disputed.append((owner, slot[1], values))
        elif values[-1] is not unchanged[1]:
            # Joins look inside objects that only one path changed, so those get their final state first.
            owner.restate(slot[1], values[-1])
    joined = [(owner, key, joiner.slot(owner, key, values)) for owner, key, values in disputed]
    result = joiner.all([path.result for path in paths])
    for owner, key, value in joined:
        if owner.read(key) is not value:
            owner.restate(key, value)
    return result


def fork(arms: Iterable[Callable[[], Value]], *, excuses: bool, frame: Frame | None = None) -> Value:
    """Run each arm from the same state and join them. Arms that raise drop out, unless all do.

    Given a `frame`, the arms are statements: each returns an `Outcome`, and so does the fork.
    """
    mark, epoch = len(journal.log), journal.begin()
    paths: list[Path] = []
    raised: list[tuple[Callable[[], Value], Raised]] = []
    left = False
    outer = world.forks, world.excuses, world.arm_excused
    world.forks, world.excuses, world.arm_excused = world.forks + 1, world.excuses + excuses, excuses
    world.steps += FORK_COST
    try:
        for arm in arms:
            try:
                result = arm()
            except Raised as error:
                raised.append((arm, error))
            else:
                if frame and result:
                    leave(result, frame)
                    left = True
                else:
                    paths.append(capture(mark, epoch, result))
            journal.undo(mark, epoch)
            journal.begin()
    finally:
        world.forks, world.excuses, world.arm_excused = outer
    world.hazards += len(raised)
    if paths:
        return merge(paths, joins.Joiner(from_data=not excuses))
    if left:
        return Signal.GONE
    if len(raised) > 1 and not world.excuses and all(type(error) is Refused for _, error in raised):
        return raised[0][0]()  # the condition guards nothing, as shapes clash whichever way it goes
    raise raised[0][1] if raised else Raised()


def leave(signal: Outcome, frame: Frame) -> None:
    """Record the present path as waiting at the place that `signal` jumps to."""
    exits = None
    if signal is Signal.RETURN:
        exits = frame.returns = frame.returns or Exits(frame.mark)
    elif frame.loop and signal is not Signal.GONE:
        exits = frame.loop.breaks if signal is Signal.BREAK else frame.loop.continues
    if exits:
        exits.add(frame.result if signal is Signal.RETURN else None)
        exits.guarded |= world.excuses > frame.excuses


def for_each_option(choice: Choice, use: Callable[[Value], Value]) -> Value:
    """Use each option of a choice on a path of its own. None is left out, as using it would raise."""
    options = [option for option in choice.options if option is not None]
    if len(options) == 1:
        return _using(use, options[0])
    return fork([functools.partial(_using, use, option) for option in options], excuses=True)


def _using(use: Callable[[Value], Value], option: Value) -> Value:
    try:
        return use(option)
    except Undecided as undecided:
        return Unknown(str(undecided))


def _facts_of(path: Path) -> dict[Any, Any]:
    return {key: value for (_, key), (owner, value) in path.writes.items() if owner is world.facts}
