"""Configs as plain data, with the place of each whole number in their text."""

from __future__ import annotations

import functools
import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from .disk import Unreadable

MOST_VALUES = 20_000  # with each alias counted as often as it is used
DEEPEST = 30
Keys: TypeAlias = tuple[Any, ...]  # the way from a document's top to one value


class Tagged(NamedTuple):
    """A YAML value whose tag would have some code construct it."""

    tag: str
    value: Any


class Setting(NamedTuple):
    """A whole number in a config, under the innermost key that is a name."""

    name: str
    value: int
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Document:
    text: str
    data: Any
    spans: Mapping[Keys, tuple[int, int]] = field(default_factory=dict)  # where the parser keeps positions

    def __post_init__(self) -> None:
        for count, (keys, _) in enumerate(_walk(self.data, ())):
            check_limits(count, len(keys))

    def settings(self) -> Iterator[Setting]:
        for keys, value in _walk(self.data, ()):
            names = [key for key in keys if isinstance(key, str)]
            if isinstance(value, str) and re.fullmatch("[0-9]{1,18}", value):
                value = int(value)
            if type(value) is int and names and (span := self.spans.get(keys) or self._search(names, value)):
                yield Setting(names[-1], value, *span)

    def _search(self, names: list[str], value: int) -> tuple[int, int] | None:
        """The number, after each of its keys in turn."""
        position = 0
        keys = (rf"""(?i)(?<![\w-]){re.escape(name)}["']?\s*[:=.\]]""" for name in names)
        for pattern in (*keys, rf"(?<![\w.]){value}(?![\w.])"):
            if not (found := re.compile(pattern).search(self.text, position)):
                return None
            position = found.end()
        return found.span() if found else None


def check_limits(count: int, depth: int) -> None:
    if count > MOST_VALUES:
        raise Unreadable(f"it expands to more than {MOST_VALUES:,} values")
    if depth > DEEPEST:
        raise Unreadable(f"it nests more than {DEEPEST} deep")


def _walk(value: Any, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    yield keys, value
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(part, (*keys, key))


@functools.lru_cache(maxsize=256)
def parse(content: str | bytes, syntax: str) -> Document:
    """`syntax` is json, toml, ini, or a dialect of YAML, whose data is a list of the file's documents."""
    try:
        text = content if isinstance(content, str) else content.decode(json.detect_encoding(content))
        if syntax not in _PARSERS:
            from .yaml_documents import parse_yaml  # brings in PyYAML

            return parse_yaml(text, syntax)
        if text.startswith("\ufeff"):
            raise Unreadable("it starts with a byte order mark, which its parser refuses", 1)
        return Document(text, _PARSERS[syntax](text))
    except json.JSONDecodeError as error:
        raise Unreadable(f"it is not valid JSON: {error.msg}", error.lineno) from None
    except UnicodeDecodeError as error:
        raise Unreadable(f"it is not {error.encoding} text") from None
    except ValueError as error:
        raise Unreadable(f"it is not valid {syntax.upper()}: {error}") from None
    except RecursionError:
        raise Unreadable(f"it nests more than {DEEPEST} deep") from None


def _parse_ini(text: str) -> dict[str, dict[str, str]]:
    """Each section's own options, as they are written. The section of defaults is one like any other."""
    import configparser

    parser = configparser.RawConfigParser(default_section="")
    parser.optionxform = str  # type: ignore[assignment, method-assign]
    try:
        parser.read_string(text)
    except configparser.Error as error:
        line = (
            error.errors[0][0] if type(error) is configparser.ParsingError else getattr(error, "lineno", None)
        )
        raise Unreadable(f"it is not valid INI: {type(error).__name__}", line) from None
    return {section: dict(parser.items(section)) for section in parser.sections()}


_PARSERS: dict[str, Any] = {"json": json.loads, "toml": tomllib.loads, "ini": _parse_ini}
