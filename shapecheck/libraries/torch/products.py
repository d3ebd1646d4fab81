"""Products of vectors, matrices and tensors."""

from __future__ import annotations

import functools
import string

from ... import rules
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.require import require_equal
from ..arguments import Arrays, as_array, as_axes, as_int, as_str, is_sequence
from .checks import in_place, matrices, of_rank, rank_within, require, require_fit
from .devices import same_device
from .library import TORCH, Operations, torch
from .pointwise import with_variants
from .promotion import promote, same_dtype

linalg = Operations("torch.linalg")
_SUBLIST_LABELS = string.ascii_uppercase + string.ascii_lowercase


def strict(what: str, shape: Shape, *operands: Array) -> Array:
    """The result of an operation that does not promote."""
    return Array(TORCH, shape, same_dtype(what, *operands), same_device(what, *operands))


def promoted(what: str, shape: Shape, *operands: Array) -> Array:
    return Array(TORCH, shape, promote(*operands), same_device(what, *operands))


@torch.both("matmul")
@torch.method("__matmul__")
@linalg.function("matmul")
def matmul(input: Array, other: Array) -> Array:
    return strict("matmul", rules.matmul(input.shape, other.shape), input, other)


@torch.method("__rmatmul__")
def reflected_matmul(input: Array, other: Array) -> Array:
    return matmul(other, input)


@torch.both("mm")
@torch.function("spmm")
def mm(input: Array, mat2: Array) -> Array:
    return strict("mm", rules.mm(input.shape, mat2.shape), input, mat2)


@torch.both("bmm")
def bmm(input: Array, mat2: Array) -> Array:
    return strict("bmm", rules.bmm(input.shape, mat2.shape), input, mat2)


@torch.both("mv")
def mv(input: Array, vec: Array) -> Array:
    shape = rules.matmul(
        of_rank(input.shape, 2, "matmul", "mv"), of_rank(vec.shape, 1, "matmul", "the vector of mv")
    )
    return strict("mv", shape, input, vec)


@torch.both("dot vdot")
def dot(input: Array, other: Array) -> Array:
    return strict("dot", rules.vector_dot(input.shape, other.shape), input, other)


@torch.both("outer ger")
def outer(input: Array, vec2: Array) -> Array:
    shape = of_rank(input.shape, 1, "matmul", "outer") + of_rank(vec2.shape, 1, "matmul", "outer")
    return promoted("outer", shape, input, vec2)


@torch.both("inner")
def inner(input: Array, other: Array) -> Array:
    if 0 in (input.shape.rank, other.shape.rank):
        return promoted("inner", input.shape + other.shape, input, other)
    return strict("inner", rules.tensordot(input.shape, other.shape, ([-1], [-1])), input, other)


def _plus(input: Array, product: Array) -> Array:
    require_fit(input.shape, product.shape, "broadcast", "the added term")
    return product


@with_variants("addmm")
def addmm(input: Array, mat1: Array, mat2: Array, **factors: Value) -> Array:
    return _plus(input, mm(mat1, mat2))


@with_variants("addmv")
def addmv(input: Array, mat: Array, vec: Array, **factors: Value) -> Array:
    return _plus(input, mv(mat, vec))


@with_variants("addr")
def addr(input: Array, vec1: Array, vec2: Array, **factors: Value) -> Array:
    product = _plus(input, outer(vec1, vec2))
    return product.like(dtype=promote(input, product))


@with_variants("baddbmm")
def baddbmm(input: Array, batch1: Array, batch2: Array, **factors: Value) -> Array:
    return _plus(input, bmm(batch1, batch2))


@torch.both("addbmm")
def addbmm(input: Array, batch1: Array, batch2: Array, **factors: Value) -> Array:
    products = bmm(batch1, batch2)
    return _plus(input, products.like(products.shape[1:]))


torch.method("addbmm_")(in_place(addbmm, reshapes=True))  # alone of its kin, it grows its target


