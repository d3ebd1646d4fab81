"""`torch.linalg`, and the older names of its functions: factorisations, solvers and norms."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, minimum
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.require import require_at_most, require_equal
from ..arguments import Axes
from ..shared.dtypes import DTypeName, real_part
from ..shared.records import named
from .checks import at_least, matrices, new_shape, rank_within, require, with_an_axis
from .library import torch
from .products import linalg, strict
from .promotion import accumulated, complex_of
from .reductions import norm


def _stacked(A: Array, batch: Shape, *sizes: Dim) -> Array:
    return A.like(batch + Shape(sizes))


def _real(A: Array) -> Array:
    return A.like(dtype=real_part(A.dtype))


def _info(A: Array) -> Array:
    return A.like(A.shape[:-2], dtype="int32")


@linalg.function("cholesky inv matrix_exp matrix_power")
@torch.both("cholesky cholesky_inverse inverse matrix_exp matrix_power")
def square(input: Array, *parameters: Value, **options: Value) -> Array:
    return input.like(rules.square(input.shape))


@linalg.function("cholesky_ex")
def cholesky_ex(A: Array, **options: Value) -> Value:
    return named("cholesky_ex", L=square(A), info=_info(A))


@linalg.function("inv_ex")
def inv_ex(A: Array, **options: Value) -> Value:
    return named("inv_ex", inverse=square(A), info=_info(A))


@linalg.function("det")
@torch.both("det logdet")
def det(A: Array) -> Array:
    return A.like(rules.det(A.shape))


@linalg.function("slogdet")
@torch.both("slogdet")
def slogdet(A: Array) -> Value:
    return named("slogdet", sign=det(A), logabsdet=_real(det(A)))


@linalg.function("eigvals")
def eigvals(A: Array) -> Array:
    return A.like(rules.square(A.shape)[:-1], dtype=complex_of(A.dtype))


@linalg.function("eigvalsh")
def eigvalsh(A: Array, UPLO: Value = "L") -> Array:
    return _real(A.like(rules.square(A.shape)[:-1]))


@linalg.function("eig")
def eig(A: Array) -> Value:
    return named("eig", eigenvalues=eigvals(A), eigenvectors=square(A).like(dtype=complex_of(A.dtype)))


@linalg.function("eigh")
def eigh(A: Array, UPLO: Value = "L") -> Value:
    return named("eigh", eigenvalues=eigvalsh(A), eigenvectors=square(A))


@linalg.function("svdvals")
def svdvals(A: Array, *, driver: Value = None) -> Array:
    batch, m, n = matrices(A.shape, "svd")
    return _real(_stacked(A, batch, minimum(m, n)))


@linalg.function("svd")
def svd(A: Array, full_matrices: bool = True, *, driver: Value = None) -> Value:
    batch, m, n = matrices(A.shape, "svd")
    left, right = (m, n) if full_matrices else (minimum(m, n),) * 2
    return named("svd", U=_stacked(A, batch, m, left), S=svdvals(A), Vh=_stacked(A, batch, right, n))


@torch.both("svd")
def old_svd(input: Array, some: bool = True, compute_uv: bool = True) -> Value:
    batch, m, n = matrices(input.shape, "svd")
    left, right = (minimum(m, n),) * 2 if some and compute_uv else (m, n)
    return named(
        "svd", U=_stacked(input, batch, m, left), S=svdvals(input), V=_stacked(input, batch, n, right)
    )


@torch.function("svd_lowrank")
def svd_lowrank(A: Array, q: Dim | None = 6, *parameters: Value, **options: Value) -> Value:
    batch, m, n = matrices(A.shape, "svd")
    k = minimum(6 if q is None else q, minimum(m, n))
    return _stacked(A, batch, m, k), _real(_stacked(A, batch, k)), _stacked(A, batch, n, k)


torch.function("pca_lowrank")(svd_lowrank)


@linalg.function("qr")
def qr(A: Array, mode: str = "reduced") -> Value:
    batch, m, n = matrices(A.shape, "qr")
    k = m if mode == "complete" else minimum(m, n)
    return named(
        "qr", Q=A.like((0,)) if mode == "r" else _stacked(A, batch, m, k), R=_stacked(A, batch, k, n)
    )


@torch.both("qr")
def old_qr(input: Array, some: bool = True) -> Value:
    return qr(input, "reduced" if some else "complete")


@torch.both("geqrf")
def geqrf(input: Array) -> Value:
    batch, m, n = matrices(input.shape, "geqrf")
    return named("geqrf", a=input.like(), tau=_stacked(input, batch, minimum(m, n)))


def _check_reflectors(A: Array, tau: Array) -> None:
    rank_within(tau.shape, 1, None, "linalg", "tau")
    rules.same_shape(A.shape[:-2], tau.shape[:-1], code="linalg", action="pair batches")


@linalg.function("householder_product")
@torch.both("orgqr")
def householder_product(A: Array, tau: Array) -> Array:
    _, m, n = matrices(A.shape, "householder_product")
    _check_reflectors(A, tau)
    for fewer, more in ((n, m), (tau.shape[-1], n)):
        require_at_most(
            fewer, more, "linalg", lambda: f"{A.shape} and {tau.shape} are no Householder reflectors"
        )
    return A.like()


@torch.both("ormqr")
def ormqr(input: Array, tau: Array, other: Array, left: bool = True, transpose: Value = False) -> Array:
    (batch, m, n), (others, rows, columns) = matrices(input.shape, "ormqr"), matrices(other.shape, "ormqr")

    def message() -> str:
        return f"the reflectors {input.shape} and {tau.shape} do not apply to {other.shape}"

    _check_reflectors(input, tau)
    rules.same_shape(batch, others, code="linalg", action="pair batches")
    require_equal(m, rows if left else columns, "linalg", message)
    require_equal(tau.shape[-1], minimum(m, n), "linalg", message)
    return other.like()


def _pivots(A: Array) -> Array:
    batch, m, n = matrices(A.shape, "a factorisation")
    return _stacked(A, batch, minimum(m, n)).like(dtype="int32")


def _lu_parts(name: str, A: Array, *, pivots: bool, data: bool = True) -> Value:
    batch, m, n = matrices(A.shape, "lu")
    k = minimum(m, n)
    return named(
        name,
        P=_stacked(A, batch, m, m) if pivots else A.like((0,)),
        L=_stacked(A, batch, m, k) if data else A.like((0,)),
        U=_stacked(A, batch, k, n) if data else A.like((0,)),
    )


@linalg.function("lu")
def lu(A: Array, *, pivot: bool = True) -> Value:
    return _lu_parts("lu", A, pivots=pivot)


@torch.function("lu_unpack")
def lu_unpack(
    LU_data: Array, LU_pivots: Array, unpack_data: bool = True, unpack_pivots: bool = True
) -> Value:
    if unpack_pivots:
        rules.same_shape(_pivots(LU_data).shape, LU_pivots.shape, code="linalg", action="pair pivots")
    return _lu_parts("lu_unpack", LU_data, pivots=unpack_pivots, data=unpack_data)


@linalg.function("lu_factor")
def lu_factor(A: Array, **options: Value) -> Value:
    return named("lu_factor", LU=A.like(), pivots=_pivots(A))


@linalg.function("lu_factor_ex")
def lu_factor_ex(A: Array, **options: Value) -> Value:
    return named("lu_factor_ex", LU=A.like(), pivots=_pivots(A), info=_info(A))


@torch.both("lu")
def old_lu(A: Array, pivot: Value = True, get_infos: bool = False) -> Value:
    return lu_factor_ex(A) if get_infos else lu_factor(A)


@linalg.function("ldl_factor")
def ldl_factor(A: Array, **options: Value) -> Value:
    return named("ldl_factor", LD=square(A), pivots=_pivots(A))


@linalg.function("ldl_factor_ex")
def ldl_factor_ex(A: Array, **options: Value) -> Value:
    return named("ldl_factor_ex", LD=square(A), pivots=_pivots(A), info=_info(A))


def _solved(A: Array, B: Array, *, left: bool = True) -> Array:
    """The X of `A @ X == B`, or of `X @ A == B`, where B holds matrices."""
    batch, rows, columns = matrices(B.shape, "the right-hand side")
    if left:
        return strict("solve", rules.solve(A.shape, batch + Shape((rows, columns))), A, B)
    return strict(
        "solve", rules.transpose(rules.solve(A.shape, batch + Shape((columns, rows))), -1, -2), A, B
    )


@linalg.function("solve")
def solve(A: Array, B: Array, *, left: bool = True) -> Array:
    if not left:
        return _solved(A, B, left=False)
    return strict("solve", rules.solve(A.shape, B.shape, batched_vectors=True), A, B)


@linalg.function("solve_ex")
def solve_ex(A: Array, B: Array, *, left: bool = True, check_errors: Value = False) -> Value:
    return named("solve_ex", result=solve(A, B, left=left), info=_info(A))


@linalg.function("solve_triangular")
def solve_triangular(A: Array, B: Array, *, left: bool = True, **options: Value) -> Array:
    return _solved(A, B.like(dtype=None), left=left).like(dtype=B.dtype if A.dtype == B.dtype else None)


@linalg.function("lu_solve ldl_solve")
def solve_factored(LU: Array, pivots: Array, B: Array, *, left: bool = True, **options: Value) -> Array:
    rules.same_shape(rules.square(LU.shape)[:-1], pivots.shape, code="linalg", action="pair pivots")
    return _solved(LU, B, left=left)


@torch.both("lu_solve")
def old_lu_solve(b: Array, LU_data: Array, LU_pivots: Array) -> Array:
    return solve_factored(LU_data, LU_pivots, b)


@torch.both("cholesky_solve")
def cholesky_solve(input: Array, input2: Array, upper: Value = False) -> Array:
    return _solved(input2, input)


@torch.both("triangular_solve")
def triangular_solve(b: Array, A: Array, *flags: Value, **options: Value) -> Value:
    solution = solve_triangular(A, b)
    return named(
        "triangular_solve", solution=solution, cloned_coefficient=A.like(solution.shape[:-2] + A.shape[-2:])
    )


@linalg.function("lstsq")
def lstsq(A: Array, B: Array, rcond: Value = None, *, driver: Value = None) -> Value:
    batch, m, n = matrices(A.shape, "lstsq")

    def message() -> str:
        return f"cannot fit a system {A.shape} to a right-hand side {B.shape}"

    missing = len(A.shape) - len(B.shape)
    require(missing in (0, 1), "linalg", message())
    if missing and B.shape.rank != 1 and B.shape != A.shape[:-1]:
        raise Undecided("a right-hand side that may be vectors or matrices")
    others, rows, _ = matrices(B.shape + Shape((1,) * missing), "lstsq")
    require_equal(m, rows, "linalg", message)
    shape = rules.broadcast(batch, others, code="linalg") + Shape((n,)) + B.shape[-1:][missing:]
    # The other results are empty or not, as the driver and the data have it.
    residuals, rank, values = (A.like(Shape.unknown(), dtype=None) for _ in range(3))
    return named(
        "lstsq", solution=strict("lstsq", shape, A, B), residuals=residuals, rank=rank, singular_values=values
    )


def _with_tolerances(A: Array, hermitian: Value, *tolerances: Value) -> tuple[Shape, Dim, Dim]:
    """As `matrices`, where a tolerance that is a tensor broadcasts with the batch."""
    batch, m, n = matrices(rules.square(A.shape) if hermitian is True else A.shape, "a decomposition")
    if A.shape.count == 0:
        return batch, m, n
    return rules.broadcast(batch, *(x.shape for x in tolerances if isinstance(x, Array))), m, n


@linalg.function("pinv")
@torch.both("pinverse")
def pinv(A: Array, rcond: Value = None, hermitian: Value = False, **tolerances: Value) -> Array:
    batch, m, n = _with_tolerances(A, hermitian, rcond, *tolerances.values())
    return _stacked(A, batch, n, m)


@linalg.function("matrix_rank")
def matrix_rank(A: Array, tol: Value = None, hermitian: Value = False, **tolerances: Value) -> Array:
    return A.like(_with_tolerances(A, hermitian, tol, *tolerances.values())[0], dtype="int64")


@linalg.function("cond")
def cond(A: Array, p: Value = None) -> Array:
    return _real(A.like(matrices(A.shape, "cond")[0]))


@linalg.function("tensorinv")
def tensorinv(A: Array, ind: int = 2) -> Array:
    at_least(ind, 1, "linalg", "ind")
    first, last = A.shape[:ind], A.shape[ind:]
    require_equal(
        first.count, last.count, "linalg", lambda: f"{A.shape} is not square when cut at axis {ind}"
    )
    return A.like(last + first)


@linalg.function("tensorsolve")
def tensorsolve(A: Array, B: Array, dims: Axes | None = None) -> Array:
    moved = rules.moveaxis(A.shape, dims or (), range(-len(dims or ()), 0))
    shape = moved[len(B.shape) :]
    for count in (moved[: len(B.shape)].count, B.shape.count):
        require_equal(count, shape.count, "linalg", lambda: f"cannot solve a system {A.shape} for {B.shape}")
    return strict("tensorsolve", shape, A, B)


@linalg.function("vander")
@torch.function("vander")
def vander(x: Array, N: Dim | None = None, increasing: Value = False) -> Array:
    points = with_an_axis(x.shape)
    return x.like(new_shape(points + Shape((points[-1] if N is None else N,))), dtype=accumulated(x.dtype))


@linalg.function("vector_norm")
def vector_norm(
    x: Array,
    ord: Value = 2,
    dim: Axes | None = None,
    keepdim: bool = False,
    *,
    dtype: DTypeName | None = None,
) -> Array:
    return norm(x, ord, dim, keepdim, dtype)


@linalg.function("matrix_norm")
def matrix_norm(
    A: Array,
    ord: Value = "fro",
    dim: Axes = (-2, -1),
    keepdim: bool = False,
    *,
    dtype: DTypeName | None = None,
) -> Array:
    require(len(dim) == 2, "linalg", f"a matrix norm needs two axes, but gets {dim}")
    return norm(A, ord, dim, keepdim, dtype)


@linalg.function("norm")
def any_norm(
    A: Array,
    ord: Value = None,
    dim: Axes | None = None,
    keepdim: bool = False,
    *,
    dtype: DTypeName | None = None,
) -> Array:
    is_given = isinstance(ord, int | float | str)
    least = 2 if isinstance(ord, str) else 1
    if dim is not None:
        require(least <= len(dim) <= 2, "linalg", f"this norm cannot be taken over the axes {dim}")
    elif is_given:
        rank_within(A.shape, least, 2, "linalg", f"a norm of order {ord}")
    return norm(A, ord, dim, keepdim, dtype)
