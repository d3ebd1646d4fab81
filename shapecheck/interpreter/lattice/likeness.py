"""Whether two objects are interchangeable as far as shapes go, such as two layers built the same way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ...dims import Poly
from ..state.arrays import Array
from ..state.frames import Module, Scope
from ..state.values import (
    PLAIN,
    Bound,
    Choice,
    Dict,
    Function,
    Instance,
    List,
    Maybe,
    Repeated,
    Unknown,
    Value,
)

MAX_VISITS = 3000


def alike(a: Value, b: Value, *, but_for_numbers: bool = False) -> bool:
    pairs = [(a, b)]
    seen: set[tuple[int, int]] = set()
    while pairs:
        a, b = pairs.pop()
        if a is b or (id(a), id(b)) in seen:
            continue
        if but_for_numbers and _is_number(a) and _is_number(b):
            continue
        seen.add((id(a), id(b)))
        parts = _paired_parts(a, b) if type(a) is type(b) and len(seen) < MAX_VISITS else None
        if parts is None:
            return False
        pairs += parts
    return True


def _is_number(value: Value) -> bool:
    return type(value) in (int, float, Poly) or (isinstance(value, Unknown) and value.type in (int, float))


def _paired_parts(a: Value, b: Value) -> Sequence[tuple[Value, Value]] | None:
    """The parts that must be alike in turn, or None if the two already differ."""
    if type(a) in PLAIN:
        return () if a == b else None
    if isinstance(a, Array):
        same = (a.library, a.shape, a.dtype, a.device) == (b.library, b.shape, b.dtype, b.device)
        return () if same else None
    if isinstance(a, Unknown):
        return () if a.type is b.type else None
    if isinstance(a, tuple):
        return list(zip(a, b)) if len(a) == len(b) else None
    if isinstance(a, Instance):
        slots = _paired_entries(a.slots, b.slots) if a.cls is b.cls else None
        return None if slots is None else [*slots, (a.payload, b.payload)]
    if isinstance(a, Dict):
        return _paired_entries(a.entries, b.entries) if a.open == b.open else None
    if isinstance(a, Function):
        defaults = _paired_entries(a.defaults, b.defaults) if a.code is b.code else None
        return None if defaults is None else [*defaults, (a.scope, b.scope)]
    if isinstance(a, Scope) and not isinstance(a, Module):
        variables = _paired_entries(a.slots, b.slots)
        return None if variables is None else [*variables, (a.parent, b.parent)]
    fields = _FIELDS.get(type(a))
    if fields:
        return [(getattr(a, field), getattr(b, field)) for field in fields]
    return () if a == b else None


def _paired_entries(a: Mapping[Value, Value], b: Mapping[Value, Value]) -> list[tuple[Value, Value]] | None:
    return [(value, b[key]) for key, value in a.items()] if a.keys() == b.keys() else None


_FIELDS: dict[type, tuple[str, ...]] = {
    List: ("items",),
    Repeated: ("head", "element", "count", "tail"),
    Bound: ("function", "receiver"),
    Choice: ("options",),
    Maybe: ("value",),
}
