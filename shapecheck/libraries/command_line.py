"""The native half of `_command_line`, through which the models of parsers read `sys.argv`."""

from __future__ import annotations

from ..interpreter import api
from ..interpreter.api import UNSPECIFIED, List, PartlyKnown, Repeated, Value, world
from .binding import Table

command_line = Table(None, "_command_line")


@command_line.function("lacks")
def lacks(option: str) -> None:
    """Note a required option that the command line does not give."""
    if option not in world.command_line.lacking:
        world.command_line.lacking.append(option)


@command_line.function("listed")
def listed(value: Value) -> List | None:
    """A new list of a sequence's items, or None unless they are known one by one."""
    items = value.items if isinstance(value, List) else value
    if isinstance(items, Repeated) and items.element is UNSPECIFIED:
        items = (*items.head, *items.tail)
    return List(items) if isinstance(items, tuple) else None


@command_line.function("start_of")
def start_of(word: Value) -> str:
    """As much of a word as is known."""
    word = api.plain(word)
    return word if isinstance(word, str) else word.start if isinstance(word, PartlyKnown) else ""
