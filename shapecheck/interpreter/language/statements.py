"""The simple statements, and `if`."""

from __future__ import annotations

from ...syntax import ir
from ..engine.dispatch import Outcome, Signal, evaluate, execute, executes
from ..operations import conditions
from ..state.frames import Frame
from ..state.world import world
from . import guards


@executes(ir.Expr)
def _expression(node: ir.Expr, frame: Frame) -> None:
    evaluate(node.value, frame)


@executes(ir.Pass, ir.Text)
def _nothing(node: ir.Pass | ir.Text, frame: Frame) -> None:
    return None


@executes(ir.Break, ir.Continue)
def _jump(node: ir.Break | ir.Continue, frame: Frame) -> Outcome:
    return None if frame.loop is None else Signal.BREAK if isinstance(node, ir.Break) else Signal.CONTINUE


@executes(ir.Return)
def _return(node: ir.Return, frame: Frame) -> Outcome:
    value = evaluate(node.value, frame) if node.value else None
    frame.result = world.contracts.returned(frame, node, value) if frame.module.in_project else value
    return Signal.RETURN


@executes(ir.If)
def _if(node: ir.If, frame: Frame) -> Outcome:
    guards.forget_comparison()
    outcome = conditions.examine(node.test, frame)
    if world.guide and not isinstance(outcome, bool) and _raises(node.then) != _raises(node.otherwise):
        outcome = world.guide.choose(outcome, safe=_raises(node.otherwise))
    if outcome is True or outcome is False:
        block = node.then if outcome else node.otherwise
        if world.compared and _raises(block):
            guards.fired(node.test.span, frame, "leads to this raise", at=block[-1].span)
        return execute(block, frame)
    return _both_arms(node, outcome, frame)


def _both_arms(node: ir.If, outcome: conditions.Test, frame: Frame) -> Outcome:
    signal: Outcome = conditions.branch(
        outcome, lambda: execute(node.then, frame), lambda: execute(node.otherwise, frame), frame
    )
    return signal


def _raises(block: ir.Block) -> bool:
    return bool(block) and isinstance(block[-1], ir.Raise)
