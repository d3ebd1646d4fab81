"""Where in a config or a launch line a clashing size was set.

A number keeps no record of its origin, so this goes by its value, and by the names in the code that uses it.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..dims import Dim
from ..interpreter.state.values import certain
from ..interpreter.state.world import world
from ..report.diagnostic import Location, Note

MOST_NOTES = 2  # for one size
_LEAST_DISTINCTIVE = 3


class _Setting(NamedTuple):
    name: str
    value: int
    text: str
    location: Location


def notes(size: Dim, code: str, *, is_derived: bool) -> list[Note]:
    """`code` is what brought the size into an array. One that `is_derived` came of another array's sizes."""
    if type(size) is not int or not (settings := [*_in_configs(), *_in_words()]):
        return []
    words = set(re.findall(r"\w+", code.lower()))
    named = [setting for setting in settings if setting.name in words]
    if exact := _latest([setting for setting in named if setting.value == size]):
        return [Note(f"{size} is set at {{place}}, {at.text}", at.location) for at in exact]
    if str(size) in words:
        return []
    if factors := [at for at in _latest(named) if 1 < at.value < size and size % at.value == 0]:
        return [Note(f"{size} depends on {{place}}, {at.text}", at.location) for at in factors[:MOST_NOTES]]
    equal = _latest([setting for setting in settings if setting.value == size])
    if is_derived or size < _LEAST_DISTINCTIVE or len(equal) > MOST_NOTES:
        return []
    return [Note(f"{size} may come from {{place}}, {at.text}", at.location) for at in equal]


def _latest(settings: list[_Setting]) -> list[_Setting]:
    """What is read later overrides."""
    return list({setting.name: setting for setting in settings}.values())


def _in_configs() -> Iterator[_Setting]:
    for path, read in world.inputs.slots.items():
        from ..inputs import documents

        content, syntax = parsed if type(parsed := certain(read)) is tuple else (None, None)
        if not (isinstance(content, str | bytes) and isinstance(syntax, str)):
            continue
        document = documents.parse(content, syntax)
        for name, value, start, end in document.settings():
            line, column = (
                document.text.count("\n", 0, start) + 1,
                start - document.text.rfind("\n", 0, start),
            )
            at = Location(path, line, column, line, column + end - start)
            yield _Setting(_as_identifier(name), value, f"{name}: {value}", at)


def _in_words() -> Iterator[_Setting]:
    for before, word in itertools.pairwise((*world.inputs.words[:1], *world.inputs.words)):
        text = f"{before.text} {word.text}" if word.text.isdecimal() else word.text
        if word.place and (option := re.fullmatch(r"[-+]*([\w./-]+)[= ]([0-9]{1,18})", text)):
            yield _Setting(_as_identifier(option[1]), int(option[2]), text, word.place)


def _as_identifier(key: str) -> str:
    return key.rpartition(".")[2].replace("-", "_").lower()
