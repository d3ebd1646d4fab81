"""Builtin functions that make or consume iterables."""

from __future__ import annotations

import functools
from collections.abc import Callable

from ... import dims
from ...dims import Dim, Poly, Undecided
from ..engine import repetition
from ..lattice import joins
from ..objects import attributes, calls, convert
from ..operations import conditions, generators, iteration, operators, sequences, text
from ..state import types
from ..state.heap import MISSING, Mutable
from ..state.values import Args, Class, Iterator, List, Push, Repeated, Spread, Stream, Unknown, Value
from ..state.world import throw
from .define import builtin, constructor, raw_method, takes_spread

ENDLESS = 1 << 62  # the length of a stream that never ends


class Range(Stream):
    """A range with a symbolic bound."""

    @property
    def cls(self) -> Class:
        return types.RANGE


def iterator(source: Stream) -> Iterator:
    return Iterator(lambda: source)


@constructor(types.RANGE)
def _range(*bounds: Value) -> Value:
    sizes = [dims.resolve(convert.as_dim(bound)) for bound in bounds]
    if not 1 <= len(sizes) <= 3 or sizes[2:] == [0]:
        throw("TypeError")
    if all(isinstance(size, int) for size in sizes):
        return range(*sizes)
    start, stop, step = [*([0] if len(sizes) == 1 else []), *sizes, 1][:3]
    backwards = isinstance(step, int) and step < 0
    count = dims.ceildiv(start - stop, -step) if backwards else dims.ceildiv(stop - start, step)
    # `range(1, n)` is taken to have `n - 1` items, as `x[1:]` is.
    return Range(0 if dims.at_most(count, 0) else count, lambda at: start + at * step, uniform=True)


@constructor(types.SLICE)
def _slice(*bounds: Value) -> Value:
    return slice(*bounds) if 1 <= len(bounds) <= 3 else throw("TypeError")


@builtin("enumerate")
def _enumerate(iterable: Value, start: Value = 0) -> Value:
    first = convert.as_dim(start)
    if push := generators.take_push(iteration.own_generator(iterable)):
        return generators.of_push(functools.partial(_numbered, push, first))
    source = iteration.stream(iterable)
    return iterator(Stream(source.length, lambda at: (first + at, source.at(at)), uniform=source.uniform))


def _numbered(push: Push, first: Dim, receive: Callable[[Value], object]) -> None:
    counter = Mutable()
    counter.slots["next"] = first

    def number(item: Value) -> None:
        position = counter.slots["next"]
        counter.write("next", operators.binary("+", position, 1))
        receive((position, item))

    push(number)


@builtin("zip")
@takes_spread
def _zip(*iterables: Value, strict: Value = False) -> Value:
    if iterables and type(iterables[-1]) is Spread:
        return _transposed(iterables[:-1], iterables[-1].items)
    shared = [
        value for value in iterables if type(value) is Iterator and sum(value is v for v in iterables) > 1
    ]
    if shared:
        raise Undecided("one iterator zipped with itself")
    sources = [
        iteration.remainder(value) if type(value) is Iterator else iteration.stream(value)
        for value in iterables
    ]
    finite = [source for source in sources if source.length != ENDLESS] or sources
    length = functools.reduce(dims.minimum, (source.length for source in finite)) if sources else 0
    for value in iterables:
        if type(value) is Iterator:
            value.write("position", convert.as_dim(value.position) + length)
    uniform = all(source.uniform for source in sources)
    zipped = Stream(length, lambda at: tuple(source.at(at) for source in sources), uniform=uniform)
    zipped.is_opaque = all(source.is_opaque for source in sources)
    return iterator(zipped)


def _transposed(head: Args, rows: Repeated) -> Value:
    """`zip(*rows)`, where the number of rows is not known."""
    columns = iteration.items(sequences.any_item(Repeated(head, rows.element, rows.count, rows.tail)))
    count = rows.length + len(head)
    return iterator(
        iteration.of_items(tuple(List(Repeated((), item, count), frozen=True) for item in columns))
    )


