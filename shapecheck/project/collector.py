"""Keeps the garbage collector from doubling the cost of a run."""

import contextlib
import gc
from collections.abc import Iterator

_ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000


@contextlib.contextmanager
def relaxed_collector() -> Iterator[None]:
    """Collect seldom. Until a file's analysis ends, nearly all that it has made is still in use."""
    before = gc.get_threshold()
    gc.set_threshold(max(before[0], _ALLOCATIONS_BETWEEN_COLLECTIONS), 100, 5)
    try:
        yield
    finally:
        gc.set_threshold(*before)





def collect_finished() -> None:
    """Free the analyses that have ended. Their heaps are cyclic, and between two nothing else is young."""
    if gc.get_count()[0] > _ALLOCATIONS_BETWEEN_COLLECTIONS // 5:
        gc.collect(0)