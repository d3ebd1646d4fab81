"""Grids and index arrays: `meshgrid`, `indices`, and objects that take brackets, such as `r_`."""

from __future__ import annotations

import re

from ... import rules
from ...dims import Dim, Undecided, maximum, product
from ...interpreter import api
from ...interpreter.api import Array, Foreign, Native, Stream, Value
from ...rules import Shape, ShapeError
from ..arguments import Arrays, Sizes, shape_of_arguments
from ..binding import native
from ..shared.dtypes import DTypeName
from ..shared.indexing import true_count
from . import promotion
from .creation import arange
from .library import NUMPY, Counts, NewShape, at_least, data_size, new, np, np_plain, operand, ranked


def _spread(sizes: list[Dim], axis: int) -> Shape:
    """The shape of a vector that lies along one axis of a grid."""
    return Shape([size if at == axis else 1 for at, size in enumerate(sizes)])


@np.function("meshgrid")
def meshgrid(*xi: Array, copy: Value = True, sparse: bool = False, indexing: str = "xy") -> tuple[Array, ...]:
    sizes = list(rules.meshgrid(*(x.shape for x in xi), cartesian=indexing == "xy"))
    axes = list(range(len(xi)))
    if indexing == "xy":
        axes[:2] = reversed(axes[:2])
    return tuple(x.like(_spread(sizes, axis) if sparse else sizes) for x, axis in zip(xi, axes))


@np.function("indices")
def indices(dimensions: NewShape, dtype: DTypeName | None = None, sparse: bool = False) -> Value:
    if not sparse:
        return new(Shape((dimensions.ndim,)) + dimensions, dtype or "int64")
    return tuple(new(_spread(list(dimensions), axis), dtype or "int64") for axis in range(len(dimensions)))


@np.function("ix_")
def open_mesh(*args: Value) -> tuple[Array, ...]:
    sizes, dtypes = [], []
    for value in args:
        vector = operand(value)
        [size] = ranked(vector, 1, "ix_", "index")
        if vector.dtype in (None, "bool") and size != 0:
            count = true_count(value) if vector.dtype == "bool" else None
            size = data_size(size) if count is None else count
        sizes.append(size)
        dtypes.append(
            "int64" if vector.dtype == "bool" or (size == 0 and vector.dtype is None) else vector.dtype
        )
    return tuple(new(_spread(sizes, axis), dtype) for axis, dtype in enumerate(dtypes))


def _triangle_size(rows: Dim, columns: Dim, k: Dim) -> Dim:
    """How many entries lie on or below diagonal `k`."""
    if isinstance(rows, int) and isinstance(columns, int) and isinstance(k, int) and rows < 100_000:
        return sum(min(max(row + k + 1, 0), max(columns, 0)) for row in range(rows))
    if rows == columns and k in (0, -1):
        return (rows + k) * (rows + k + 1) // 2
    return data_size()


@np.function("tril_indices")
def tril_indices(n: Dim, k: Dim = 0, m: Dim | None = None) -> tuple[Array, Array]:
    rows = new((_triangle_size(n, n if m is None else m, k),), "int64")
    return rows, rows.like()


@np.function("triu_indices")
def triu_indices(n: Dim, k: Dim = 0, m: Dim | None = None) -> tuple[Array, Array]:
    return tril_indices(n if m is None else m, -k, n)


@np.function("tril_indices_from")
def tril_indices_from(arr: Array, k: Dim = 0) -> tuple[Array, Array]:
    rows, columns = ranked(arr, 2, "tril_indices_from")
    return tril_indices(rows, k, columns)


@np.function("triu_indices_from")
def triu_indices_from(arr: Array, k: Dim = 0) -> tuple[Array, Array]:
    rows, columns = ranked(arr, 2, "triu_indices_from")
    return triu_indices(rows, k, columns)


@np.function("diag_indices")
def diag_indices(n: Dim, ndim: int = 2) -> tuple[Array, ...]:
    return tuple(new((maximum(n, 0),), "int64") for _ in range(min(ndim, 64)))


@np.function("diag_indices_from")
def diag_indices_from(arr: Array) -> tuple[Array, ...]:
    side = rules.square(arr.shape)[-1]
    for size in arr.shape:
        rules.square((size, side))
    return diag_indices(side, len(arr.shape))


