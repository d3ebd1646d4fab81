"""Lists and tuples."""

from __future__ import annotations

from ... import dims
from ...rules.shape import Shape
from ..lattice import joins
from ..objects import convert
from ..operations import comparisons, generators, iteration, sequences, subscripts
from ..state.heap import MISSING
from ..state.types import LIST, STR, TUPLE
from ..state.values import List, Repeated, Value
from ..state.world import throw
from . import iterables
from .define import constructor, method


@constructor(LIST, empty=List)
def _list(iterable: Value = (), /) -> Value:
    return (
        iterable if type(iterable) is Shape and iterable.rank is None else List(iteration.collect(iterable))
    )


@constructor(TUPLE)
def _tuple(iterable: Value = (), /) -> Value:
    if type(iterable) is Shape:
        return convert.shape_value(iterable)
    return sequences.as_tuple(iteration.collect(iterable))


for _cls in (LIST, TUPLE, STR):
    method(_cls, "__len__")(convert.length)
    method(_cls, "__getitem__")(subscripts.get_item)
    method(_cls, "__iter__")(lambda sequence: iterables.iterator(iteration.stream(sequence)))
    method(_cls, "__contains__")(comparisons.contains)


@method(LIST, "index")
@method(TUPLE, "index")
def _index(sequence: Value, wanted: Value) -> Value:
    for at, item in enumerate(iteration.items(sequence)):
        same = comparisons.equal(item, wanted)
        if same is not False:
            return at if same is True else dims.symbol(low=at)
    throw("ValueError")


@method(LIST, "count")
@method(TUPLE, "count")
def _count(sequence: Value, wanted: Value) -> Value:
    return dims.total(convert.as_dim(comparisons.equal(item, wanted)) for item in iteration.items(sequence))


@method(TUPLE, "numel")
def _numel(sizes: Value) -> Value:
    """A shape is a plain tuple here, and `torch.Size` has this one method more."""
    return convert.as_sizes(sizes).count


method(LIST, "append")(sequences.append)
method(LIST, "__setitem__")(subscripts.set_item)


@method(LIST, "__delitem__")
def _delete(target: List, key: Value) -> None:
    subscripts.set_item(target, key, MISSING)


@method(LIST, "__init__")
def _init(target: List, iterable: Value = ()) -> None:
    target.write("items", iteration.collect(iterable))


@method(LIST, "extend")
def _extend(target: List, iterable: Value) -> None:
    if push := generators.take_push(iterable):
        push(lambda item: sequences.append(target, item))  # each item may be made from the last
    else:
        target.write("items", sequences.concatenate(target.items, iteration.collect(iterable)))


@method(LIST, "insert")
def _insert(target: List, index: Value, item: Value) -> None:
    items, at = target.items, convert.plain(index)
    if type(at) is int and (isinstance(items, tuple) or 0 <= at <= len(items.head)):
        front, back = sequences.sliced(items, None, at, None), sequences.sliced(items, at, None, None)
        target.write("items", sequences.concatenate(sequences.concatenate(front, (item,)), back))
    else:
        target.write("items", iterables.shuffled(sequences.concatenate(items, (item,))))


@method(LIST, "pop")
def _pop(target: List, index: Value = -1) -> Value:
    items, at = target.items, dims.resolve(convert.as_dim(index))
    item = sequences.item_at(items, at)
    if type(at) is int and (isinstance(items, tuple) or at in (0, -1)):
        after = () if at == -1 else sequences.sliced(items, at + 1, None, None)
        target.write(
            "items", sequences.concatenate(sequences.sliced(items, None, at, None) if at else (), after)
        )
    else:
        _drop_one(target)
    return item


@method(LIST, "remove")
def _remove(target: List, item: Value) -> None:
    at = _index(target, item) if isinstance(target.items, tuple) else None
    if type(at) is int:
        _pop(target, at)
    else:
        _drop_one(target)


@method(LIST, "clear")
def _clear(target: List) -> None:
    target.write("items", ())


@method(LIST, "copy")
def _copy(target: List) -> List:
    return List(target.items)


@method(LIST, "reverse")
def _reverse(target: List) -> None:
    target.write("items", sequences.sliced(target.items, None, None, -1))


@method(LIST, "sort")
def _sort(target: List, *, key: Value = None, reverse: Value = False) -> None:
    target.write("items", iterables.sort(target, key=key, reverse=reverse).items)


def _drop_one(target: List) -> None:
    target.write("items", Repeated((), sequences.any_item(target.items), joins.length(target.items) - 1))
