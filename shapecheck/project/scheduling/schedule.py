"""Gets a result for every file, doing as little as possible and sharing out the rest."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence

from ..index.workspace import Workspace
from . import results
from .collector import collect_finished
from .results import Outcome

Progress = Callable[[int, int], None]  # steps done, and steps in all
FILES_PER_WORKER = 4  # with fewer, starting a process costs more than it saves
MANY_FILES = 100  # with so many, every worker is likely to need every library that they name


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(
    workspace: Workspace, paths: Sequence[str], jobs: int, progress: Progress | None
) -> dict[str, Outcome]:
    found = {path: outcome for path in paths if (outcome := results.cached(workspace, path))}
    stale = [path for path in paths if path not in found]
    workers = min(jobs, len(stale) // FILES_PER_WORKER)
    fresh = _in_pool(workspace, stale, workers) if workers > 1 else _in_process(workspace, stale)
    with contextlib.closing(fresh):
        for path, outcome in fresh:
            if outcome:
                found[path] = outcome
            if progress:
                progress(len(found), len(paths))
    return {path: found[path] for path in paths}


def _in_process(workspace: Workspace, paths: list[str]) -> Generator[tuple[str, Outcome | None], None, None]:
    for path in paths:
        collect_finished()
        yield path, results.computed(workspace, path)


def _in_pool(
    workspace: Workspace, paths: list[str], size: int
) -> Generator[tuple[str, Outcome | None], None, None]:
    """Lower every file before analysing any, or each worker would parse the modules that all import."""
    from .pool import Died, Pool, can_fork

    if can_fork():
        with contextlib.suppress(Exception):  # a failure is reported against each file that needs it
            _import_for_all(map(workspace.files.read_or_empty, paths) if len(paths) >= MANY_FILES else ())
    largest_first = sorted(paths, key=lambda path: -len(workspace.files.read_or_empty(path)))
    with (
        _shared_directory(workspace) as shared,
        contextlib.closing(Pool(size, workspace.options, shared)) as pool,
    ):
        for path, _ in pool.run(_lower, largest_first):
            yield path, None
        for path, answer in pool.run(results.computed, largest_first):
            yield path, results.failed(path, str(answer)) if isinstance(answer, Died) else answer


def _import_for_all(texts: Iterable[bytes]) -> None:
    """What each worker would otherwise import for itself."""
    from ...analysis import session as analysis  # noqa: F401
    from ...libraries import host

    host.preload(b"".join(texts))


def _lower(workspace: Workspace, path: str) -> None:
    with contextlib.suppress(Exception):  # it fails again, and is reported, when the file is analysed
        workspace.sources.load(path)


@contextlib.contextmanager
def _shared_directory(workspace: Workspace) -> Iterator[str | None]:
    """Workers pass lowered files to each other through the cache, or through a temporary one."""
    if workspace.store.is_writable:
        yield workspace.store.directory
        return
    import tempfile

    with contextlib.ExitStack() as stack:
        directory = None
        with contextlib.suppress(OSError):
            directory = stack.enter_context(tempfile.TemporaryDirectory(prefix="shapecheck-"))
        yield directory
