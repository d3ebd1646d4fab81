"""What a function may touch beyond its own variables, as far as its text shows."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import TypeAlias

from . import ir

ITEM = "[]"
MAX_STEPS = 4
# A variable, and the attributes and items that lead on from it.
Trail: TypeAlias = tuple[str, ...]
_CHANGERS = ir.MUTATORS | {"appendleft", "popleft", "popitem", "put", "discard", "sort", "reverse"}
_VIEWS = ("values", "items", "get", "setdefault")


class Footprint:
    """What is done with one value. Its steps lead to attributes and items or, at the root, to variables."""

    def __init__(self) -> None:
        self.steps: dict[str, Footprint] = {}
        self.rebinds: list[str] = []  # the steps that are assigned
        self.is_changed = False  # in place
        self.is_called = False
        self.is_lent = False  # to a function that is called
        self.is_read = False

    def at(self, trail: Trail) -> Footprint:
        node = self
        for step in trail:
            if step not in node.steps:
                node.steps[step] = Footprint()
            node = node.steps[step]
        return node


@functools.lru_cache(maxsize=2048)
def footprint(code: ir.FunctionCode, with_reads: bool = False) -> Footprint:
    """Its variables are the parameters, and those of enclosing scopes."""
    reader, root = _Reader(code), Footprint()
    for trail in dict.fromkeys(reader.rebinds):
        root.at(trail[:-1]).rebinds.append(trail[-1])
    for trail in reader.calls:
        root.at(trail).is_called = True
    for trail in reader.changes:
        root.at(trail).is_changed = True
    for trail in reader.lends:
        root.at(trail).is_lent = True
    for trail in reader.reads if with_reads else []:
        root.at(trail).is_read = True
    return root


class _Reader:
    def __init__(self, code: ir.FunctionCode) -> None:
        self.declared = {*code.global_names, *code.nonlocal_names}
        self.own = set(code.local_names) - {parameter.name for parameter in code.parameters} - self.declared
        self.aliases: dict[str, list[Trail]] = {}
        self.rebinds: list[Trail] = []
        self.changes: list[Trail] = []
        self.calls: list[Trail] = []
        self.lends: list[Trail] = []
        self.reads: list[Trail] = []
        for node in ir.walk(code.body):
            self._read(node)

    def _read(self, node: ir.Node) -> None:
        match node:
            case ir.Name() | ir.Attr():
                self.reads += self._trails(node)
            case ir.Assign(targets=targets, value=value):
                for target in targets:
                    self._assign(target, list(self._trails(value)))
            case ir.AnnAssign(target=target, value=ir.Node() as value):
                self._assign(target, list(self._trails(value)))
            case ir.AugAssign(target=target):
                self.changes += self._trails(target)
                self._assign(target, [])
            case ir.For(target=target, iterable=iterable):
                self._assign(target, [(*trail, ITEM) for trail in self._trails(iterable)])
            case ir.Del(targets=targets):
                for target in targets:
                    self._assign(target, [])
            case ir.Call(callee=ir.Name(id="setattr"), args=(owner, *_)):
                self.changes += self._trails(owner)
            case ir.Call(callee=ir.Attr(value=owner, name=name)) if name in _CHANGERS:
                self.changes += self._trails(owner)
                self.calls += self._trails(node.callee)
            case ir.Call(callee=callee, args=args, keywords=keywords):
                self.calls += self._trails(callee)
                self.lends += (
                    trail for arg in (*args, *dict(keywords).values()) for trail in self._trails(arg)
                )

    def _assign(self, target: ir.Node, sources: list[Trail]) -> None:
        match target:
            case ir.Name(id=name) if name in self.declared:
                self.rebinds.append((name,))
            case ir.Name(id=name):
                self.aliases.setdefault(name, []).extend(sources)
            case ir.Attr():
                self.rebinds += self._trails(target)
            case ir.Index(value=container):
                self.changes += self._trails(container)
            case ir.Tuple(items=items) | ir.List(items=items):
                for item in items:
                    self._assign(item, sources)

    def _trails(self, node: ir.Node) -> Iterator[Trail]:
        """Those to the objects that an expression may be."""
        step = None
        match node:
            case ir.Name(id=name):
                yield from () if name in self.own else [(name,)]
                yield from self.aliases.get(name, [])[:MAX_STEPS]
            case ir.IfExp(then=left, otherwise=right) | ir.Or(left=left, right=right):
                yield from (*self._trails(left), *self._trails(right))
            case ir.Attr(value=owner, name=name):
                step = owner, name
            case ir.Index(value=owner):
                step = owner, ITEM
            case ir.Call(callee=ir.Attr(value=owner, name=name)) if name in _VIEWS:
                if name in ("values", "items"):
                    yield from self._trails(owner)
                else:
                    step = owner, ITEM
        if step:
            yield from ((*trail, step[1]) for trail in self._trails(step[0]) if len(trail) <= MAX_STEPS)
