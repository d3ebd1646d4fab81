"""Sorting, ranking, searching and distinct values."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Kind, bounds, symbol
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.require import require_at_most
from ..shared.indexing import telling_contents
from .checks import at_least, of_rank, rank_within, with_an_axis
from .library import torch
from .reductions import along, reduced, with_indices


@torch.both("sort")
def sort(input: Array, dim: Value = -1, descending: Value = False, *, stable: Value = False) -> Value:
    return with_indices("sort", along(input, dim))


@torch.both("argsort")
def argsort(input: Array, dim: Value = -1, descending: Value = False, *, stable: Value = False) -> Array:
    return along(input, dim).like(dtype="int64")


@torch.both("msort")
def msort(input: Array) -> Array:
    return input.like()


def _require_enough(input: Array, k: Dim, dim: int) -> None:
    size = with_an_axis(input.shape)[dim]
    require_at_most(k, size, "index", lambda: f"axis {dim} of {input.shape} has fewer than k = {k} elements")


@torch.both("topk")
def topk(input: Array, k: Dim, dim: int = -1, largest: Value = True, sorted: Value = True) -> Value:
    _require_enough(input, at_least(k, 0, "index", "k"), dim)
    return with_indices("topk", input.like(() if input.shape.rank == 0 else input.shape.replace(dim, k)))


@torch.both("kthvalue")
def kthvalue(input: Array, k: Dim, dim: int = -1, keepdim: bool = False) -> Value:
    _require_enough(input, at_least(k, 1, "index", "k"), dim)
    return with_indices("kthvalue", reduced(input, dim, keepdim))


def _positions(values: Array, out_int32: Value) -> Array:
    return values.like(dtype={True: "int32", False: "int64", None: None}[api.truth(out_int32)])


@torch.function("searchsorted")
def searchsorted(
    sorted_sequence: Array,
    input: Array,
    *,
    out_int32: Value = False,
    sorter: Array | None = None,
    **options: Value,
) -> Array:
    rank_within(sorted_sequence.shape, 1, None, "index", "searchsorted")
    if sorter is not None:
        rules.same_shape(sorted_sequence.shape, sorter.shape, code="index", action="pair")
    if sorted_sequence.shape.least_rank > 1:
        rank_within(input.shape, 2, None, "index", "a search in several rows")
        rules.same_shape(sorted_sequence.shape[:-1], input.shape[:-1], code="index", action="pair rows")
    return _positions(input.like(device=sorted_sequence.device), out_int32)


@torch.function("bucketize")
def bucketize(input: Array, boundaries: Array, *, out_int32: Value = False, right: Value = False) -> Array:
    of_rank(boundaries.shape, 1, "index", "a list of boundaries")
    return _positions(input.like(device=boundaries.device), out_int32)


@torch.function("isin")
def isin(elements: Array, test_elements: Array, **options: Value) -> Array:
    return elements.like(dtype="bool")


@torch.both("unique")
def unique(
    input: Array,
    sorted: Value = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Value:
    source = Shape((input.shape.count,)) if dim is None else input.shape
    low, high = bounds(length := source[dim or 0])
    count = length if high <= 1 else symbol(kind=Kind.DATA, low=min(low, 1), high=high)
    if dim is None and sorted is not False and (known := telling_contents(input)) is not None:
        count = len(set(known.flat))
    results = [input.like(source.replace(dim or 0, count))]
    if return_inverse:
        results.append(input.like(input.shape if dim is None else (length,), dtype="int64"))
    if return_counts:
        results.append(input.like((count,), dtype="int64"))
    return tuple(results) if len(results) > 1 else results[0]


@torch.both("unique_consecutive")
def unique_consecutive(
    input: Array, return_inverse: bool = False, return_counts: bool = False, dim: int | None = None
) -> Value:
    return unique(input, False, return_inverse, return_counts, dim)
