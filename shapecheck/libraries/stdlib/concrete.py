"""Computing a pure function for real, when all of its arguments are known."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterable
from typing import Any

from ...dims import Kind, Poly, Undecided, resolve, symbols
from ...interpreter import api
from ...interpreter.api import MAX_LENGTH, PLAIN, Array, Dict, List, Native, Repeated, Set, Unknown, Value
from ..binding import Table

_MAX_DEPTH = 32


def to_python(value: Value, depth: int = 0) -> Any:
    """The Python object that a fully known value stands for."""
    value = resolve(value) if isinstance(value, Poly) else api.plain(value)
    if type(value) in PLAIN:
        return value
    if depth < _MAX_DEPTH:
        if isinstance(value, tuple):
            return tuple(to_python(item, depth + 1) for item in value)
        if isinstance(value, List) and not isinstance(value.items, Repeated):
            return [to_python(item, depth + 1) for item in value.items]
    raise Undecided("an argument that is not known")


def from_python(result: Any, depth: int = 0) -> Value:
    """The value that stands for a Python object."""
    if depth > _MAX_DEPTH or (isinstance(result, str | tuple | list | dict) and len(result) > MAX_LENGTH):
        raise Undecided("a value too large to keep")
    if isinstance(result, tuple | list):
        items = tuple(from_python(item, depth + 1) for item in result)
        return List(items) if isinstance(result, list) else items
    if isinstance(result, dict):
        return Dict({key: from_python(item, depth + 1) for key, item in result.items()})
    if type(result) in PLAIN:
        return result
    raise Undecided(f"{type(result).__name__} is not modelled")


def vague(reason: str, kind: type | None, operands: Iterable[Value]) -> Unknown:
    """An unknown result, which depends on data if all that is not known of its operands does."""
    doubtful = [operand for operand in operands if type(operand) not in PLAIN]
    return Unknown(reason, kind, from_data=bool(doubtful) and all(map(_depends_on_data, doubtful)))


def computed(name: str, function: Callable[..., Any], kind: type | None = None) -> Native:
    """`function` itself where the arguments are known, and else an unknown value of type `kind`."""

    def compute(*args: Value, **kwargs: Value) -> Value:
        try:
            known = [to_python(arg) for arg in args]
            named = {key: to_python(arg) for key, arg in kwargs.items()}
            return from_python(_raising_in_program(function, known, named))
        except Undecided:
            return vague(f"{name} of a value that is not known", kind, (*args, *kwargs.values()))

    return Native(name, compute)


def add_computed(table: Table, module: object, names: str, kind: type | None = None) -> None:
    for name in names.split():
        table.constant(name, computed(f"{table.modules[0]}.{name}", getattr(module, name), kind))


def add_constants(table: Table, module: object, names: str) -> None:
    for name in names.split():
        table.constant(name, getattr(module, name))


def members_of(value: Value) -> dict[Value, Value]:
    """The entries of a dict, all of which must be known."""
    if not isinstance(value, Dict) or isinstance(value, Set) or value.open:
        raise Undecided("a dict whose keys are not known")
    return value.entries


def _depends_on_data(value: Value) -> bool:
    if isinstance(value, Poly):
        return all(part.kind is Kind.DATA for part in symbols(value))
    return isinstance(value, Array) or (isinstance(value, Unknown) and value.from_data)


def _raising_in_program(function: Callable[..., Any], args: list[Any], kwargs: dict[str, Any]) -> Any:
    try:
        return function(*args, **kwargs)
    except (TypeError, RecursionError):
        raise Undecided("arguments that are not understood") from None
    except (ValueError, ArithmeticError, LookupError) as error:
        api.throw(next(cls.__name__ for cls in type(error).__mro__ if hasattr(builtins, cls.__name__)))
