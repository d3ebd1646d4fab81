"""Joining tensors, cutting them apart, and grids."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Sequence

from ... import rules
from ...dims import Dim, Kind, Undecided, ceildiv, product, resolve, symbol
from ...interpreter import api
from ...interpreter.api import Array, List, Repeated, Value
from ...rules import Shape
from ..arguments import Pile, as_array, as_dims, as_int, as_shape, is_sequence
from ..shared import piles
from .checks import at_least, of_rank, rank_within
from .devices import same_device
from .layout import raised
from .library import TORCH, torch
from .promotion import promote_types

_MAX_LISTED = 1024  # pieces that are kept one by one


def joined(what: str, tensors: Sequence[Array], shape: Shape) -> Array:
    dtype = functools.reduce(promote_types, (tensor.dtype for tensor in tensors))
    return Array(TORCH, shape, dtype, same_device(what, *(x for x in tensors if x.shape != (0,))))


@torch.function("cat concat concatenate")
def cat(tensors: Pile, dim: int = 0) -> Array:
    filled = [(tensor, count) for tensor, count in tensors if tensor.shape != (0,)]
    if tensors and not filled:
        dim, filled = 0, tensors
    shape = rules.concat(piles.shapes_to_concat(filled, dim), dim)
    return joined("cat", [tensor for tensor, _ in tensors], shape)


@torch.function("stack")
def stack(tensors: Pile, dim: int = 0) -> Array:
    shape = piles.stack(tensors, dim)
    return joined("stack", [tensor for tensor, _ in tensors], shape)


def _raised(tensors: Pile, rank: int) -> Pile:
    return [(raised(tensor, rank), count) for tensor, count in tensors]


@torch.function("hstack")
def hstack(tensors: Pile) -> Array:
    parts = _raised(tensors, 1)
    return cat(parts, 1 if parts and (parts[0][0].shape.least_rank > 1 or len(parts[0][0].shape) > 1) else 0)


@torch.function("vstack row_stack")
def vstack(tensors: Pile) -> Array:
    return cat(_raised(tensors, 2), 0)


@torch.function("dstack")
def dstack(tensors: Pile) -> Array:
    return cat(_raised(tensors, 3), 2)


@torch.function("column_stack")
def column_stack(tensors: Pile) -> Array:
    return cat([(x if len(x.shape) > 1 else x.like((x.shape.count, 1)), count) for x, count in tensors], 1)


def _pieces(input: Array, shapes: Iterable[Shape]) -> tuple[Array, ...]:
    return tuple(input.like(shape) for shape in shapes)


def _some_pieces(piece: Array, count: Dim, *last: Array) -> List:
    """A tuple whose length is symbolic, or too great to be worth listing."""
    return List(Repeated((), piece, count, last), frozen=True)


def _is_listable(count: Dim) -> bool:
    count = resolve(count)
    return isinstance(count, int) and count <= _MAX_LISTED


@torch.both("unbind")
@torch.function("unbind_copy")
def unbind(input: Array, dim: int = 0) -> Value:
    if _is_listable(count := input.shape[dim]):
        return _pieces(input, rules.unstack(input.shape, dim))
    return _some_pieces(input.like(input.shape.replace(dim)), count)


@torch.both("split_with_sizes unsafe_split_with_sizes")
@torch.function("split_with_sizes_copy")
def split_with_sizes(input: Array, split_sizes: Value, dim: int = 0) -> Value:
    sizes = api.collect(split_sizes)
    if isinstance(sizes, Repeated):
        return _some_pieces(input.like(input.shape.replace(dim, symbol(kind=Kind.MERGED))), sizes.length)
    return _pieces(input, rules.split_sizes(input.shape, as_dims(sizes), dim))


@torch.both("split unsafe_split")
@torch.function("split_copy")
def split(
    input: Array, split_size_or_sections: Value = None, dim: int = 0, *, split_size: Value = None
) -> Value:
    given = split_size if split_size_or_sections is None else split_size_or_sections
    if is_sequence(given):
        return split_with_sizes(input, given, dim)
    if as_shape(given).rank is None:
        raise Undecided("a size or a list of sizes that is not known")
    size, whole = api.as_dim(given), input.shape[dim]
    if whole == 0 or (isinstance(size, int) and size <= 0) or _is_listable(count := ceildiv(whole, size)):
        return _pieces(input, rules.split_every(input.shape, size, dim))
    piece = input.like(input.shape.replace(dim, size))
    if resolve(whole % size) != 0:
        return _some_pieces(
            piece, count - 1, piece.like(input.shape.replace(dim, whole - size * (count - 1)))
        )
    if _is_listable(whole // size):
        return _pieces(input, rules.split_every(input.shape, size, dim))
    return _some_pieces(piece, whole // size)


@torch.both("chunk unsafe_chunk")
def chunk(input: Array, chunks: Dim, dim: int = 0) -> Value:
    chunks, whole = resolve(chunks), input.shape[dim]
    if isinstance(chunks, int):
        return _pieces(input, rules.chunk(input.shape, chunks, dim))
    if resolve(whole % chunks) == 0:
        return _some_pieces(input.like(input.shape.replace(dim, whole // chunks)), chunks)
    return _some_pieces(input.like(input.shape.replace(dim, symbol(kind=Kind.MERGED))), symbol(low=1))


def _split_sections(input: Array, cuts: Value, dim: int, *, even: bool) -> tuple[Array, ...]:
    if is_sequence(cuts):
        return _pieces(input, rules.split_at(input.shape, as_dims(cuts), dim))
    return _pieces(input, rules.split_sections(input.shape, as_int(cuts), dim, even=even))


@torch.both("tensor_split")
def tensor_split(input: Array, cuts: Value = None, dim: int = 0, **named: Value) -> Value:
    """Its second argument goes by several names."""
    return _split_sections(input, next(iter(named.values()), cuts), dim, even=False)


@torch.both("hsplit")
def hsplit(input: Array, sections: Value) -> Value:
    return _split_sections(
        input, sections, 1 if input.shape.least_rank > 1 or len(input.shape) > 1 else 0, even=True
    )


@torch.both("vsplit")
def vsplit(input: Array, sections: Value) -> Value:
    rank_within(input.shape, 2, None, "axis", "vsplit")
    return _split_sections(input, sections, 0, even=True)


@torch.both("dsplit")
def dsplit(input: Array, sections: Value) -> Value:
    return _split_sections(input, sections, 2, even=True)


@torch.function("meshgrid")
def meshgrid(*tensors: Value, indexing: str | None = None) -> tuple[Array, ...]:
    given = api.items(tensors[0]) if len(tensors) == 1 and not isinstance(tensors[0], Array) else tensors
    vectors = [as_array(tensor, TORCH) for tensor in given]
    for vector in vectors:
        rank_within(vector.shape, 0, 1, "axis", "meshgrid")
    shape = rules.meshgrid(*(vector.shape for vector in vectors), cartesian=indexing == "xy")
    return tuple(vector.like(shape) for vector in vectors)


@torch.function("cartesian_prod")
def cartesian_prod(first: Array, *others: Array) -> Array:
    count = product(of_rank(vector.shape, 1, "axis", "cartesian_prod")[0] for vector in (first, *others))
    return first.like((count, 1 + len(others)) if others else (count,))


@torch.function("combinations")
def combinations(input: Array, r: int = 2, with_replacement: bool = False) -> Array:
    [n] = of_rank(input.shape, 1, "axis", "combinations")
    if at_least(r, 0, "reshape", "the length of a combination") == 0:
        return input.like((0,))
    return input.like((math.comb(n + (r - 1) * with_replacement, r) if isinstance(n, int) else symbol(), r))
