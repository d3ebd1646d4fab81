"""Arrays whose library is not settled: a free argument in a file that imports more than one."""

from __future__ import annotations

import functools

from ...interpreter.api import Array, Library, List, Native, Value
from ...rules import Shape

# Methods and properties that give the same shapes in every library that has them.
_AGREED = frozenset("all any argmax argmin cumsum mean prod ravel reshape sum T mT".split())
_OPERATORS = [
    f"__{prefix}{name}__"
    for name in "add sub mul truediv floordiv mod pow matmul and or xor".split()
    for prefix in ("", "r")
] + [f"__{name}__" for name in "eq ne lt le gt ge neg pos invert abs".split()]


def settle(candidates: tuple[Library, ...], attribute: str | None) -> Library | None:
    """The library to take a free argument for, given the attribute that is looked up on it, if any."""
    if attribute not in (None, "shape", "ndim"):
        candidates = tuple(c for c in candidates if attribute in c.methods or attribute in c.properties)
    return _either(candidates) if len(candidates) > 1 else candidates[0] if candidates else None


@functools.cache
def _either(candidates: tuple[Library, ...]) -> Library:
    either = Library("array", priority=-1)
    for table in ("methods", "properties"):
        names = {name for candidate in candidates for name in getattr(candidate, table)}
        for name in names:
            having = [candidate for candidate in candidates if name in getattr(candidate, table)]
            if len(having) == 1 and not name.startswith("_") and name != "size":
                getattr(either, table)[name] = getattr(having[0], table)[name]  # using it settles the library
            elif name in _AGREED or name in _OPERATORS or name == "__getitem__":
                getattr(either, table)[name] = _borrowed(getattr(having[-1], table)[name], either)
    return either


def _borrowed(native: Native, either: Library) -> Native:
    def function(array: Array, /, *args: Value, **kwargs: Value) -> Value:
        if native.name.endswith("__getitem__") and _has_index_arrays(args[0]):
            return Array(either, Shape.unknown())
        renamed = {
            {"dim": "axis", "keepdim": "keepdims"}.get(name, name): value for name, value in kwargs.items()
        }
        result = native.function(array, *args, **renamed)
        return Array(either, result.shape) if type(result) is Array else result

    return Native(native.name, function, either, binds=True)


def _has_index_arrays(key: Value) -> bool:
    """The libraries place the axes of array indices differently."""
    return type(key) is tuple and any(type(item) in (Array, List) for item in key)
