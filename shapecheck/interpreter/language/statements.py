"""The simple statements, and `if`."""

from __future__ import annotations

from ...syntax.ir import Node
from ..engine.dispatch import Outcome, Signal, evaluate, execute, executes
from ..operations import conditions
from ..state.frames import Frame
from ..state.world import world
from . import guards


@executes("expr")
def _expression(node: Node, frame: Frame) -> None:
    evaluate(node[2], frame)


@executes("pass", "text")
def _nothing(node: Node, frame: Frame) -> None:
    return None


@executes("break", "continue")
def _jump(node: Node, frame: Frame) -> Outcome:
    return None if frame.loop is None else Signal.BREAK if node[0] == "break" else Signal.CONTINUE


@executes("return")
def _return(node: Node, frame: Frame) -> Outcome:
    value = evaluate(node[2], frame) if node[2] else None
    frame.result = world.contracts.returned(frame, node, value) if frame.module.in_project else value
    return Signal.RETURN


@executes("if")
def _if(node: Node, frame: Frame) -> Outcome:
    _, _, test, then, otherwise = node
    world.compared = None
    outcome = conditions.examine(test, frame)
    if outcome is True or outcome is False:
        block = then if outcome else otherwise
        if world.compared and block and block[-1][0] == "raise":
            guards.fired(test[1], frame, "leads to this raise", at=block[-1][1])
        return execute(block, frame)
    signal: Outcome = conditions.branch(
        outcome, lambda: execute(then, frame), lambda: execute(otherwise, frame), frame
    )
    return signal
