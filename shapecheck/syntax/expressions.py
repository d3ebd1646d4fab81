"""Lowering expressions. Each function visits its children in source order, as the cursor requires."""

from __future__ import annotations

import ast
import marshal
import warnings
from collections.abc import Callable, Sequence
from typing import Any

from . import ir
from .context import Context, Names, last_name
from .ir import MUTATORS
from .parser import cst
from .stored import Block, Node

CONSTANTS = {"True": True, "False": False, "None": None}
OPERATORS: dict[type, str] = {
    cst.Add: "+",
    cst.Subtract: "-",
    cst.Multiply: "*",
    cst.Divide: "/",
    cst.FloorDivide: "//",
    cst.Modulo: "%",
    cst.Power: "**",
    cst.MatrixMultiply: "@",
    cst.LeftShift: "<<",
    cst.RightShift: ">>",
    cst.BitOr: "|",
    cst.BitAnd: "&",
    cst.BitXor: "^",
    cst.Plus: "+",
    cst.Minus: "-",
    cst.BitInvert: "~",
    cst.Equal: "==",
    cst.NotEqual: "!=",
    cst.LessThan: "<",
    cst.LessThanEqual: "<=",
    cst.GreaterThan: ">",
    cst.GreaterThanEqual: ">=",
    cst.Is: "is",
    cst.IsNot: "is not",
    cst.In: "in",
    cst.NotIn: "not in",
}


def expression(node: Any, at: Context) -> Node:
    return located(node, at)[1] if node.lpar else LOWERERS[type(node)](node, at)


def optional(node: Any, at: Context) -> Node | None:
    return None if node is None else expression(node, at)


def located(node: Any, at: Context) -> tuple[int, Node]:
    """The lowered node, and where it starts with its parentheses. Its own span leaves them out."""
    if not node.lpar:
        lowered = LOWERERS[type(node)](node, at)
        return lowered[1] >> 32, lowered
    starts = [at.take("(") for _ in node.lpar]
    lowered = LOWERERS[type(node)](node, at)
    for _ in node.rpar:
        at.take(")")
    if type(node) is cst.Tuple:
        lowered = ("tuple", at.since(starts[0]), lowered[2])
    return starts[0], lowered


def function(
    node: cst.FunctionDef | cst.Lambda, name: str, span: ir.Span, at: Context, body: Callable[[], Block]
) -> tuple[Any, ...]:
    """The fields of a `FunctionCode`. The cursor stands before the parameters."""
    is_def = isinstance(node, cst.FunctionDef)
    if is_def:
        at.take("(")
    parameters = _parameters(node.params, at)
    if is_def:
        at.take(")")
    annotation = getattr(node, "returns", None)
    returns = optional(annotation and annotation.annotation, at)
    outer, names = at.names, Names(at.names.function or name)
    names.bound.update(dict.fromkeys(parameter[0] for parameter in parameters))
    at.names = names
    block = body()
    at.names = outer
    local_names = tuple(
        word for word in names.bound if word not in names.globals and word not in names.nonlocals
    )
    at.unstable_globals.update({word: None for word in names.globals if word in names.bound})
    at.unstable_globals.update({word: None for word in names.changed if word not in names.bound})
    names.modules.update({at.origins[word]: None for word in names.read if word in at.origins})
    outer.modules.update(names.modules)
    at.memos.update(
        {word: None for word, count in names.stored_into.items() if names.subscripted[word] > count}
    )
    documented = block and block[0][0] == "text"
    return (
        name,
        span,
        parameters,
        returns,
        block[0][1] if documented else None,
        marshal.dumps(block[1:] if documented else block),
        local_names,
        tuple(names.globals),
        tuple(names.nonlocals),
        names.yields,
        getattr(node, "asynchronous", None) is not None,
        tuple(names.modules),
    )


def arguments(args: Sequence[cst.Arg], at: Context) -> tuple[Block, tuple[tuple[str | None, Node], ...]]:
    positional: list[Node] = []
    named: list[tuple[str | None, Node]] = []
    for arg in args:
        if arg.keyword or arg.star == "**":
            named.append((at.word(arg.keyword) if arg.keyword else None, expression(arg.value, at)))
        else:
            value = expression(arg.value, at)
            positional.append(("star", value[1], value) if arg.star else value)
    return tuple(positional), tuple(named)


def _parameters(params: cst.Parameters, at: Context) -> tuple[tuple[Any, ...], ...]:
    groups = (
        params.posonly_params,
        params.params,
        [params.star_arg] if isinstance(params.star_arg, cst.Param) else [],
        params.kwonly_params,
        [params.star_kwarg] if params.star_kwarg else [],
    )
    lowered = []
    for kind, group in enumerate(groups):
        for param in group:
            name = at.word(param.name)
            span = at.since(at.offset - len(param.name.value))
            annotation = optional(param.annotation and param.annotation.annotation, at)
            lowered.append((name, kind, optional(param.default, at), annotation, span))
    return tuple(lowered)


