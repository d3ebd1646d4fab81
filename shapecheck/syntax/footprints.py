"""What a function may touch beyond its own variables, as far as its text shows."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from . import ir

ITEM = "[]"
MAX_STEPS = 4
# A variable, and the attributes and items that lead on from it.
Trail: TypeAlias = tuple[str, ...]
_CHANGERS = ir.MUTATORS | {"appendleft", "popleft", "popitem", "put", "discard", "sort", "reverse"}
_VIEWS = ("values", "items", "get", "setdefault")


class Footprint(NamedTuple):
    """Each trail begins at a parameter, or at a variable of an enclosing scope."""

    rebinds: tuple[Trail, ...]
    changes: tuple[Trail, ...]  # in place
    calls: tuple[Trail, ...]
    lends: tuple[Trail, ...]  # to the functions that it calls
    reads: tuple[Trail, ...]


@functools.lru_cache(maxsize=1024)
def footprint(code: ir.FunctionCode) -> Footprint:
    reader = _Reader(code)
    return Footprint(*(tuple(dict.fromkeys(trails)) for trails in reader.found))


class _Reader:
    def __init__(self, code: ir.FunctionCode) -> None:
        self.declared = {*code.global_names, *code.nonlocal_names}
        self.own = set(code.local_names) - {parameter.name for parameter in code.parameters} - self.declared
        self.aliases: dict[str, list[Trail]] = {}
        self.found: list[list[Trail]] = [[] for _ in Footprint._fields]
        for node in ir.walk(code.body):
            self._read(node)

    def _read(self, node: ir.Node) -> None:
        _, changes, calls, lends, reads = self.found
        match node:
            case ir.Name() | ir.Attr():
                reads += self._trails(node)
            case ir.Assign(targets=targets, value=value):
                for target in targets:
                    self._assign(target, list(self._trails(value)))
            case ir.AnnAssign(target=target, value=ir.Node() as value):
                self._assign(target, list(self._trails(value)))
            case ir.AugAssign(target=target):
                changes += self._trails(target)
                self._assign(target, [])
            case ir.For(target=target, iterable=iterable):
                self._assign(target, [(*trail, ITEM) for trail in self._trails(iterable)])
            case ir.Del(targets=targets):
                for target in targets:
                    self._assign(target, [])
            case ir.Call(callee=ir.Name(id="setattr"), args=(owner, *_)):
                changes += self._trails(owner)
            case ir.Call(callee=ir.Attr(value=owner, name=name)) if name in _CHANGERS:
                changes += self._trails(owner)
                calls += self._trails(node.callee)
            case ir.Call(callee=callee, args=args, keywords=keywords):
                calls += self._trails(callee)
                lends += (trail for arg in (*args, *dict(keywords).values()) for trail in self._trails(arg))

    def _assign(self, target: ir.Node, sources: list[Trail]) -> None:
        rebinds, changes, *_ = self.found
        match target:
            case ir.Name(id=name) if name in self.declared:
                rebinds.append((name,))
            case ir.Name(id=name):
                self.aliases.setdefault(name, []).extend(sources)
            case ir.Attr():
                rebinds += self._trails(target)
            case ir.Index(value=container):
                changes += self._trails(container)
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
