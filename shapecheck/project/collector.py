"""Keeps the garbage collector from doubling the cost of a run."""

import contextlib
import gc
from collections.abc import Iterator

_ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000


@contextlib.contextmanager
def relaxed_collector() -> Iterator[None]:
    """Collect seldom. Until a file's analysis ends, nearly all that it has made is still in use."""
    before = gc.get_threshold()
    gc.set_threshold(max(before[0], _ALLOCATIONS_BETWEEN_COLLECTIONS), 10, 10)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def collect_finished() -> None:
    """Free an analysis that has ended. Its heap is cyclic, and is nearly all that is young."""
    gc.collect(0)
