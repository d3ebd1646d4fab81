"""`numpy.linalg`. Matrices come in stacks: only the last two axes are theirs."""

from __future__ import annotations

import functools

from ... import rules
from ...dims import Dim, Undecided, at_most, minimum, product
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_equal
from ..arguments import Arrays, Axes
from ..binding import Table
from ..shared.dtypes import DTypeName, has_kind
from ..shared.records import named
from . import layout, products
from .library import NUMPY, data_size, last_axes, limit_rank, ranked
from .promotion import inexact, promoted, spread
from .reductions import refuse_scalar_axis

linalg = Table(NUMPY, "numpy.linalg")
linalg.function("matmul")(products.matmul)
linalg.function("vecdot")(products.vecdot)
linalg.function("tensordot")(products.tensordot)
linalg.function("matrix_transpose")(layout.matrix_transpose)


def matrices(a: Array, what: str) -> tuple[Shape, Dim, Dim]:
    """The batch axes, rows and columns."""
    batch, [rows, columns] = last_axes(a, 2, what, "linalg")
    return batch, rows, columns


def solved_dtype(*operands: Array) -> str | None:
    return functools.reduce(promoted, (inexact(array.dtype) for array in operands))


@linalg.function("inv cholesky")
def inv(a: Array, *, upper: Value = False) -> Array:
    return a.like(rules.inverse(a.shape), dtype=inexact(a.dtype))


@linalg.function("matrix_power")
def matrix_power(a: Array, n: Value) -> Array:
    kept = has_kind(a.dtype, "fc") or (type(n) is int and n >= 0)
    return a.like(rules.square(a.shape), dtype=a.dtype if kept else None)


@linalg.function("det")
def det(a: Array) -> Array:
    return a.like(rules.det(a.shape), dtype=inexact(a.dtype))


@linalg.function("slogdet")
def slogdet(a: Array) -> Value:
    sign = det(a)
    return named("SlogdetResult", sign=sign, logabsdet=sign.like(dtype=spread(a)))


@linalg.function("eigvals")
def eigvals(a: Array) -> Array:
    return a.like(rules.square(a.shape)[:-1], dtype=None)  # complex only if need be


@linalg.function("eig")
def eig(a: Array) -> Value:
    return named("EigResult", eigenvalues=eigvals(a), eigenvectors=inv(a).like(dtype=None))


@linalg.function("eigvalsh")
def eigvalsh(a: Array, UPLO: Value = "L") -> Array:
    return eigvals(a).like(dtype=spread(a))


@linalg.function("eigh")
def eigh(a: Array, UPLO: Value = "L") -> Value:
    return named("EighResult", eigenvalues=eigvalsh(a), eigenvectors=inv(a))


@linalg.function("svdvals")
def svdvals(x: Array) -> Array:
    batch, rows, columns = matrices(x, "svd")
    return x.like(batch + Shape((minimum(rows, columns),)), dtype=spread(x))


def singular_factors(a: Array, full: bool) -> tuple[Array, Array, Array]:
    batch, rows, columns = matrices(a, "svd")
    values = svdvals(a)
    left, right = (rows, columns) if full else (values.shape[-1],) * 2
    u = a.like(batch + Shape((rows, left)), dtype=inexact(a.dtype))
    return u, values, u.like(batch + Shape((right, columns)))


@linalg.function("svd")
def svd(a: Array, full_matrices: bool = True, compute_uv: bool = True, hermitian: Value = False) -> Value:
    u, values, vh = singular_factors(a, full_matrices)
    return named("SVDResult", U=u, S=values, Vh=vh) if compute_uv else values


def orthogonal_factors(a: Array, full: bool) -> tuple[Array, Array]:
    batch, rows, columns = matrices(a, "qr")
    inner = rows if full else minimum(rows, columns)
    q = a.like(batch + Shape((rows, inner)), dtype=inexact(a.dtype))
    return q, q.like(batch + Shape((inner, columns)))


@linalg.function("qr")
def qr(a: Array, mode: str = "reduced") -> Value:
    q, r = orthogonal_factors(a, mode == "complete")
    if mode == "raw":
        return layout.matrix_transpose(a).like(dtype=q.dtype), svdvals(a).like(dtype=q.dtype)
    if mode not in ("reduced", "complete", "r"):
        raise Undecided("a mode that is not understood")
    return r if mode == "r" else named("QRResult", Q=q, R=r)


@linalg.function("pinv")
def pinv(a: Array, rcond: Value = None, hermitian: Value = False, *, rtol: Value = None) -> Array:
    batch, rows, columns = matrices(a, "pinv")
    return a.like(batch + Shape((columns, rows)), dtype=inexact(a.dtype))


@linalg.function("solve")
def solve(a: Array, b: Array) -> Array:
    return a.like(rules.solve(a.shape, b.shape), dtype=solved_dtype(a, b))


