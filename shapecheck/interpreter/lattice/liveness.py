"""What one turn of a loop cannot learn from the last, so that a change to it calls for no further turn."""

from __future__ import annotations

import functools
from typing import Any

from ...syntax import ir
from ...syntax.ir import Block, Node
from ..state.frames import Frame
from ..state.heap import Mutable
from ..state.values import List


class Unread:
    """Tells the slots that a frame's innermost loop never reads as an earlier turn left them.

    In a `for` loop they are the variables that it assigns first, and the lists that it only appends to. With
    no frame the loop is a comprehension's, and they are its own variables and the result in the making.
    """

    def __init__(self, frame: Frame | None) -> None:
        self.frame = frame

    def __call__(self, owner: Mutable, key: Any) -> bool:
        if self.frame is None:
            return owner.is_private
        scope, uses = self.frame.scope, self._uses
        if uses is None or scope.code is None or scope.is_closed_over:
            return False  # the functions that the body calls may read it
        if owner is scope:
            return key not in uses.read and key not in uses.appended
        holders = {name for name, value in scope.slots.items() if value is owner and type(owner) is List}
        return bool(holders & uses.appended) and not holders & uses.read

    @property
    def _uses(self) -> _Uses | None:
        node = self.frame.loop.node if self.frame and self.frame.loop else None
        return _uses_of(node) if isinstance(node, ir.For) else None


class _Uses:
    def __init__(self, target: Node, body: Block) -> None:
        self.read: set[str] = set()  # where they may still have their value from the last turn
        self.appended: set[str] = set()
        self._follow(body, self._assign(target, frozenset()))

    def _follow(self, block: Block, assigned: frozenset[str]) -> frozenset[str]:
        """Returns the names that are surely assigned by the end of the block."""
        for node in block:
            match node:
                case ir.Assign():
                    self._note(assigned, node.value)
                    for target in node.targets:
                        assigned = self._assign(target, assigned)
                case ir.If():
                    self._note(assigned, node.test)
                    assigned = self._follow(node.then, assigned) & self._follow(node.otherwise, assigned)
                case ir.For(otherwise=()):
                    self._note(assigned, node.iterable)
                    self._follow(node.body, self._assign(node.target, assigned))
                case ir.Expr(value=ir.Call(callee=ir.Attr(value=ir.Name(id=name), name="append"), args=args)):
                    self.appended.add(name)
                    self._note(assigned, *args)
                    self.read.update({name} if name in assigned else ())  # it may be another list's alias
                case _:
                    self._note(assigned, node)
        return assigned

    def _assign(self, target: Node, assigned: frozenset[str]) -> frozenset[str]:
        if isinstance(target, ir.Name):
            return assigned | {target.id}
        if isinstance(target, (ir.Tuple, ir.List)):
            return assigned.union(*(self._assign(item, assigned) for item in target.items))
        self._note(assigned, target)
        return assigned

    def _note(self, assigned: frozenset[str], *nodes: Node) -> None:
        self.read.update({node.id for node in ir.walk(nodes) if type(node) is ir.Name} - assigned)


@functools.lru_cache(maxsize=512)
def _uses_of(loop: ir.For) -> _Uses:
    return _Uses(loop.target, loop.body)
