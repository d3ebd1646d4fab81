"""Products of matrices, and what is asked of square ones."""

from collections.abc import Sequence
from typing import cast

from ..dims import Dim, Undecided, assume_equal, clash, equal, note_assumption
from .broadcasting import broadcast_pair, broadcast_to
from .errors import ShapeError
from .require import Message, is_one, require_distinct, require_equal, require_last, require_rank
from .shape import UNKNOWN_RANK, Shape, ShapeLike, as_shape


def matmul(left: ShapeLike, right: ShapeLike) -> Shape:
    """`left @ right`: vectors or stacks of matrices, whose batch axes broadcast."""
    a, b = as_shape(left), as_shape(right)
    message = _cannot_multiply(a, b)
    rows, [inner] = require_last(a, 1, "matmul", message)
    if b.rank == 1:
        _contract(inner, b[0], message)
        return rows
    if b.rank is None and b.least_rank < 2:
        note_assumption()
        raise Undecided(UNKNOWN_RANK)  # it may be a vector
    batch, [other, columns] = require_last(b, 2, "matmul", message)
    _contract(inner, other, message)
    if batch.rank == 0:
        return rows + Shape((columns,))
    if rows.rank == 0:
        return batch + Shape((columns,))
    if rows.least_rank == 0:  # the left may be a vector
        return Shape.unknown() + Shape((columns,))
    mine, [height] = require_last(rows, 1, "matmul", message)
    batch = broadcast_pair(mine, batch, "matmul", lambda: f"{message()}: the batch axes differ")
    return batch + Shape((height, columns))


def mm(left: ShapeLike, right: ShapeLike) -> Shape:
    """The product of exactly two matrices."""
    return matmul(*_both_of_rank(left, right, 2))


def bmm(left: ShapeLike, right: ShapeLike) -> Shape:
    """The product of two stacks of matrices, each with three axes and the same batch size."""
    a, b = _both_of_rank(left, right, 3)
    message = _cannot_multiply(a, b)
    batch = require_equal(a[0], b[0], "matmul", lambda: f"{message()}: the batch sizes differ")
    _contract(a[2], b[1], message)
    return Shape((batch, a[1], b[2]))


def vector_dot(left: ShapeLike, right: ShapeLike) -> Shape:
    """The product of exactly two vectors: torch's `dot`."""
    return matmul(*_both_of_rank(left, right, 1))


def dot(left: ShapeLike, right: ShapeLike) -> Shape:
    """NumPy's `dot`: a scalar scales, and batch axes pair up instead of broadcasting."""
    a, b = as_shape(left), as_shape(right)
    if a.rank == 0 or b.rank == 0:
        return b if a.rank == 0 else a
    if a.least_rank == 0 or (b.rank is None and b.least_rank < 2):
        note_assumption()
        raise Undecided(UNKNOWN_RANK)
    return tensordot(a, b, ([-1], [0 if b.rank == 1 else -2]))


def linear(shape: ShapeLike, weight: ShapeLike, bias: ShapeLike | None = None) -> Shape:
    """`x @ weight.T + bias`, for a weight of shape `(out, in)` or `(in,)`."""
    source, matrix = as_shape(shape), as_shape(weight)
    message = _cannot_multiply(source, matrix)
    leading, [features] = require_last(source, 1, "matmul", message)
    if matrix.rank != 1:
        matrix = require_rank(matrix, 2, "matmul", message)
    *outputs, expected = matrix.dims
    require_equal(
        features,
        expected,
        "matmul",
        lambda: (
            f"a weight of shape {matrix} expects {expected} input features, but gets {features} in {source}"
        ),
    )
    result = leading + outputs
    return result if bias is None else broadcast_to(bias, result)


