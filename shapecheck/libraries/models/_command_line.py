"""What the models of parsers share. They get the command line from `words`, and not from `sys.argv`.

A word is a string, or an unknown one where a launch line has a variable of the environment.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

from _command_line import annotations_of, listed, start_of
from _shapecheck import data, known, size, unknown

NOT_KNOWN = "an option of a command line that is not known"


def words(given: Any = None) -> list | None:
    """The words after the script's name, or else those given. None if even their number is not known."""
    return listed(sys.argv[1:] if given is None else given)


def is_flag(word: Any) -> bool:
    start = start_of(word)
    return start[:1] == "-" and start != "-" and " " not in start.partition("=")[0] and not is_number(start)


def is_number(text: str) -> bool:
    return text.lstrip("-").replace(".", "", 1).isdigit()


def split(word: Any) -> tuple[str, list]:
    """`--size=3` as its name and a list of its value; the list is empty where there is no `=`."""
    name, equals, value = start_of(word).partition("=")
    return name, [value if known(word) else data(str)] if equals else []


def free(kind: Any, name: str) -> Any:
    """A value that the user has to give."""
    if kind is int:
        return size(name)
    return data(kind if kind is float or kind is str or kind is bool else None)


def unseen(kind: Any, name: str) -> Any:
    """A value that a command line which we cannot see may have given."""
    return size(name) if kind is int else unknown(NOT_KNOWN)


def truth(word: str) -> bool:
    if word.lower() not in ("1", "0", "true", "false", "t", "f", "yes", "no", "y", "n", "on", "off"):
        raise ValueError(word)
    return word.lower() in ("1", "true", "t", "yes", "y", "on")


class Declared:
    """An annotation. `X | None` is `X`, and `is_optional`."""

    def __init__(self, outline: tuple = ("?", (), ())) -> None:
        self.origin, self.arguments, self.extras = outline
        present = [part for part in self.arguments if part[0] is not None] if self.is_a("Union") else ()
        self.is_optional = self.is_a("Union") and len(present) < len(self.arguments)
        if len(present) == 1:
            self.origin, self.arguments = present[0][:2]
            self.extras += present[0][2]

    def is_a(self, form: Any) -> bool:
        if isinstance(form, str) or not isinstance(self.origin, type):
            return isinstance(self.origin, str) and self.origin == form
        return known(answer := issubclass(self.origin, form)) and answer

    @property
    def parts(self) -> list:
        return [Declared(part) for part in self.arguments]

    @property
    def is_of_any_length(self) -> bool:
        return self.is_a(list) or self.origin is Sequence or (self.is_a(tuple) and self.parts_repeat)

    @property
    def parts_repeat(self) -> bool:
        return not self.arguments or self.arguments[-1][0] is ...

    def read(self, word: Any, name: str) -> Any:
        """The value that one word spells."""
        if not known(word):
            return free(self.origin, name)
        if self.origin is bool:
            return truth(word)
        if self.is_a("Literal"):
            return {str(choice): choice for choice in self.arguments}.get(word, unknown(NOT_KNOWN))
        if self.origin in (int, float, str) or self.is_a(PurePath):
            return self.origin(word)
        return unknown("an option of a type that is not modelled")


def declared_in(owner: Any) -> dict:
    return {name: Declared(outline) for name, outline in annotations_of(owner).items()}
