"""What one turn of a loop cannot learn from the last, so that a change to it calls for no further turn."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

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

    @functools.cached_property
    def _uses(self) -> _Uses | None:
        node = self.frame.loop.node if self.frame and self.frame.loop else None
        return _Uses(node[2], node[4]) if node and node[0] == "for" else None


class _Uses:
    def __init__(self, target: Node, body: Block) -> None:
        self.read: set[str] = set()  # where they may still have their value from the last turn
        self.appended: set[str] = set()
        self._follow(body, self._assign(target, frozenset()))

    def _follow(self, block: Block, assigned: frozenset[str]) -> frozenset[str]:
        """Returns the names that are surely assigned by the end of the block."""
        for node in block:
            if node[0] == "assign":
                self._note(node[3], assigned)
                for target in node[2]:
                    assigned = self._assign(target, assigned)
            elif node[0] == "if":
                self._note(node[2], assigned)
                assigned = self._follow(node[3], assigned) & self._follow(node[4], assigned)
            elif node[0] == "for" and not node[5]:
                self._note(node[3], assigned)
                self._follow(node[4], self._assign(node[2], assigned))
            elif name := _appended_to(node):
                self.appended.add(name)
                self._note(node[2][3], assigned)
                self.read.update({name} if name in assigned else ())  # it may be another list's alias
            else:
                self._note(node, assigned)
        return assigned

    def _assign(self, target: Node, assigned: frozenset[str]) -> frozenset[str]:
        if target[0] == "name":
            return assigned | {target[2]}
        if target[0] in ("tuple", "list"):
            return assigned.union(*(self._assign(item, assigned) for item in target[2]))
        self._note(target, assigned)
        return assigned

    def _note(self, node: Node, assigned: frozenset[str]) -> None:
        self.read.update(name for name in _names(node) if name not in assigned)


def _appended_to(node: Node) -> str | None:
    match node:
        case ("expr", _, ("call", _, ("attr", _, ("name", _, str(name)), "append"), _, ())):
            return name
    return None


def _names(node: Node) -> Iterator[str]:
    if len(node) == 3 and node[0] == "name" and type(node[1]) is int:
        yield node[2]
    else:
        for part in node:
            if type(part) is tuple:
                yield from _names(part)
