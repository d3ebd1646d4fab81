"""Diagonals and triangles of matrices."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, maximum, minimum, symbol, total
from ...interpreter.api import Array, Value
from ...rules import Shape
from ..shared.dtypes import DTypeName
from .checks import at_least, matrices, of_rank, rank_within, written
from .creation import made
from .devices import DeviceName
from .joining import joined
from .library import Operations, torch
from .pointwise import with_variants
from .promotion import accumulated, typed


@torch.both("diagonal")
@torch.function("diagonal_copy")
def diagonal(input: Array, offset: Dim = 0, dim1: int = 0, dim2: int = 1) -> Array:
    others = rules.reduce(input.shape, (dim1, dim2))
    rows, columns = input.shape[dim1] + minimum(offset, 0), input.shape[dim2] - maximum(offset, 0)
    return input.like(others + Shape((maximum(minimum(rows, columns), 0),)))


@Operations("torch.linalg").function("diagonal")
def last_diagonal(A: Array, *, offset: Dim = 0, dim1: int = -2, dim2: int = -1) -> Array:
    return diagonal(A, offset, dim1, dim2)


@torch.both("diag_embed")
def diag_embed(input: Array, offset: Dim = 0, dim1: int = -2, dim2: int = -1) -> Array:
    side = input.shape[-1] + maximum(offset, -offset)
    return input.like(rules.moveaxis(input.shape.replace(-1, side, side), (-2, -1), (dim1, dim2)))


@torch.both("diag")
def diag(input: Array, diagonal: Dim = 0) -> Array:
    rank_within(input.shape, 1, 2, "axis", "diag")
    return diag_embed(input, diagonal) if len(input.shape) == 1 else last_diagonal(input, offset=diagonal)


@torch.both("diagflat")
def diagflat(input: Array, offset: Dim = 0) -> Array:
    return diag_embed(input.like((input.shape.count,)), offset)


@torch.both("diagonal_scatter")
def diagonal_scatter(input: Array, src: Array, offset: Dim = 0, dim1: int = 0, dim2: int = 1) -> Array:
    rules.same_shape(diagonal(input, offset, dim1, dim2).shape, src.shape, code="slice", action="exchange")
    return input.like()


@torch.method("fill_diagonal_")
def fill_diagonal(input: Array, fill_value: Value, wrap: Value = False) -> Array:
    matrices(input.shape, "fill_diagonal_", "axis")
    return written(input)


@torch.both("trace")
def trace(input: Array) -> Array:
    of_rank(input.shape, 2, "linalg", "trace")
    return input.like((), dtype=accumulated(input.dtype))


@with_variants("tril triu")
def triangle(input: Array, diagonal: Value = 0) -> Array:
    matrices(input.shape, "a triangle", "axis")
    return input.like()


def _triangle_indices(upper: bool) -> Callable[..., Array]:
    def binding(
        row: Dim,
        col: Dim,
        offset: Dim = 0,
        *,
        dtype: DTypeName | None = None,
        device: DeviceName | None = None,
        **options: Value,
    ) -> Array:
        at_least(row, 0, "reshape", "the number of rows")
        at_least(col, 0, "reshape", "the number of columns")
        count: Dim = symbol()
        if isinstance(row, int) and isinstance(col, int) and isinstance(offset, int):
            count = _lower_count(col, row, -offset) if upper else _lower_count(row, col, offset)
        return made(Shape((2, count)), typed(dtype, "int64"), device)

    return binding


def _lower_count(rows: int, columns: int, offset: int) -> int:
    """Row i holds `i + offset + 1` entries, clipped to the width: a difference of triangular numbers."""

    def first(count: int) -> int:
        return _triangular(count) - _triangular(count - columns)

    return first(rows + offset) - first(offset)


def _triangular(n: int) -> int:
    return max(n, 0) * (n + 1) // 2


torch.function("tril_indices")(_triangle_indices(upper=False))
torch.function("triu_indices")(_triangle_indices(upper=True))


@torch.function("block_diag")
def block_diag(*tensors: Array) -> Array:
    for tensor in tensors:
        rank_within(tensor.shape, 0, 2, "axis", "block_diag")
    if not tensors:
        return made(Shape((1, 0)), None, None)
    blocks = [rules.unsqueeze_as(tensor.shape, (1, 1)) for tensor in tensors]
    return joined("block_diag", tensors, Shape(map(total, zip(*blocks))))
