"""`re`, computed for real. A search that could take too long is never run."""

from __future__ import annotations

import importlib
import math
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import MAX_LENGTH, Foreign, Iterator, Value
from ..arguments import as_int, as_str
from ..binding import Table, native
from .concrete import add_computed, computed, from_python, vague

regex = Table(None, "re")

_MAX_STEPS = 10**8  # by a count that is far above the truth for all but hostile patterns
_parser: Any = importlib.import_module("re._parser")

add_computed(regex, re, "escape", str)
for _flag in ("A ASCII", "I IGNORECASE", "M MULTILINE", "S DOTALL", "U UNICODE", "X VERBOSE", "NOFLAG"):
    regex.constant(_flag, int(getattr(re, _flag.split()[0])))


@dataclass(frozen=True)
class Match(Foreign):
    match: re.Match[str]

    def attribute(self, name: str) -> Value:
        if name in ("group", "groups", "groupdict", "start", "end", "span"):
            return computed(f"re.Match.{name}", getattr(self.match, name))
        if name in ("string", "pos", "endpos", "lastindex", "lastgroup"):
            return getattr(self.match, name)
        return super().attribute(name)

    def subscript(self, key: Value) -> Value:
        return api.call(self.attribute("group"), (key,), {})


@dataclass(frozen=True)
class Pattern(Foreign):
    compiled: re.Pattern[str]

    def attribute(self, name: str) -> Value:
        if name in ("pattern", "flags", "groups"):
            return getattr(self.compiled, name)
        if name not in _METHODS:
            return super().attribute(name)
        return native(f"re.{name}", lambda *args, **kwargs: _run(name, self, args, kwargs))

    def safe_text(self, string: Value) -> str:
        """The string, once it is certain that searching it ends soon."""
        text = as_str(string)
        with warnings.catch_warnings(action="ignore"):
            tree = _parser.parse(self.compiled.pattern, self.compiled.flags)
        if _ways(tree, len(text)) * (len(text) + len(self.compiled.pattern)) > _MAX_STEPS:
            raise Undecided("a regular expression that may take too long")
        return text


def _ways(tree: Any, length: int) -> int:
    """At most how many ways of matching from one position are tried; capped just above the limit."""
    return min(math.prod(_ways_of_node(op.name, node, length) for op, node in tree), _MAX_STEPS + 1)


def _ways_of_node(kind: str, node: Any, length: int) -> int:
    if kind.endswith("_REPEAT"):
        least, most, body = node
        turns = min(most, max(least, length))
        if least > MAX_LENGTH or (least > 1 and body.getwidth()[0] == 0):
            return _MAX_STEPS + 1
        return int((turns - least + 1) * _ways(body, length) ** min(turns, 32))
    if kind == "BRANCH":
        return sum(_ways(branch, length) for branch in node[1])
    if kind == "GROUPREF_EXISTS":
        return sum(_ways(branch or (), length) for branch in node[1:])
    if kind in ("SUBPATTERN", "ASSERT", "ASSERT_NOT"):
        return _ways(node[-1], length)
    return _ways(node, length) if kind == "ATOMIC_GROUP" else 1


@regex.function("compile")
def compile_pattern(pattern: Value, flags: int = 0) -> Pattern:
    if isinstance(pattern, Pattern):
        return pattern
    try:
        with warnings.catch_warnings(action="ignore"):
            return Pattern(re.compile(as_str(pattern), flags & ~re.DEBUG.value))
    except (re.error, ValueError, OverflowError, RecursionError):
        raise Undecided("a regular expression that does not compile") from None


def _finder(name: str) -> Callable[..., Value]:
    def find(pattern: Value, string: Value, *span: Value) -> Value:
        found = getattr(pattern.compiled, name)(pattern.safe_text(string), *map(as_int, span))
        if name == "finditer":
            matches = tuple(map(Match, found))
            return Iterator(lambda: api.stream(matches))
        return Match(found) if isinstance(found, re.Match) else from_python(found)

    return find


def _split(pattern: Value, string: Value, maxsplit: Value = 0) -> Value:
    return from_python(pattern.compiled.split(pattern.safe_text(string), as_int(maxsplit)))


def _subn(pattern: Value, repl: Value, string: Value, count: Value = 0) -> Value:
    template, written = api.plain(repl), 0

    def replacement(match: re.Match[str]) -> str:
        nonlocal written
        known = isinstance(template, str)
        text = match.expand(template) if known else as_str(api.call(repl, (Match(match),), {}))
        if (written := written + len(text)) > MAX_LENGTH:
            raise Undecided("a value too large to keep")
        return text

    try:
        return from_python(pattern.compiled.subn(replacement, pattern.safe_text(string), as_int(count)))
    except (re.error, IndexError):
        raise Undecided("a replacement that is not valid") from None


def _sub(pattern: Value, repl: Value, string: Value, count: Value = 0) -> Value:
    return _subn(pattern, repl, string, count)[0]


# Each method, and how many arguments of the module's function lie between the pattern and the flags.
_METHODS: dict[str, tuple[Callable[..., Value], int]] = {
    **{name: (_finder(name), 1) for name in ("match", "search", "fullmatch", "findall", "finditer")},
    "split": (_split, 2),
    "sub": (_sub, 3),
    "subn": (_subn, 3),
}


def _run(name: str, pattern: Pattern, args: tuple[Value, ...], kwargs: dict[str, Value]) -> Value:
    try:
        return native(name, _METHODS[name][0]).function(pattern, *args, **kwargs)
    except Undecided as reason:
        api.release_callbacks(args)
        return vague(str(reason), str if name == "sub" else None, args)


def _add_function(name: str, arity: int) -> None:
    @regex.function(name)
    def function(pattern: Value, *args: Value, flags: int = 0, **kwargs: Value) -> Value:
        compiled = compile_pattern(pattern, as_int(args[arity]) if len(args) > arity else flags)
        return _run(name, compiled, args[:arity], kwargs)


for _name, (_, _arity) in _METHODS.items():
    _add_function(_name, _arity)
