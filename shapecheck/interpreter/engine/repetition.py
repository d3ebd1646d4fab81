"""Repeating a step over a stream: unrolled while that teaches something, then summarised by widening."""

from __future__ import annotations

from collections.abc import Callable

from ... import dims
from ...dims import Dim, Undecided
from ..state.frames import Frame
from ..state.heap import journal
from ..state.values import Stream, Unknown, Value
from ..state.world import Raised, spend, world
from . import paths, settling
from .dispatch import Outcome, Signal

SHORT = 64  # a loop this long is unrolled even if that is costly, as long as its iterations differ
WORTH_SKIPPING = 2_000  # steps that the remaining iterations must cost before like ones are summarised
CHEAP = 20  # steps of one iteration
UNROLL_STEPS = 25_000
MAX_EXITS = 8


def repeat(source: Stream, step: Callable[[Value], Outcome], frame: Frame | None = None) -> Outcome:
    """Run `step` on each item. With a `frame` it is the body of that frame's innermost loop."""
    turn = _Turn(source, step, frame)
    pace = Pace()
    while True:
        length = dims.resolve(source.length)
        more = dims.at_most(pace.turns + 1, length)
        if more is False:
            return None
        left_early = frame is not None and frame.loop is not None and len(frame.loop.breaks.paths) > MAX_EXITS
        if more is None or left_early or pace.should_skip(length, source.uniform):
            return settling.summarise(turn.at, pace.turns, length, frame, is_opaque=source.is_opaque)
        if signal := turn.at(pace.turns):
            return signal
        pace.tick()


class _Turn:
    def __init__(self, source: Stream, step: Callable[[Value], Outcome], frame: Frame | None) -> None:
        self.source, self.step, self.frame = source, step, frame
        self.origin, self.span = world.frame, world.frame.at

    def at(self, position: Dim) -> Outcome:
        spend()
        self.origin.at = self.span
        try:
            item = self.source.at(position)
        except Undecided as undecided:
            item = Unknown(str(undecided))
        return run_iteration(lambda: self.step(item), self.frame) if self.frame else self.step(item)


class Pace:
    """How much a loop has cost, and whether its iterations have begun to repeat themselves."""

    def __init__(self) -> None:
        self.turns = self.cost = 0
        self.start = self.steps = world.steps
        self.signature = world.signature
        self.work: int | None = None
        self.repeats = False

    def tick(self) -> None:
        work = world.signature - self.signature
        self.turns, self.cost, self.repeats = self.turns + 1, world.steps - self.steps, work == self.work
        self.steps, self.signature, self.work = world.steps, world.signature, work

    def should_skip(self, length: Dim, uniform: bool) -> bool:
        if not isinstance(length, int):
            return self.turns > SHORT
        remaining = length - self.turns
        if remaining <= 3 or (length <= SHORT and not (self.repeats and uniform)):
            return False
        # A cheap body is often bookkeeping, such as cutting windows, whose exact counts matter later.
        allowance = WORTH_SKIPPING if uniform and self.cost > CHEAP else UNROLL_STEPS
        left = world.budget.steps - world.steps
        # A table that a module fills as it loads has a budget to itself, and a summary would lose its keys.
        share = left if world.importing and not uniform else left // 16
        costly = self.cost * remaining > min(allowance, max(WORTH_SKIPPING, share))
        return (self.repeats and costly) or (self.steps - self.start > UNROLL_STEPS and length > SHORT)

    def is_spent(self, turns: int) -> bool:
        spent = self.steps - self.start
        return self.turns > turns or spent > (WORTH_SKIPPING if self.repeats else UNROLL_STEPS)


def run_iteration(body: Callable[[], Outcome], frame: Frame) -> Outcome:
    loop = frame.loop
    assert loop
    continues = loop.continues = paths.Exits(len(journal.log))
    try:
        signal = body()
    except Raised:
        if not continues.paths:
            raise
        signal = Signal.GONE
    if signal is Signal.CONTINUE:
        signal = None
    if continues.paths:
        paths.leave(signal, frame)
        continues.gather(arrived=signal is None)
        signal = None
    loop.continues = None
    return signal
