"""From the interpreter's values to the Python values that a computation takes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ...interpreter.api import PLAIN, Args, Array, Class, Dict, Kwargs, List, Value, unwrapped
from ..shared.dtypes import ALIASES, DType

MAX_NESTING = 32
# Keywords that change neither the values nor whether a call is refused for its shapes.
_IGNORED = frozenset(
    [
        "device",
        "generator",
        "inplace",
        "layout",
        "memory_format",
        "non_blocking",
        "pin_memory",
        "precision",
        "requires_grad",
    ]
)


class NotReplayable(Exception):
    """Why an operation cannot be computed. It says nothing about the checked program."""


class TypeName(str):
    """A dtype, as against a string such as a device's name. NumPy takes it as it takes any name."""

    __slots__ = ()


def leaves(value: Value, depth: int = 0) -> Iterator[Value]:
    """What an argument or a result holds that is not plain Python, in order."""
    value = unwrapped(value)
    parts = _parts(value)
    if parts is None or depth >= MAX_NESTING:
        yield value
        return
    for part in parts:
        if type(part) not in PLAIN:
            yield from leaves(part, depth + 1)


def arrays_in(*values: Value) -> list[Array]:
    return [leaf for leaf in leaves(values) if type(leaf) is Array]


def arguments(
    name: str, args: Args, kwargs: Kwargs, other: Callable[[Value], Any]
) -> tuple[Args, dict[str, Any]]:
    """A call's arguments as Python values. `other` reads arrays, symbolic sizes and all else."""
    if name == "torch.Array.to":  # everything is computed on the CPU, so only a dtype matters
        args = tuple(arg for arg in args if isinstance(arg, Array | DType | TypeName))
    return (
        converted(args, other),
        {key: converted(arg, other) for key, arg in kwargs.items() if key not in _IGNORED},
    )


def converted(value: Value, other: Callable[[Value], Any], depth: int = 0) -> Any:
    """What `other` leaves as it is can be converted later, when lists no longer change under it."""
    value = unwrapped(value)
    kind = type(value)
    if kind in PLAIN or kind is TypeName:
        return value
    if kind is DType:
        return TypeName(value.name)
    if kind is Class and value.builtin and value.name in ALIASES:
        return TypeName(ALIASES[value.name])
    parts = _parts(value)
    if parts is None or depth >= MAX_NESTING:
        return other(value)
    items = [converted(part, other, depth + 1) for part in parts]
    if kind is slice:
        return slice(*items)
    if kind in (Dict, dict):
        return dict(zip(value if kind is dict else value.entries, items))
    return tuple(items) if kind is tuple or getattr(value, "frozen", False) else items


def _parts(value: Value) -> Args | None:
    kind = type(value)
    if kind is slice:
        return (value.start, value.stop, value.step)
    if kind is dict or (kind is Dict and not value.open):
        return tuple((value if kind is dict else value.entries).values())
    items = value.items if kind is List else value
    return tuple(items) if type(items) in (tuple, list) else None
