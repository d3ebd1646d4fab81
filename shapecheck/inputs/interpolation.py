"""The grammar of OmegaConf's `${...}`, and of the values in Hydra's overrides, which is nearly the same.

A parsed text is a tree of tuples: `("value", constant)`, `("join", parts)`, `("list", items)`,
`("dict", pairs)`, `("select", key)` and `("call", resolver, arguments)`. Bad text raises `ValueError`.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Callable
from typing import Any, TypeAlias

Tree: TypeAlias = tuple[Any, ...]

_WORDS = {"null": None, "true": True, "false": False}
_DIGITS = r"(0|[1-9](_?[0-9])*)"
_INT = re.compile(rf"[-+]?{_DIGITS}")
_FLOAT = re.compile(rf"(?i)[-+]?(({_DIGITS}?\.[0-9_]+|{_DIGITS}\.?)(e[-+]?[0-9]+)?|inf|nan)")
_ESCAPED_START = re.compile(r"(\\+)(\$\{)")


@functools.lru_cache(maxsize=1024)
def parse_template(text: str) -> Tree:
    """A string in a config. One that is a single interpolation keeps the type of what it refers to."""
    parts = _Parser(text).parts("")
    return parts[0] if len(parts) == 1 else ("join", parts)


def parse_override_value(text: str) -> Any:
    """As plain data, in which interpolations stay as they are written. Of a sweep, the first value."""
    parser = _Parser(text, keeps_interpolations=True)
    tree = parser.element()
    if parser.peek() not in ("", ",") or re.match(r"\s*\w+\(", text):
        raise ValueError(text)
    return _as_data(tree)


def _as_data(tree: Tree) -> Any:
    kind, content = tree
    if kind == "dict":
        return {_as_data(key): _as_data(value) for key, value in content}
    if kind == "value":
        return content
    return list(map(_as_data, content)) if kind == "list" else "".join(map(_as_data, content))


def _constant(word: str) -> Any:
    if word.lower() in _WORDS:
        return _WORDS[word.lower()]
    return int(word) if _INT.fullmatch(word) else float(word) if _FLOAT.fullmatch(word) else word


class _Parser:
    def __init__(self, text: str, *, keeps_interpolations: bool = False) -> None:
        self.text, self.at, self.keeps_interpolations = text, 0, keeps_interpolations

    def peek(self) -> str:
        """The next character that is no space."""
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1
        return self.text[self.at : self.at + 1]

    def take(self, expected: str) -> bool:
        is_there = self.peek() == expected
        self.at += is_there
        return is_there

    def expect(self, expected: str) -> None:
        if not self.take(expected):
            raise ValueError(self.text)

    def parts(self, stops: str) -> tuple[Tree, ...]:
        """Text and interpolations, up to one of these characters."""
        parts: list[Tree] = []
        literal = ""
        while self.at < len(self.text) and (character := self.text[self.at]) not in stops:
            following = self.text[self.at + 1 : self.at + 2]
            if escaped := _ESCAPED_START.match(self.text, self.at):
                pairs, is_escaped = divmod(len(escaped[1]), 2)
                literal += escaped[0] if self.keeps_interpolations else "\\" * pairs + "${" * is_escaped
                self.at = escaped.end() if is_escaped or self.keeps_interpolations else escaped.end(1)
            elif character + following == "${":
                parts += [("value", literal), self.interpolation()]
                literal = ""
            else:
                is_escape = character == "\\" and following != "" and following in stops
                literal += following if is_escape else character
                self.at += 1 + is_escape
        return tuple(part for part in (*parts, ("value", literal)) if part != ("value", ""))

    def interpolation(self) -> Tree:
        start, self.at = self.at, self.at + len("${")
        name = ("join", _trimmed(self.parts(":}")))
        if self.take(":"):
            tree: Tree = ("call", name, self.several(self.element, "}"))
        else:
            self.expect("}")
            tree = ("select", name)
        return ("value", self.text[start : self.at]) if self.keeps_interpolations else tree

    def several(self, read: Callable[[], Tree], closer: str) -> tuple[Tree, ...]:
        items = [] if self.peek() == closer else [read()]
        while self.take(","):
            items.append(read())
        self.expect(closer)
        return tuple(items)

    def pair(self) -> Tree:
        key = self.bare(":,]}")
        self.expect(":")
        return key, self.element()

    def element(self) -> Tree:
        if self.take("["):
            return "list", self.several(self.element, "]")
        if self.take("{"):
            return "dict", self.several(self.pair, "}")
        for quote in "'\"":
            if self.take(quote):
                parts = self.parts(quote)
                self.expect(quote)
                return "join", parts
        return self.bare(",]}")

    def bare(self, stops: str) -> Tree:
        match _trimmed(self.parts(stops)):
            case (("value", word),):
                return "value", _constant(word)
            case (only,):
                return only
            case parts:
                return "join", parts


def _trimmed(parts: tuple[Tree, ...]) -> tuple[Tree, ...]:
    """Without the spaces at either end."""
    kept = list(parts)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if kept and kept[end][0] == "value":
            kept[end] = "value", strip(kept[end][1])
    return tuple(part for part in kept if part != ("value", ""))
