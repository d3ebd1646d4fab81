"""Running IR. Each kind of node has a handler, registered by the module that deals with its topic."""

from __future__ import annotations

import enum
from collections.abc import Callable
from typing import TypeAlias, TypeVar

from ...dims import Undecided
from ...syntax.ir import Block, Node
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
Handler = TypeVar("Handler", bound=Callable[[Node, Frame], Value])

_EXPRESSIONS: dict[str, Callable[[Node, Frame], Value]] = {}
_STATEMENTS: dict[str, Callable[[Node, Frame], Outcome]] = {}


def evaluates(*kinds: str) -> Callable[[Handler], Handler]:
    return lambda handler: _register(_EXPRESSIONS, kinds, handler)


def executes(*kinds: str) -> Callable[[Handler], Handler]:
    return lambda handler: _register(_STATEMENTS, kinds, handler)


def evaluate(node: Node, frame: Frame) -> Value:
    kind = node[0]
    # Most expressions are a local variable or a constant, and a handler would double their cost.
    if kind == "name" and node[2] in frame.variables:
        return frame.variables[node[2]]
    if kind == "const":
        return node[2]
    try:
        return _EXPRESSIONS[kind](node, frame)
    except Undecided as undecided:
        world.hazards += 1
        return Unknown(str(undecided))


def execute(block: Block, frame: Frame) -> Outcome:
    for node in block:
        world.steps += 1
        if world.steps > world.limit:
            raise OutOfBudget
        frame.at = node[1]
        if signal := _STATEMENTS[node[0]](node, frame):
            return signal
    return None


def _register(
    table: dict[str, Callable[[Node, Frame], Value]], kinds: tuple[str, ...], handler: Handler
) -> Handler:
    table.update(dict.fromkeys(kinds, handler))
    return handler
