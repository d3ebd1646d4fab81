"""Trying to make a reported error really happen, on the operations that lead to it."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

import numpy as np

from ...dims import Axis, Dim, Poly
from ...interpreter.api import (
    Args,
    Array,
    Condition,
    Doubt,
    Finding,
    Free,
    Kwargs,
    List,
    Origin,
    Ratio,
    Repeated,
    Unknown,
    Value,
)
from ...rules.shape import Shape
from .operands import NotReplayable, arguments, converted, leaves
from .sizes import Sizes
from .stand_ins import bytes_of, size_text, stand_in, usual_dtype
from .table import Refusal, compute, has_kernel, part_of

MAX_HISTORY = 200  # arrays
MAX_BYTES = 256 << 20  # of the operands, and again of their history
MAX_REPEATS = 4096  # items of a list whose length is a symbol
_MAX_GUESSED = 3  # operands whose dtypes are tried in turn
_GUESSES = ("float32", "int64", "bool", "float64")
_IN_PLACE = re.compile(r"[a-z]_$")
_ABOUT_DTYPES = re.compile(r"dtype|int(32|64)|float|\bbe bool|integer \(or boolean\)|input types|Cannot cast")


class Verdict(NamedTuple):
    outcome: Literal["reproduced", "not-reproduced", "not-replayed"]
    notes: tuple[str, ...]


class _Contradiction(Exception):
    """An operation on the way does not give the shape that was inferred for it."""


def reproduce(finding: Finding, was_rewritten: Callable[[Origin], bool]) -> Verdict:
    """Call this while the finding's facts hold. `was_rewritten` tells what was changed in place."""
    try:
        name = _operation(finding)
        return _Replay(finding, was_rewritten).verdict(name)
    except NotReplayable as reason:
        return Verdict("not-replayed", (str(reason),))
    except _Contradiction as contradiction:
        return Verdict("not-reproduced", (str(contradiction),))


def _operation(finding: Finding) -> str:
    """The name under which the failing operation has a kernel."""
    if finding.code == "device":
        raise NotReplayable("the runtime has no devices")
    if finding.code == "unpack" and "names" in finding.kwargs and _arrays(finding.args, {}):
        return "python.unpack"
    if finding.operation is None or finding.operation.library is None:
        raise NotReplayable("the error is not that of an array operation")
    if not has_kernel(finding.operation.name):
        raise NotReplayable(f"{finding.operation.name} has no kernel")
    return finding.operation.name


