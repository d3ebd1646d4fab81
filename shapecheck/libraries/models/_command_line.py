"""What the models of parsers share. They get the command line from `words`, and not from `sys.argv`.

A word is a string, or an unknown one where a launch line has a variable of the environment.
"""

from __future__ import annotations

import sys
from typing import Any

from _command_line import listed, start_of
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
