"""Products of vectors, matrices and tensors."""

from __future__ import annotations

import string

from ... import rules
from ...dims import Undecided, equal
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_equal
from ...rules.reshaping import insert
from ..arguments import as_axes, as_int, is_sequence
from ..shared.dtypes import DTypeName
from .library import at_least, into, last_axes, np, operand
from .promotion import joined

_LABELS = string.ascii_uppercase + string.ascii_lowercase


def _product(a: Array, b: Array, shape: Shape, out: Value = None, dtype: str | None = None) -> Array:
    if "object" in (a.dtype, b.dtype):
        raise Undecided("a product of objects")
    return into(out, a.like(shape, dtype=dtype or joined(a, b)))


@np.function("matmul")
@np.method("__matmul__")
def matmul(x1: Array, x2: Array, out: Value = None, *, dtype: DTypeName | None = None) -> Array:
    return _product(x1, x2, rules.matmul(x1.shape, x2.shape), out, dtype)


@np.both("dot")
def dot(a: Array, b: Array, out: Value = None) -> Array:
    return _product(a, b, rules.dot(a.shape, b.shape), out)


@np.function("vdot")
def vdot(a: Array, b: Array) -> Array:
    require_equal(a.shape.count, b.shape.count, "matmul", lambda: f"cannot multiply {a.shape} by {b.shape}")
    return _product(a, b, Shape())


@np.function("inner")
def inner(a: Array, b: Array) -> Array:
    if a.shape.least_rank == 0 or b.shape.least_rank == 0:
        return dot(a, b)
    return _product(a, b, rules.tensordot(a.shape, b.shape, ([-1], [-1])))


@np.function("outer")
def outer(a: Array, b: Array, out: Value = None) -> Array:
    return _product(a, b, Shape((a.shape.count, b.shape.count)), out)


@np.function("kron")
def kron(a: Array, b: Array) -> Array:
    rank = max(len(a.shape), len(b.shape))
    return _product(a, b, rules.tile(at_least(a.shape, rank), b.shape.dims))


@np.function("vecdot")
def vecdot(x1: Array, x2: Array, out: Value = None, *, axis: int = -1, keepdims: bool = False) -> Array:
    def message() -> str:
        return f"cannot multiply {x1.shape} by {x2.shape} along axis {axis}"

    require_equal(x1.shape[axis], x2.shape[axis], "matmul", message)
    batch = rules.broadcast(x1.shape.replace(axis), x2.shape.replace(axis), code="matmul")
    return _product(x1, x2, insert(batch, axis, 1) if keepdims else batch, out)


@np.function("matvec")
def matvec(x1: Array, x2: Array, out: Value = None) -> Array:
    last_axes(x1, 2, "matvec", "matmul")
    last_axes(x2, 1, "matvec", "matmul")
    return _product(x1, x2, rules.matmul(x1.shape, x2.shape + Shape((1,)))[:-1], out)


@np.function("vecmat")
def vecmat(x1: Array, x2: Array, out: Value = None) -> Array:
    batch, [size] = last_axes(x1, 1, "vecmat", "matmul")
    last_axes(x2, 2, "vecmat", "matmul")
    return _product(x1, x2, rules.matmul(batch + Shape((1, size)), x2.shape).replace(-2), out)


@np.function("tensordot")
def tensordot(a: Array, b: Array, axes: Value = 2) -> Array:
    if not is_sequence(axes):
        return _product(a, b, rules.tensordot(a.shape, b.shape, as_int(axes)))
    pair = [as_axes(part) for part in api.items(axes)]
    if len(pair) != 2:
        raise Undecided("axes that are not understood")
    return _product(a, b, rules.tensordot(a.shape, b.shape, (pair[0], pair[1])))


@np.function("cross")
def cross(
    a: Array, b: Array, axisa: int = -1, axisb: int = -1, axisc: int = -1, axis: int | None = None
) -> Array:
    if axis is not None:
        axisa = axisb = axisc = axis
    sizes = (a.shape[axisa], b.shape[axisb])
    if any(equal(size, 2) is False and equal(size, 3) is False for size in sizes):
        raise ShapeError(
            "linalg", f"a cross product needs 2 or 3 components, but gets {a.shape} and {b.shape}"
        )
    batch = rules.broadcast(a.shape.replace(axisa), b.shape.replace(axisb))
    if sizes == (2, 2):
        return _product(a, b, batch)
    if 3 not in sizes:
        raise Undecided("a cross product that may be of plane vectors")
    return _product(a, b, insert(batch, axisc, 3))


@np.function("einsum")
def einsum(*operands: Value, out: Value = None, dtype: DTypeName | None = None, **options: Value) -> Array:
    if len(operands) < 2:
        raise Undecided("arguments that are not understood")
    if isinstance(equation := api.plain(operands[0]), str):
        values = operands[1:]
    else:
        values, output = operands[: len(operands) - 1 : 2], operands[-1:] if len(operands) % 2 else ()
        equation = "->".join([",".join(map(_term, operands[1::2])), *map(_term, output)])
    arrays = [operand(value) for value in values]
    shape = rules.einsum(equation, *(array.shape for array in arrays), sum_ellipsis=False)
    return into(out, arrays[0].like(shape, dtype=dtype or joined(*arrays)))


def _term(labels: Value) -> str:
    """A list of axis numbers as the letters of an equation."""
    if isinstance(labels, Array):
        raise Undecided("an equation that is not known")
    numbers = [label if label is ... else as_int(label) for label in api.items(labels)]
    return "".join("..." if number is ... else _LABELS[number % len(_LABELS)] for number in numbers)
