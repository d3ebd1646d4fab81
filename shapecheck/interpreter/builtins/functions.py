"""Builtin functions about objects."""

from __future__ import annotations

import functools

from ...dims import Undecided
from ...syntax import ir
from ..engine import reporting, unknowns
from ..engine.dispatch import evaluate
from ..lattice import joins
from ..modules import modules, rebinding
from ..objects import attributes, calls, convert, kinds, members
from ..operations import conditions, text
from ..state.arrays import Array, Free
from ..state.frames import Module, Place
from ..state.heap import MISSING
from ..state.values import (
    Bound,
    Choice,
    Class,
    Dict,
    Foreign,
    Function,
    Instance,
    Maybe,
    Native,
    Unknown,
    Value,
    from_data,
)
from ..state.world import Raised, world
from .define import builtin, takes_spread


@builtin("print", "breakpoint", "help")
@takes_spread
def _print(*args: Value, **kwargs: Value) -> None:
    return None


@builtin("exit", "quit")
def _exit(code: Value = None) -> None:
    raise Raised


@builtin("open")
def _open(*args: Value, **kwargs: Value) -> Value:
    return calls.call(modules.imported("io.open"), args, kwargs)


@builtin("eval")
def _eval(source: Value) -> Value:
    """Only a dotted name or a constant is followed, as configs use to name a layer or to give a size."""
    if type(source) is not str or not all(part.isidentifier() for part in source.split(".")):
        return calls.call(modules.imported("ast._evaluate"), (source,))
    first, *rest = source.split(".")
    return functools.reduce(attributes.get_attribute, rest, evaluate(ir.Name(0, first), world.frame))


@builtin("exec")
def _exec(source: Value, names: Value = None, local_names: Value = None) -> None:
    scope = names if local_names is None else local_names
    if type(scope) is members.Namespace:
        rebinding.forget_globals(scope.module)
    elif scope is None and isinstance(world.frame.scope, Module):
        rebinding.forget_globals(world.frame.scope)
    else:
        unknowns.forget(scope)


@builtin("input")
def _outside(*args: Value, **kwargs: Value) -> Value:
    return from_data()


@builtin("id", "hash")
def _identity(value: Value) -> Value:
    return Unknown("an address or a hash", int)


@builtin("reveal_type")
def _reveal_type(value: Value) -> Value:
    return reveal(value) if type(value) is Array else value


@builtin("reveal_shape")
def reveal(value: Value) -> Value:
    place = reporting.current_place()
    if place and not world.importing:
        shown = world.revealed.setdefault(Place(place.source, place.span), [])
        shape = value.shape if type(value) in (Array, Free) else "unknown"
        if str(shape) not in shown:
            shown.append(str(shape))
    return value


@builtin("isinstance")
def _isinstance(value: Value, cls: Value) -> Value:
    answer = kinds.is_instance(value, cls)
    if answer is None and type(value) is Free and type(cls) in (Class, tuple):
        return conditions.remembered(("isinstance", value, cls), excuses=True)
    return conditions.of_answer(answer)


@builtin("issubclass")
def _issubclass(cls: Value, parent: Value) -> Value:
    return conditions.of_answer(kinds.is_subclass(cls, parent))


@builtin("callable")
def _callable(value: Value) -> Value:
    if isinstance(value, (Unknown, Free, Choice, Foreign)):
        return conditions.GUARD
    if type(value) is Instance:
        return value.cls.find("__call__") is not MISSING or (value.cls.opaque and conditions.GUARD)
    return type(value) in (Function, Native, Bound, Class)


@builtin("hasattr")
def _hasattr(owner: Value, name: Value) -> Value:
    name = convert.plain(name)
    return conditions.of_answer(attributes.has_attribute(owner, name) if type(name) is str else None)


@builtin("getattr")
def _getattr(owner: Value, name: Value, default: Value = MISSING) -> Value:
    name = convert.plain(name)
    if type(name) is Choice:
        return joins.join([_getattr(owner, option, default) for option in name.options])
    if type(name) is not str:
        raise Undecided("an attribute of unknown name")
    if default is MISSING:
        return attributes.get_attribute(owner, name)
    value = attributes.probe(owner, name)
    return (
        default if value is MISSING else joins.join([value.value, default]) if type(value) is Maybe else value
    )


@builtin("setattr")
def _setattr(owner: Value, name: Value, value: Value) -> None:
    name = convert.plain(name)
    if type(name) is str:
        attributes.set_attribute(owner, name, value)
    else:
        attributes.store_unknown(owner, value)


@builtin("delattr")
def _delattr(owner: Value, name: Value) -> None:
    _setattr(owner, name, MISSING)


@builtin("vars", "locals")
def _vars(owner: Value = MISSING) -> Value:
    if owner is MISSING:
        scope = world.frame.scope
        return members.Namespace(scope) if isinstance(scope, Module) else Dict(dict(scope.slots))
    return attributes.get_attribute(owner, "__dict__")


@builtin("globals")
def _globals() -> Value:
    return members.Namespace(world.frame.module)


@builtin("len")
def _len(value: Value) -> Value:
    return convert.length(value)


@builtin("repr", "ascii")
def _repr(value: Value) -> Value:
    return text.as_text(value, quoted=True)


@builtin("format")
def _format(value: Value, spec: Value = "") -> Value:
    return text.formatted(value, spec)