@torch.function("tensordot")
def tensordot(a: Array, b: Array, dims: Value = 2) -> Array:
    pairs = api.items(dims) if is_sequence(dims) else (dims,)
    axes = (as_axes(pairs[0]), as_axes(pairs[1])) if len(pairs) == 2 else as_int(pairs[0] if pairs else None)
    require(not isinstance(axes, int) or axes >= 0, "axis", f"tensordot cannot sum over {axes} axes")
    return strict("tensordot", rules.tensordot(a.shape, b.shape, axes, stretch_ones=True), a, b)


@torch.function("einsum")
def einsum(first: Value, *rest: Value) -> Array:
    if isinstance(first, Array):
        equation, rest = _from_sublists((first, *rest))
    else:
        equation = as_str(first)
    if len(rest) == 1 and (api.is_sequence(rest[0]) or ("," in equation and not isinstance(rest[0], Array))):
        rest = tuple(api.items(rest[0]))
    operands = [as_array(operand, TORCH) for operand in rest]
    shape = rules.einsum(equation, *(operand.shape for operand in operands))
    return promoted("einsum", shape, *operands)  # whether dtypes may differ depends on the equation


def _from_sublists(arguments: tuple[Value, ...]) -> tuple[str, tuple[Value, ...]]:
    """`einsum(a, [0, 1], b, [1, 2], [0, 2])` as an equation and its operands."""

    def term(labels: Value) -> str:
        return "".join("..." if x is ... else _SUBLIST_LABELS[as_int(x) % 52] for x in api.items(labels))

    paired = len(arguments) // 2 * 2
    output = "".join(f"->{term(labels)}" for labels in arguments[paired:])
    return ",".join(map(term, arguments[1:paired:2])) + output, arguments[:paired:2]


@torch.both("kron")
def kron(input: Array, other: Array) -> Array:
    left, right = rules.unsqueeze_as(input.shape, other.shape), rules.unsqueeze_as(other.shape, input.shape)
    return promoted("kron", Shape(a * b for a, b in zip(left, right)), input, other)


@linalg.function("cross")
def cross(input: Array, other: Array, *, dim: int = -1) -> Array:
    def message() -> str:
        return (
            f"cross needs equal ranks and a size of 3 on axis {dim}, but gets {input.shape} and {other.shape}"
        )

    require_equal(input.shape.ndim, other.shape.ndim, "linalg", message)
    for operand in (input, other):
        require_equal(operand.shape[dim], 3, "linalg", message)
    return strict("cross", rules.broadcast(input.shape, other.shape), input, other)


@torch.both("cross")
def cross_on_first_triple(input: Array, other: Array, dim: int | None = None) -> Array:
    if dim is not None:
        return cross(input, other, dim=dim)
    if input.shape.concrete:
        require(3 in input.shape.dims, "linalg", f"cross needs an axis of size 3, but gets {input.shape}")
        return cross(input, other, dim=input.shape.dims.index(3))
    return strict("cross", rules.broadcast(input.shape, other.shape), input, other)


@linalg.function("vecdot")
def vecdot(x: Array, y: Array, *, dim: int = -1) -> Array:
    return strict("vecdot", rules.reduce(rules.broadcast(x.shape, y.shape), dim), x, y)


@linalg.function("multi_dot")
def multi_dot(tensors: Arrays) -> Array:
    require(len(tensors) > 1, "matmul", "multi_dot needs at least two tensors")
    for end in (tensors[0], tensors[-1]):
        rank_within(end.shape, 1, 2, "matmul", "multi_dot")
    for middle in tensors[1:-1]:
        of_rank(middle.shape, 2, "matmul", "multi_dot")
    return functools.reduce(matmul, tensors)


@torch.function("chain_matmul")
def chain_matmul(first: Array, *others: Array) -> Array:
    return functools.reduce(mm, others, first.like())


@torch.function("cdist")
def cdist(x1: Array, x2: Array, p: Value = 2, compute_mode: Value = None) -> Array:
    batch1, points1, width1 = matrices(x1.shape, "cdist", "matmul")
    batch2, points2, width2 = matrices(x2.shape, "cdist", "matmul")
    require_equal(
        width1,
        width2,
        "matmul",
        lambda: f"cdist needs points of one size, but gets {x1.shape} and {x2.shape}",
    )
    return promoted("cdist", rules.broadcast(batch1, batch2) + Shape((points1, points2)), x1, x2)
