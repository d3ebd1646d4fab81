"""The shapes of assigned names, joined over every time that their lines run."""

from __future__ import annotations

from ..dims import Axis, Run, is_named
from ..interpreter.state.arrays import Array, Free
from ..interpreter.state.frames import Frame, Place
from ..interpreter.state.values import Choice, Unknown, Value
from ..interpreter.state.world import world
from ..report.diagnostic import InferredShape, Size
from ..syntax.ir import Name
from . import origins

ANY: tuple[Size, ...] = ("...",)


class Assignments:
    def __init__(self) -> None:
        # Real calls are kept apart: they say more than a solo run, and are how the line is used.
        self.called: dict[tuple[Place, str], tuple[Size, ...]] = {}
        self.solo: dict[tuple[Place, str], tuple[Size, ...]] = {}
        self.arrays: set[tuple[Place, str]] = set()

    def record(self, frame: Frame, target: Name, value: Value) -> None:
        if not frame.module.source or not isinstance(value, Array | Unknown | Choice | Free):
            return
        if world.names_sizes and _depends_on_a_caller(frame):
            return
        key = Place(frame.module.source, target.span), target.id
        shape = ANY
        if isinstance(value, Array):
            shape = tuple(map(size_of, value.shape.axes))
            self.arrays.add(key)
        seen = self.solo if world.solo else self.called
        seen[key] = joined(seen.get(key, shape), shape)

    def rows(self, *, solo: bool) -> list[InferredShape]:
        return [
            InferredShape(origins.location(place), name, shape)
            for (place, name), shape in (self.solo if solo else self.called).items()
            if (place, name) in self.arrays
        ]


def _depends_on_a_caller(frame: Frame) -> bool:
    """Whether the running function got its arguments from the program, and not from a solo run."""
    if not (frame.function and frame.function.code.parameters):
        return False
    caller = frame.caller and frame.caller.user
    return not world.solo or bool(caller and caller.function)


def size_of(axis: Axis) -> Size:
    if isinstance(axis, int):
        return axis
    return "..." if isinstance(axis, Run) else str(axis) if is_named(axis) else None


def joined(a: tuple[Size, ...], b: tuple[Size, ...]) -> tuple[Size, ...]:
    if len(a) != len(b) or any((x == "...") != (y == "...") for x, y in zip(a, b)):
        return ANY
    return tuple(x if x == y else None for x, y in zip(a, b))
