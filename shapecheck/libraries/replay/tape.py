"""A record of every array operation of one call, in order, so that it can be planned and then computed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ... import dims
from ...dims import Axis, Poly
from ...interpreter import api
from ...interpreter.api import Args, Array, Kwargs, Native, Place, Unknown, Value, world
from .operands import arguments, arrays_in
from .table import has_kernel

# Calls that give None, yet write to no array.
_HARMLESS = (".backward", ".retain_grad", ".requires_grad", ".grad", ".grad_fn")


class Inferred(NamedTuple):
    """An array, with the labels that it had at one step. An operation in place may change them later."""

    array: Array
    axes: tuple[Axis, ...]
    dtype: str | None

    @classmethod
    def of(cls, array: Array) -> Inferred:
        return cls(array, array.shape.axes, array.dtype)


@dataclass(frozen=True)
class Step:
    name: str
    args: Args
    kwargs: Kwargs
    operands: tuple[Inferred, ...]
    results: tuple[Inferred, ...]  # an array that is written to is both an operand and a result
    place: Place | None
    is_set_up: bool  # it builds the model, and is no part of the call
    is_forked: bool  # it is under a condition or in a loop that the checker could not decide
    lost: str | None  # why its result is unknown, if it is


class Tape:
    """Set `world.on_operation` to `record`, and `is_set_up` to False once the model is built."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.is_set_up = True
        self.made: dict[int, Array] = {}  # by the id of its origin

    def record(self, operation: Native, args: Args, kwargs: Kwargs, result: Value) -> None:
        lost = result.reason if isinstance(result, Unknown) and result.was_array else None
        results = [
            self.resolved(array) for array in arrays_in(args[0] if result is None and args else result)
        ]
        if not (results or lost) or (result is None and operation.name.endswith(_HARMLESS)):
            return
        args, kwargs = arguments(operation.name, args, kwargs, self.resolved)
        makes_weights = not lost and all(array.role for array in results) and not has_kernel(operation.name)
        self.steps.append(
            Step(
                operation.name,
                args,
                kwargs,
                tuple(map(Inferred.of, arrays_in(args, kwargs))),
                tuple(map(Inferred.of, results)),
                api.current_place(),
                self.is_set_up or bool(world.importing) or makes_weights,
                bool(world.forks),
                lost,
            )
        )
        if not self.is_set_up:
            # No turn of a loop may look like the one before, or the interpreter would skip the rest.
            world.signature += len(self.steps) ** 2

    def resolved(self, value: Value) -> Value:
        """Where two branches meet, the joined array has the origin of one arm's, and stands for that one."""
        if type(value) is Array and value.origin and not value.role:
            return self.made.setdefault(id(value.origin), value)
        return dims.resolve(value) if isinstance(value, Poly) else value
