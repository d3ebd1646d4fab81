"""Products and decompositions of matrices, and Fourier transforms."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, ceildiv, maximum, minimum
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.require import require_same
from ..arguments import Dims, as_axes, as_int, is_sequence
from ..numpy.library import last_axes
from .library import Operations, new, tf

linalg = Operations("tensorflow.linalg")
everywhere = Operations("tensorflow", "tensorflow.linalg")
signal = Operations("tensorflow.signal")


def _matrices(x: Array, transposed: bool, what: str = "matmul") -> Shape:
    leading, last = last_axes(x, 2, what, "matmul" if what == "matmul" else "linalg")
    return leading + (last[::-1] if transposed else last)


@everywhere.function("matmul")
def matmul(
    a: Array,
    b: Array,
    transpose_a: bool = False,
    transpose_b: bool = False,
    adjoint_a: bool = False,
    adjoint_b: bool = False,
    **sparsity: Value,
) -> Array:
    return b.like(
        rules.matmul(_matrices(a, transpose_a or adjoint_a), _matrices(b, transpose_b or adjoint_b))
    )


@tf.method("__matmul__")
def matmul_operator(a: Array, b: Array) -> Array:
    return matmul(a, b)


@linalg.function("matvec")
def matvec(a: Array, b: Array, transpose_a: bool = False, adjoint_a: bool = False) -> Array:
    return a.like(matmul(a, b.like(b.shape + (1,)), transpose_a or adjoint_a).shape[:-1])


@everywhere.function("tensordot")
def tensordot(a: Array, b: Array, axes: Value) -> Array:
    if not is_sequence(axes):
        return a.like(rules.tensordot(a.shape, b.shape, as_int(axes)))
    sides = [as_axes(side) for side in api.items(axes)]
    if len(sides) != 2:
        raise Undecided("axes that are not understood")
    return a.like(rules.tensordot(a.shape, b.shape, (sides[0], sides[1])))


@everywhere.function("einsum")
def einsum(equation: str, *inputs: Array, **options: Value) -> Array:
    shape = rules.einsum(equation, *(operand.shape for operand in inputs))
    return inputs[0].like(shape)


@linalg.function("matrix_transpose adjoint pinv")
def matrix_transpose(a: Array, conjugate: Value = False) -> Array:
    return a.like(_matrices(a, True, "a transpose"))


@linalg.function("band_part")
def band_part(input: Array, num_lower: Value, num_upper: Value) -> Array:
    return input.like(_matrices(input, False, "band_part"))


@linalg.function("set_diag")
def set_diag(input: Array, diagonal: Array) -> Array:
    wanted = diag_part(input).shape
    message = f"a diagonal of shape {diagonal.shape} does not fit matrices of shape {input.shape}"
    require_same(diagonal.shape, wanted, "linalg", lambda: message)
    return input.like()


@linalg.function("diag")
def diag(diagonal: Array) -> Array:
    leading, (size,) = last_axes(diagonal, 1, "diag")
    return diagonal.like(leading + (size, size))


@linalg.function("diag_part")
def diag_part(input: Array) -> Array:
    leading, last = last_axes(input, 2, "diag_part")
    return input.like(leading + (minimum(*last),))


@linalg.function("trace")
def trace(x: Array) -> Array:
    return x.like(last_axes(x, 2, "trace")[0])


@linalg.function("inv cholesky expm sqrtm logm")
def inverse(input: Array, adjoint: Value = False) -> Array:
    return input.like(rules.inverse(input.shape))


@linalg.function("det logdet")
def det(input: Array) -> Array:
    return input.like(rules.det(input.shape))


@linalg.function("slogdet")
def slogdet(input: Array) -> tuple[Array, Array]:
    return det(input), det(input)


@linalg.function("solve triangular_solve cholesky_solve")
def solve(matrix: Array, rhs: Array, *options: Value, **named: Value) -> Array:
    return rhs.like(rules.solve(matrix.shape, _matrices(rhs, False, "solve")))


@linalg.function("lstsq")
def lstsq(matrix: Array, rhs: Array, l2_regularizer: Value = 0.0, fast: Value = True) -> Array:
    return matmul(matrix, rhs, transpose_a=True)


@linalg.function("eigvalsh eigvals")
def eigenvalues(tensor: Array) -> Array:
    return new(rules.square(tensor.shape)[:-1], None)


@linalg.function("eigh eig")
def eigenvectors(tensor: Array) -> tuple[Array, Array]:
    return eigenvalues(tensor), new(rules.square(tensor.shape), None)


@linalg.function("qr")
def qr(input: Array, full_matrices: bool = False) -> tuple[Array, Array]:
    leading, (rows, columns) = last_axes(input, 2, "qr", "linalg")
    inner = rows if full_matrices else minimum(rows, columns)
    return input.like(leading + (rows, inner)), input.like(leading + (inner, columns))


@linalg.function("svd")
def svd(tensor: Array, full_matrices: bool = False, compute_uv: bool = True) -> Value:
    leading, sides = last_axes(tensor, 2, "svd", "linalg")
    values = tensor.like(leading + (minimum(*sides),))
    vectors = (tensor.like(leading + (side, side if full_matrices else minimum(*sides))) for side in sides)
    return (values, *vectors) if compute_uv else values


@linalg.function("cross")
def cross(a: Array, b: Array) -> Array:
    return a.like(rules.same_shape(a.shape, b.shape))


@signal.function("fft ifft fft2d ifft2d fft3d ifft3d")
def fft(input: Array) -> Array:
    return input.like()


@signal.function("rfft")
def rfft(input_tensor: Array, fft_length: Dims | None = None) -> Array:
    leading, last = last_axes(input_tensor, 1, "rfft")
    return new(leading + ((fft_length or last)[0] // 2 + 1,), None)


@signal.function("frame")
def frame(signal: Array, frame_length: Dim, frame_step: Dim, pad_end: bool = False) -> Array:
    leading, (samples,) = last_axes(signal, 1, "frame")
    count = (
        ceildiv(samples, frame_step) if pad_end else maximum((samples - frame_length) // frame_step + 1, 0)
    )
    return signal.like(leading + (count, frame_length))


@signal.function("stft")
def stft(
    signals: Array,
    frame_length: Dim,
    frame_step: Dim,
    fft_length: Dim | None = None,
    window_fn: Value = None,
    pad_end: bool = False,
) -> Array:
    points = 1 << (as_int(frame_length) - 1).bit_length() if fft_length is None else fft_length
    return rfft(frame(signals, frame_length, frame_step, pad_end), (points,))
