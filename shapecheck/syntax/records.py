"""Plain records that stand in for libcst's node classes.

Making one runs no Python code, so no other thread gets a turn during a parse.
"""

from __future__ import annotations

import ast
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

_NODES = """
    Add AddAssign And AnnAssign Annotation Arg AsName Assert Assign AssignTarget Asynchronous Attribute
    AugAssign Await BinaryOperation BitAnd BitAndAssign BitInvert BitOr BitOrAssign BitXor BitXorAssign
    BooleanOperation Break Call ClassDef CompFor CompIf Comparison ComparisonTarget ConcatenatedString
    Continue Decorator Del Dict DictComp DictElement Divide DivideAssign Element Ellipsis Else Equal
    ExceptHandler ExceptStarHandler Expr Finally Float FloorDivide FloorDivideAssign For FormattedString
    FormattedStringExpression FormattedStringText From FunctionDef GeneratorExp Global GreaterThan
    GreaterThanEqual If IfExp Imaginary Import ImportAlias ImportFrom ImportStar In IndentedBlock Index
    Integer Is IsNot Lambda LazyImport LazyImportFrom LeftShift LeftShiftAssign LessThan LessThanEqual List
    ListComp Match MatchAs MatchCase MatchClass MatchKeywordElement MatchList MatchMapping MatchMappingElement
    MatchOr MatchOrElement MatchSequenceElement MatchSingleton MatchStar MatchTuple MatchValue MatrixMultiply
    MatrixMultiplyAssign Minus Module Modulo ModuloAssign Multiply MultiplyAssign Name NamedExpr NameItem
    Nonlocal Not NotEqual NotIn Or Param Parameters ParamSlash ParamSpec ParamStar Pass Plus Power PowerAssign
    Raise Return RightShift RightShiftAssign Set SetComp SimpleStatementLine SimpleStatementSuite SimpleString
    Slice StarredDictComp StarredDictElement StarredElement Subscript SubscriptElement Subtract SubtractAssign
    TemplatedString TemplatedStringExpression TemplatedStringText Try TryStar Tuple TypeAlias TypeParam
    TypeParameters TypeVar TypeVarTuple UnaryOperation While With WithItem Yield
"""
# Two nodes in three are layout. Lowering asks whether a mark is there, and nothing of the rest.
_MARKS = "Comma LeftParen RightParen ParserSyntaxError"
_LAYOUT = """
    AssignEqual Colon Comment Dot EmptyLine LeftCurlyBrace LeftSquareBracket Newline ParenthesizedWhitespace
    RightCurlyBrace RightSquareBracket Semicolon SimpleWhitespace TrailingWhitespace
"""
# The parser leaves out a field that is absent.
_OPTIONAL_FIELDS = """
    annotation asname asynchronous cause comma conversion default equal exc finalbody format_spec guard
    inner_for_in keyword lower lpar module msg name orelse pattern rest returns star star_arg star_kwarg step
    type type_parameters upper value
"""
# The commonest nodes have slots, which spares each a dict of names that the parser makes anew every time.
_SLOTS = {
    "Annotation": "annotation whitespace_after_indicator whitespace_before_indicator",
    "Arg": "comma equal star value whitespace_after_arg whitespace_after_star",
    "Assign": "targets value",
    "AssignTarget": "target whitespace_after_equal whitespace_before_equal",
    "Attribute": "attr dot lpar rpar value",
    "BinaryOperation": "left lpar operator right rpar",
    "Call": "args func lpar rpar whitespace_after_func whitespace_before_args",
    "Comparison": "comparisons left lpar rpar",
    "ComparisonTarget": "comparator operator",
    "DictElement": "comma key value whitespace_after_colon whitespace_before_colon",
    "Element": "comma value",
    "Expr": "semicolon value",
    "Float": "lpar rpar value",
    "IndentedBlock": "body footer header indent",
    "Integer": "lpar rpar value",
    "Name": "lpar rpar value",
    "Param": "comma equal name star whitespace_after_param whitespace_after_star",
    "SimpleStatementLine": "body leading_lines trailing_whitespace",
    "SimpleString": "lpar rpar value",
    "Subscript": "lbracket lpar rbracket rpar slice value whitespace_after_value",
    "SubscriptElement": "slice",
    "Tuple": "elements lpar rpar",
}
do_nothing = ().__init__  # type: ignore[misc]  # native code that takes any arguments


def _record(name: str) -> type:
    if name not in _SLOTS:
        return type(name, (_Record,), {"__slots__": ()})
    # `ast.AST` is the one native class that sets its keywords as attributes. It wants to be told their names.
    slots = _SLOTS[name].split()
    known = (*slots, "keyword", "annotation", "default", "comma", "semicolon")  # these may be absent
    return type(name, (_Slotted,), {"__slots__": slots, "_attributes": known})


_DEFAULTS = {"__slots__": (), **dict.fromkeys(_OPTIONAL_FIELDS.split())}
_Record, _Slotted = type("Record", (SimpleNamespace,), _DEFAULTS), type("Slotted", (ast.AST,), _DEFAULTS)

CLASSES: dict[str, Any] = {
    **{name: _record(name) for name in _NODES.split()},
    **{name: name.format for name in _MARKS.split()},
    **dict.fromkeys(_LAYOUT.split(), do_nothing),
}


class _Attributes(dict[str, Any]):
    def __missing__(self, name: str) -> NoReturn:
        raise AttributeError(name)


# The parser looks a class up for each node, and a module's own lookup would search its type first.
STAND_IN = type("StandIn", (ModuleType,), {"__getattribute__": _Attributes(CLASSES).__getitem__})("libcst")
