"""`random`: values that depend on data, in containers whose lengths are known."""

from __future__ import annotations

from ...dims import Dim, Kind, Poly, Undecided, assume_at_most, bounds, symbol
from ...interpreter import api
from ...interpreter.api import Array, Foreign, List, Repeated, Value, from_data
from ..binding import NAMESPACES, Table

random = Table(None, "random")

_MAX_JOINED = 64  # beyond this, items are taken by a symbolic position


class Generator(Foreign):
    """A `random.Random`, whose methods are the module's functions."""

    def attribute(self, name: str) -> Value:
        return NAMESPACES["random"].get(name) or super().attribute(name)


@random.function("Random SystemRandom")
def generator(seed: Value = None) -> Generator:
    return Generator()


@random.function("seed setstate")
def seed(*args: Value, **kwargs: Value) -> None:
    return None


@random.function("getstate")
def state() -> Value:
    return from_data()


@random.function("random uniform triangular gauss normalvariate lognormvariate expovariate betavariate")
@random.function("gammavariate vonmisesvariate paretovariate weibullvariate")
def real(*args: Value, **kwargs: Value) -> Value:
    return from_data(float)


@random.function("getrandbits")
def bits(k: Value) -> Value:
    return from_data(int)


@random.function("randint")
def randint(a: Dim, b: Dim) -> Dim:
    low, high = bounds(a)[0], bounds(b)[1]
    if a == b:
        return a
    drawn = symbol(kind=Kind.DATA, low=min(low, high), high=max(low, high))
    if isinstance(b, Poly):
        assume_at_most(drawn, b)  # so that a random crop has its full length
    return drawn


@random.function("randrange")
def randrange(start: Dim, stop: Dim | None = None, step: int = 1) -> Value:
    if step < 0:
        return from_data(int)
    return randint(0, start - 1) if stop is None else randint(start, stop - 1)


@random.function("choice")
def choice(seq: Value) -> Value:
    source = api.stream(seq)
    if source.length == 0:
        api.throw("IndexError")
    if isinstance(source.length, int) and not source.uniform and not isinstance(seq, range | Array):
        if isinstance(seq, List) and isinstance(seq.items, Repeated):
            return source.at(randint(0, source.length - 1))
        if source.length <= _MAX_JOINED:
            return api.join([source.at(position) for position in range(source.length)])
    return source.at(randint(0, source.length - 1))


@random.function("sample")
def sample(population: Value, k: Dim, *, counts: Value = None) -> List:
    return List(Repeated((), choice(population), k)) if k != 0 else List()


@random.function("choices")
def choices(population: Value, weights: Value = None, *, cum_weights: Value = None, k: Dim = 1) -> List:
    return sample(population, k)


@random.function("shuffle")
def shuffle(x: Value) -> None:
    if isinstance(x, Array):
        x.forget_contents()
    elif isinstance(x, List):
        x.write("items", sample(x, api.stream(x).length).items)
    else:
        api.forget(x)
        raise Undecided("shuffling a value that is not a list")