def _name(node: cst.Name, at: Context) -> Node:
    word = at.word(node)
    span = (at.offset - len(node.value)) << 32 | at.offset
    if word in CONSTANTS:
        return "const", span, CONSTANTS[word]
    at.names.read[word] = None
    return "name", span, word


def _number(node: cst.Integer | cst.Float | cst.Imaginary, at: Context) -> Node:
    text = node.value
    value = (
        int(text, 0)
        if type(node) is cst.Integer
        else float(text)
        if type(node) is cst.Float
        else complex(text)
    )
    return "const", at.since(at.take(text)), value


def _literal(text: str) -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # an invalid escape is the checked code's affair
        return ast.literal_eval(text)


def _string(node: cst.SimpleString, at: Context) -> Node:
    text = node.value
    if text[0] in "'\"" and "\\" not in text:
        value = text[3:-3] if text[:3] in ("'''", '"""') else text[1:-1]
    else:
        value = _literal(text)
    return "const", at.since(at.take(text)), value


def _concatenated(node: Any, at: Context) -> Node:
    parts = []
    while type(node) is cst.ConcatenatedString:
        parts.append(expression(node.left, at))
        node = node.right
    parts.append(expression(node, at))
    span = at.since(parts[0][1] >> 32)
    if all(part[0] == "const" for part in parts):
        return "const", span, parts[0][2][:0].join(part[2] for part in parts)
    return "fstring", span, tuple(parts)


def _interpolated(node: cst.FormattedString | cst.TemplatedString, at: Context) -> Node:
    start = at.take(node.start)
    parts = _string_parts(node.parts, "r" in node.start.lower(), at)
    at.take(node.end)
    return (
        ("fstring", at.since(start), parts)
        if type(node) is cst.FormattedString
        else ("opaque", at.since(start))
    )


def _string_parts(parts: Sequence[Any], raw: bool, at: Context) -> Block:
    lowered: list[Node] = []
    for part in parts:
        if hasattr(part, "expression"):
            start = at.take("{")
            value = expression(part.expression, at)
            spec = None
            if part.format_spec is not None:
                at.take(":")
                spec = ("fstring", value[1], _string_parts(part.format_spec, raw, at))
            at.take("}")
            if part.equal:
                lowered.append(("opaque", value[1]))
            lowered.append(("format", at.since(start), value, part.conversion, spec))
        else:
            span = at.since(at.take(part.value))
            text = part.value.replace("{{", "{").replace("}}", "}")
            if "\\" in text and not raw:
                text = text.replace("\\n", "\n").replace("\\t", "\t")
            lowered.append(("opaque", span) if "\\" in text and not raw else ("const", span, text))
    return tuple(lowered)


def _attribute(node: cst.Attribute, at: Context) -> Node:
    start, value = located(node.value, at)
    name = at.word(node.attr)
    return "attr", at.since(start), value, name


def _subscript(node: cst.Subscript, at: Context) -> Node:
    start, value = located(node.value, at)
    at.names.subscripted[last_name(value)] += 1
    opening = at.take("[")
    keys = tuple(_key(element.slice, at) for element in node.slice)
    at.take("]")
    single = len(keys) == 1 and keys[0][0] != "star" and not node.slice[0].comma
    return "index", at.since(start), value, keys[0] if single else ("tuple", at.since(opening), keys)


def _key(node: Any, at: Context) -> Node:
    if type(node) is cst.Index:
        value = expression(node.value, at)
        return ("star", value[1], value) if node.star else value
    start = at.offset
    bounds = [optional(bound, at) for bound in (node.lower, node.upper, node.step)]
    return "slice", at.since(start), *bounds


def _call(node: cst.Call, at: Context) -> Node:
    start, callee = located(node.func, at)
    at.take("(")
    positional, named = arguments(node.args, at)
    at.take(")")
    if callee[0] == "attr" and callee[3] in MUTATORS:
        at.change(callee)
        at.change_contents(callee[2])
    if callee[0] == "attr" and callee[3] == "get":
        at.names.subscripted[last_name(callee[2])] += 1
    return "call", at.since(start), callee, positional, named


def _binary(node: cst.BinaryOperation, at: Context) -> Node:
    start, left = located(node.left, at)
    right = expression(node.right, at)
    return "binary", at.since(start), OPERATORS[type(node.operator)], left, right


def _boolean(node: cst.BooleanOperation, at: Context) -> Node:
    start, left = located(node.left, at)
    right = expression(node.right, at)
    return "and" if type(node.operator) is cst.And else "or", at.since(start), left, right


def _unary(node: cst.UnaryOperation, at: Context) -> Node:
    operator = OPERATORS.get(type(node.operator), "not")
    start = at.take(operator)
    operand = expression(node.expression, at)
    if operator == "not":
        return "not", at.since(start), operand
    if operator == "-" and operand[0] == "const" and type(operand[2]) in (int, float):
        return "const", at.since(start), -operand[2]
    return "unary", at.since(start), operator, operand


