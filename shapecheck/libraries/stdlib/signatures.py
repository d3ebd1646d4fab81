"""What `inspect` can tell of a callable, and the signatures of the constructors that we generate."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    MORE_KEYWORDS,
    TAKES_SPREAD,
    Args,
    Bound,
    Class,
    Function,
    Instance,
    Kwargs,
    Native,
    Spread,
    Unknown,
    Value,
)
from ...syntax import ir
from ..binding import Table

inspect = Table(None, "inspect")

_MAX_WRAPPERS = 32


class Parameter(NamedTuple):
    name: str
    kind: int = ir.POSITIONAL
    default: Value = MISSING
    annotated: bool = True


class Generated:
    """The body of a generated method. `run` gets the receiver and a value for every parameter."""

    def __init__(
        self, parameters: Sequence[Parameter], run: Callable[[Value, Kwargs], Value], *, lenient: bool = False
    ) -> None:
        self.parameters, self.run = parameters, run
        self.lenient = lenient  # it may have more parameters than these, which come first
        TAKES_SPREAD.add(self)

    def __call__(self, receiver: Value, /, *args: Value, **kwargs: Value) -> Value:
        positional = [parameter.name for parameter in self.parameters if parameter.kind == ir.POSITIONAL]
        unknown = Unknown("an argument that may have been passed")
        if self.lenient:
            kwargs = {p.name: kwargs[p.name] for p in self.parameters if p.name in kwargs} | (
                {MORE_KEYWORDS: unknown} if args or MORE_KEYWORDS in kwargs else {}
            )
            args = ()
        if args and isinstance(args[-1], Spread):
            args, kwargs = args[:-1], kwargs | {MORE_KEYWORDS: unknown}
        given = dict(zip(positional, args))
        if len(args) > len(positional) or not given.keys().isdisjoint(kwargs):
            api.throw("TypeError")
        given |= kwargs
        more = given.pop(MORE_KEYWORDS, None) is not None
        values = {
            name: given.pop(name, unknown if more else default) for name, _, default, _ in self.parameters
        }
        if given or any(value is MISSING for value in values.values()):
            api.throw("TypeError")
        return self.run(receiver, values)


@inspect.function("_parameters")
def parameters(function: Value, empty: Value, follow_wrapped: bool = True) -> Args:
    """Rows of name, kind, default and whether there is an annotation."""
    found = _parameters_of(function, follow_wrapped, 0)
    return tuple((p.name, p.kind, empty if p.default is MISSING else p.default, p.annotated) for p in found)


def _parameters_of(function: Value, unwrap: bool, depth: int) -> Sequence[Parameter]:
    if depth > _MAX_WRAPPERS:
        raise Undecided("a function that wraps itself")
    if isinstance(function, Function):
        if "__signature__" in function.slots:
            raise Undecided("a signature that was replaced")
        if unwrap and function.slots.get("__wrapped__", function) is not function:
            return _parameters_of(function.slots["__wrapped__"], unwrap, depth + 1)
        return [
            Parameter(name, kind, function.defaults.get(name, MISSING), annotation is not None)
            for name, kind, _, annotation, _ in function.code.parameters
        ]
    if isinstance(function, Native) and isinstance(function.function, Generated):
        return [Parameter("self", annotated=False), *function.function.parameters]
    found = _parameters_of(_method_behind(function), unwrap, depth + 1)
    return found[1:] if found and found[0].kind != ir.VARIADIC else found


def _method_behind(function: Value) -> Value:
    """The function that a call runs, with a receiver as its first argument."""
    if isinstance(function, Bound):
        return function.function
    if isinstance(function, Instance):
        return function.cls.find("__call__")
    if isinstance(function, Class) and not function.opaque:
        for base in function.mro:
            for name in ("__init__", "__new__"):
                if name in base.slots:
                    return api.get_attribute(base, name)
    raise Undecided("the signature of a function that is not read from source")


def _add_test(name: str, kind: type) -> None:
    @inspect.function(name)
    def test(value: Value) -> bool:
        if isinstance(value, Native) or not isinstance(api.type_of(value), Class):
            raise Undecided(f"inspect.{name} of a value that is not known")
        return isinstance(value, kind)


_add_test("isclass", Class)
_add_test("isfunction", Function)
_add_test("ismethod", Bound)


@inspect.function("isgeneratorfunction")
def is_generator_function(function: Value) -> bool:
    code = _function_in(function).code.lowered
    return code.is_generator and not code.is_async


@inspect.function("iscoroutinefunction")
def is_coroutine_function(function: Value) -> bool:
    code = _function_in(function).code.lowered
    return code.is_async and not code.is_generator


def _function_in(value: Value) -> Function:
    function = value.function if isinstance(value, Bound) else value
    if not isinstance(function, Function):
        raise Undecided("a function that is not read from source")
    return function
