"""Sparse tensors, which have the shapes of the dense ones that they stand for."""

from __future__ import annotations

from ...interpreter.api import Array, Value
from ..arguments import Sizes
from ..binding import NAMESPACES, Table
from . import products  # noqa: F401 (its table is read below)
from .library import TORCH, torch

sparse = Table(TORCH, "torch.sparse")
sparse.constant("mm", NAMESPACES["torch"]["mm"])


@torch.function("sparse_coo_tensor")
@sparse.function("FloatTensor")
def sparse_coo_tensor(indices: Value, values: Value, size: Sizes, **options: Value) -> Array:
    return Array(TORCH, size)


@torch.function("sparse_csr_tensor sparse_csc_tensor")
def compressed_tensor(starts: Value, indices: Value, values: Value, size: Sizes, **options: Value) -> Array:
    return Array(TORCH, size)


@torch.method("to_sparse to_sparse_coo to_sparse_csr to_sparse_csc coalesce")
def to_sparse(input: Array) -> Array:
    return input.like()