@builtin("map")
def _map(function: Value, *iterables: Value) -> Value:
    rows = iteration.stream(_zip(*iterables))

    def run() -> Stream:
        results = List()
        repetition.repeat(
            rows,
            lambda row: sequences.append(results, calls.call(function, row) if type(row) is tuple else row),
        )
        return iteration.of_items(results.items)

    return (
        Iterator(run)
        if rows.length != ENDLESS
        else iterator(Stream(ENDLESS, lambda at: calls.call(function, rows.at(at))))
    )


@builtin("filter")
def _filter(function: Value, iterable: Value) -> Value:
    kept = List()

    def consider(item: Value) -> None:
        test = conditions.decide(item if function is None else calls.call(function, (item,)))
        conditions.branch(test, lambda: sequences.append(kept, item), lambda: None)

    repetition.repeat(iteration.stream(iterable), consider)
    return iterator(iteration.of_items(kept.items))


@builtin("reversed")
def _reversed(sequence: Value) -> Value:
    if (method := attributes.special(sequence, "__reversed__")) is not MISSING:
        return calls.call(method, ())
    source = iteration.stream(sequence)
    if source.known is not None:
        return iterator(iteration.of_items(source.known[::-1]))
    return iterator(
        Stream(source.length, lambda at: source.at(source.length - 1 - at), uniform=source.uniform)
    )


@builtin("iter")
def _iter(iterable: Value) -> Value:
    if type(iterable) is Iterator or isinstance(iterable, Unknown):
        return iterable
    if iterable is None or type(iterable) in (int, float, Poly):
        throw("TypeError")
    return iterator(iteration.stream(iterable))


@builtin("next")
@raw_method(types.GENERATOR, "__next__")
def _next(source: Value, default: Value = MISSING) -> Value:
    if type(source) is not Iterator:
        return calls.call(attributes.get_attribute(source, "__next__"), ())
    generators.start_tentatively(source)
    rest = iteration.remainder(source)
    more = dims.at_most(1, rest.length)
    if more is False:
        return default if default is not MISSING else throw("StopIteration")
    item = rest.at(0)
    source.write("position", operators.binary("+", source.position, 1))
    return item if more or default is MISSING else joins.join([item, default])


@raw_method(types.GENERATOR, "send")
def _send(source: Value, value: Value) -> Value:
    return _next(source)


raw_method(types.GENERATOR, "__iter__")(_iter)


@builtin("sorted")
def sort(iterable: Value, /, *, key: Value = None, reverse: Value = False) -> List:
    items = iteration.collect(iterable)
    backwards = conditions.truth(reverse)
    if isinstance(items, tuple) and backwards is not None:
        try:
            ranks = [_rank(item if key is None else calls.call(key, (item,))) for item in items]
            return List(
                items[at] for at in sorted(range(len(items)), key=ranks.__getitem__, reverse=backwards)
            )
        except (Undecided, TypeError):
            pass
    return List(shuffled(items))


def shuffled(items: Args | Repeated) -> Args | Repeated:
    """The same items, in an order that is not known."""
    if isinstance(items, tuple) and len(items) < 2:
        return items
    return Repeated((), sequences.any_item(items), joins.length(items))


def _rank(value: Value) -> Value:
    """Pairs such as a dict's items sort by their keys, whatever their values are."""
    if type(value) is tuple and len(value) == 2 and type(value[0]) is str and not _is_real(value[1]):
        return (value[0],)
    return text.real(value)


def _is_real(value: Value) -> bool:
    try:
        text.real(value)
    except Undecided:
        return False
    return True


@builtin("all")
def _all(iterable: Value) -> Value:
    return conditions.conjunction(_tests(iterable, goes_on_if=True))


@builtin("any")
def _any(iterable: Value) -> Value:
    return conditions.disjunction(_tests(iterable, goes_on_if=False))


def _tests(iterable: Value, *, goes_on_if: bool) -> list[conditions.Test]:
    generators.start_tentatively(iterable, lambda item: conditions.decide(item) is goes_on_if)
    items = iteration.collect(iterable)
    if isinstance(items, tuple):
        return [conditions.decide(item) for item in items]
    one = conditions.decide(items.element)
    some = conditions.ON_DATA if not getattr(one, "excuses", True) else conditions.GUARD
    return [
        *map(conditions.decide, items.head + items.tail),
        one if isinstance(one, bool) and dims.at_most(1, items.count) else some,
    ]
