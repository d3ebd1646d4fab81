"""Python's own recursion, bound late: a call reads an attribute, which calls, which iterates, and so on.

Each name here is filled in by the layer that implements it, so the layers below can use it with no circle.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from ..state.frames import Module
from ..state.values import Args, Function, Items, Iterator, Kwargs, Stream, Value


class _Call(Protocol):
    def __call__(self, callee: Value, args: Args, kwargs: Kwargs | None = None) -> Value: ...


call: _Call
get_attribute: Callable[[Value, str], Value]
get_item: Callable[[Value, Value], Value]
set_item: Callable[[Value, Value, Value], None]
stream: Callable[[Value], Stream]
collect: Callable[[Value], Items]
items: Callable[[Value], Args]
make_generator: Callable[[Function, dict[str, Value]], Iterator]
own: Callable[[Module, str], Value]
truth: Callable[[Value], bool | None]
