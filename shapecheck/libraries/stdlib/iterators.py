"""`itertools`, over streams, so that lengths may be symbolic or endless."""

from __future__ import annotations

import itertools as real
import math
from collections.abc import Callable, Iterable

from ...dims import Dim, Undecided, at_most, ceildiv, equal, maximum, minimum, product, symbol, total
from ...interpreter import api
from ...interpreter.api import MAX_LENGTH, Args, Foreign, Iterator, Kwargs, Stream, Value
from ..binding import Table, native

itertools = Table(None, "itertools")

ENDLESS = 2**62


def _iterator(length: Dim, at: Callable[[Dim], Value], *, uniform: bool = False) -> Iterator:
    return Iterator(lambda: Stream(length, at, uniform=uniform))


def _listed(items: Iterable[Value]) -> Iterator:
    known = tuple(real.islice(items, MAX_LENGTH + 1))
    if len(known) > MAX_LENGTH:
        raise Undecided("too many items to list")
    return Iterator(lambda: api.stream(known))


@itertools.function("count")
def count(start: Value = 0, step: Value = 1) -> Iterator:
    return _iterator(ENDLESS, lambda i: api.binary("+", start, api.binary("*", i, step)), uniform=True)


@itertools.function("repeat")
def repeat(object: Value, times: Dim | None = None) -> Iterator:
    return _iterator(ENDLESS if times is None else maximum(times, 0), lambda i: object, uniform=True)


@itertools.function("cycle")
def cycle(iterable: Value) -> Iterator:
    source = api.stream(iterable)
    length = 0 if source.length == 0 else ENDLESS
    return _iterator(length, lambda i: source.at(i % source.length), uniform=source.uniform)


class Chain(Foreign):
    """`itertools.chain`, which is a function with an attribute."""

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        return Iterator(lambda: _chained([api.stream(part) for part in args]))

    def attribute(self, name: str) -> Value:
        if name != "from_iterable":
            return super().attribute(name)
        return native("itertools.chain.from_iterable", lambda parts: self.call(api.items(parts), {}))


itertools.constant("chain", Chain())


def _chained(parts: list[Stream]) -> Stream:
    def at(position: Dim) -> Value:
        candidates: list[Value] = []
        for part in parts:
            inside = at_most(position + 1, part.length)
            if inside is not False and part.length != 0:
                exact = inside and not candidates and at_most(0, position)
                candidates.append(part.at(position if exact else symbol()))
            if inside:
                break
            position -= part.length
        if not candidates:
            raise Undecided("an item beyond the end")
        return candidates[0] if len(candidates) == 1 else api.join(candidates)

    return Stream(total(part.length for part in parts), at)


@itertools.function("islice")
def islice(iterable: Value, *limits: Dim | None) -> Iterator:
    cut = slice(*limits)
    start, step = (0 if cut.start is None else cut.start), (1 if cut.step is None else cut.step)
    position = iterable.position if isinstance(iterable, Iterator) else 0
    source = api.stream(iterable)
    if cut.stop is None:
        stop = source.length
    else:
        stop = cut.stop if source.length == ENDLESS else minimum(cut.stop, source.length)
    if isinstance(iterable, Iterator):
        iterable.write("position", position + stop)  # what lies beyond the slice is left unread
    length = ceildiv(maximum(stop - start, 0), step)
    return _iterator(length, lambda i: source.at(start + i * step), uniform=source.uniform)


@itertools.function("pairwise")
def pairwise(iterable: Value) -> Iterator:
    source = api.stream(iterable)
    return _iterator(maximum(source.length - 1, 0), lambda i: (source.at(i), source.at(i + 1)))


@itertools.function("tee")
def tee(iterable: Value, n: int = 2) -> Args:
    source = api.stream(iterable)
    return api.items(_listed(Iterator(lambda: source) for _ in range(n)))


@itertools.function("starmap")
def starmap(function: Value, iterable: Value) -> Value:
    spread = native("itertools.starmap", lambda row: api.call(function, api.items(row), {}))
    return api.call(api.imported("builtins.map"), (spread, iterable), {})


@itertools.function("zip_longest")
def zip_longest(*iterables: Value, fillvalue: Value = None) -> Iterator:
    sources = [api.stream(iterable) for iterable in iterables]
    if sources and all(equal(source.length, sources[0].length) for source in sources):
        return _iterator(sources[0].length, lambda i: tuple(source.at(i) for source in sources))
    columns = [api.items(_iterator(source.length, source.at)) for source in sources]
    return _listed(real.zip_longest(*columns, fillvalue=fillvalue))


@itertools.function("product")
def cartesian_product(*iterables: Value, repeat: int = 1) -> Iterator:
    if repeat > MAX_LENGTH:
        raise Undecided("too many items to list")
    sources = [api.stream(iterable) for iterable in iterables] * repeat

    def at(position: Dim) -> Args:
        if not isinstance(position, int) or not all(isinstance(s.length, int) for s in sources):
            return tuple(source.at(symbol()) for source in sources)
        row = []
        for source in reversed(sources):
            position, offset = divmod(position, int(source.length))
            row.append(source.at(offset))
        return tuple(reversed(row))

    return _iterator(product(source.length for source in sources), at)


def _add_selection(name: str) -> None:
    @itertools.function(name)
    def select(iterable: Value, r: int | None = None) -> Iterator:
        items = api.items(iterable)
        size = len(items) if r is None else r
        if not 0 <= size <= math.isqrt(MAX_LENGTH):
            raise Undecided("too many items to list")
        return _listed(getattr(real, name)(items, size))


for _name in ("permutations", "combinations", "combinations_with_replacement"):
    _add_selection(_name)


@itertools.function("batched")
def batched(iterable: Value, n: int) -> Iterator:
    if n < 1:
        api.throw("ValueError")
    items = api.items(iterable)
    return _listed(items[start : start + n] for start in range(0, len(items), n))
