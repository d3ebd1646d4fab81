"""`_shapecheck`: what the files under `models/` need beyond plain Python. Also `shapecheck.reveal_shape`."""

from __future__ import annotations

import math
import os

from .. import dims
from ..dims import Dim, Kind, Undecided
from ..interpreter import api
from ..interpreter.api import (
    Array,
    Choice,
    Class,
    Dict,
    Doubt,
    Excused,
    Free,
    Function,
    GeneratorContext,
    List,
    Native,
    Repeated,
    Stream,
    Unknown,
    Value,
    from_data,
    reveal,
    world,
)
from ..rules import ShapeError
from .arguments import as_dim, is_sequence
from .binding import Table

intrinsics = Table(None, "_shapecheck")
Table(None, "shapecheck").constant("reveal_shape", Native("reveal_shape", reveal))

_TYPES = {"int": int, "float": float, "bool": bool, "str": str}


@intrinsics.function("unknown")
def unknown(reason: str) -> Unknown:
    return Unknown(reason)


@intrinsics.function("data")
def data(kind: Value = None) -> Value:
    """A value that the data or the environment decides."""
    python_type = _TYPES.get(kind.name) if isinstance(kind, Class) else None
    return dims.symbol(kind=Kind.DATA) if python_type is int else from_data(python_type)


@intrinsics.function("is_importing")
def is_importing() -> bool:
    return world.importing


@intrinsics.function("size")
def size(name: Value = "", least: int = 0) -> Dim:
    return dims.symbol(name if isinstance(name, str) else "", low=least)


@intrinsics.function("varying")
def varying(name: Value, least: Value = 0, most: Value = None) -> Dim:
    """A size that differs from one sample to the next. A bound that is not a plain number is left out."""
    low, high = least if type(least) is int else 0, most if type(most) is int else math.inf
    return most if low >= high else dims.symbol(name, kind=Kind.DATA, low=low, high=high)


@intrinsics.function("variable")
def variable(name: str) -> str | None:
    """A variable of our own environment, for where a library keeps its files."""
    return world.finder.ask(api.VARIABLE, name)


@intrinsics.function("stream")
def stream(length: Dim, at: Value) -> Stream:
    """An iterable whose item `i` is `at(i)`."""
    return Stream(length, lambda position: api.call(at, (position,)), uniform=True)


@intrinsics.function("known")
def known(value: Value) -> bool:
    try:
        api.real(value)
    except Undecided:
        return False
    return True


@intrinsics.function("surely")
def surely(condition: Value) -> bool:
    """Whether a condition certainly holds, so that a model file need not follow both branches."""
    return api.truth(condition) is True


@intrinsics.function("has_failed")
def has_failed(value: Value) -> bool:
    return isinstance(value, Unknown) and value.reason == api.AFTER_AN_ERROR


@intrinsics.function("each_option")
def each_option(value: Value) -> tuple[Value, ...]:
    """The values that `join` could not make one of, or else the value itself."""
    return value.options if isinstance(value, Choice) else (value,)


@intrinsics.function("repeated")
def repeated(sample: Value, count: Dim, *ends: Value) -> List:
    """A list of `count` items like `sample`, apart from a first and a last one if those are given."""
    head, tail, between = ends[:1], ends[1:], count - len(ends)
    if isinstance(between, int) and between <= 1:
        return List((*head, *(sample,) * between, *tail))
    return List(Repeated(head, sample, between, tail))


@intrinsics.function("require")
def require(condition: Value, code: str, message: str, *sizes: Value) -> None:
    """A finding if the condition is provably false; otherwise it is learned."""
    test = api.decide(condition)
    if isinstance(test, Doubt):
        api.assume(test, True)
    elif not test:
        shown = [
            size.shape if isinstance(size, Array) else size.dim if isinstance(size, Free) else size
            for size in sizes
        ]
        raise ShapeError(
            code, message.format(*shown), tuple(s for s in shown if isinstance(s, int | dims.Poly))
        )


@intrinsics.function("expect")
def expect(condition: Value, code: str, message: str, *shown: Value) -> bool:
    """A warning if the condition is provably false, where that fails in nearly every case but not in all."""
    if api.truth(condition) is not False:
        return True
    api.warn(code, message.format(*(part.shape if isinstance(part, Array) else part for part in shown)))
    return False


@Table(None, "torch").function("_assert")
def assertion(condition: Value, message: Value = "") -> None:
    api.asserted(api.decide(condition), world.frame.at, world.frame)


@intrinsics.function("per_axis")
def per_axis(value: Value, count: int) -> Value:
    """One value for each axis, from one for all or from a sequence."""
    if type(value) is int:
        return (value,) * count
    if isinstance(value, Free):
        return (as_dim(value),) * count
    if isinstance(value, Choice) or (isinstance(value, Unknown) and value.type is None):
        return tuple(as_dim(value) for _ in range(count))
    return api.items(value) if is_sequence(value) else (value,) * count


@intrinsics.function("listed")
def listed(mapping: Value) -> tuple[Value, Value]:
    """The entries of a dict that are known by their keys, and whether it may have others."""
    table = api.unwrapped(mapping)
    if not isinstance(table, Dict):
        return Dict(), True
    return Dict({key: api.certain(entry) for key, entry in table.entries.items()}), table.open


@intrinsics.function("join")
def join(*values: Value) -> Value:
    return api.join(values)


@intrinsics.function("excused")
def excused() -> Excused:
    return Excused()


@intrinsics.function("generator_context")
def generator_context(function: Value) -> Value:
    if not isinstance(function, Function) or not function.code.is_generator:
        return Unknown("a context manager that is not a plain generator")

    def enter(*args: Value, **kwargs: Value) -> GeneratorContext:
        return GeneratorContext(function, args, kwargs)

    return Native(function.code.name, enter, binds=True)


@intrinsics.function("run_file")
def run_file(name: str | None) -> None:
    """What a notebook's `%run` becomes."""
    module = world.frame.module
    path = name and os.path.normpath(os.path.join(os.path.dirname(module.file.path or ""), name))
    api.run_file(path, module)


@intrinsics.function("option")
def option(name: Value, default: Value) -> Value:
    """The value of a command-line option that was not given."""
    return size(name) if world.names_sizes and type(default) is int and default > 0 else default


@intrinsics.function("release")
def release(code: Value) -> None:
    """A function that we do not run, though the library will."""
    api.release(code)


intrinsics.constant("awaited", api.Native("awaited", api.awaited))


@intrinsics.function("expectant")
def expectant() -> Value:
    """A context in which an error is wanted."""
    return api.Expectant("a context that expects an error")


intrinsics.constant("heed", api.Native("heed", api.heed))
