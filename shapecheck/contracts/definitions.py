"""What the names in an annotation stand for, found without running anything."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ..interpreter.modules import loading, modules
from ..interpreter.modules.scopes import BUILTINS
from ..interpreter.state.frames import Module
from ..syntax import ir
from ..syntax.source import Source

MAX_HOPS = 8
MAX_STARS = 3


class Alias(NamedTuple):
    """The expression assigned to a top-level name of the project, or the statement that defines a class."""

    node: ir.Node
    module: Module


Meaning: TypeAlias = str | Alias | None  # a string is a dotted name outside the project


def meaning_of(node: ir.Node, module: Module) -> Meaning:
    """Of a name or a dotted name."""
    path: list[str] = []
    while isinstance(node, ir.Attr):
        path.insert(0, node.name)
        node = node.value
    return _within(module, [node.id, *path], 0) if isinstance(node, ir.Name) else None


def _within(module: Module, path: list[str], hops: int) -> Meaning:
    name, *rest = path
    source = module.source or loading.source_of(module)
    table = _table(source, module.package) if source else {}
    if name not in table:
        if name in BUILTINS:
            return f"builtins.{name}"
        stars = [str(key)[1:] for key in table if key.startswith("*")][:MAX_STARS]
        # Only a project module can be searched for the name.
        found = [_imported([*star.split("."), *path], hops) for star in stars]
        known = [m for m in found if isinstance(m, Alias) or str(m).startswith("jaxtyping.")]
        return next(filter(None, (*known, *found)), None)
    bound = table[name]
    if isinstance(bound, str):
        return _imported([*bound.split("."), *rest], hops)
    return None if rest or bound is None else Alias(bound, module)


def _imported(path: list[str], hops: int) -> Meaning:
    top = modules.find(path[0]) if path[0] not in ("jaxtyping", "typing") else None
    if top is None or not top.in_project:
        return ".".join(path)
    for depth in range(len(path) - 1, 0, -1) if hops < MAX_HOPS else ():
        if module := modules.find(".".join(path[:depth])):
            return _within(module, path[depth:], hops + 1)
    return None


@functools.lru_cache(maxsize=256)
def _table(source: Source, package: str) -> dict[str, str | ir.Node | None]:
    """The top-level imports and assignments of a module, including those under `if` and `try`."""
    table: dict[str, str | ir.Node | None] = {}
    for name, meaning in _bound(source.body, package):
        # An import outranks the stand-in that `except ImportError` assigns.
        earlier = table.setdefault(name, meaning)
        if isinstance(earlier, ir.Node) and earlier is not meaning:
            table[name] = meaning if isinstance(meaning, str) else None
    return table


def _bound(block: ir.Block, package: str) -> Iterator[tuple[str, str | ir.Node | None]]:
    for node in block:
        match node:
            case ir.Import():
                for dotted, alias in node.names:
                    top = dotted.partition(".")[0]
                    yield alias or top, dotted if alias else top
            case ir.From():
                home = modules.absolute(package, node.module, node.level)
                for name, alias in node.names:
                    yield (f"*{home}", None) if name == "*" else (alias or name, f"{home}.{name}".lstrip("."))
            case ir.Assign(targets=(ir.Tuple(items=targets),), value=ir.Tuple(items=values)):
                yield from (
                    (each.id, value) for each, value in zip(targets, values) if isinstance(each, ir.Name)
                )
            case ir.Assign():
                yield from ((each.id, node.value) for each in node.targets if isinstance(each, ir.Name))
            case ir.AnnAssign(target=ir.Name(id=name), value=ir.Node()):
                yield name, node.value
            case ir.ClassDef():
                yield node.name, node
            case ir.If():
                yield from _bound(node.then + node.otherwise, package)
            case ir.Try():
                yield from _bound(node.body + node.otherwise, package)
