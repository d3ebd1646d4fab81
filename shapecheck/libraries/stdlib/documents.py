"""Parsing configs for the models of their libraries, and the record of those that a run has read."""

from __future__ import annotations

from typing import Any

from ...interpreter import api
from ...interpreter.api import PLAIN, Dict, List, Unknown, Value, from_data
from ..binding import Table
from .concrete import vague

files = Table(None, "io")


def as_value(data: Any, made: dict[int, Value] | None = None) -> Value:
    """The value for parsed data, in which what was shared stays shared."""
    made = {} if made is None else made
    if type(data) in PLAIN:
        return data
    if id(data) not in made:
        if isinstance(data, dict):
            made[id(data)] = Dict({key: as_value(part, made) for key, part in data.items()})
        elif isinstance(data, list):
            made[id(data)] = List(as_value(part, made) for part in data)
        elif isinstance(data, tuple):
            made[id(data)] = tuple(as_value(part, made) for part in data)
        else:
            made[id(data)] = Unknown("a value in a file that is not plain data")
    return made[id(data)]


@files.function("_parse")
def parse(content: Value, syntax: str) -> Value:
    """The data in a text. YAML gives a list of documents, in which a tagged value is a pair."""
    from ...inputs import disk, documents

    content = api.plain(content)
    if not isinstance(content, str | bytes):
        return vague("a config that is not known", None, (content,))
    try:
        document = documents.parse(content, syntax)
    except disk.Unreadable:
        return from_data()
    return as_value(document.data)


@files.function("_has_tags")
def has_tags(parsed: Value) -> bool:
    if isinstance(parsed, Dict):
        return any(map(has_tags, parsed.entries.values()))
    return any(map(has_tags, api.items(parsed))) if isinstance(parsed, List) else type(parsed) is tuple