@np.function("unravel_index")
def unravel_index(indices: Array, shape: Sizes, order: Value = "C") -> tuple[Array, ...]:
    return tuple(indices.like(dtype="int64") for _ in shape)


@np.function("ravel_multi_index")
def ravel_multi_index(multi_index: Arrays, dims: Counts, mode: Value = "raise", order: Value = "C") -> Array:
    if len(multi_index) != len(dims):
        raise ShapeError("index", f"{len(multi_index)} indices cannot address shape {Shape(dims)}")
    return new(rules.broadcast(*(index.shape for index in multi_index), code="index"), "int64")


@np_plain.function("ndindex")
def ndindex(*shape: Value) -> Stream:
    sizes = shape_of_arguments(shape).dims

    def position(_: Dim) -> tuple[Dim, ...]:
        return tuple(data_size(maximum(size - 1, 0)) for size in sizes)

    return Stream(product(sizes), position, uniform=True)


@np_plain.function("ndenumerate")
def ndenumerate(arr: Value) -> Stream:
    array = operand(arr)
    positions = ndindex(array.shape)

    def entry(at: Dim) -> tuple[Value, Value]:
        return (index := positions.at(at)), api.get_item(array, index)

    return Stream(positions.length, entry, uniform=True)


class Bracketed(Foreign):
    """An object such as `np.r_`, whose brackets are a call."""

    def __init__(self, operation: Native) -> None:
        self.operation = operation

    def subscript(self, key: Value) -> Value:
        return api.call(self.operation, (key,), {})


def _parts(key: Value) -> tuple[Value, ...]:
    return key if type(key) is tuple else (key,)


def _range(part: Value) -> Array:
    """`start:stop:step`, in which an imaginary step counts the points."""
    if not isinstance(part, slice):
        raise Undecided("a grid that is not made of slices")
    if isinstance(part.step, complex):
        return new((int(abs(part.step)),))
    return arange(0 if part.start is None else part.start, part.stop, part.step)


def _grid(key: Value, *, sparse: bool) -> Value:
    vectors = [_range(part) for part in _parts(key)]
    if type(key) is not tuple:
        return vectors[0]
    sizes, dtype = [vector.shape[0] for vector in vectors], promotion.joined(*vectors)
    if sparse:
        return tuple(new(_spread(sizes, axis), dtype) for axis in range(len(sizes)))
    return new((len(sizes), *sizes), dtype)


def mgrid(key: Value) -> Value:
    return _grid(key, sparse=False)


def ogrid(key: Value) -> Value:
    return _grid(key, sparse=True)


def _pieces(key: Value) -> list[Array]:
    if any(isinstance(part, str) for part in _parts(key)):
        raise Undecided("a directive to r_ or c_")
    return [_range(part) if isinstance(part, slice) else operand(part) for part in _parts(key)]


def rows(key: Value) -> Array:
    first, *rest = _parts(key) or (None,)
    axis = int(first) if isinstance(first, str) and re.fullmatch(r"-?\d+", first) else None
    pieces = _pieces(key if axis is None else tuple(rest))
    shape = rules.concat([at_least(piece.shape, 1) for piece in pieces], axis or 0)
    return new(shape, promotion.common(*pieces))


def columns(key: Value) -> Array:
    pieces = _pieces(key)
    return new(rules.concat([as_columns(piece.shape) for piece in pieces], -1), promotion.common(*pieces))


def as_columns(shape: Shape) -> Shape:
    """A vector as a matrix of one column. An array of unknown rank may be either."""
    if shape.least_rank >= 2:
        return shape
    if shape.rank is None:
        return at_least(Shape.unknown(), 2)
    return Shape((shape.count, 1))


class Key(Foreign):
    """`np.s_` and `np.index_exp`, which give back what stands in their brackets."""

    def __init__(self, *, always_tuple: bool) -> None:
        self.always_tuple = always_tuple

    def subscript(self, key: Value) -> Value:
        return _parts(key) if self.always_tuple else key


for _name, _binding in (("r_", rows), ("c_", columns), ("mgrid", mgrid), ("ogrid", ogrid)):
    np.constant(_name, Bracketed(native(f"numpy.{_name}.__getitem__", _binding, NUMPY)))
np.constant("s_", Key(always_tuple=False))
np.constant("index_exp", Key(always_tuple=True))
