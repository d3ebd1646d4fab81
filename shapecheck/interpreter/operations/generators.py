"""Generators.

A loop over one runs its body at each `yield`, so the two interleave as they really do. Any other reader
runs the generator to its end, and gets what it yielded as a list.
"""

from __future__ import annotations

from collections.abc import Callable

from ...syntax import ir
from ..engine import protocols, repetition
from ..engine.dispatch import evaluate, evaluates
from ..objects import attributes, calls
from ..state.frames import Frame
from ..state.values import Function, Instance, Iterator, List, Push, Stream, Unknown, Value
from ..state.world import Raised, world
from . import iteration, sequences


@protocols.implementation
def make_generator(function: Function, variables: dict[str, Value]) -> Iterator:
    return of_push(lambda receive: drive(function, variables, receive))


def of_push(push: Push) -> Iterator:
    return Iterator(lambda: _gathered(push), push)


def take_push(value: Value) -> Push | None:
    """The body of a generator that has not started. The taker must run it; the rest is unknown."""
    if type(value) is not Iterator or value.push is None or value.stream is not None:
        return None
    value.write("stream", iteration.of_unknown(Unknown("the rest of a generator")))
    push: Push = value.push
    return push


def start_tentatively(value: Value) -> None:
    """Run a generator for a reader that may stop at its first item, and excuse the rest."""
    push = take_push(value)
    if push is None:
        return
    excuses = world.excuses

    def until_first(receive: Callable[[Value], object]) -> None:
        def receive_and_excuse(item: Value) -> None:
            receive(item)
            world.excuses += 1

        push(receive_and_excuse)

    try:
        value.write("stream", _gathered(until_first))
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

    def step(item: Value) -> None:
        receive(item)

    push = take_push(iterable)
    if push:
        push(receive)
    else:
        repetition.repeat(iteration.stream(iterable), step)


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
    """A coroutine runs as soon as it is called, so its result is here already, unlike a future's."""
    value = evaluate(node.value, frame)
    is_awaitable = type(value) is Instance and attributes.has_attribute(value, "__await__") is not False
    return Unknown("an awaited value") if is_awaitable else value
