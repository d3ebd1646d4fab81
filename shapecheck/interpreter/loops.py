"""Loops: unrolled while that teaches something, then summarised by widening."""

from __future__ import annotations

from collections.abc import Callable

from .. import dims
from ..dims import Dim, Undecided
from ..syntax.ir import Block, Node
from . import assignment, conditions, generators, iteration, joins, paths, sequences, settling
from .dispatch import Outcome, Signal, evaluate, execute, executes
from .frames import Frame, Loop
from .heap import journal
from .values import Iterator, List, Push, Repeated, Stream, Unknown, Value
from .world import Raised, spend, world

SHORT = 64  # a loop this long is unrolled even if that is costly, as long as its iterations differ
WORTH_SKIPPING = 2_000  # steps that the remaining iterations must cost before like ones are summarised
CHEAP = 20  # steps of one iteration
UNROLL_STEPS = 25_000
MAX_EXITS = 8


@executes("for")
def _for(node: Node, frame: Frame) -> Outcome:
    _, _, target, iterable, body, otherwise = node
    value = evaluate(iterable, frame)
    frame.at = iterable[1]
    value = iteration.own_generator(value)

    def step(item: Value) -> Outcome:
        assignment.assign(target, item, frame)
        return execute(body, frame)

    if push := generators.take_push(value):
        return _with_exits(frame, lambda: _interleaved(push, step, frame), node, otherwise)
    source = _Live(value) if type(value) is List else iteration.stream(value)
    if type(value) is Iterator:
        value.write("position", dims.symbol())  # the loop may leave some of it
    return _with_exits(frame, lambda: repeat(source, step, frame), node, otherwise)


class _Live(Stream):
    """A list that the loop over it may add to."""

    def __init__(self, source: List) -> None:
        self.source, self.known, self.uniform = source, None, isinstance(source.items, Repeated)
        self.at = lambda position: sequences.item_at(source.items, position)

    @property
    def length(self) -> Dim:  # type: ignore[override]
        return joins.length(self.source.items)


def _interleaved(push: Push, step: Callable[[Value], Outcome], frame: Frame) -> Outcome:
    """Run a loop's body at each `yield`. A path that leaves the loop ends for the generator."""
    left = False

    def receive(item: Value) -> None:
        nonlocal left
        generator, world.frame = world.frame, frame
        try:
            signal = _iteration(lambda: step(item), frame)
        finally:
            world.frame = generator
        if signal:
            paths.leave(signal, frame)
            left = True
            raise Raised

    try:
        push(receive)
    except Raised:
        if not left:
            raise
        return Signal.GONE
    return None


@executes("while")
def _while(node: Node, frame: Frame) -> Outcome:
    _, _, test, body, otherwise = node

    def turn(outcome: conditions.Test) -> Outcome:
        def again() -> Outcome:
            return _iteration(lambda: execute(body, frame), frame)

        def finish() -> Outcome:
            return execute(otherwise, frame) or Signal.BREAK

        signal: Outcome = conditions.branch(outcome, again, finish, frame)
        return signal

    def run_all() -> Outcome:
        assert frame.loop
        pace = _Pace()
        while not frame.loop.breaks.paths and not pace.is_spent(SHORT * 4):
            if signal := turn(conditions.examine(test, frame)):
                return signal
            pace.tick()
        settling.settle(lambda first: turn(conditions.examine(test, frame)), frame)
        return Signal.GONE

    return _with_exits(frame, run_all, node, ())


def repeat(source: Stream, step: Callable[[Value], Outcome], frame: Frame | None = None) -> Outcome:
    """Run `step` on each item. With a `frame` it is the body of that frame's innermost loop."""

    origin, span = world.frame, world.frame.at

    def at(position: Dim) -> Outcome:
        spend()
        origin.at = span
        try:
            item = source.at(position)
        except Undecided as undecided:
            item = Unknown(str(undecided))
        return _iteration(lambda: step(item), frame) if frame else step(item)

    pace = _Pace()
    while True:
        length = dims.resolve(source.length)
        more = dims.at_most(pace.turns + 1, length)
        if more is False:
            return None
        left_early = frame is not None and frame.loop is not None and len(frame.loop.breaks.paths) > MAX_EXITS
        if more is None or left_early or pace.should_skip(length, source.uniform):
            return settling.summarise(at, pace.turns, length, frame, is_opaque=source.is_opaque)
        if signal := at(pace.turns):
            return signal
        pace.tick()


class _Pace:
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


def _iteration(body: Callable[[], Outcome], frame: Frame) -> Outcome:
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


def _with_exits(frame: Frame, run: Callable[[], Outcome], node: Node, otherwise: Block) -> Outcome:
    """Run a loop and its `else`, and join the paths that broke out of it."""
    loop = frame.loop = Loop(frame.loop, paths.Exits(len(journal.log)), node)
    try:
        signal = run()
    except Raised:
        if not loop.breaks.paths:
            raise
        signal = Signal.GONE
    finally:
        frame.loop = loop.outer
    if signal is Signal.BREAK:
        signal = None
    elif signal is None and otherwise:
        signal = _run_else(otherwise, frame) if loop.breaks.paths else execute(otherwise, frame)
    if not loop.breaks.paths:
        return signal
    paths.leave(signal, frame)
    loop.breaks.gather(arrived=signal is None)
    return None


def _run_else(otherwise: Block, frame: Frame) -> Outcome:
    """The `else` of a loop that some path broke out of."""
    try:
        signal: Outcome = paths.fork([lambda: execute(otherwise, frame)], excuses=True, frame=frame)
    except Raised:
        return Signal.GONE
    return signal
