"""`for` and `while`."""

from __future__ import annotations

import functools
from collections.abc import Callable

from ... import dims
from ...dims import Dim
from ...syntax import ir
from ...syntax.ir import Block, Node
from ..engine import paths, settling
from ..engine.dispatch import Outcome, Signal, evaluate, execute, executes
from ..engine.repetition import SHORT, Pace, repeat, run_iteration
from ..lattice import joins
from ..operations import conditions, generators, iteration, sequences
from ..state.frames import Frame, Loop
from ..state.heap import journal
from ..state.values import Iterator, List, Push, Repeated, Stream, Value
from ..state.world import Raised, world
from . import assignment


@executes(ir.For)
def _for(node: ir.For, frame: Frame) -> Outcome:
    value = evaluate(node.iterable, frame)
    frame.at = node.iterable.span
    value = iteration.own_generator(value)
    step = functools.partial(_step, node, frame)
    if push := generators.take_push(value):
        return _with_exits(frame, lambda: _interleaved(push, step, frame), node, node.otherwise)
    source = _Live(value) if type(value) is List else iteration.stream(value)
    if type(value) is Iterator:
        value.write("position", dims.symbol())  # the loop may leave some of it
    return _with_exits(frame, lambda: repeat(source, step, frame), node, node.otherwise)


def _step(node: ir.For, frame: Frame, item: Value) -> Outcome:
    assignment.assign(node.target, item, frame)
    return execute(node.body, frame)


class _Live(Stream):
    """A list that the loop over it may add to."""

    def __init__(self, source: List) -> None:
        super().__init__(0, functools.partial(_present_item, source))
        self.source, self.uniform = source, isinstance(source.items, Repeated)

    @property
    def length(self) -> Dim:
        return joins.length(self.source.items)


def _present_item(source: List, position: Dim) -> Value:
    return sequences.item_at(source.items, position)


def _interleaved(push: Push, step: Callable[[Value], Outcome], frame: Frame) -> Outcome:
    """Run a loop's body at each `yield`. A path that leaves the loop ends for the generator."""
    left = False

    def receive(item: Value) -> None:
        nonlocal left
        generator, world.frame = world.frame, frame
        try:
            signal = run_iteration(lambda: step(item), frame)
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


@executes(ir.While)
def _while(node: ir.While, frame: Frame) -> Outcome:

    def turn(outcome: conditions.Test) -> Outcome:
        def again() -> Outcome:
            return run_iteration(lambda: execute(node.body, frame), frame)

        def finish() -> Outcome:
            return execute(node.otherwise, frame) or Signal.BREAK

        signal: Outcome = conditions.branch(outcome, again, finish, frame)
        return signal

    def run_all() -> Outcome:
        assert frame.loop
        pace = Pace()
        while not frame.loop.breaks.paths and not pace.is_spent(SHORT * 4):
            if signal := turn(conditions.examine(node.test, frame)):
                return signal
            pace.tick()
        settling.settle(lambda first: turn(conditions.examine(node.test, frame)), frame)
        return Signal.GONE

    return _with_exits(frame, run_all, node, ())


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
