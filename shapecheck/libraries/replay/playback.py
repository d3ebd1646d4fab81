"""Computing a tape on seeded random weights and inputs, within a limit on memory."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ... import dims
from ...dims import Axis, Dim, Poly, Run, Symbol, poly
from ...interpreter.api import Array, Unknown, Value
from .operands import NotReplayable, arguments
from .stand_ins import bytes_of, size_text, stand_in, usual_dtype
from .table import Refusal, compute, has_kernel
from .tape import Inferred, Step

_TEMPORARIES = 4  # copies of its largest array that a kernel may hold while it works
_VIEWS_OF_A_PART = (".__getitem__", ".split", ".chunk", ".narrow", ".select", ".unbind")


class TooLarge(Exception):
    """The run would pass its limit on memory."""


class Playback:
    """An array is made when it is first needed, and let go after its last use unless it is to be `kept`."""

    def __init__(
        self, steps: Sequence[Step], inputs: Sequence[Array], kept: Sequence[Array], *, seed: int, limit: int
    ) -> None:
        self.steps, self.limit = _without_idle_set_up(steps, kept), limit
        self.generator = np.random.default_rng(seed)
        self.values: dict[Array, Any] = {}
        self.numbers: dict[Symbol, int] = {}  # sizes that the data has decided
        self.given = {*inputs, *(x.array for step in steps if step.is_set_up for x in step.results)}
        self.last_use = {x.array: step for step in self.steps for x in (*step.operands, *step.results)}
        for array in kept:
            self.last_use.pop(array, None)

    def peak(self) -> int:
        """An estimate of the most bytes that will be held at once, from the inferred shapes."""
        live: dict[Array, int] = {}
        peak = held = 0
        for step in self.steps:
            for array, size in self._sizes(step).items():
                if array not in live:
                    live[array], held = size, held + size
            peak = max(peak, held + self._workspace(step))
            held -= sum(live.pop(array, 0) for array in self._spent(step))
        return peak

    def require_room(self, needed: int) -> None:
        if needed > self.limit:
            raise TooLarge(
                f"the run needs about {size_text(needed)}, and the limit is {size_text(self.limit)}"
            )

    def calls(self) -> Iterator[Step]:
        """The steps of the call, for `play`. Those that build the model are done on the way."""
        for step in self.steps:
            if step.is_set_up:
                with contextlib.suppress(NotReplayable, Refusal):  # its result is then one more random weight
                    self.play(step)
            else:
                yield step
            for array in self._spent(step):
                self.values.pop(array, None)

    def play(self, step: Step) -> list[tuple[int, ...]]:
        """Compute a step, and give the real shapes of its results."""
        if not has_kernel(step.name):
            raise NotReplayable(f"{step.name} has no kernel")
        if self.numbers:  # the plan could not count sizes that depend on data
            held = sum(values.nbytes for values in self.values.values())
            self.require_room(held + sum(self._bytes(x) for x in step.results) + self._workspace(step))
        for operand in step.operands:
            self.provide(operand)
        args, kwargs = arguments(step.name, step.args, step.kwargs, self._read)
        if step.lost and step.lost != "an earlier error":
            raise NotReplayable(f"the result of {step.name} is not inferred ({step.lost})")
        result = compute(step.name, args, kwargs, self.generator)
        computed = list(_flattened(args[0] if result is None else result))
        if step.lost or len(computed) < len(step.results):
            raise NotReplayable(f"the results of {step.name} are not those that were inferred")
        for inferred, values in zip(step.results, computed):
            self.values[inferred.array] = values
            self._learn(inferred.axes, values.shape)
        return [values.shape for values in computed[: len(step.results)]]

    def provide(self, operand: Inferred) -> Any:
        array = operand.array
        if array not in self.values:
            shape = self.shape(operand.axes)
            if shape is None or not (array.role or array in self.given):
                raise NotReplayable(
                    "an operand comes from code that the checker does not follow step by step"
                )
            self.require_room(self._bytes(operand))
            dtype = operand.dtype or usual_dtype(array)
            self.values[array] = stand_in(
                self.generator, shape, dtype, array.role or "", self._choices(array)
            )
        return self.values[array]

    def shape(self, axes: tuple[Axis, ...]) -> tuple[int, ...] | None:
        """An inferred shape as numbers, if they are all known by now."""
        sizes = [None if isinstance(axis, Run) else self._number(axis) for axis in axes]
        return None if None in sizes else tuple(size or 0 for size in sizes)

    def _choices(self, array: Array) -> int:
        """Integers range over the table that they are looked up in, and else are 0 or 1."""
        tables = (
            step.operands[1].axes[0]
            for step in self.steps
            if step.name.endswith("functional.embedding") and len(step.operands) > 1
            if step.operands[0].array is array and step.operands[1].axes
        )
        return min((rows for rows in tables if isinstance(rows, int) and rows), default=2)

    def _read(self, value: Value) -> Any:
        if type(value) is Array:
            return self.values[value]
        if isinstance(value, Poly) and (number := self._number(value)) is not None:
            return number
        why = f" ({value.reason})" if isinstance(value, Unknown) else ""
        raise NotReplayable(f"an argument is not known{why}")

    def _number(self, size: Dim) -> int | None:
        value = dims.substitute(size, lambda symbol: self.numbers.get(symbol, poly.of_atom(symbol)))
        return value if isinstance(value, int) else None

    def _learn(self, axes: tuple[Axis, ...], shape: tuple[int, ...]) -> None:
        if not any(isinstance(axis, Run) for axis in axes):
            for axis, size in zip(axes, shape):
                if isinstance(axis, Poly) and isinstance(symbol := poly.as_atom(axis), Symbol):
                    self.numbers.setdefault(symbol, size)

    def _spent(self, step: Step) -> list[Array]:
        return [x.array for x in (*step.operands, *step.results) if self.last_use.get(x.array) is step]

    def _bytes(self, inferred: Inferred) -> int:
        return bytes_of(self.shape(inferred.axes) or (), inferred.dtype)

    def _sizes(self, step: Step) -> dict[Array, int]:
        sizes = {x.array: self._bytes(x) for x in (*step.results, *step.operands)}
        if step.name.endswith(_VIEWS_OF_A_PART) and step.operands:  # they keep the whole alive
            whole = sizes[step.operands[0].array]
            sizes |= {x.array: max(sizes[x.array], whole // len(step.results)) for x in step.results}
        return sizes

    def _workspace(self, step: Step) -> int:
        """What a kernel holds besides its operands and results."""
        largest = max(map(self._bytes, (*step.operands, *step.results)), default=0)
        shapes = [self.shape(x.axes) or (1,) for x in step.operands]
        operation = step.name.rpartition(".")[2]
        if operation.startswith("conv") and len(shapes) > 1:  # an image, unfolded
            image = self._bytes(step.operands[0]) // max(shapes[0][0], 1)
            return _TEMPORARIES * largest + image * math.prod(shapes[1][2:])
        if operation == "multi_head_attention" and step.results:  # the scores of every head
            largest = max(largest, self._bytes(step.results[-1]) * step.kwargs["num_heads"])
        if operation == "cdist" and step.results:  # every difference
            largest = max(largest, self._bytes(step.results[0]) * shapes[0][-1])
        return _TEMPORARIES * largest


def _without_idle_set_up(steps: Sequence[Step], kept: Sequence[Array]) -> list[Step]:
    """Of the steps that build the model, only those that lead to an array which is used and is no weight."""
    needed = {*kept, *(x.array for step in steps if not step.is_set_up for x in step.operands)}
    set_up = [step for step in steps if step.is_set_up]

    def is_needed(step: Step) -> bool:
        return any(x.array in needed and x.array.role != "parameter" for x in step.results)

    count = 0
    while count < (count := len(needed)):
        for step in set_up:  # a write through a view reaches what it is a view of
            if step.name.endswith(_VIEWS_OF_A_PART) and step.operands and step.operands[0].array in needed:
                needed.update(x.array for x in step.results)
        for step in filter(is_needed, reversed(set_up)):
            needed.update(x.array for x in step.operands)
    return [step for step in steps if not step.is_set_up or is_needed(step)]


def _flattened(result: Any) -> Iterator[Any]:
    if isinstance(result, tuple | list):
        for part in result:
            yield from _flattened(part)
    elif result is not None:
        yield result if isinstance(result, np.generic) else np.asarray(result)
