"""Keeps the garbage collector from doubling the cost of a run."""

import contextlib
import gc
import itertools
from collections.abc import Iterator

_ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000
_files_begun = itertools.count()


@contextlib.contextmanager
def relaxed_collector() -> Iterator[None]:
    """Collect seldom. Until a file's analysis ends, nearly all that it has made is still in use."""
    before = gc.get_threshold()
    gc.set_threshold(max(before[0], _ALLOCATIONS_BETWEEN_COLLECTIONS), *before[1:])
    try:
        yield
    finally:
        gc.set_threshold(*before)


def collect_finished() -> None:
    """Before a file, free the last one's analysis. Its heap is cyclic, and is nearly all that is young."""
    if next(_files_begun):
        gc.collect(0)
