"""Options that several commands share, and the call to `check` that they make."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import click

import shapecheck
from shapecheck.project.config.settings import SettingError
from shapecheck.project.scheduling.schedule import core_count

from .console import progress_line

F = TypeVar("F", bound=Callable[..., Any])


def _together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _or_none(_context: click.Context, _parameter: click.Parameter, values: Sequence[str]) -> list[str] | None:
    """An option that was not given leaves the settings alone."""
    return list(values) or None


def split_codes(
    _context: click.Context, _parameter: click.Parameter, values: Sequence[str]
) -> list[str] | None:
    return [code for value in values for code in value.replace(",", " ").split()] if values else None


# These give `search_path`, `python` and `cache`, which `shapecheck.check` and `Options.of` take as they are.
import_options = _together(
    click.option(
        "--search-path",
        metavar="DIR",
        multiple=True,
        callback=_or_none,
        help="Also look for imports here. Repeatable.",
    ),
    click.option("--python", metavar="PATH", help="The interpreter or environment whose packages to read."),
    click.option("--cache/--no-cache", default=True, help="Whether to read and write the cache."),
)

# These give what `Checker` takes.
path_options = _together(
    click.argument("paths", nargs=-1, type=click.Path(readable=False, allow_dash=True)),
    import_options,
    click.option(
        "--exclude",
        metavar="PATTERN",
        multiple=True,
        callback=_or_none,
        help="Skip matching files. Repeatable.",
    ),
    click.option("--stdin-filename", metavar="PATH", help="The file that standard input (`-`) stands for."),
    click.option(
        "-j",
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="The most processes to use.  [default: one a core]",
    ),
)

statistics_option = click.option(
    "--statistics", is_flag=True, help="List what was not checked, why, and what would change that."
)


class Checker:
    """`shapecheck.check` for a command line. It may be called again, and reads standard input once."""

    def __init__(
        self, paths: Sequence[str], stdin_filename: str | None, jobs: int | None, **options: Any
    ) -> None:
        paths = paths or ["-" if stdin_filename else "."]
        if stdin_filename and "-" not in paths:
            raise click.UsageError("--stdin-filename needs `-` among the paths")
        name = os.path.abspath(stdin_filename or "<stdin>")
        self.piped = {name: sys.stdin.buffer.read()} if "-" in paths else {}
        self._paths = [name if path == "-" else path for path in paths]
        self._options = {**options, "jobs": jobs or core_count()}

    def __call__(self, contents: Mapping[str, bytes] | None = None, **changed: Any) -> shapecheck.Report:
        overlays, options = {**self.piped, **(contents or {})}, self._options | changed
        with progress_line() as progress:
            try:
                return shapecheck.check(self._paths, overlays=overlays, progress=progress, **options)
            except SettingError as error:
                raise click.UsageError(str(error)) from None
