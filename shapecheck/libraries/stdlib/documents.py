"""Parsing configs for the models of their libraries, and the record of those that a run has read."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...interpreter import api
from ...interpreter.api import PLAIN, Dict, List, Unknown, Value, from_data, world
from ..binding import Table
from .concrete import vague

files = Table(None, "io")


def as_value(data: Any, special: Callable[[object], Value] = lambda part: None) -> Value:
    """The value for parsed data, in which what was shared stays shared. `special` may claim a part."""
    made: dict[int, Value] = {}

    def value_of(part: Any) -> Value:
        if type(part) in PLAIN:
            return part
        if id(part) not in made:
            made[id(part)] = special(part) or container(part)
        return made[id(part)]

    def container(part: Any) -> Value:
        if isinstance(part, dict):
            return Dict({key: value_of(entry) for key, entry in part.items()})
        if isinstance(part, list | tuple):
            return (List if isinstance(part, list) else tuple)(map(value_of, part))
        return Unknown("a value in a file that is not plain data")

    return value_of(data)


@files.function("_parse")
def parse(content: Value, syntax: str) -> Value:
    """The data in a text. YAML gives a list of documents, in which a tagged value is a pair."""
    from ...inputs import disk, documents

    content = api.plain(content)
    if not isinstance(content, str | bytes):
        return vague("a config that is not known", None, (content,))
    path = world.inputs.paths.get(content)
    try:
        document = documents.parse(content, syntax)
    except disk.Unreadable as refusal:
        world.inputs.notices += [refusal.notice(path)] if path else []
        return from_data()
    if path:
        world.inputs.write(path, (content, syntax))
    return as_value(document.data)


@files.function("_has_tags")
def has_tags(parsed: Value) -> bool:
    if isinstance(parsed, Dict):
        return any(map(has_tags, parsed.entries.values()))
    return any(map(has_tags, api.items(parsed))) if isinstance(parsed, List) else type(parsed) is tuple
