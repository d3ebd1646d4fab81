"""What a file's code does with names that it may have from others."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from dataclasses import dataclass, field

from . import ir
from .source import Source

ANY_KEYWORD = "**"
ITS_USES = -2  # stands among the spans of a file's functions for all that is gathered here


@dataclass(eq=False)
class Usage:
    """It goes by the last name of what is called or assigned, so it may overstate but never misses a use."""

    passed: dict[str, set[str | int]] = field(default_factory=dict)  # keywords and positions, by callee
    constants: dict[tuple[str, str | int], list[int]] = field(default_factory=dict)  # as passed
    overridden: dict[str, set[str]] = field(default_factory=dict)  # what subclasses set, by base
    written: set[str] = field(default_factory=set)  # attributes that are set or changed from outside
    is_imported: bool = False  # by one of the other files
    elsewhere: list[Source] = field(default_factory=list)  # the other files

    def replaces(self, callee: str, parameter: str, position: int) -> bool:
        """Whether some call gives a parameter a value of its own."""
        return not self.passed.get(callee, set()).isdisjoint((parameter, position, ANY_KEYWORD))

    def read(self, nodes: Iterable[ir.Node]) -> None:
        own: set[ir.Span] = set()
        for node in ir.walk(nodes):
            if isinstance(node, ir.Call):
                self._note_call(ir.last_name(node.callee), node)
            elif isinstance(node, ir.ClassDef):
                attributes = list(_set_by_methods(node))
                own.update(part.span for part in attributes)
                self._note_subclass(node, {part.name for part in attributes})
            self.written.update(part.name for part in _changed_by(node) if part.span not in own)

    def _note_call(self, callee: str, node: ir.Call) -> None:
        args = node.args
        if callee == "partial" and args:
            callee, args = ir.last_name(args[0]), args[1:]
        given = self.passed.setdefault(callee, set())
        given.update(range(len(args)), (name for name, _ in node.keywords if name))
        for key, value in (*enumerate(args), *node.keywords):
            if key is not None and isinstance(value, ir.Const) and type(value.value) is int:
                self.constants.setdefault((callee, key), []).append(value.value)
        if any(isinstance(arg, ir.Star) for arg in args):
            given.add(ANY_KEYWORD)

    def _note_subclass(self, definition: ir.ClassDef, names: set[str]) -> None:
        inside = list(ir.walk(definition.body))
        names.update(ir.last_name(target) for node in definition.body for target in _targets(node))
        for base in map(ir.last_name, definition.bases):
            self.overridden.setdefault(base, set()).update(names)
            for node in inside:
                if isinstance(node, ir.Call) and ir.last_name(node.callee) == "__init__":
                    self._note_call(base, node)


def _targets(node: ir.Node) -> ir.Block:
    if isinstance(node, ir.AugAssign) or (isinstance(node, ir.AnnAssign) and node.value):
        return (node.target,)
    return node.targets if isinstance(node, ir.Assign | ir.Del) else ()


def _changed_by(node: ir.Node) -> Iterable[ir.Attr]:
    """The attributes that a statement assigns, or changes in place."""
    targets = list(_targets(node))
    if isinstance(node, ir.Call) and isinstance(node.callee, ir.Attr) and node.callee.name in ir.MUTATORS:
        targets.append(node.callee.value)
    for target in targets:
        if isinstance(target, ir.Tuple | ir.List):
            targets += target.items
        elif isinstance(target, ir.Index):
            targets.append(target.value)
    return (target for target in targets if isinstance(target, ir.Attr))


def _set_by_methods(definition: ir.ClassDef) -> Iterable[ir.Attr]:
    """The attributes that methods change through their first parameter, whatever it is called."""
    receivers = {
        parameter.name
        for node in definition.body
        if isinstance(node, ir.Def) and "staticmethod" not in map(ir.last_name, node.decorators)
        for parameter in node.function.parameters[:1]
    }
    changed = (part for node in ir.walk(definition.body) for part in _changed_by(node))
    return (part for part in changed if isinstance(part.value, ir.Name) and part.value.id in receivers)


@functools.lru_cache(maxsize=128)
def borrowed_by(source: Source) -> frozenset[str]:
    """The names that a file takes from some module."""
    nodes = list(ir.walk(source.body))
    imports = (node for node in nodes if isinstance(node, ir.Import | ir.From))
    bound = {alias or imported.partition(".")[0] for node in imports for imported, alias in node.names}
    attributes = (node for node in nodes if isinstance(node, ir.Attr))
    return frozenset(bound).union(node.name for node in attributes if ir.last_name(ir.root(node)) in bound)


def uses_in(source: Source) -> object:
    """Plain data, which is equal for files that a solo run elsewhere cannot tell apart."""
    usage = Usage()
    usage.read(source.body)
    return usage.passed, usage.constants, usage.overridden, usage.written, borrowed_by(source)