def _comparison(node: cst.Comparison, at: Context) -> Node:
    start, left = located(node.left, at)
    rest = tuple(
        (OPERATORS[type(link.operator)], expression(link.comparator, at)) for link in node.comparisons
    )
    return "compare", at.since(start), left, rest


def _conditional(node: cst.IfExp, at: Context) -> Node:
    start, then = located(node.body, at)
    test, otherwise = expression(node.test, at), expression(node.orelse, at)
    return "ifexp", at.since(start), test, then, otherwise


def _element(node: Any, at: Context) -> tuple[int, Node]:
    return located(node.value if type(node) is cst.Element else node, at)


def _starred(node: cst.StarredElement, at: Context) -> Node:
    start = at.take("*")
    value = expression(node.value, at)
    return "star", at.since(start), value


def _tuple(node: cst.Tuple, at: Context) -> Node:
    items = [_element(element, at) for element in node.elements]
    return "tuple", at.since(items[0][0] if items else at.offset), tuple(item for _, item in items)


def _display(kind: str, brackets: str) -> Callable[[Any, Context], Node]:
    def lower(node: cst.List | cst.Set, at: Context) -> Node:
        start = at.take(brackets[0])
        items = tuple(_element(element, at)[1] for element in node.elements)
        at.take(brackets[1])
        return kind, at.since(start), items

    return lower


def _dict(node: cst.Dict, at: Context) -> Node:
    start = at.take("{")
    items = tuple(
        (optional(getattr(item, "key", None), at), expression(item.value, at)) for item in node.elements
    )
    at.take("}")
    return "dict", at.since(start), items


def _comprehension(kind: str, brackets: str = "") -> Callable[[Any, Context], Node]:
    def lower(node: Any, at: Context) -> Node:
        start = at.take(brackets[0]) if brackets else None
        if kind != "dict":
            element = expression(node.elt, at)
        elif hasattr(node, "key"):
            pair = expression(node.key, at), expression(node.value, at)
            element = ("tuple", pair[0][1], pair)
        else:
            element = ("opaque", expression(node.value, at)[1])
        clauses, clause = [], node.for_in
        while clause:
            target, iterable = expression(clause.target, at), expression(clause.iter, at)
            clauses.append((target, iterable, tuple(expression(test.test, at) for test in clause.ifs)))
            clause = clause.inner_for_in
        if brackets:
            at.take(brackets[1])
        return "comp", at.since(element[1] >> 32 if start is None else start), kind, element, tuple(clauses)

    return lower


def _lambda(node: cst.Lambda, at: Context) -> Node:
    start = at.take_word("lambda")

    def body() -> Block:
        value = expression(node.body, at)
        return (("return", value[1], value),)

    code = function(node, "<lambda>", at.since(start), at, body)
    return "lambda", at.since(start), code


def _walrus(node: cst.NamedExpr, at: Context) -> Node:
    target = at.bind(expression(node.target, at))
    value = expression(node.value, at)
    return "walrus", at.since(target[1] >> 32), target[2], value


def _yield(node: cst.Yield, at: Context) -> Node:
    start = at.take_word("yield")
    at.names.yields = True
    delegates = isinstance(node.value, cst.From)
    value = optional(node.value.item if isinstance(node.value, cst.From) else node.value, at)
    return "yieldfrom" if delegates else "yield", at.since(start), value


def _await(node: cst.Await, at: Context) -> Node:
    start = at.take_word("await")
    value = expression(node.expression, at)
    return "await", at.since(start), value


def _ellipsis(node: cst.Ellipsis, at: Context) -> Node:
    return "const", at.since(at.take("...")), ...


LOWERERS: dict[type, Callable[[Any, Context], Node]] = {
    cst.Name: _name,
    cst.Integer: _number,
    cst.Float: _number,
    cst.Imaginary: _number,
    cst.Ellipsis: _ellipsis,
    cst.SimpleString: _string,
    cst.ConcatenatedString: _concatenated,
    cst.FormattedString: _interpolated,
    cst.TemplatedString: _interpolated,
    cst.Attribute: _attribute,
    cst.Subscript: _subscript,
    cst.Call: _call,
    cst.BinaryOperation: _binary,
    cst.BooleanOperation: _boolean,
    cst.UnaryOperation: _unary,
    cst.Comparison: _comparison,
    cst.IfExp: _conditional,
    cst.StarredElement: _starred,
    cst.Tuple: _tuple,
    cst.List: _display("list", "[]"),
    cst.Set: _display("set", "{}"),
    cst.Dict: _dict,
    cst.ListComp: _comprehension("list", "[]"),
    cst.SetComp: _comprehension("set", "{}"),
    cst.DictComp: _comprehension("dict", "{}"),
    cst.StarredDictComp: _comprehension("dict", "{}"),
    cst.GeneratorExp: _comprehension("generator"),
    cst.Lambda: _lambda,
    cst.NamedExpr: _walrus,
    cst.Yield: _yield,
    cst.Await: _await,
}
