"""The checks that every rule is written with: refuse on a certain "no", otherwise learn and go on."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ..dims import (
    Axis,
    Dim,
    Run,
    assume_at_most,
    assume_equal,
    at_most,
    clash,
    equal,
    is_named,
    note_assumption,
    resolve,
)
from ..dims.poly import Operation, as_atom, mod
from ..dims.runs import assume_axes
from .errors import ShapeError
from .shape import Shape, ShapeLike, as_shape

Message: TypeAlias = Callable[[], str]


def require_equal(left: Dim, right: Dim, code: str, message: Message) -> Dim:
    """Two axes must have the same size, which is returned."""
    if left == right or equal(left, right):
        return left
    if clash(left, right):
        raise ShapeError(code, message(), (resolve(left), resolve(right)))
    note_assumption(left, right)
    assume_equal(left, right)
    return resolve(right if isinstance(right, int) or (as_atom(left) and not is_named(left)) else left)


def require_at_most(left: Dim, right: Dim, code: str, message: Message) -> None:
    """`left <= right` must hold."""
    answer = at_most(left, right)
    if answer is False:
        raise ShapeError(code, message(), (resolve(left), resolve(right)))
    if answer is None:
        assume_at_most(left, right)


def require_divisible(size: Dim, divisor: Dim, code: str, message: Message) -> Dim:
    """`divisor` must divide `size`; the quotient is returned."""
    size, divisor = resolve(size), resolve(divisor)
    answer = divisor != 0 and equal(mod(size, divisor), 0)
    if answer is False:
        raise ShapeError(code, message(), (size, divisor))
    if answer is None:
        note_assumption()
        assume_equal(mod(size, divisor), 0)
    return size // divisor


def require_rank(shape: Shape, rank: int, code: str, message: Message) -> Shape:
    """`shape` must have exactly `rank` axes; it is returned with them all in view."""
    known = shape.rank
    if known == rank:
        return shape
    if known is None:
        note_assumption()
    ranked = shape.with_rank(rank)
    if ranked is None:
        raise ShapeError(code, message())
    return ranked


def require_last(shape: Shape, count: int, code: str, message: Message) -> tuple[Shape, tuple[Dim, ...]]:
    """`shape` must have at least `count` axes; the leading axes and the last `count` sizes are returned."""
    parts = shape.partition(0, count)
    if parts is None:
        raise ShapeError(code, message())
    return parts[1:]


def require_same(left: ShapeLike, right: ShapeLike, code: str, message: Message) -> Shape:
    """Two shapes must be the same; the better known of them is returned."""
    a, b = as_shape(left), as_shape(right)
    if a.axes == b.axes:
        return a
    rank = b.rank if a.rank is None else a.rank
    if rank is not None:
        a, b = require_rank(a, rank, code, message), require_rank(b, rank, code, message)
        return Shape([require_equal(x, y, code, message) for x, y in zip(a, b)])
    if equal(a.ndim, b.ndim) is False:
        raise ShapeError(code, message())
    mine, theirs = list(a.axes), list(b.axes)
    first = _match_until_run(mine, theirs, 0, code, message)
    last = _match_until_run(mine, theirs, -1, code, message)
    if mine != theirs:
        note_assumption()
        if len(mine) < len(theirs):
            mine, theirs = theirs, mine
        if len(theirs) == 1 and isinstance(theirs[0], Run):
            assume_axes(theirs[0], tuple(mine))
    return Shape((*first, *mine, *reversed(last)))


def require_distinct(positions: Sequence[int], shape: Shape) -> None:
    """No axis may be named twice."""
    if len(set(positions)) < len(positions):
        raise ShapeError("axis", f"an axis of shape {shape} is named twice")


def is_one(size: Dim) -> bool | None:
    """Whether an axis has size 1. The `min(1, n)` of a slice like `x[:1]` is taken not to be empty."""
    if isinstance(size, int):
        return size == 1
    answer = equal(size, 1)
    atom = as_atom(resolve(size))
    if answer is None and isinstance(atom, Operation) and atom.operator == "min" and at_most(size, 1):
        return True
    return answer


def _match_until_run(
    mine: list[Axis], theirs: list[Axis], end: int, code: str, message: Message
) -> list[Dim]:
    """Take equal sizes off one end of both lists, until either shows its run."""
    sizes = []
    while not isinstance(x := mine[end], Run) and not isinstance(y := theirs[end], Run):
        sizes.append(require_equal(x, y, code, message))
        del mine[end], theirs[end]
    return sizes