def least_squares(a: Array, b: Array) -> Array:
    rows, columns = ranked(a, 2, "lstsq", "linalg")
    limit_rank(b, 2, "lstsq", "linalg")
    last_axes(b, 1, "lstsq", "linalg")
    require_equal(
        rows, b.shape[0], "linalg", lambda: f"cannot solve a system {a.shape} for a right-hand side {b.shape}"
    )
    return a.like(Shape((columns,)) + b.shape[1:], dtype=solved_dtype(a, b))


@linalg.function("lstsq")
def lstsq(a: Array, b: Array, rcond: Value = None) -> tuple[Array, ...]:
    x = least_squares(a, b)
    residuals = (
        0 if at_most(a.shape[0], a.shape[1]) else data_size(b.shape[1:].count)
    )  # none if the rank is low
    real = spread(x)
    return x, x.like((residuals,), dtype=real), x.like((), dtype="int32"), svdvals(a).like(dtype=real)


@linalg.function("matrix_rank")
def matrix_rank(A: Array, tol: Value = None, hermitian: Value = False, *, rtol: Value = None) -> Array:
    return A.like(A.shape[:-2] if A.shape.least_rank >= 2 or len(A.shape) >= 2 else (), dtype="int64")


@linalg.function("cond")
def cond(x: Array, p: Value = None) -> Array:
    inverted = p in (1, -1, "fro", "nuc", float("inf"), -float("inf"))
    return x.like(rules.det(x.shape) if inverted else matrices(x, "cond")[0], dtype=spread(x))


@linalg.function("norm")
def norm(x: Array, ord: Value = None, axis: Axes | None = None, keepdims: bool = False) -> Array:
    count = x.shape.rank if axis is None else len(axis)
    order_given = isinstance(ord, int | float | str)
    if count is not None and (axis is not None or order_given):
        for_matrix = ord in ("fro", "f", "nuc", 1, -1, 2, -2, float("inf"), -float("inf")) or not order_given
        if not (count == 1 and not isinstance(ord, str)) and not (count == 2 and for_matrix):
            raise ShapeError(
                "linalg", f"a norm of order {ord} cannot be taken over {count} axes of {x.shape}"
            )
    return x.like(rules.reduce(x.shape, axis, keepdims), dtype=spread(x))


@linalg.function("vector_norm")
def vector_norm(x: Array, *, axis: Axes | None = None, keepdims: bool = False, ord: Value = 2) -> Array:
    refuse_scalar_axis(x, axis)
    return x.like(rules.reduce(x.shape, axis, keepdims), dtype=spread(x))


@linalg.function("matrix_norm")
def matrix_norm(x: Array, *, keepdims: bool = False, ord: Value = "fro") -> Array:
    return norm(x, ord, (-2, -1), keepdims)


@linalg.function("multi_dot")
def multi_dot(arrays: Arrays, *, out: Value = None) -> Array:
    if len(arrays) < 2:
        raise ShapeError("matmul", "multi_dot needs at least two arrays")
    if len(arrays) > 2:
        for array in arrays[1:-1]:
            ranked(array, 2, "the middle of multi_dot", "matmul")
        for array in (arrays[0], arrays[-1]):
            limit_rank(array, 2, "multi_dot", "matmul")
            last_axes(array, 1, "multi_dot", "matmul")
    return products.dot(functools.reduce(products.dot, arrays[:-1]), arrays[-1], out)


@linalg.function("tensorinv")
def tensorinv(a: Array, ind: int = 2) -> Array:
    first, rest = a.shape.dims[:ind], a.shape.dims[ind:]
    rules.square((product(first), product(rest)))
    return a.like(rest + first, dtype=inexact(a.dtype))


@linalg.function("tensorsolve")
def tensorsolve(a: Array, b: Array) -> Array:
    extra = len(a.shape) - len(b.shape)
    solution = a.shape[-extra:]
    rules.solve(rules.reshape(a.shape, (solution.count,) * 2), (b.shape.count,))
    return a.like(solution, dtype=solved_dtype(a, b))


@linalg.function("outer")
def outer(x1: Array, x2: Array) -> Array:
    return products.outer(*(x.like(ranked(x, 1, "outer", "linalg")) for x in (x1, x2)))


@linalg.function("cross")
def cross(x1: Array, x2: Array, *, axis: int = -1) -> Array:
    for x in (x1, x2):
        require_equal(
            x.shape[axis], 3, "linalg", lambda: f"cannot cross {x1.shape} and {x2.shape}: 3 components"
        )
    return products.cross(x1, x2, axis=axis)


@linalg.function("diagonal")
def diagonal(x: Array, *, offset: Dim = 0) -> Array:
    return layout.diagonal(x, offset, -2, -1)


@linalg.function("trace")
def trace(x: Array, *, offset: Value = 0, dtype: DTypeName | None = None) -> Array:
    return layout.trace(x, offset, -2, -1, dtype)
