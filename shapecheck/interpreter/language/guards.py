"""`assert` and `raise`, and guards about shapes that provably fire."""

from __future__ import annotations

import re

from ...syntax.ir import Node, Span
from ..engine import reporting
from ..engine.dispatch import evaluate, executes
from ..objects import calls
from ..operations import conditions
from ..state import types
from ..state.arrays import Array
from ..state.frames import Frame
from ..state.values import Class, Doubt, Instance
from ..state.world import Raised, world

MAX_QUOTE = 100
_READS_A_SHAPE = re.compile(r"\.(shape|size|ndim|dim|ndimension|numel)\b")
_CHECKS_A_DIVISION = re.compile(r"%|//|divisible")
_IS_A_LITERAL = re.compile(r"[\w.]+\( ?False\b")


@executes("assert")
def _assert(node: Node, frame: Frame) -> None:
    world.compared = None
    asserted(conditions.examine(node[2], frame), node[2][1], frame)


@executes("raise")
def _raise(node: Node, frame: Frame) -> None:
    value = evaluate(node[2], frame) if node[2] else frame.exception
    raise Raised(calls.call(value, ()) if isinstance(value, Class) else value)


def asserted(outcome: conditions.Test, test: Span, frame: Frame) -> None:
    if isinstance(outcome, Doubt):
        world.hazards += 1
        conditions.assume(outcome, True)
    elif not outcome:
        fired(test, frame, "is false", at=test)
        raise Raised(Instance(types.EXCEPTIONS["AssertionError"]))


def fired(test: Span, frame: Frame, verdict: str, at: Span) -> None:
    """A guard is about to raise. That is a finding if it concerns shapes, and no input was made up."""
    source = frame.module.source
    if world.solo or world.compared is None or source is None or frame.module.is_model:
        return
    text = " ".join(source.excerpt(test).split())
    operator, left, right = world.compared
    variables = list(frame.scope.slots.values())
    arrays = [value for value in variables if type(value) is Array and value.shape.rank is not None]
    sizes = {size for side in (left, right) for size in (side if isinstance(side, tuple) else (side,))}
    of_an_array = frame.function and any(sizes & {*array.shape, array.shape.rank} for array in arrays)
    in_a_layer = variables and type(variables[0]) is Instance and variables[0].serial
    about_shapes = (
        _READS_A_SHAPE.search(text) or of_an_array or (in_a_layer and _CHECKS_A_DIVISION.search(text))
    )
    if about_shapes and not _IS_A_LITERAL.match(text):
        frame.at = at
        message = f"`{text[:MAX_QUOTE]}` {verdict}: it compares {left} {operator} {right}"
        reporting.report("assert", message, operands=tuple(arrays), sizes=(left, right))
