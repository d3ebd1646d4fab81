"""Watching layers being called, for a model's summary."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ...dims import Dim
from ...interpreter import api
from ...interpreter.api import (
    Args,
    Array,
    Choice,
    Class,
    Dict,
    Free,
    Instance,
    Kwargs,
    List,
    Maybe,
    Native,
    Repeated,
    Unknown,
    Value,
    world,
)
from ...rules import Shape

MAX_NESTING = 4  # of the containers that a layer takes or returns


@dataclass(frozen=True)
class Anatomy:
    """What a summary needs to know of one package's layers."""

    watched: Callable[[Value], list[Class]]  # those whose `__call__` the layers of a model go through
    is_layer: Callable[[Value], bool]
    sublayers: Callable[[Value], list[tuple[str, Instance]]]
    descendants: Callable[[Value], list[tuple[str, Instance]]]  # by dotted name, after the layer itself
    own_parameters: Callable[[Value], list[Array]]
    parameters: Callable[[Value], list[Array]]  # at any depth
    is_trainable: Callable[[Array], bool | None]
    unfollowed: Callable[[Value], list[str]]
    multiply_adds: Callable[[Value, str, Args, Kwargs, Value], Dim | None]  # of one operation of a layer
    shows_calls_within: Callable[[Value], bool] = lambda layer: True


@dataclass(frozen=True)
class Seen:
    """A value that is or may be an array, with its shape at that moment: a later operation may change it."""

    value: Array | Free | Unknown
    shape: Shape


@dataclass(frozen=True)
class Operation:
    name: str
    inputs: list[Seen]
    outputs: list[Seen]  # an array that is written to is in both
    multiply_adds: Dim | None


@dataclass(eq=False)
class Call:
    """One call of a module, with what it did. In an undecided branch or loop it is not `certain`."""

    callee: Value
    inputs: list[Seen] = field(default_factory=list)
    outputs: list[Seen] = field(default_factory=list)
    steps: list[Call | Operation] = field(default_factory=list)
    certain: bool = True
    failed: bool = False

    @property
    def children(self) -> list[Call]:
        return [step for step in self.steps if isinstance(step, Call)]

    def walk(self) -> Iterator[Call]:
        yield self
        for child in self.children:
            yield from child.walk()


def arrays_in(value: Value) -> list[Seen]:
    """The arrays in a value, in order: `(output, (h, c))` has three."""
    return [
        Seen(part, Shape.unknown() if isinstance(part, Unknown) else Shape(part.shape.axes))
        for part in _leaves(value, MAX_NESTING)
    ]


def _leaves(value: Value, nesting: int) -> Iterator[Array | Free | Unknown]:
    if isinstance(value, Array | Free) or (
        isinstance(value, Unknown) and not (value.type or value.from_data)
    ):
        yield value
    elif isinstance(value, Choice):
        if any(any(True for _ in _leaves(option, nesting)) for option in value.options):
            yield Unknown("a value that differs between paths")
    elif nesting:
        for part in _parts(value):
            yield from _leaves(part, nesting - 1)


def _parts(value: Value) -> tuple[Value, ...]:
    if isinstance(value, List):
        value = value.items
    if isinstance(value, Repeated):
        return (*value.head, value.element, *value.tail)
    if isinstance(value, Dict):
        return tuple(value.entries.values())
    if isinstance(value, Maybe):
        return (value.value,)
    if isinstance(value, Instance) and not value.serial:
        return _parts(value.payload) or tuple(held for held in value.slots.values() if type(held) is Array)
    return value if type(value) is tuple else ()


@contextlib.contextmanager
def watching(anatomy: Anatomy, root: Call, has_failed: Callable[[], bool]) -> Iterator[None]:
    """Record the block's operations and calls of modules under `root`, up to the first failure."""
    running = [root]

    def watched_call(plain_call: Value, module: Value, /, *args: Value, **kwargs: Value) -> Value:
        is_hidden = len(running) > 1 and not anatomy.shows_calls_within(running[-1].callee)
        is_inherited = len(running) > 1 and running[-1].callee is module and not module.serial
        if has_failed() or world.importing or is_hidden or is_inherited or not anatomy.is_layer(module):
            return api.call(plain_call, (module, *args), kwargs)
        call = Call(module, arrays_in((*args, *kwargs.values())), certain=not world.forks)
        caller = running[-1]
        running.append(call)
        world.signature += len(caller.steps) ** 2  # or a loop whose turns look alike would be cut short
        try:
            result = api.call(plain_call, (module, *args), kwargs)
            call.outputs = arrays_in(result)
            return result
        finally:
            running.pop()
            call.failed = has_failed()
            # A loop that cannot be unrolled is run several times over, to see what it changes.
            if call.certain or call.failed or not any(_repeats(call, other) for other in caller.children):
                caller.steps.append(call)

    def watch_operation(operation: Native, args: Args, kwargs: Kwargs, result: Value) -> None:
        outputs = arrays_in(args[0] if operation.name.endswith("__setitem__") else result)
        if outputs and not (has_failed() or world.importing):
            name = operation.name.rpartition(".")[2]
            call, inputs = running[-1], arrays_in((*args, *kwargs.values()))
            cost = anatomy.multiply_adds(call.callee, name, args, kwargs, result)
            if cost != 0:
                world.signature += len(call.steps) ** 2
                cost = None if world.forks else cost  # it may be done any number of times
            call.steps.append(Operation(name, inputs, outputs, cost))

    world.on_operation = watch_operation
    own = {cls: cls.slots.get("__call__", api.MISSING) for cls in anatomy.watched(root.callee)}
    watchers = {cls: functools.partial(watched_call, cls.find("__call__")) for cls in own}
    for cls, watcher in watchers.items():
        api.TAKES_SPREAD.add(watcher)
        cls.write("__call__", Native(f"{cls.name}.__call__", watcher, binds=True))
    try:
        yield
    finally:
        world.on_operation = None
        for cls, watcher in watchers.items():
            cls.write("__call__", own[cls])
            api.TAKES_SPREAD.remove(watcher)


def _repeats(call: Call, other: Call) -> bool:
    def shapes(of: Call) -> list[str]:
        return [str(seen.shape) for seen in (*of.inputs, *of.outputs)]

    return not other.certain and call.callee is other.callee and shapes(call) == shapes(other)


def named_within(
    layer: Instance, sublayers: Callable[[Value], list[tuple[str, Instance]]]
) -> list[tuple[str, Instance]]:
    """A layer and all below it, by dotted name. One that is shared comes once."""
    names: dict[Instance, str] = {}

    def visit(name: str, part: Instance) -> None:
        if part not in names:
            names[part] = name
            for inner_name, inner in sublayers(part):
                visit(f"{name}.{inner_name}".lstrip("."), inner)

    visit("", layer)
    return [(name, part) for part, name in names.items()]
