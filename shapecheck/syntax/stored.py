"""The IR as lowering makes it and the cache keeps it: nested tuples, which `marshal` can store.

A node is `(kind, span, *fields)`, with the fields of its class in `ir`. A function is a tuple of the fields
of `ir.FunctionCode`, whose body is marshalled by itself.
"""

from __future__ import annotations

import functools
import marshal
from typing import Any, NamedTuple, TypeAlias

from . import ir

Node: TypeAlias = tuple[Any, ...]
Block: TypeAlias = tuple[Node, ...]


class Lowered(NamedTuple):
    """A module. All of it is made of tuples, strings and numbers."""

    body: Block
    # For each top-level statement: the names it binds, those it may change in place, and those it reads.
    effects: tuple[tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]], ...]
    comments: tuple[tuple[int, str], ...]  # offset and text
    imports: tuple[str, ...]  # modules imported anywhere in the file; relative ones keep their dots
    unstable_globals: tuple[str, ...]  # names that some function rebinds or changes in place
    # Attributes assigned anywhere, each with the name of the function that does it ("" at the top level).
    # A name that ends in `[]` had only an item assigned.
    attribute_writes: tuple[tuple[str, str], ...]
    memos: tuple[str, ...]  # names and attributes whose items one function both stores and reads


def decode(part: Any) -> Any:
    """A node, or tuples of nodes to any depth."""
    if len(part) < 2 or type(kind := part[0]) is not str or type(part[1]) is not int:
        return tuple([decode(item) if type(item) is tuple else item for item in part])
    if kind == "name":
        return ir.Name(part[1], part[2])
    if kind == "const":
        return ir.Const(part[1], part[2])
    if kind == "attr":
        return ir.Attr(part[1], decode(part[2]), part[3])
    if kind == "def":
        return ir.Def(part[1], _function(*part[2]), decode(part[3]))
    if kind == "lambda":
        return ir.Lambda(part[1], _function(*part[2]))
    return _CLASSES[kind](*[decode(item) if type(item) is tuple else item for item in part[1:]])


def _function(
    name: str,
    span: ir.Span,
    parameters: Block,
    returns: Node | None,
    text: ir.Span | None,
    body: bytes,
    *rest: Any,
) -> ir.FunctionCode:
    decoded = tuple(
        ir.Parameter(word, kind, default and decode(default), annotation and decode(annotation), at)
        for word, kind, default, annotation, at in parameters
    )
    result = decode(returns) if returns else None
    return ir.FunctionCode(name, span, decoded, result, text, functools.partial(_body, body), *rest)


def _body(marshalled: bytes) -> ir.Block:
    block: ir.Block = decode(marshal.loads(marshalled))
    return block


_CLASSES: dict[str, type[ir.Node]] = {
    "index": ir.Index,
    "slice": ir.Slice,
    "call": ir.Call,
    "binary": ir.Binary,
    "unary": ir.Unary,
    "and": ir.And,
    "or": ir.Or,
    "not": ir.Not,
    "compare": ir.Compare,
    "ifexp": ir.IfExp,
    "tuple": ir.Tuple,
    "list": ir.List,
    "set": ir.Set,
    "dict": ir.Dict,
    "star": ir.Star,
    "walrus": ir.Walrus,
    "await": ir.Await,
    "yield": ir.Yield,
    "yieldfrom": ir.YieldFrom,
    "fstring": ir.FString,
    "format": ir.Format,
    "comp": ir.Comp,
    "opaque": ir.Opaque,
    "expr": ir.Expr,
    "assign": ir.Assign,
    "augassign": ir.AugAssign,
    "annassign": ir.AnnAssign,
    "return": ir.Return,
    "raise": ir.Raise,
    "assert": ir.Assert,
    "del": ir.Del,
    "pass": ir.Pass,
    "break": ir.Break,
    "continue": ir.Continue,
    "text": ir.Text,
    "if": ir.If,
    "while": ir.While,
    "for": ir.For,
    "with": ir.With,
    "try": ir.Try,
    "match": ir.Match,
    "import": ir.Import,
    "from": ir.From,
    "class": ir.ClassDef,
    "p_value": ir.MatchValue,
    "p_is": ir.MatchSingleton,
    "p_as": ir.MatchAs,
    "p_or": ir.MatchOr,
    "p_sequence": ir.MatchSequence,
    "p_star": ir.MatchStar,
    "p_mapping": ir.MatchMapping,
    "p_class": ir.MatchClass,
}