def tensordot(
    left: ShapeLike,
    right: ShapeLike,
    axes: int | tuple[Sequence[int], Sequence[int]] = 2,
    *,
    stretch_ones: bool = False,
) -> Shape:
    """Sum over pairs of axes: those listed, or the last `axes` of the left and the first of the right.

    torch lets a size of 1 pair with any other: pass `stretch_ones`.
    """
    a, b = as_shape(left), as_shape(right)
    message = _cannot_multiply(a, b)
    mine, theirs = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    if len(mine) != len(theirs):
        raise ShapeError("matmul", f"{message()}: {len(mine)} axes cannot pair with {len(theirs)}")
    (a_axes, a_summed), (b_axes, b_summed) = a.locate(*mine), b.locate(*theirs)
    require_distinct(a_summed, a)
    require_distinct(b_summed, b)
    for i, j in zip(a_summed, b_summed):
        x, y = cast(Dim, a_axes[i]), cast(Dim, b_axes[j])
        if stretch_ones and (is_one(x), is_one(y)) != (False, False):
            broadcast_pair(Shape((x,)), Shape((y,)), "matmul", message)
        else:
            _contract(x, y, message)
    kept = [axis for at, axis in enumerate(a_axes) if at not in a_summed]
    return Shape(kept + [axis for at, axis in enumerate(b_axes) if at not in b_summed])


def square(shape: ShapeLike) -> Shape:
    """A square matrix, or a stack of them; it is returned with its last two sizes in view."""
    source = as_shape(shape)

    def message() -> str:
        return f"expected a square matrix, but got shape {source}"

    batch, [rows, columns] = require_last(source, 2, "linalg", message)
    if not equal(rows, columns):
        if clash(rows, columns):
            raise ShapeError("linalg", message(), (rows, columns))
        note_assumption()  # without the sizes: a matrix that has to be square is no coincidence
        assume_equal(rows, columns)
    side = columns if isinstance(columns, int) else rows
    return batch + Shape((side, side))


def det(shape: ShapeLike) -> Shape:
    """One determinant for each square matrix."""
    return square(shape)[:-2]


def inverse(shape: ShapeLike) -> Shape:
    """The inverse of each square matrix."""
    return square(shape)


def solve(matrix: ShapeLike, right: ShapeLike, *, batched_vectors: bool = False) -> Shape:
    """The `x` of `matrix @ x == right`, where `right` is one vector or a stack of matrices.

    torch also reads a `right` of shape `matrix.shape[:-1]` as vectors: pass `batched_vectors`.
    """
    a, b = square(matrix), as_shape(right)

    def message() -> str:
        return f"cannot solve a system {a} for a right-hand side {b}"

    batch, side = a[:-2], a[-1]
    if b.rank == 1:
        return batch + Shape((require_equal(side, b[0], "linalg", message),))
    if b.rank is None and b.least_rank < 2:
        note_assumption()
        raise Undecided(UNKNOWN_RANK)
    if batched_vectors and equal(a.ndim - 1, b.ndim) is not False:
        matches = [equal(x, y) for x, y in zip(a[:-1], b)]
        if all(matches):
            return b
        if False not in matches:
            raise Undecided("a right-hand side that may be vectors or matrices")
    others, [rows, columns] = require_last(b, 2, "linalg", message)
    rows = require_equal(side, rows, "linalg", message)
    return broadcast_pair(batch, others, "linalg", message) + Shape((rows, columns))


def _cannot_multiply(left: Shape, right: Shape) -> Message:
    return lambda: f"cannot multiply {left} by {right}"


def _contract(left: Dim, right: Dim, message: Message) -> None:
    require_equal(left, right, "matmul", lambda: f"{message()}: the inner sizes {left} and {right} differ")


def _both_of_rank(left: ShapeLike, right: ShapeLike, rank: int) -> tuple[Shape, Shape]:
    a, b = as_shape(left), as_shape(right)

    def message() -> str:
        return f"cannot multiply {a} by {b}: both must have {rank} {'axis' if rank == 1 else 'axes'}"

    return require_rank(a, rank, "matmul", message), require_rank(b, rank, "matmul", message)
