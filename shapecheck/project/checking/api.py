"""`shapecheck.check`."""

from __future__ import annotations

import dataclasses
import os
import shlex
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ...report.result import Report
from ..config.settings import SettingError
from ..index.launches import is_launch_file
from ..index.workspace import Options, StrPath, Workspace, as_strings
from .run import run


def check(
    paths: StrPath | Iterable[StrPath] = ".",
    *,
    arguments: Iterable[str] | None = None,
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

    `arguments` is the command line with which to check the one script in `paths`.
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
    named = tuple(os.path.abspath(path) for path in as_strings(paths))
    if arguments is not None and (len(named) != 1 or os.path.isdir(named[0]) or is_launch_file(named[0])):
        raise SettingError("a command line needs exactly one Python script to go with")
    words = shlex.split(arguments) if isinstance(arguments, str) else arguments
    options = dataclasses.replace(options, paths=named, arguments=None if words is None else tuple(words))
    return run(Workspace(options), named, jobs, progress)
