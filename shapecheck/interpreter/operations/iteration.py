"""Reading the items of anything iterable."""

from __future__ import annotations

from collections.abc import Callable

from ... import dims
from ...dims import Kind, Poly, Undecided
from ...rules.shape import Shape
from ..engine import protocols, repetition
from ..lattice import joins
from ..objects import attributes, calls, convert, free
from ..state.arrays import Array, Free
from ..state.heap import MISSING
from ..state.values import (
    MAX_LENGTH,
    Args,
    Choice,
    Dict,
    Foreign,
    Function,
    Instance,
    Items,
    Iterator,
    List,
    Maybe,
    Repeated,
    Stream,
    Unknown,
    Value,
)
from ..state.world import note_misuse
from . import dicts, generators, sequences


def stream(value: Value) -> Stream:
    """The items that a `for` loop would get. An iterator is used up."""
    try:
        return _stream(value)
    except Undecided as undecided:
        return of_unknown(Unknown(str(undecided)))


def collect(value: Value) -> Items:
    """All the items, one by one where they are known."""
    if type(value) is tuple:
        return value
    if type(value) is List:
        return value.items
    source = generators.in_full(value) or stream(value)
    if source.known is not None:
        return source.known
    collected = List()
    length = dims.resolve(source.length)
    if isinstance(length, int) and length <= repetition.SHORT:
        return tuple(source.at(position) for position in range(length))
    repetition.repeat(source, lambda item: sequences.append(collected, item))
    return collected.items


def items(value: Value) -> Args:
    """All the items, which must be known one by one."""
    collected = collect(value)
    if isinstance(collected, Repeated):
        count = dims.resolve(collected.count)
        if not isinstance(count, int) or count > MAX_LENGTH:
            raise Undecided("a sequence of unknown length")
        return (*collected.head, *(sequences.element_of(collected) for _ in range(count)), *collected.tail)
    return collected


def of_items(collected: Items) -> Stream:
    source = Stream(joins.length(collected), lambda position: sequences.item_at(collected, position))
    if isinstance(collected, tuple):
        source.known = collected
    else:
        source.uniform = True
    return source


def of_entries(mapping: Dict, pick: Callable[[Value, Value], Value]) -> Stream:
    """The keys, values or items of a dict."""
    certain = tuple(pick(key, entry) for key, entry in mapping.entries.items() if type(entry) is not Maybe)
    doubtful = [(key, entry.value) for key, entry in mapping.entries.items() if type(entry) is Maybe]
    if not doubtful and not mapping.may_have_more:
        return of_items(certain)
    if len(doubtful) == 1 and not mapping.may_have_more:
        return of_items(Repeated(certain, pick(*doubtful[0]), dims.symbol(high=1)))
    unknown = Unknown("an entry of a dict that is not fully known")
    return of_items(Repeated(certain, pick(unknown, dicts.unlisted(mapping)), dims.symbol()))


def of_unknown(unknown: Unknown) -> Stream:
    item = unknown if unknown.type is str else unknown.derived(None)
    source = Stream(dims.symbol(kind=Kind.DATA if unknown.from_data else Kind.FREE), lambda position: item)
    source.is_opaque = True
    return source


def own_generator(value: Value) -> Value:
    """The generator that an object's `__iter__` makes, if that is what it does; otherwise the value."""
    method = value.cls.find("__iter__") if type(value) is Instance else None
    return calls.call(method, (value,)) if type(method) is Function and method.code.is_generator else value


def remainder(iterator: Iterator) -> Stream:
    """What an iterator has left, without using it up."""
    if iterator.stream is None:
        iterator.write("stream", iterator.start())
    whole, position = iterator.stream, iterator.position
    if not isinstance(whole, Stream) or not isinstance(position, (int, Poly)):
        return of_unknown(Unknown("an iterator that differs between paths"))
    if position == 0:
        return whole
    if whole.known is not None and isinstance(position, int):
        return of_items(whole.known[position:])
    return Stream(
        dims.maximum(whole.length - position, 0), lambda at: whole.at(at + position), uniform=whole.uniform
    )


def _stream(value: Value) -> Stream:
    kind = type(value)
    if kind is tuple or kind is List:
        return of_items(value if kind is tuple else value.items)
    if isinstance(value, Stream):
        return value
    if kind is range:
        return Stream(sequences.range_length(value), lambda at: value.start + at * value.step, uniform=True)
    if kind is Iterator:
        rest = remainder(value)
        if isinstance(value.stream, Stream):
            value.write("position", value.stream.length)
        return rest
    if isinstance(value, Dict):
        return of_entries(value, lambda key, entry: key)
    if kind is str or kind is bytes:
        return of_items(tuple(value))
    if kind is Array:
        if value.shape.rank == 0:
            raise Undecided("iteration over a scalar")
        return Stream(value.shape[0], lambda at: protocols.get_item(value, at), uniform=True)
    if kind is Shape:
        return (
            of_items(value.dims) if value.rank is not None else Stream(value.ndim, lambda at: dims.symbol())
        )
    if kind is Free:
        return free.stream(value)
    if kind is Choice:
        return of_items(
            joins.join([List(collect(option)) for option in value.options if option is not None]).items
        )
    if isinstance(value, Unknown):
        return of_unknown(value)
    if isinstance(value, Foreign):
        return stream(calls.call(value.attribute("__iter__"), ()))
    return _of_object(value)


def _of_object(value: Value) -> Stream:
    method = attributes.special(value, "__iter__")
    if method is not MISSING:
        result = calls.call(method, ())
        stepper = attributes.special(result, "__next__") if type(result) is Instance else MISSING
        if stepper is not MISSING:
            return Stream(dims.symbol(), lambda at: calls.call(stepper, ()))
        if result is not value:
            return stream(result)
    elif attributes.special(value, "__getitem__") is not MISSING:
        return Stream(convert.length(value), lambda at: protocols.get_item(value, at), uniform=True)
    note_misuse(value)
    raise Undecided("iteration over an object that is not understood")


protocols.stream = stream
protocols.collect = collect
protocols.items = items