class _Replay:
    def __init__(self, finding: Finding, was_rewritten: Callable[[Origin], bool]) -> None:
        self.finding, self.was_rewritten = finding, was_rewritten
        self.generator = np.random.default_rng(0)
        self.operands = list(dict.fromkeys(_arrays(finding.args, finding.kwargs)))
        self.history = self._history()
        calls = [(finding.args, finding.kwargs)]
        calls += [(array.origin.args, array.origin.kwargs) for array in self.history if array.origin]
        held = [leaf for args, kwargs in calls for leaf in _leaves((*args, *kwargs.values()))]
        numbers = [number for leaf in held for number in _numbers(leaf)]
        self.sizes = Sizes([axes for leaf in held for axes in _shapes(leaf)], numbers, finding.sizes)
        self.values: dict[Array | Free, Any] = {}
        self.afresh: dict[Array | Free, str] = {}  # and why

    def verdict(self, name: str) -> Verdict:
        if (needed := sum(map(self._bytes, self.operands))) > MAX_BYTES:
            raise NotReplayable(
                f"the arrays are too large: {size_text(needed)}, of {size_text(MAX_BYTES)} allowed"
            )
        self._trim_history()
        for operand in self.operands:
            self._value(operand)
        refusal = self._attempt(name)
        if not refusal and _IN_PLACE.search(name) and self.operands[0].shape.rank is None:
            raise NotReplayable(f"{name} has already changed the shape of its operand")
        given = ", ".join(f"{symbol} = {value}" for symbol, value in self.sizes.named().items())
        shapes = [str(np.shape(self.values[operand])) for operand in self.operands[:4]]
        call = f"{name} of {', '.join(shapes)}" if shapes else name
        told = f"{f'with {given}, ' if given else ''}{call} {f'raises {refusal}' if refusal else 'succeeds'}"
        return Verdict("reproduced" if refusal else "not-reproduced", (told, *self._made_up()))

    def _attempt(self, name: str) -> Refusal | None:
        """A refusal over dtypes says nothing about sizes, so dtypes that are not known are tried in turn."""
        untyped = [x for x in self.operands if isinstance(x, Free) or x.dtype is None]
        guesses = itertools.product(_GUESSES, repeat=len(untyped[:_MAX_GUESSED]))
        for dtypes in [(), *guesses]:
            for operand, dtype in zip(untyped, dtypes):
                self.afresh.setdefault(operand, "a dtype that is not known")
                self.values[operand] = stand_in(self.generator, np.shape(self.values[operand]), dtype)
            try:
                self._compute(name, self.finding.args, self.finding.kwargs)
            except Refusal as refusal:
                if self.finding.code == "dtype" or not _ABOUT_DTYPES.search(str(refusal)):
                    return refusal
            else:
                return None
        raise NotReplayable(f"the kernel of {name} does not take these dtypes")

    def _history(self) -> dict[Array, None]:
        """The arrays to compute, nearest to the error first."""
        history: dict[Array, None] = {}
        waiting = list(self.operands)
        for array in waiting:  # it grows as it is read
            if len(history) == MAX_HISTORY:
                break
            if (
                isinstance(array, Array)
                and array.origin
                and array not in history
                and not self._obstacle(array)
            ):
                history[array] = None
                waiting += _arrays(array.origin.args, array.origin.kwargs)
        return history

    def _trim_history(self) -> None:
        spent, counted = 0, set(self.operands)
        for array in list(self.history):
            assert array.origin
            sources = set(_arrays(array.origin.args, array.origin.kwargs)) - counted
            if spent + (cost := sum(map(self._bytes, sources))) > MAX_BYTES or array not in counted:
                del self.history[array]
            else:
                spent, counted = spent + cost, counted | sources

    def _obstacle(self, array: Array | Free) -> str | None:
        """Why the operation that made an array is not replayed."""
        if isinstance(array, Free) or array.origin is None or array.role:
            return "an input or a weight"
        if self.was_rewritten(array.origin):
            return "changed in place"
        name = array.origin.operation.name
        return None if has_kernel(name) else f"{name} has no kernel"

    def _value(self, array: Array | Free) -> Any:
        if array not in self.values:
            try:
                if not (isinstance(array, Array) and array in self.history):
                    raise NotReplayable(self._obstacle(array) or "a history that is too long or too large")
                self.values[array] = self._computed(array)
            except NotReplayable as reason:
                self.afresh[array] = str(reason)
                self.values[array] = self._stand_in(array)
        return self.values[array]

    def _computed(self, array: Array) -> Any:
        assert array.origin
        origin, name = array.origin, array.origin.operation.name
        try:
            values = part_of(self._compute(name, origin.args, origin.kwargs), origin.path)
        except Refusal:
            raise NotReplayable(f"{name} refuses the values made up for it") from None
        if np.shape(values) != self.sizes.shape(array.shape.axes):
            sources = (self.values.get(source) for source in _arrays(origin.args, origin.kwargs))
            # The contents of an index, a mask or a count may decide a shape.
            if array.shape.concrete and all(np.asarray(x).dtype.kind in "fc" for x in sources):
                raise _Contradiction(f"{name} gives {np.shape(values)}, where {array.shape} was inferred")
            raise NotReplayable(f"a size after {name} depends on data")
        if array.dtype not in (None, np.asarray(values).dtype.name):
            raise NotReplayable(f"{name} is not computed in {array.dtype}")
        return values

    def _stand_in(self, array: Array | Free) -> Any:
        shape = self.sizes.shape(array.shape.axes)
        if isinstance(array, Free):
            return stand_in(self.generator, shape, "float32")
        if array.number is not None:
            return np.full(shape, self.sizes.number(array.number), array.dtype)
        return stand_in(self.generator, shape, usual_dtype(array), array.role or "")

    def _compute(self, name: str, args: Args, kwargs: Kwargs) -> Any:
        return compute(name, *arguments(name, args, kwargs, self._read), self.generator)

    def _read(self, value: Value) -> Any:
        if _is_array(value):
            return self._value(value)
        if isinstance(size := value.dim if isinstance(value, Free) else value, int | Poly):
            return self.sizes.number(size)
        if isinstance(value, Ratio):
            return self.sizes.number(value.numerator) / (self.sizes.number(value.denominator) or 1)
        if isinstance(value, Shape):
            return self.sizes.shape(value.axes)
        if isinstance(value, Free) or (isinstance(value, Unknown) and value.type is float):
            return 0.5
        if isinstance(value, Condition | Doubt) or (isinstance(value, Unknown) and value.type is bool):
            return False  # the error was found for either value of the flag
        if isinstance(value, List) and isinstance(items := value.items, Repeated):
            if (count := self.sizes.number(items.count)) > MAX_REPEATS:
                raise NotReplayable("a list is too long")
            return converted([*items.head, *[items.element] * count, *items.tail], self._read)
        raise NotReplayable("an argument is not known")

    def _bytes(self, array: Array | Free) -> int:
        return bytes_of(self.sizes.shape(array.shape.axes), getattr(array, "dtype", None))

    def _made_up(self) -> Iterator[str]:
        if self.afresh:
            reasons = "; ".join(list(dict.fromkeys(self.afresh.values()))[:3])
            count = "1 array was" if len(self.afresh) == 1 else f"{len(self.afresh)} arrays were"
            yield f"for the replay, {count} made afresh from inferred shapes ({reasons})"


def _leaves(values: Args) -> Iterator[Value]:
    for leaf in leaves(values):
        yield leaf
        if isinstance(leaf, List) and isinstance(items := leaf.items, Repeated):
            yield from _leaves((*items.head, items.element, *items.tail))


def _is_array(value: Value) -> bool:
    return type(value) is Array or (type(value) is Free and value.dim is None and value.used_as != "number")


def _arrays(args: Args, kwargs: Kwargs) -> list[Array | Free]:
    return [leaf for leaf in _leaves((*args, *kwargs.values())) if _is_array(leaf)]


def _shapes(leaf: Value) -> Iterator[tuple[Axis, ...]]:
    if _is_array(leaf) or isinstance(leaf, Shape):
        yield (leaf if isinstance(leaf, Shape) else leaf.shape).axes
    elif isinstance(leaf, List) and isinstance(leaf.items, Repeated):
        yield (leaf.items.count,)


def _numbers(leaf: Value) -> Iterator[Dim]:
    parts = (leaf, *(getattr(leaf, name, None) for name in ("dim", "number", "numerator", "denominator")))
    return (part for part in parts if isinstance(part, Poly))
