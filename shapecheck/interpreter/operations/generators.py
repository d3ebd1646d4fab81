"""Generators.

A loop over one runs its body at each `yield`, so the two interleave as they really do. Any other reader
runs the generator to its end. If that reader would take the items one at a time, they hold only until
something that the generator reads is changed, and what the generator writes is unknown.
"""

from __future__ import annotations

import functools
from collections.abc import Callable

from ...dims import Dim
from ...syntax import ir
from ..engine import effects, protocols, repetition, unknowns
from ..engine.dispatch import Outcome, evaluate, evaluates
from ..objects import calls
from ..state.arrays import Array
from ..state.frames import Frame
from ..state.values import Coroutine, Function, Iterator, List, Push, Stream, Unknown, Value, Work
from ..state.world import Raised, world
from . import iteration, sequences


def make_generator(function: Function, variables: dict[str, Value]) -> Iterator:
    push = functools.partial(drive, function, variables)
    work = Work(function, variables)
    generator = Iterator(lambda: _run_early(work, _gathered(push)), push)
    generator.work = work if function.code.module.in_project else None
    return generator


def _run_early(work: Work | None, items: Stream) -> Stream:
    if work is None or not work.function.code.module.in_project:
        return items
    unknowns.forget_writes(work)
    before = effects.reads(work)

    def at(position: Dim) -> Value:
        now = effects.reads(work)
        is_stale = len(now) != len(before) or not all(map(_is_unchanged, now, before))
        unknowns.forget_writes(work)
        return Unknown("an item of a generator whose inputs have changed") if is_stale else items.at(position)

    guarded = Stream(items.length, at, uniform=items.uniform)
    guarded.is_opaque = items.is_opaque
    return guarded


def _is_unchanged(now: Value, before: Value) -> bool:
    """Training replaces weights with others like them."""
    if type(now) is Array and type(before) is Array:
        return bool(now.shape == before.shape)
    return (
        now is before or (isinstance(now, Unknown) and isinstance(before, Unknown)) or type(before) is float
    )


def in_full(value: Value) -> Stream | None:
    """The items of a generator that has not started, for a reader that takes them all at once."""
    if type(value) is not Iterator or value.work is None or (push := take_push(value)) is None:
        return None
    items = _gathered(push)
    value.write("stream", iteration.of_items(()))
    return items


def of_push(push: Push) -> Iterator:
    return Iterator(lambda: _gathered(push), push)


def take_push(value: Value) -> Push | None:
    """The body of a generator that has not started. The taker must run it; the rest is unknown."""
    if type(value) is not Iterator or value.push is None or value.stream is not None:
        return None
    value.write("stream", iteration.of_unknown(Unknown("the rest of a generator")))
    push: Push = value.push
    return push


def start_tentatively(value: Value, reads_past: Callable[[Value], bool] = lambda item: False) -> None:
    """Run a generator, and excuse what follows the first item at which its reader may stop."""
    push = take_push(value)
    if push is None:
        return
    excuses = world.excuses

    def until_first(receive: Callable[[Value], object]) -> None:
        def receive_and_excuse(item: Value) -> None:
            receive(item)
            world.excuses += not reads_past(item)

        push(receive_and_excuse)

    try:
        value.write("stream", _run_early(value.work, _gathered(until_first)))
    finally:
        world.excuses = excuses


def _gathered(push: Push) -> Stream:
    yielded = List()

    def keep(item: Value) -> None:
        # The generator may empty and refill a list that it has handed out.
        sequences.append(yielded, List(item.items, frozen=item.frozen) if type(item) is List else item)

    try:
        push(keep)
    except Raised as raised:
        # An endless generator ends our run with no exception, and a reader may stop before a real one.
        if raised.value is not None and not yielded.items:
            raise
    return iteration.of_items(yielded.items)


def drive(function: Function, variables: dict[str, Value], on_yield: Callable[[Value], object]) -> None:
    """Run a generator's body, handing over each value as it is yielded."""
    frame = calls.new_frame(function, dict(variables))
    frame.on_yield = on_yield
    calls.run(frame, function.code.body)


def each(iterable: Value, receive: Callable[[Value], object]) -> None:
    """Hand over the items of any iterable, one by one."""
    push = take_push(iterable)
    if push:
        push(receive)
    else:
        repetition.repeat(iteration.stream(iterable), lambda item: _hand_over(receive, item))


def _hand_over(receive: Callable[[Value], object], item: Value) -> Outcome:
    receive(item)
    return None


@evaluates(ir.Yield)
def _yield(node: ir.Yield, frame: Frame) -> Value:
    value = evaluate(node.value, frame) if node.value else None
    if frame.on_yield:
        frame.on_yield(value)
    return Unknown("a value sent to a generator")


@evaluates(ir.YieldFrom)
def _yield_from(node: ir.YieldFrom, frame: Frame) -> Value:
    if frame.on_yield:
        each(evaluate(node.value, frame), frame.on_yield)
    return Unknown("the result of a generator")


@evaluates(ir.Await)
def _await(node: ir.Await, frame: Frame) -> Value:
    value = evaluate(node.value, frame)
    frame.at = node.span
    return awaited(value)


def awaited(value: Value) -> Value:
    if type(value) is Coroutine:
        function, variables = value.work
        return calls.run(calls.new_frame(function, dict(variables)), function.code.body)
    unknowns.let_run()  # other tasks get their turn
    return value if isinstance(value, Unknown) else Unknown("an awaited value")


protocols.make_generator = make_generator
