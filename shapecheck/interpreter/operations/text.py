"""Turning values into strings, which programs use as keys and attribute names."""

from __future__ import annotations

import re

from ...dims import Undecided
from ...syntax import ir
from ..engine.dispatch import evaluate, evaluates
from ..objects import attributes, calls, convert
from ..state.arrays import Array
from ..state.frames import Frame
from ..state.heap import MISSING
from ..state.values import MAX_LENGTH, PLAIN, Class, Dict, Foreign, Instance, List, Unknown, Value, unwrapped

UNKNOWN_TEXT = Unknown("a string that is not known", str)
_WIDE_FIELD = re.compile(r"\d{5}|\*")


@evaluates(ir.FString)
def _fstring(node: ir.FString, frame: Frame) -> Value:
    parts = [evaluate(part, frame) for part in node.parts]
    return (
        "".join(parts)
        if all(type(part) is str for part in parts) and sum(map(len, parts)) <= MAX_LENGTH
        else UNKNOWN_TEXT
    )


@evaluates(ir.Format)
def _field(node: ir.Format, frame: Frame) -> Value:
    value = evaluate(node.value, frame)
    return formatted(
        as_text(value, node.conversion != "s") if node.conversion else value,
        evaluate(node.spec, frame) if node.spec else "",
    )


def formatted(value: Value, spec: Value = "") -> Value:
    if spec == "":
        return as_text(value)
    try:
        return (
            format(real(value), spec) if type(spec) is str and not _WIDE_FIELD.search(spec) else UNKNOWN_TEXT
        )
    except (Undecided, ValueError, TypeError, OverflowError):
        return UNKNOWN_TEXT


def as_text(value: Value, quoted: bool = False) -> Value:
    """`str`, or `repr` if `quoted`."""
    if (
        type(value) is Instance
        and not quoted
        and (method := attributes.special(value, "__str__")) is not MISSING
    ):
        result = calls.call(method, ())
        return result if type(result) is str else UNKNOWN_TEXT
    if type(value) is Class and value.module and not value.metaclass:
        return f"<class '{value.module.name}.{value.name}'>"
    if isinstance(value, Foreign):
        return value.text() or UNKNOWN_TEXT
    try:
        text = (repr if quoted else str)(real(value))
    except (Undecided, ValueError):
        return UNKNOWN_TEXT
    return text if len(text) <= MAX_LENGTH else UNKNOWN_TEXT


def percent(template: str, values: Value) -> Value:
    try:
        text = (
            UNKNOWN_TEXT
            if _WIDE_FIELD.search(template) or template.count("%") > 64
            else template % real(values)
        )
    except (Undecided, ValueError, TypeError, KeyError, OverflowError):
        return UNKNOWN_TEXT
    return text if type(text) is str and len(text) <= MAX_LENGTH else UNKNOWN_TEXT


def real(value: Value) -> Value:
    """The real Python object for a value that is fully known, and not too large."""
    return value if type(value) in PLAIN else _Builder().of(value)


class _Builder:
    def __init__(self) -> None:
        self.room = MAX_LENGTH

    def of(self, value: Value) -> Value:
        value = value if type(value) is Array else unwrapped(convert.plain(value))
        self.room -= 1 + (len(value) >> 4 if type(value) is str else 0)
        if self.room > 0:
            if type(value) in PLAIN:
                return value
            if type(value) is tuple:
                return tuple([self.of(item) for item in value])
            if type(value) is List and isinstance(value.items, tuple):
                return [self.of(item) for item in value.items]
            if type(value) is Dict and not value.open:
                return {self.of(key): self.of(entry) for key, entry in value.entries.items()}
        raise Undecided("a value that is not fully known")
