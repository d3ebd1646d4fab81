"""Lowering statements. A compound statement's span covers its first line's keyword and test only."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .context import Context, Names
from .expressions import OPERATORS, arguments, expression, function, located, optional
from .parser import cst
from .patterns import pattern
from .stored import Block, Node

IN_PLACE = {getattr(cst, f"{kind.__name__}Assign", None): text for kind, text in OPERATORS.items()}


def flattened(lines: Sequence[Any]) -> Iterator[Any]:
    for line in lines:
        if type(line) is cst.SimpleStatementLine:
            yield from line.body
        else:
            yield line


def statement(node: Any, at: Context) -> Node:
    return LOWERERS[type(node)](node, at)


def block(suite: Any, at: Context) -> Block:
    return tuple([LOWERERS[type(node)](node, at) for node in flattened(suite.body)])


def _clause(clause: Any, at: Context) -> Block:
    return () if clause is None else block(clause.body, at)


def _expression(node: cst.Expr, at: Context) -> Node:
    value = expression(node.value, at)
    if value[0] == "const" and isinstance(value[2], str):
        return "text", value[1]
    if value[0] == "call" and not at.names.function:
        for part in (value, *(arg for arg in value[3] if arg[0] == "name")):
            at.change(part)
    return "expr", value[1], value


def _assign(node: cst.Assign, at: Context) -> Node:
    targets = [located(target.target, at) for target in node.targets]
    value = expression(node.value, at)
    return "assign", at.since(targets[0][0]), tuple(at.bind(target) for _, target in targets), value


def _augmented(node: cst.AugAssign, at: Context) -> Node:
    start, target = located(node.target, at)
    value = expression(node.value, at)
    return "augassign", at.since(start), at.bind(target), IN_PLACE[type(node.operator)], value


def _annotated(node: cst.AnnAssign, at: Context) -> Node:
    start, target = located(node.target, at)
    annotation, value = expression(node.annotation.annotation, at), optional(node.value, at)
    return "annassign", at.since(start), at.bind(target) if value else target, annotation, value


def _type_alias(node: cst.TypeAlias, at: Context) -> Node:
    start = at.take_word("type")
    target = at.bind(expression(node.name, at))
    _type_parameters(node.type_parameters, at)
    value = expression(node.value, at)
    return "assign", at.since(start), (target,), value


def _type_parameters(parameters: cst.TypeParameters | None, at: Context) -> None:
    if parameters:
        at.take("[")
        for parameter in parameters.params:
            at.word(parameter.param.name)
            optional(getattr(parameter.param, "bound", None), at)
            optional(parameter.default, at)
        at.take("]")


def _simple(keyword: str, *fields: str) -> Callable[[Any, Context], Node]:
    def lower(node: Any, at: Context) -> Node:
        start = at.take_word(keyword)
        parts = [optional(getattr(node, field), at) for field in fields]
        if cause := getattr(node, "cause", None):
            expression(cause.item, at)
        return keyword, at.since(start), *parts

    return lower


def _delete(node: cst.Del, at: Context) -> Node:
    start = at.take_word("del")
    target = expression(node.target, at)
    return "del", at.since(start), target[2] if target[0] in ("tuple", "list") else (target,)


def _declaration(node: cst.Global | cst.Nonlocal, at: Context) -> Node:
    start = at.offset
    declared = at.names.globals if isinstance(node, cst.Global) else at.names.nonlocals
    declared.update(dict.fromkeys(at.word(item.name) for item in node.names))
    return "pass", at.since(start)


def _dotted(node: Any, at: Context) -> str:
    return at.word(node) if type(node) is cst.Name else f"{_dotted(node.value, at)}.{at.word(node.attr)}"


def _aliases(names: Sequence[Any], at: Context) -> tuple[tuple[str, str | None], ...]:
    aliases = tuple((_dotted(item.name, at), item.asname and at.word(item.asname.name)) for item in names)
    at.names.bound.update(dict.fromkeys(alias or name.partition(".")[0] for name, alias in aliases))
    return aliases


def _import(node: Any, at: Context) -> Node:
    start = at.take_word("import")
    aliases = _aliases(node.names, at)
    at.imports.update(dict.fromkeys(name for name, _ in aliases))
    at.origins.update({alias or name.partition(".")[0]: name for name, alias in aliases})
    return "import", at.since(start), aliases


def _import_from(node: Any, at: Context) -> Node:
    start = at.take_word("from")
    module, level = _dotted(node.module, at) if node.module else "", len(node.relative)
    if node.lpar:
        at.take("(")
    if isinstance(node.names, cst.ImportStar):
        aliases: tuple[tuple[str, str | None], ...] = (("*", None),)
        at.names.bound["*"] = None
    else:
        aliases = _aliases(node.names, at)
    if node.lpar:
        at.take(")")
    at.imports["." * level + module] = None
    at.origins.update({alias or name: "." * level + module for name, alias in aliases})
    return "from", at.since(start), module, level, aliases


def _if(node: cst.If, at: Context) -> Node:
    test = expression(node.test, at)
    then = block(node.body, at)
    otherwise = (_if(node.orelse, at),) if isinstance(node.orelse, cst.If) else _clause(node.orelse, at)
    return "if", test[1], test, then, otherwise


def _while(node: cst.While, at: Context) -> Node:
    test = expression(node.test, at)
    return "while", test[1], test, block(node.body, at), _clause(node.orelse, at)


def _for(node: cst.For, at: Context) -> Node:
    start = at.take_word("for")
    target, iterable = at.bind(expression(node.target, at)), expression(node.iter, at)
    return "for", at.since(start), target, iterable, block(node.body, at), _clause(node.orelse, at)


def _with(node: cst.With, at: Context) -> Node:
    start = at.take_word("with")
    parenthesised = bool(node.lpar)
    if parenthesised:
        at.take("(")
    items = tuple(
        (expression(item.item, at), item.asname and at.bind(expression(item.asname.name, at)))
        for item in node.items
    )
    if parenthesised:
        at.take(")")
    return "with", at.since(start), items, block(node.body, at)


def _try(node: cst.Try | cst.TryStar, at: Context) -> Node:
    span = at.since(at.take_word("try"))
    if any(handler.type is None for handler in node.handlers[:-1]):
        at.refuse("a bare except must be the last one")
    body = block(node.body, at)
    handlers = tuple(
        (
            optional(handler.type, at),
            handler.name and at.bind(expression(handler.name.name, at))[2],
            _clause(handler, at),
        )
        for handler in node.handlers
    )
    return "try", span, body, handlers, _clause(node.orelse, at), _clause(node.finalbody, at)


def _match(node: cst.Match, at: Context) -> Node:
    at.take_word("match")
    subject = expression(node.subject, at)
    cases = []
    for case in node.cases:
        at.take_word("case")
        cases.append((pattern(case.pattern, at), optional(case.guard, at), block(case.body, at)))
    return "match", subject[1], subject, tuple(cases)


def _heading(node: cst.FunctionDef | cst.ClassDef, at: Context) -> tuple[Block, str, int]:
    """A definition's decorators, its name, and the span of the name."""
    decorators = tuple(expression(item.decorator, at) for item in node.decorators)
    for decorator in decorators:
        if not at.names.function and (decorator[2] if decorator[0] == "call" else decorator)[0] == "attr":
            at.change(decorator)  # as in `@registry.add`
    name = at.bind_word(node.name)
    span = at.since(at.offset - len(node.name.value))
    _type_parameters(node.type_parameters, at)
    return decorators, name, span


