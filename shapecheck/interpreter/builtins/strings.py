"""Strings. A method on known text is computed for real, unless its result could be huge."""

from __future__ import annotations

import functools
import re

from ...dims import Undecided
from ..engine import unknowns
from ..operations import conditions, iteration, text
from ..state.types import BYTES, STR
from ..state.values import MAX_LENGTH, List, Repeated, Unknown, Value
from ..state.world import throw, world
from .define import constructor, method

_TO_TEXT = """
    capitalize casefold center ljust lower lstrip removeprefix removesuffix replace rjust rstrip strip
    swapcase title upper zfill
"""
_TO_TRUTH = (
    "endswith isalnum isalpha isdecimal isdigit isidentifier islower isnumeric isspace isupper startswith"
)
_TO_OTHERS = "count encode find index partition rfind rindex rpartition"
_TO_LIST = "rsplit split splitlines"
_PLAIN_FIELDS = re.compile(
    r"(?:[^{}]|\{\{|\}\}|\{\w*(?:![rs])?(?::[^{}\d]*\d{0,3}[^{}\d]*\d{0,2}[a-z%]?)?\})*+"
)


@constructor(STR)
def _str(value: Value = "", /, *decoding: Value) -> Value:
    return text.UNKNOWN_TEXT if decoding else text.as_text(value)


@constructor(BYTES)
def _bytes(*args: Value) -> Value:
    return Unknown("bytes")


def _compute(name: str, string: Value, /, *args: Value, **kwargs: Value) -> Value:
    try:
        subject, values, named = (
            text.real(string),
            text.real(args),
            {k: text.real(v) for k, v in kwargs.items()},
        )
        if _growth(name, subject, values) > MAX_LENGTH:
            raise Undecided("a string that is too long")
    except Undecided:
        if name in _TO_LIST.split():
            return List(unknowns.unknown_items("a part of an unknown string"))
        if name in _TO_TRUTH.split():
            return conditions.ON_DATA if getattr(string, "from_data", False) else conditions.GUARD
        return Unknown("a method of an unknown string") if name in _TO_OTHERS.split() else text.UNKNOWN_TEXT
    try:
        result = getattr(subject, name)(*values, **named)
    except (LookupError, TypeError, ValueError, OverflowError) as error:
        throw(type(error).__name__)
    world.steps += len(subject) >> 10
    return List(result) if type(result) is list else result


def _growth(name: str, subject: str, args: tuple[Value, ...]) -> int:
    """A bound on the length of a method's result."""
    if name == "replace" and len(args) > 1 and all(isinstance(arg, str) for arg in args[:2]):
        return len(subject) + subject.count(args[0]) * len(args[1])
    if name == "format":
        return (
            len(subject) + subject.count("{") * len(str(args))
            if _PLAIN_FIELDS.fullmatch(subject)
            else MAX_LENGTH + 1
        )
    if name == "join" and args and isinstance(args[0], tuple):
        return sum(len(subject) + len(str(part)) for part in args[0])
    return (
        max([0, *(arg for arg in args if type(arg) is int)])
        if name in ("center", "ljust", "rjust", "zfill")
        else 0
    )


for _name in f"{_TO_TEXT} {_TO_TRUTH} {_TO_OTHERS} {_TO_LIST} format".split():
    method(STR, _name)(functools.partial(_compute, _name))


@method(STR, "join")
def _join(separator: Value, parts: Value) -> Value:
    items = iteration.collect(parts)
    return text.UNKNOWN_TEXT if isinstance(items, Repeated) else _compute("join", separator, items)


@method(STR, "__str__")
def _itself(string: Value) -> Value:
    return string
