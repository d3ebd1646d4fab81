"""`scipy.linalg`. A stack of matrices is taken as recent versions take it; scalars are left unknown."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from ... import rules
from ...dims import Dim, Undecided, equal, minimum, total
from ...interpreter import api
from ...interpreter.api import Array, Library, Value
from ...rules import Shape
from ...rules.require import require_equal
from ..arguments import Axes, as_array, reads
from ..binding import NAMESPACES, Adapted, Table
from ..numpy import linalg as numpy_linalg
from ..numpy.library import NUMPY, Counts, at_least, data_size, new, ranked
from ..numpy.promotion import joined

linalg = Table(NUMPY, "scipy.linalg")
Matrix: TypeAlias = Array  # with two axes, and the dtype that LAPACK will work in


@reads("Matrix")
def as_matrix(value: Value, library: Library) -> Matrix:
    a = as_array(value, library)
    if len(a.shape) != 2:
        raise Undecided("an array that is not a single matrix")
    return a.like(dtype=a.dtype if a.dtype in ("float32", "float64", "complex64", "complex128") else None)


def _stacked(binding: Callable[..., Value]) -> Callable[..., Value]:
    """A binding for single matrices, applied to each matrix of a stack in its first argument."""
    single = Adapted(binding, NUMPY)

    def over_stack(*args: Value, **kwargs: Value) -> Value:
        first = args[0] if args else None
        if not isinstance(first, Array) or (first.shape.rank or 0) <= 2:
            return single(*args, **kwargs)
        if any(isinstance(other, Array) or api.is_sequence(other) for other in (*args[1:], *kwargs.values())):
            raise Undecided("several stacks of matrices")

        def restack(part: Value) -> Value:
            if type(part) is tuple:
                return tuple(map(restack, part))
            if not isinstance(part, Array):
                raise Undecided("a result of a stack that is not an array")
            return part.like(first.shape[:-2] + part.shape)

        return restack(single(first.like(first.shape[-2:]), *args[1:], **kwargs))

    return over_stack


def _square(a: Matrix) -> Matrix:
    return a.like(rules.square(a.shape))


@linalg.function("inv cholesky pinvh expm")
def inv(a: Matrix, *flags: Value, **options: Value) -> Value:
    if options.get("return_rank") or len(flags) > 3:
        raise Undecided("arguments that are not understood")
    return _square(a)


@linalg.function("sqrtm logm signm sinm cosm tanm sinhm coshm tanhm")
def matrix_function(A: Matrix) -> Array:
    return _square(A).like(dtype=None)


@linalg.function("fractional_matrix_power funm")
def matrix_function_of(A: Matrix, t: Value) -> Array:
    return matrix_function(A)


@linalg.function("det")
def det(a: Matrix, overwrite_a: Value = False, check_finite: Value = True) -> Array:
    return a.like(rules.det(a.shape), dtype=None)


@linalg.function("pinv")
def pinv(a: Matrix, *, return_rank: bool = False, **options: Value) -> Value:
    inverse = numpy_linalg.pinv(a)
    return (inverse, data_size()) if return_rank else inverse


@linalg.function("norm")
def norm(
    a: Array, ord: Value = None, axis: Axes | None = None, keepdims: bool = False, check_finite: Value = True
) -> Array:
    return numpy_linalg.norm(a, ord, axis, keepdims).like(dtype=None)


def _solution(a: Matrix, b: Array) -> Array:
    if len(b.shape) not in (1, 2) or equal(a.shape[0], 1):  # one equation takes any right-hand side
        raise Undecided("a right-hand side that is not a vector or a matrix")
    return a.like(rules.solve(a.shape, b.shape), dtype=a.dtype if a.dtype == b.dtype else None)


@linalg.function("solve solve_triangular")
def solve(a: Matrix, b: Array, *flags: Value, **options: Value) -> Array:
    return _solution(a, b)


@linalg.function("cho_solve lu_solve")
def solve_factored(factors: Value, b: Array, *flags: Value, **options: Value) -> Array:
    return _solution(as_matrix(api.get_item(factors, 0), NUMPY), b)


@linalg.function("cho_factor")
def cho_factor(a: Matrix, lower: Value = False, *flags: Value, **options: Value) -> tuple[Array, Value]:
    return _square(a), lower


@linalg.function("lu_factor")
def lu_factor(a: Matrix, *flags: Value, **options: Value) -> tuple[Array, Array]:
    return a.like(), a.like((minimum(*a.shape),), dtype=None)


@linalg.function("lu")
def lu(
    a: Matrix,
    permute_l: bool = False,
    overwrite_a: Value = False,
    check_finite: Value = True,
    p_indices: bool = False,
) -> tuple[Array, ...]:
    rows, _ = a.shape
    factors = numpy_linalg.orthogonal_factors(a, full=False)
    return factors if permute_l else (a.like((rows,) if p_indices else (rows, rows), dtype=None), *factors)


@linalg.function("solve_banded")
def solve_banded(l_and_u: Value, ab: Matrix, b: Array, *flags: Value, **options: Value) -> Array:
    return _solution(ab.like((ab.shape[1],) * 2), b)


@linalg.function("lstsq")
def lstsq(a: Matrix, b: Array, *flags: Value, **options: Value) -> tuple[Value, ...]:
    if len(b.shape) not in (1, 2):
        raise Undecided("a right-hand side that is not a vector or a matrix")
    x = numpy_linalg.least_squares(a, b)
    values = new(Shape.unknown(), None) if flags or "lapack_driver" in options else numpy_linalg.svdvals(a)
    return (
        x.like(dtype=a.dtype if a.dtype == b.dtype else None),
        new(Shape.unknown(), None),
        data_size(),
        values,
    )


@linalg.function("svd")
def svd(
    a: Matrix, full_matrices: bool = True, compute_uv: bool = True, *flags: Value, **options: Value
) -> Value:
    factors = numpy_linalg.singular_factors(a, full_matrices)
    return factors if compute_uv else factors[1]


@linalg.function("svdvals")
def svdvals(a: Matrix, *flags: Value, **options: Value) -> Array:
    return numpy_linalg.svdvals(a)


@linalg.function("diagsvd")
def diagsvd(s: Array, M: Dim, N: Dim) -> Array:
    return s.like(s.shape[:-1] + Shape((M, N)))


@linalg.function("qr")
def qr(
    a: Matrix,
    overwrite_a: Value = False,
    lwork: Value = None,
    mode: str = "full",
    pivoting: bool = False,
    check_finite: Value = True,
) -> tuple[Array, ...]:
    if mode not in ("full", "economic", "r"):
        raise Undecided("a mode that is not understood")
    factors = numpy_linalg.orthogonal_factors(a, full=mode != "economic")[mode == "r" :]
    return (*factors, a.like((a.shape[1],), dtype=None)) if pivoting else factors


@linalg.function("orth")
def orth(A: Matrix, rcond: Value = None) -> Array:
    return A.like((A.shape[0], data_size(minimum(*A.shape))))


@linalg.function("null_space")
def null_space(A: Matrix, rcond: Value = None, **options: Value) -> Array:
    return A.like((A.shape[1], data_size(A.shape[1])))


def _pencil(a: Matrix, b: Matrix | None) -> Dim:
    side = rules.square(a.shape)[0]
    return side if b is None else rules.same_shape((side, side), b.shape, code="linalg", action="pair")[0]


@linalg.function("eig")
def eig(
    a: Matrix,
    b: Matrix | None = None,
    left: bool = False,
    right: bool = True,
    *,
    overwrite_a: Value = False,
    overwrite_b: Value = False,
    check_finite: Value = True,
) -> Value:
    side = _pencil(a, b)
    values = a.like((side,), dtype=None)
    vectors = [a.like((side, side), dtype=None) for wanted in (left, right) if wanted]
    return (values, *vectors) if vectors else values


@linalg.function("eigvals")
def eigvals(
    a: Matrix, b: Matrix | None = None, overwrite_a: Value = False, check_finite: Value = True
) -> Value:
    return eig(a, b, right=False)


@linalg.function("eigh")
def eigh(
    a: Matrix,
    b: Matrix | None = None,
    *,
    eigvals_only: bool = False,
    subset_by_index: Counts | None = None,
    **options: Value,
) -> Value:
    count = side = _pencil(a, b)
    if subset_by_index is not None:
        count = subset_by_index[-1] - subset_by_index[0] + 1
    elif options.get("subset_by_value") is not None or options.get("eigvals") is not None:
        count = data_size(side)
    values = a.like((count,), dtype=None)
    return values if eigvals_only else (values, a.like((side, count), dtype=None))


@linalg.function("eigvalsh")
def eigvalsh(
    a: Matrix, b: Matrix | None = None, *, subset_by_index: Counts | None = None, **options: Value
) -> Value:
    return eigh(a, b, eigvals_only=True, subset_by_index=subset_by_index, **options)


@linalg.function("schur")
def schur(a: Matrix, output: Value = "real") -> tuple[Array, Array]:
    return matrix_function(a), matrix_function(a)


@linalg.function("solve_continuous_lyapunov solve_discrete_lyapunov")
def solve_lyapunov(a: Matrix, q: Matrix, method: Value = None) -> Array:
    return a.like((_pencil(a, q),) * 2, dtype=None)


@linalg.function("solve_sylvester")
def solve_sylvester(a: Matrix, b: Matrix, q: Matrix) -> Array:
    return q.like(
        rules.matmul(rules.matmul(rules.square(a.shape), q.shape), rules.square(b.shape)), dtype=None
    )


@linalg.function("solve_continuous_are solve_discrete_are")
def solve_riccati(a: Matrix, b: Matrix, q: Matrix, r: Array, *flags: Value, **options: Value) -> Array:
    side = _pencil(a, q)
    wanted = (side, rules.square(at_least(r.shape, 2))[-1])
    rules.same_shape(wanted, b.shape, code="linalg", action="match the states and inputs")
    return a.like((side, side), dtype=None)


@linalg.function("block_diag")
def block_diag(*arrs: Array) -> Array:
    if not arrs or any(len(array.shape) > 2 for array in arrs):
        raise Undecided("blocks that are not single matrices")
    blocks = [at_least(array.shape, 2) for array in arrs]
    return new([total(block[axis] for block in blocks) for axis in (0, 1)], joined(*arrs))


@linalg.function("toeplitz hankel circulant")
def toeplitz(c: Array, r: Array | None = None) -> Array:
    sides = [c, c if r is None else r]
    if any(len(side.shape) > 1 for side in sides):
        raise Undecided("a stack of matrices")
    return new([side.shape.count for side in sides], joined(*sides))


@linalg.function("hilbert invhilbert pascal invpascal hadamard dft")
def hilbert(n: Dim, *flags: Value, **options: Value) -> Array:
    return new((n, n), None)


@linalg.function("khatri_rao")
def khatri_rao(a: Matrix, b: Matrix) -> Array:
    columns = require_equal(
        a.shape[1], b.shape[1], "linalg", lambda: f"{a.shape} and {b.shape} differ in their columns"
    )
    return a.like((a.shape[0] * b.shape[0], columns), dtype=None)


@linalg.function("polar")
def polar(a: Matrix, side: str = "right") -> tuple[Array, Array]:
    return a.like(), a.like((a.shape[side == "right"],) * 2)


@linalg.function("orthogonal_procrustes")
def orthogonal_procrustes(A: Matrix, B: Matrix, check_finite: Value = True) -> tuple[Array, Array]:
    columns = rules.same_shape(A.shape, B.shape, code="linalg", action="align")[1]
    return new((columns, columns), None), new((), None)


@linalg.function("eigh_tridiagonal")
def eigh_tridiagonal(d: Array, e: Array) -> tuple[Array, Array]:
    if (d.shape.rank or 0) > 1 or (e.shape.rank or 0) > 1:
        raise Undecided("a batch of diagonals")
    [side], [below] = (ranked(diagonal, 1, "eigh_tridiagonal", "linalg") for diagonal in (d, e))
    require_equal(
        side - 1, below, "linalg", lambda: f"a diagonal of {side} cannot have {below} items beside it"
    )
    return new((side,), None), new((side, side), None)


for _name in """
    inv cholesky pinv pinvh expm sqrtm logm signm sinm cosm tanm sinhm coshm tanhm det lu lu_factor svd
    svdvals qr eig eigvals eigh eigvalsh schur polar
""".split():
    linalg.function(_name)(_stacked(NAMESPACES["scipy.linalg"][_name].function.binding))
