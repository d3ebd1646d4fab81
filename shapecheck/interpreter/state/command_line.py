"""`sys.argv`. It belongs to the process, not to a module, so that a module sees it as it is imported."""

from __future__ import annotations

from typing import Any, NamedTuple

from ... import dims
from .heap import BEFORE_ALL, Record
from .values import List, Repeated, Unknown, Value, from_data

# What a user might add. A parser takes it as nothing; code that reads `sys.argv` itself cannot rule it out.
UNSPECIFIED = from_data(str)


class PartlyKnown(Unknown):
    """A word such as `--data=$ROOT/mnist`, of which only the start is known."""

    def __init__(self, start: str) -> None:
        super().__init__("a word of a command line that the environment decides", str, from_data=True)
        self.start = start


class Group(NamedTuple):
    """A choice among configs, which the word `name=option` makes."""

    name: str
    chosen: Any  # `???` where the user has to choose
    options: dict[str, str | None]  # each with its file, if it has one


class CommandLine(Record):
    def __init__(self, script: str | None = None, words: tuple[Value, ...] | None = None) -> None:
        """Without `words`, nobody has said how the script is started."""
        self.born, self.script = BEFORE_ALL, script
        name = from_data(str) if script is None else script
        more = dims.symbol(kind=dims.Kind.DATA)
        self.argv: Value = List(Repeated((name,), UNSPECIFIED, more) if words is None else (name, *words))
        self.was_used = False
        self.was_used_by_an_import = False  # so that module's state holds for this command line alone
        self.lacking: list[str] = []  # the required options that no word gave; a positional one by its name
        self.default_files: dict[str, str] = {}  # by option, the defaults that name a config
        self.groups: dict[str, Group] = {}

    def use(self, *, importing: bool) -> CommandLine:
        self.was_used = True
        self.was_used_by_an_import |= importing
        return self
