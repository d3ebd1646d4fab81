"""Cutting a data set into batches."""

from __future__ import annotations

from ...dims import Dim, Kind, at_most, bounds, equal, resolve, symbol

_UNRELATED = object()  # the family of sizes that are equal only by chance


def batch_length(total: Dim, batch_size: Dim, at: Dim) -> Dim:
    """The size of one batch, of which the last may be short."""
    left = resolve(total - at * batch_size)
    if isinstance(left, int) and isinstance(batch_size, int):
        return min(batch_size, left)
    most = bounds(batch_size)[1]
    if at_most(batch_size, left) or equal(total % batch_size, 0) or most == 1:
        return batch_size
    return symbol("batch", kind=Kind.DATA, low=1, high=most, family=_UNRELATED)


def class_count() -> Dim:
    return symbol("classes", family=_UNRELATED)
