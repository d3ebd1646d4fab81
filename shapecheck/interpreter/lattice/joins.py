"""The most that can be said of a value that is one thing on one path and another on another."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

from ... import dims
from ...dims import Dim, Kind, Poly, Run, facts
from ...dims.poly import counter, only_counts
from ...rules.shape import Shape, run_position
from ..state.arrays import Array, Free
from ..state.frames import Scope
from ..state.heap import MISSING, Mutable
from ..state.values import (
    PLAIN,
    Attributes,
    Choice,
    Dict,
    Instance,
    Items,
    List,
    Maybe,
    Repeated,
    Set,
    Unknown,
    Value,
    certain,
    python_type,
)
from ..state.world import Facts, spend, world
from .aliasing import Object, is_a_stand_in, standing_for
from .likeness import alike

MAX_OPTIONS = 4
MAX_DEPTH = 8
MANY = 8
DIFFERS = "a value that differs between paths"


def join(values: Sequence[Value]) -> Value:
    return Joiner().all(values)


def stand_in(joined: Object, *parts: Mutable) -> Object:
    return standing_for(
        joined, parts, lambda owner, key, values: Joiner(from_data=True).slot(owner, key, values)
    )


class Joiner:
    """Joins values for one merge. A join returns its first value itself whenever that covers the second."""

    def __init__(self, *, from_data: bool = False) -> None:
        self.from_data = from_data
        self.learned: list[dict[Any, Any]] = []  # the facts of each of two paths
        self.merged: dict[tuple[Dim, Dim], Dim] = {}  # sizes that differ alike stay equal to each other
        self.columns: dict[tuple[int, ...], Dim] = {}  # the same, for many numbers
        self.depth = 0

    def slot(self, owner: Mutable, key: Any, values: list[Value]) -> Value:
        steps = world.steps
        joined = self._slot(owner, key, values)
        if is_a_stand_in(owner):
            world.steps = steps
        return joined

    def _slot(self, owner: Mutable, key: Any, values: list[Value]) -> Value:
        first = values[0]
        if first is values[-1] and all(value is first for value in values):
            return first
        if isinstance(owner, Facts):
            return _common_fact(key, values)
        if isinstance(owner, List):
            return functools.reduce(self.items, values)
        if isinstance(owner, Dict) and key != "stray":
            return functools.reduce(self.entries, values) if key == "entries" else any(values)
        if isinstance(owner, Array):
            if key == "shape":
                return functools.reduce(self.shapes, values)
            if key in ("dtype", "device", "number", "constant", "role"):
                return first if all(value == first for value in values) else None
        if isinstance(owner, (Scope, Dict)):
            # Reading what is not there raises, so a path without it does not count.
            return self.all([value for value in values if value is not MISSING])
        return functools.reduce(self.optional, values)

    def all(self, values: Sequence[Value]) -> Value:
        if len(values) > MANY and (table := self._of_many(values)) is not MISSING:
            return table
        joined = values[0]
        for at in range(1, len(values)):
            joined = self.values(joined, values[at])
        return joined

    def _of_many(self, values: Sequence[Value]) -> Value:
        """Numbers, or rows of them, need no symbol for each pair."""
        first = values[0]
        if all(type(value) is int for value in values):
            low, high = min(values), max(values)
            if low != high and (key := tuple(values)) not in self.columns:
                self.columns[key] = self._either(low, high)
            return first if low == high else self.columns[key]
        if type(first) is tuple and all(_is_a_row(value, len(first)) for value in values):
            spend(len(values) * (len(first) >> 1))
            row = tuple([self.all(column) for column in zip(*values)])
            return first if _same(row, first) else row
        if all(type(value) is List and not value.frozen and type(value.items) is tuple for value in values):
            items = self._of_many([value.items for value in values])
            return MISSING if items is MISSING else stand_in(List(items), *values)
        return MISSING

    def optional(self, a: Value, b: Value) -> Value:
        """Attributes or dict entries, either of which may be absent."""
        if a is b:
            return a
        joined = self.all([certain(v) for v in (a, b) if v is not MISSING])
        if type(a) is Maybe and joined is a.value:
            return a
        return Maybe(joined) if any(v is MISSING or type(v) is Maybe for v in (a, b)) else joined

    def values(self, a: Value, b: Value) -> Value:
        if a is b or (type(a) is type(b) and type(a) in PLAIN and a == b):
            return a
        if isinstance(a, Unknown) or isinstance(b, Unknown):
            return self._unknown(a, b)
        if self.depth > MAX_DEPTH:
            return Unknown(DIFFERS)
        if (type(a) is int or type(a) is Poly) and (type(b) is int or type(b) is Poly):
            return self.sizes(a, b)
        self.depth += 1
        try:
            return self._known(a, b)
        finally:
            self.depth -= 1

    def _known(self, a: Value, b: Value) -> Value:
        kind_a, kind_b = (
            kind if kind in (bool, int, float, complex) else None for kind in map(python_type, (a, b))
        )
        if kind_a is int and kind_b is int:
            return self.sizes(a, b)
        if kind_a and kind_b:
            kind = (
                kind_a
                if kind_a is kind_b
                else next((k for k in (complex, float) if k in (kind_a, kind_b)), None)
            )
            return a if a == b else Unknown(DIFFERS, kind, from_data=self.from_data)
        if isinstance(a, Array) and isinstance(b, Array) and a.library is b.library:
            return self._arrays(a, b)
        if type(a) is tuple and type(b) is tuple and len(a) == len(b):
            return self.items(a, b)
        if type(a) is List and type(b) is List and a.frozen == b.frozen:
            items = self.items(a.items, b.items)
            if a.frozen:
                return a if items is a.items else List(items, frozen=True)
            return stand_in(a if items is a.items and is_a_stand_in(a) else List(items), a, b)
        if isinstance(a, Dict) and type(a) is type(b) and type(a) is not Attributes:
            entries = self.entries(a.entries, b.entries)
            covers = entries is a.entries and a.open >= b.open
            if covers and a.registry:
                return a
            return stand_in(
                a if covers and is_a_stand_in(a) else type(a)(dict(entries), open=a.open or b.open), a, b
            )
        if isinstance(a, Free) or isinstance(b, Free):
            return self._free(a, b)
        if (kind_a and isinstance(b, Array)) or (kind_b and isinstance(a, Array)):
            return self._number_or_array(*((a, b) if isinstance(a, Array) else (b, a)))
        if alike(a, b):
            return self._objects(a, b) if _may_be_written(a) else a
        return self._layers(a, b) if _differ_in_numbers(a, b) else self._choice(a, b)

    def _objects(self, a: Instance, b: Instance) -> Instance:
        """Two that are alike for now."""
        slots = {name: self._part(held, b.slots[name]) for name, held in a.slots.items()}
        payload = self._part(a.payload, b.payload)
        if is_a_stand_in(a) and payload is a.payload and _same([*slots.values()], [*a.slots.values()]):
            return stand_in(a, b)
        joined = Instance(a.cls)
        joined.slots, joined.payload = slots, payload
        return stand_in(joined, a, b)

    def _part(self, a: Value, b: Value) -> Value:
        return self.values(a, b) if type(a) in (List, Dict, Set) else a

    def _layers(self, a: Instance, b: Instance) -> Instance:
        slots = {name: self.optional(held, b.slots[name]) for name, held in a.slots.items()}
        if all(held is a.slots[name] for name, held in slots.items()):
            return a
        return a.having(slots)

    def _unknown(self, a: Value, b: Value) -> Unknown:
        unknown, other = (a, b) if isinstance(a, Unknown) else (b, a)
        other_type = python_type(other)
        numeric = unknown.type is float and other_type is int
        result: Unknown = unknown if numeric or unknown.type is other_type else unknown.derived(None)
        if result.from_data and isinstance(other, Unknown) and not other.from_data:
            return other.derived(result.type)
        return result

    def _free(self, a: Value, b: Value) -> Value:
        free, other = (a, b) if isinstance(a, Free) else (b, a)
        if isinstance(other, Array) and other.library in free.libraries[1:]:
            return Unknown("an array of either library")
        if isinstance(other, Array) and free.derivation is None and free.used_as != "number":
            shapes = (free.shape, other.shape) if free is a else (other.shape, free.shape)
            shape = self.shapes(*shapes)
            return a if other is a and shape is a.shape and not a.dtype else Array(other.library, shape)
        if type(other) in (int, Poly) and free.dim is not None:
            return self.sizes(*((free.dim, other) if free is a else (other, free.dim)))
        return Unknown(DIFFERS)

    def _number_or_array(self, array: Array, number: Value) -> Value:
        """An accumulator that starts as 0."""
        shape = self.shapes(array.shape, Shape())
        return (
            array
            if shape is array.shape and not (array.dtype or array.constant)
            else Array(array.library, shape)
        )

    def _arrays(self, a: Array, b: Array) -> Array:
        shape = self.shapes(a.shape, b.shape)
        dtype = a.dtype if a.dtype == b.dtype else None
        device = a.device if a.device == b.device else None
        has_contents = a.constant or a.number is not None
        if shape is a.shape and (dtype, device) == (a.dtype, a.device) and not has_contents:
            a.disturb()
            return a
        joined = Array(a.library, shape, dtype, device)
        joined.merged = tuple(array for array in (a, b) if array.constant or array.merged)
        joined.role = a.role if a.role == b.role else ""
        if shape is a.shape:
            joined.origin, joined.as_made = a.origin, False
        return joined

    def _choice(self, a: Value, b: Value) -> Value:
        mine = a.options if type(a) is Choice else (a,)
        options = list(mine)
        for new in b.options if type(b) is Choice else (b,):
            at = next((i for i, old in enumerate(options) if _one_option(old, new)), None)
            if at is None:
                options.append(new)
            else:
                options[at] = self.values(options[at], new)
        if len(options) > MAX_OPTIONS or any(isinstance(option, Unknown) for option in options):
            return Unknown(DIFFERS, str if all(type(option) is str for option in options) else None)
        if _same(options, mine):
            return a
        return Choice(
            tuple(options), self.from_data and all(v.from_data for v in (a, b) if type(v) is Choice)
        )

    def sizes(self, a: Dim, b: Dim) -> Dim:
        if a == b or dims.equal(a, b):
            return a
        if self.learned:
            # `if c != 3: x = conv(x)` leaves 3 channels either way.
            for kept, learned in ((a, self.learned[1]), (b, self.learned[0])):
                if learned and _holds_with(learned, lambda: dims.equal(a, b)):
                    return kept
        if (a, b) not in self.merged:
            self.merged[a, b] = self._either(a, b)
        return self.merged[a, b]

    def _either(self, a: Dim, b: Dim) -> Dim:
        first, second = facts.bounds(a), facts.bounds(b)
        low, high = min(first[0], second[0]), max(first[1], second[1])
        parts = dims.symbols(a) + dims.symbols(b)
        if parts and self.from_data and all(part.kind is Kind.DATA for part in parts):
            return dims.symbol(kind=Kind.DATA, low=low, high=high)
        if parts and only_counts(a, b):
            return counter(low, high)
        return dims.symbol(kind=Kind.MERGED, low=low, high=high)

    def shapes(self, a: Shape, b: Shape) -> Shape:
        left, right = a.axes, b.axes
        if left == right:
            return a
        if self.learned:
            for kept, learned in ((a, self.learned[1]), (b, self.learned[0])):
                if learned and _holds_with(learned, lambda: a.axes == b.axes):
                    return kept
        run_a, run_b = run_position(left), run_position(right)
        if len(left) == len(right) and run_a == run_b:
            axes = [self._axis(x, y) for x, y in zip(left, right)]
        else:
            after = [len(s) if at is None else len(s) - at - 1 for s, at in ((left, run_a), (right, run_b))]
            back = min(after)
            covers = run_a == 0 and after[0] == back
            axes = [self._axis(left[0] if covers else Run(), Run())]
            axes += [self._axis(x, y) for x, y in zip(left[len(left) - back :], right[len(right) - back :])]
        return a if tuple(axes) == left else Shape(axes)

    def _axis(self, a: Any, b: Any) -> Any:
        if not isinstance(a, Run):
            return self.sizes(a, b)
        return a if a is b else Run(kind=Kind.MERGED)

    def items(self, a: Items, b: Items) -> Items:
        if a is b:
            return a
        if isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b):
            spend(len(a) >> 1)
            joined = tuple(map(self.values, a, b))
            return a if _same(joined, a) else joined
        heads = [items if isinstance(items, tuple) else items.head for items in (a, b)]
        shared = min(map(len, heads))
        head = self.items(heads[0][:shared], heads[1][:shared])
        assert isinstance(head, tuple)
        element = self.all([*_beyond(a, shared), *_beyond(b, shared)])
        count = self.sizes(length(a) - shared, length(b) - shared)
        if (
            isinstance(a, Repeated)
            and not a.tail
            and count == a.count
            and _same((*a.head, a.element), (*head, element))
        ):
            return a
        return Repeated(head, element, count)

    def entries(self, a: dict[Value, Value], b: dict[Value, Value]) -> dict[Value, Value]:
        if a is b:
            return a
        spend(len(a) >> 1)
        joined = {key: self.optional(a.get(key, MISSING), b.get(key, MISSING)) for key in {**a, **b}}
        return a if all(value is a.get(key, MISSING) for key, value in joined.items()) else joined


def length(items: Items) -> Dim:
    return len(items) if isinstance(items, tuple) else items.length


def _is_a_row(value: Value, width: int) -> bool:
    return type(value) is tuple and len(value) == width and all(type(item) is int for item in value)


def _same(a: Sequence[Value], b: Sequence[Value]) -> bool:
    return len(a) == len(b) and all(map(operator.is_, a, b))


def _beyond(items: Items, start: int) -> Sequence[Value]:
    return items[start:] if isinstance(items, tuple) else (items.element, *items.head[start:], *items.tail)


def _differ_in_numbers(a: Value, b: Value) -> bool:
    """Whether two layers have the same weights, and differ only in settings such as an index."""
    return type(a) is Instance and a.serial > 0 and alike(a, b, but_for_numbers=True)


def _may_be_written(value: Value) -> bool:
    """Whether it is an object of the project's own, or a container. Layers that are alike stay so."""
    if type(value) is not Instance or value.serial or type(value.payload) is Attributes:
        return False
    if value.payload is not None:
        return type(value.payload) in (List, Dict, Set)
    return value.cls.module is not None and value.cls.module.in_project


def _one_option(a: Value, b: Value) -> bool:
    """Whether two values have a join that is no choice."""
    if type(a) in (int, Poly):
        return type(b) in (int, Poly)
    if type(a) is type(b) and (type(a) in (List, Dict) or (type(a) is tuple and len(a) == len(b))):
        return type(a) is not List or a.frozen == b.frozen
    return (isinstance(a, Array) and isinstance(b, Array) and a.library is b.library) or alike(a, b)


def _holds_with(learned: dict[Any, Any], question: Callable[[], object]) -> bool:
    known = {**world.facts.slots, **learned}
    for forgotten in [key for key, fact in learned.items() if fact is MISSING]:
        del known[forgotten]
    with dims.learning(facts.Ledger(known, lambda key, value: None)):
        return bool(question())


def _common_fact(key: Any, values: list[Value]) -> Value:
    for value in values:
        if value is MISSING:
            return MISSING
    if isinstance(key, tuple) and key[0] == "range":
        return min(low for low, _ in values), max(high for _, high in values)
    return values[0] if all(value == values[0] for value in values) else MISSING