def _def(node: cst.FunctionDef, at: Context) -> Node:
    decorators, name, span = _heading(node, at)
    return "def", span, function(node, name, span, at, lambda: block(node.body, at)), decorators


def _class(node: cst.ClassDef, at: Context) -> Node:
    decorators, name, span = _heading(node, at)
    parenthesised = bool(node.lpar)
    if parenthesised:
        at.take("(")
    bases, keywords = arguments([*node.bases, *node.keywords], at)
    if parenthesised:
        at.take(")")
    outer, at.names = at.names, Names(at.names.function)
    body = block(node.body, at)
    outer.read.update(at.names.read)
    at.names = outer
    return "class", span, name, bases, keywords, body, decorators


LOWERERS: dict[type, Callable[[Any, Context], Node]] = {
    cst.Expr: _expression,
    cst.Assign: _assign,
    cst.AugAssign: _augmented,
    cst.AnnAssign: _annotated,
    cst.TypeAlias: _type_alias,
    cst.Return: _simple("return", "value"),
    cst.Raise: _simple("raise", "exc"),
    cst.Assert: _simple("assert", "test", "msg"),
    cst.Pass: _simple("pass"),
    cst.Break: _simple("break"),
    cst.Continue: _simple("continue"),
    cst.Del: _delete,
    cst.Global: _declaration,
    cst.Nonlocal: _declaration,
    cst.Import: _import,
    cst.LazyImport: _import,
    cst.ImportFrom: _import_from,
    cst.LazyImportFrom: _import_from,
    cst.If: _if,
    cst.While: _while,
    cst.For: _for,
    cst.With: _with,
    cst.Try: _try,
    cst.TryStar: _try,
    cst.Match: _match,
    cst.FunctionDef: _def,
    cst.ClassDef: _class,
}
