"""For hover: the one assignment, if there is only one, that a name gets its value from."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

from shapecheck.syntax import ir

_SCOPES = ir.Def | ir.ClassDef | ir.Lambda


def assignment_of(body: ir.Block, offset: int) -> tuple[ir.Span, ir.Span] | None:
    """The name at an offset, and the target that gave it its value. A target is its own source."""
    name = next((node for node in ir.walk(body) if isinstance(node, ir.Name) and _holds(node, offset)), None)
    if name is None:
        return None
    route = ir.route(body, name.span)
    if any(name in _targets(node) for node in route):
        return name.span, name.span
    for outer, inner in reversed(list(itertools.pairwise([None, *route]))):
        assert inner
        block = next((block for block in (_blocks(outer) if outer else [body]) if inner in block), ())
        for earlier in reversed(block[: block.index(inner)] if block else ()):
            if _binds([earlier], name.id):
                is_straight = isinstance(earlier, ir.Assign | ir.AnnAssign | ir.AugAssign)
                own = [target for target in _targets(earlier) if is_straight and target.id == name.id]
                return (name.span, own[-1].span) if own else None
        if outer and (isinstance(outer, _SCOPES) or _rebinds(outer, inner, name.id)):
            own = [t for t in _targets(outer) if t.id == name.id and not isinstance(outer, ir.Comp)]
            return (name.span, own[0].span) if own and not _binds(block, name.id) else None
    return None


def _holds(node: ir.Node, offset: int) -> bool:
    start, end = ir.ends(node.span)
    return start <= offset <= end


def _blocks(node: ir.Node) -> list[ir.Block]:
    match node:
        case ir.Def() | ir.Lambda():
            return [node.function.body]
        case ir.If():
            return [node.then, node.otherwise]
        case ir.For() | ir.While():
            return [node.body, node.otherwise]
        case ir.Try():
            return [node.body, node.otherwise, node.final, *(body for _, _, body in node.handlers)]
        case ir.Match():
            return [body for _, _, body in node.cases]
        case ir.With() | ir.ClassDef():
            return [node.body]
    return []


def _rebinds(outer: ir.Node, inner: ir.Node, name: str) -> bool:
    """Whether a compound statement may change a name before its part `inner` runs."""
    if isinstance(outer, ir.With):
        return any(target.id == name for target in _targets(outer))
    if isinstance(outer, ir.Try):
        return inner not in outer.body and _binds([outer], name)
    if isinstance(outer, ir.For) and inner is outer.iterable:
        return False
    return isinstance(outer, ir.For | ir.While | ir.Comp) and _binds([outer], name)


def _binds(nodes: Iterable[ir.Node], name: str) -> bool:
    return any(
        (isinstance(node, ir.Walrus) and node.name == name)
        or any(target.id == name for target in _targets(node))
        or _binds(ir.children(node), name)
        for node in nodes
        if not isinstance(node, _SCOPES)
    )


def _targets(node: ir.Node) -> list[ir.Name]:
    """The names that a node itself assigns or deletes."""
    match node:
        case ir.Assign() | ir.Del():
            return list(_names(node.targets))
        case ir.AnnAssign() | ir.AugAssign() | ir.For():
            return list(_names([node.target]))
        case ir.With():
            return list(_names(target for _, target in node.items if target))
        case ir.Comp():
            return list(_names(target for target, _, _ in node.clauses))
    return []


def _names(targets: Iterable[ir.Node]) -> Iterator[ir.Name]:
    for target in targets:
        if isinstance(target, ir.Name):
            yield target
        elif isinstance(target, ir.Tuple | ir.List | ir.Star):
            yield from _names(ir.children(target))
