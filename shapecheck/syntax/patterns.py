"""Lowering the patterns of a `match` statement."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .context import Context
from .expressions import expression
from .parser import cst
from .stored import Node


def pattern(node: Any, at: Context) -> Node:
    start = at.offset
    # A value's parentheses belong to its expression.
    parentheses = () if type(node) in (cst.MatchValue, cst.MatchSingleton) else node.lpar or ()
    for _ in parentheses:
        at.take("(")
    kind, *fields = LOWERERS[type(node)](node, at)
    for _ in parentheses:
        at.take(")")
    return kind, at.since(start), *fields


def _capture(name: cst.Name | None, at: Context) -> str | None:
    return at.bind_word(name) if name and name.value != "_" else None


def _as(node: cst.MatchAs, at: Context) -> Node:
    return "p_as", node.pattern and pattern(node.pattern, at), _capture(node.name, at)


def _sequence(node: cst.MatchList | cst.MatchTuple, at: Context) -> Node:
    bracketed = getattr(node, "lbracket", None)
    if bracketed:
        at.take("[")
    items = tuple(
        pattern(item if isinstance(item, cst.MatchStar) else item.value, at) for item in node.patterns
    )
    if bracketed:
        at.take("]")
    return "p_sequence", items


def _mapping(node: cst.MatchMapping, at: Context) -> Node:
    at.take("{")
    items = tuple((expression(item.key, at), pattern(item.pattern, at)) for item in node.elements)
    rest = _capture(node.rest, at)
    at.take("}")
    return "p_mapping", items, rest


def _class(node: cst.MatchClass, at: Context) -> Node:
    cls = expression(node.cls, at)
    at.take("(")
    positional = tuple(pattern(item.value, at) for item in node.patterns)
    named = tuple((at.word(item.key), pattern(item.pattern, at)) for item in node.kwds)
    at.take(")")
    return "p_class", cls, positional, named


LOWERERS: dict[type, Callable[[Any, Context], Node]] = {
    cst.MatchValue: lambda node, at: ("p_value", expression(node.value, at)),
    cst.MatchSingleton: lambda node, at: ("p_is", expression(node.value, at)[2]),
    cst.MatchAs: _as,
    cst.MatchOr: lambda node, at: ("p_or", tuple(pattern(item.pattern, at) for item in node.patterns)),
    cst.MatchStar: lambda node, at: ("p_star", _capture(node.name, at)),
    cst.MatchList: _sequence,
    cst.MatchTuple: _sequence,
    cst.MatchMapping: _mapping,
    cst.MatchClass: _class,
}
