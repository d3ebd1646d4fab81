"""`sys.argv`, and the native half of `_command_line`, through which the models of parsers read it."""

from __future__ import annotations

from .. import dims
from ..dims import Kind
from ..interpreter import api
from ..interpreter.api import List, Repeated, Unknown, Value, from_data
from .binding import Table

command_line = Table(None, "_command_line")

# What a user might add. A parser takes it as nothing; code that reads `sys.argv` itself cannot rule it out.
_UNSPECIFIED = from_data(str)


class PartlyKnown(Unknown):
    """A word such as `--data=$ROOT/mnist`, of which only the start is known."""

    __slots__ = ("start",)

    def __init__(self, start: str) -> None:
        super().__init__("a word of a command line that the environment decides", str, from_data=True)
        self.start = start


@command_line.function("unspecified")
def unspecified(script: Value) -> List:
    return List(Repeated((script,), _UNSPECIFIED, dims.symbol(kind=Kind.DATA)))


@command_line.function("listed")
def listed(value: Value) -> List | None:
    """A new list of a sequence's items, or None unless they are known one by one."""
    items = value.items if isinstance(value, List) else value
    if isinstance(items, Repeated) and items.element is _UNSPECIFIED:
        items = (*items.head, *items.tail)
    return List(items) if isinstance(items, tuple) else None


@command_line.function("start_of")
def start_of(word: Value) -> str:
    """As much of a word as is known."""
    word = api.plain(word)
    return word if isinstance(word, str) else word.start if isinstance(word, PartlyKnown) else ""
