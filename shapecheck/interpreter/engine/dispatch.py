"""Running IR. Each kind of node has a handler, registered by the module that deals with its topic."""

from __future__ import annotations

import enum
from collections.abc import Callable
from typing import Any, Final, TypeAlias, TypeVar

from ...dims import Undecided
from ...syntax.ir import Block, Const, Name, Node
from ..state.frames import Frame
from ..state.values import Unknown, Value
from ..state.world import OutOfBudget, world


class Signal(enum.Enum):
    """How a statement ends, other than by going on to the next."""

    RETURN = enum.auto()
    BREAK = enum.auto()
    CONTINUE = enum.auto()
    GONE = enum.auto()  # every path has left by an exit that is already recorded


Outcome: TypeAlias = Signal | None
Handler = TypeVar("Handler", bound=Callable[[Any, Frame], Value])
_Table: TypeAlias = dict[type[Node], Callable[[Any, Frame], Value]]

_EXPRESSIONS: Final[_Table] = {}
_STATEMENTS: Final[_Table] = {}


def evaluates(*kinds: type[Node]) -> Callable[[Handler], Handler]:
    return lambda handler: _register(_EXPRESSIONS, kinds, handler)


def executes(*kinds: type[Node]) -> Callable[[Handler], Handler]:
    return lambda handler: _register(_STATEMENTS, kinds, handler)


def evaluate(node: Node, frame: Frame) -> Value:
    # Most expressions are a local variable or a constant, and a handler would double their cost.
    if type(node) is Name and node.id in frame.variables:
        return frame.variables[node.id]
    if type(node) is Const:
        return node.value
    try:
        return _EXPRESSIONS[type(node)](node, frame)
    except Undecided as undecided:
        world.hazards += 1
        return Unknown(str(undecided))


def execute(block: Block, frame: Frame) -> Outcome:
    for node in block:
        world.steps += 1
        if world.steps > world.limit:
            raise OutOfBudget
        frame.at = node.span
        signal: Outcome = _STATEMENTS[type(node)](node, frame)
        if signal:
            return signal
    return None


def _register(table: _Table, kinds: tuple[type[Node], ...], handler: Handler) -> Handler:
    table.update(dict.fromkeys(kinds, handler))
    return handler
