"""`shapecheck.check`."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...report.result import Report
from ..index.workspace import Options, StrPath, Workspace, as_strings
from .run import run


def check(
    paths: StrPath | Iterable[StrPath] = ".",
    *,
    select: Iterable[str] | None = None,
    ignore: Iterable[str] | None = None,
    exclude: Iterable[str] | None = None,
    search_path: Iterable[StrPath] | None = None,
    python: StrPath | None = None,
    overlays: Mapping[Any, str | bytes] | None = None,
    verify: bool = False,
    shapes: bool = False,
    cache: bool = True,
    jobs: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Check files and directories, without importing or running them.

    `select`, `ignore`, `exclude` and `search_path` override the settings of the same names. `python` names
    the environment that holds installed packages. `overlays` maps paths to contents that stand in for those
    files. `verify` replays each error on NumPy, and `shapes` fills `Report.shapes`. `jobs` is the most
    processes to use, and `progress` is called with the number of files done and the number in all.

    A bad argument raises `ValueError`. A bad file does not: it is listed in `Report.problems`.
    """
    options = Options.of(
        select=select,
        ignore=ignore,
        exclude=exclude,
        search_path=search_path,
        python=python,
        overlays=overlays,
        verify=verify,
        shapes=shapes,
        cache=cache,
    )
    return run(Workspace(options), [os.path.abspath(path) for path in as_strings(paths)], jobs, progress)
