"""Broadcasting of operands, with a watch for axes that line up by accident."""

from __future__ import annotations

from ... import rules
from ...interpreter.api import Array
from ...rules import Shape
from . import accidents


def broadcast(*operands: Array) -> Shape:
    """The shape of an elementwise operation."""
    shape = rules.broadcast(*[operand.shape for operand in operands])
    if len(operands) > 1:
        accidents.watch(operands, shape)
    return shape
