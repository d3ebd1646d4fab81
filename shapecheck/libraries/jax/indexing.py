"""`x[key]` and `x.at[key]`. An index that is out of range is clamped, so it is never an error."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from dataclasses import dataclass

from ...dims import Undecided
from ...interpreter.api import Array, Bound, Foreign, Native, Value
from ..binding import Adapted
from ..shared import indexing
from .library import JAX, jax

DIALECT = indexing.Dialect(checks_bounds=False)


@jax.method("__getitem__")
def get_item(array: Array, key: Value) -> Array:
    return indexing.get_item(array, key, DIALECT)


@jax.method("__setitem__")
def set_item(array: Array, key: Value, value: Value) -> None:
    """JAX refuses this, so the array must be one of NumPy's that was taken for one of JAX's."""
    array.forget_contents()


def _updated(array: Array, key: Value, values: Value, **options: Value) -> Array:
    with contextlib.suppress(Undecided):  # whatever the key is, the shape stays
        indexing.check_assignment(array, key, values, DIALECT)
    return array.like()


def _applied(array: Array, key: Value, func: Value, **options: Value) -> Array:
    return _updated(array, key, 0)


def _taken(array: Array, key: Value, **options: Value) -> Array:
    return get_item(array, key)


_UPDATES = ("set", "add", "subtract", "multiply", "mul", "divide", "power", "min", "max")
_BINDINGS: dict[str, Callable[..., Array]] = {"apply": _applied, "get": _taken}
_BINDINGS |= dict.fromkeys(_UPDATES, _updated)
_METHODS = {
    name: Native(f"jax.Array.at.{name}", Adapted(binding, JAX), JAX) for name, binding in _BINDINGS.items()
}


@dataclass(frozen=True, eq=False)
class At(Foreign):
    array: Array

    def subscript(self, key: Value) -> Value:
        return Selection(self.array, key)


@dataclass(frozen=True, eq=False)
class Selection(Foreign):
    array: Array
    key: Value

    def attribute(self, name: str) -> Value:
        if name not in _METHODS:
            return super().attribute(name)
        return Bound(Bound(_METHODS[name], self.array), self.key)


@jax.property("at")
def at(array: Array) -> At:
    return At(array)
