"""`sizes-coincide`: an operation that works only while two sizes with different names happen to be equal."""

from __future__ import annotations

from ..dims import Dim
from ..interpreter.engine import reporting
from ..interpreter.state.arrays import Array
from ..interpreter.state.values import Args, Native
from ..libraries.shared import lineage

_SQUARE = ("eye", "identity", "diag", "tri", "diag_embed")


def warn(operation: Native, args: Args, sizes: list[tuple[Dim, Dim]]) -> None:
    assert operation.library
    if not _must_be_square(lineage.arrays_among(args, operation.library)):
        left, right = sizes[0]
        message = f"this works only if {left} and {right} happen to be equal"
        reporting.warn("sizes-coincide", message, args, sizes=(left, right))


def _must_be_square(operands: list[Array]) -> bool:
    """Whether a matrix meets itself, as in `a @ a` and `a + a.T`, or meets an identity or a square mask."""
    if len(operands) != 2:
        return False
    first, second = map(lineage.copies, operands)
    if lineage.overlap(first, second):
        return True
    return any(
        _was_made_square(forms[-1]) and len(set(matrix.shape.trailing[-2:])) == 2
        for matrix, forms in zip(operands, (second, first))
    )


def _was_made_square(array: Array) -> bool:
    last = array.shape.trailing[-2:]
    is_from_one_size = len(last) == 2 and last[0] == last[1] and array.origin and not lineage.inputs(array)
    return lineage.operation(array) in _SQUARE or bool(is_from_one_size)
