"""`assert` and `raise`, and guards about shapes that provably fire."""

from __future__ import annotations

from ...syntax import ir
from ...syntax.ir import Span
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
_OF_A_SHAPE = ("shape", "size", "ndim", "dim", "ndimension", "numel")


@executes(ir.Assert)
def _assert(node: ir.Assert, frame: Frame) -> None:
    forget_comparison()
    asserted(conditions.examine(node.test, frame), node.test.span, frame)


@executes(ir.Raise)
def _raise(node: ir.Raise, frame: Frame) -> None:
    value = evaluate(node.value, frame) if node.value else frame.exception
    raise Raised(calls.call(value, ()) if isinstance(value, Class) else value)


def forget_comparison() -> None:
    world.compared = None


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
    of_an_array = (
        frame.function and sizes != {1} and any(sizes & {*array.shape, array.shape.rank} for array in arrays)
    )
    names = frame.function.code.positional if frame.function else ()
    in_a_layer = names and type(owner := frame.scope.slots.get(names[0])) is Instance and owner.serial
    parts = list(ir.walk(frame.route(test)[-1:]))
    reads_a_shape = any(isinstance(part, ir.Attr) and part.name in _OF_A_SHAPE for part in parts)
    divides = any(isinstance(part, ir.Binary) and part.op in ("%", "//") for part in parts)
    if (
        reads_a_shape or (of_an_array and not world.handlers) or (in_a_layer and divides)
    ) and not _is_literal(parts):
        frame.at = at
        message = f"`{text[:MAX_QUOTE]}` {verdict}: it compares {left} {operator} {right}"
        reporting.report("assert", message, operands=tuple(arrays), sizes=(left, right))


def _is_literal(parts: list[ir.Node]) -> bool:
    """Whether the test is a call such as `torch._assert(False, ...)`, which compares nothing."""
    match parts:
        case [ir.Call(args=(ir.Const(), *_)), *_]:
            return True
    return False
