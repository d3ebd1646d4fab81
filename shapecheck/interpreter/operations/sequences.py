"""Operations on the items of a list or tuple, known one by one or not."""

from __future__ import annotations

from ... import dims
from ...dims import Dim, Kind, Poly, Run, Undecided
from ...rules import slice_length
from ..lattice import joins
from ..state.arrays import Array
from ..state.values import MAX_LENGTH, Items, List, Repeated, Unknown, Value
from ..state.world import throw, world

MAX_TAIL = 64


def append(target: List, value: Value) -> None:
    target.write("items", concatenate(target.items, (value,)))


def concatenate(left: Items, right: Items) -> Items:
    if isinstance(left, tuple) and isinstance(right, tuple):
        size = len(left) + len(right)
        world.steps += size >> 9
        return left + right if size <= MAX_LENGTH else Repeated((), joins.join(left + right), size)
    if isinstance(left, tuple):
        assert isinstance(right, Repeated)
        return Repeated(left + right.head, right.element, right.count, right.tail)
    if isinstance(right, tuple) and len(left.tail) + len(right) <= MAX_TAIL:
        return Repeated(left.head, left.element, left.count, left.tail + right)
    between, tail = (right, ()) if isinstance(right, tuple) else ((*right.head, right.element), right.tail)
    count = left.length + joins.length(right) - len(left.head) - len(tail)
    return Repeated(left.head, joins.join([left.element, *left.tail, *between]), count, tail)


def times(items: Items, count: Dim) -> Items:
    count = dims.resolve(count)
    if isinstance(items, tuple) and isinstance(count, int) and len(items) * count <= MAX_LENGTH:
        return items * max(count, 0) if items else ()
    return Repeated((), any_item(items), joins.length(items) * count) if items else ()


def item_at(items: Items, position: Dim) -> Value:
    position = dims.resolve(position)
    if isinstance(items, tuple):
        if isinstance(position, int):
            if not -len(items) <= position < len(items):
                throw("IndexError")
            return items[position]
        low, high = dims.bounds(position)
        world.steps += len(items) >> 3
        return any_item(
            items[int(min(low, len(items))) : int(min(high, len(items))) + 1] if 0 <= low <= high else items
        )
    if isinstance(position, int):
        if 0 <= position < len(items.head):
            return items.head[position]
        if -len(items.tail) <= position < 0:
            return items.tail[position]
    from_end = dims.resolve(items.length - position)
    if isinstance(from_end, int) and 0 < from_end <= len(items.tail):
        return items.tail[-from_end]
    if dims.at_most(0, position):
        head = items.head[int(max(dims.bounds(position)[0], 0)) :]
        tail = () if dims.at_most(len(items.tail) + 1, from_end) else items.tail
    else:
        head, tail = (
            (() if dims.at_most(-position, items.count + len(items.tail)) else items.head),
            items.tail,
        )
    return joins.join([element_of(items), *head, *tail])


def sliced(items: Items, start: Dim | None, stop: Dim | None, step: Dim | None) -> Items:
    bounds = [None if bound is None else dims.resolve(bound) for bound in (start, stop, step)]
    if all(bound is None or isinstance(bound, int) for bound in bounds):
        if bounds[2] == 0:
            raise Undecided("a slice with a step of zero")
        if isinstance(items, tuple):
            return items[slice(*bounds)]
        if (kept := _slice_of_repeated(items, *bounds)) is not None:  # type: ignore[arg-type]
            return kept
    return Repeated((), any_item(items), _count_of_slice(joins.length(items), *bounds)) if items else ()


def range_length(numbers: range) -> int:
    """`len` refuses ranges longer than a machine word."""
    return max(0, -((numbers.start - numbers.stop) // numbers.step))


def _slice_of_repeated(
    items: Repeated, start: int | None, stop: int | None, step: int | None
) -> Items | None:
    if step == -1 and start is None and stop is None:
        return Repeated(items.tail[::-1], items.element, items.count, items.head[::-1])
    if step not in (None, 1) or (start or 0) < 0:
        return None
    if stop is not None and stop >= 0:
        return items.head[start:stop] if stop <= len(items.head) else None
    front, back = start or 0, -(stop or 0)
    if front <= len(items.head) and back <= len(items.tail):
        return Repeated(items.head[front:], items.element, items.count, items.tail[: len(items.tail) - back])
    return None


def _count_of_slice(length: Dim, start: Dim | None, stop: Dim | None, step: Dim | None) -> Dim:
    try:
        return slice_length(length, slice(start, stop, step))
    except Undecided:
        return dims.symbol()


def as_tuple(items: Items) -> Value:
    return List(items, frozen=True) if isinstance(items, Repeated) else items


def element_of(repeated: Repeated) -> Value:
    """One of the repeated items. Sizes in which they differ are new each time, as two need not agree."""
    return _refreshed(repeated.element)


def any_item(collected: Items) -> Value:
    """A value that covers every item."""
    if isinstance(collected, tuple):
        return joins.join(collected) if collected else Unknown("an item of an empty sequence")
    return joins.join([element_of(collected), *collected.head, *collected.tail])


def _refreshed(value: Value) -> Value:
    if type(value) is Poly:
        return _refreshed_axis(value)
    if type(value) is Array and not value.shape.concrete:
        axes = tuple(map(_refreshed_axis, value.shape.axes))
        return value if axes == value.shape.axes else value.like(axes)
    if type(value) is tuple:
        return tuple(map(_refreshed, value))
    # A write to one of many leaves the others as they were.
    if type(value) is List:
        items = value.items
        if isinstance(items, Repeated):
            items = Repeated(items.head, items.element, _refreshed_axis(items.count), items.tail)
        return List(items, frozen=True) if value.frozen else joins.stand_in(List(items), value)
    return value


def _refreshed_axis(axis: Value) -> Value:
    if isinstance(axis, Run):
        return Run(kind=Kind.MERGED) if axis.kind is Kind.MERGED else axis
    if any(symbol.kind in (Kind.MERGED, Kind.DATA) for symbol in dims.symbols(axis)):
        low, high = dims.bounds(axis)
        return dims.symbol(kind=Kind.MERGED, low=low, high=high)
    return axis
