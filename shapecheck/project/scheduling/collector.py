"""Keeps the garbage collector from doubling the cost of a run."""

import contextlib
import gc
import itertools
from collections.abc import Iterator

_ALLOCATIONS_BETWEEN_COLLECTIONS = 500_000
_files_begun = itertools.count()


def relax_collector() -> None:
    """Collect seldom. Until a file's analysis ends, nearly all that it has made is still in use."""
    gc.set_threshold(max(gc.get_threshold()[0], _ALLOCATIONS_BETWEEN_COLLECTIONS))


@contextlib.contextmanager
def relaxed_collector() -> Iterator[None]:
    """The same for a while, as the process may be a host's. Its end can set off a collection."""
    before = gc.get_threshold()
    relax_collector()
    try:
        yield
    finally:
        gc.set_threshold(*before)


def collect_finished() -> None:
    """Before a file, free the last one's analysis. Its heap is cyclic, and is nearly all that is young."""
    if next(_files_begun):
        gc.collect(0)
