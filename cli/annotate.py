"""`shapecheck annotate`."""

from __future__ import annotations

import dataclasses
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from shapecheck.project.config.settings import SettingError
from shapecheck.project.scheduling.schedule import core_count
from shapecheck.report import text
from shapecheck.report.wording import counted, printable

from .console import progress_line, wants_colour, write_lines
from .options import path_options


@click.command("annotate")
@click.option("--write", is_flag=True, help="Change the files, rather than show a diff.")
@path_options
def command(
    paths: Sequence[str], write: bool, stdin_filename: str | None, jobs: int | None, **choices: Any
) -> None:
    """Write and correct trailing shape comments.

    PATHS is `.` by default. The exit status is 0 if there is nothing left to change, 1 if a diff was shown,
    and 2 if a file could not be checked or written.
    """
    from shapecheck.project.index.workspace import Options
    from shapecheck.tools.annotate import annotate

    if stdin_filename or "-" in paths:
        raise click.UsageError("annotate works on files, not on standard input")
    try:
        options = Options.of(**choices)
    except SettingError as error:
        raise click.UsageError(str(error)) from None
    with progress_line() as progress:
        changes, report = annotate(
            options, [*map(os.path.abspath, paths or ["."])], jobs or core_count(), progress
        )
    if write:
        outcomes = [(change, change.save()) for change in changes]
        changes = [change for change, failure in outcomes if not failure]
        failures = [failure for _, failure in outcomes if failure]
        report = dataclasses.replace(report, problems=(*report.problems, *failures))
    else:
        _show([line for change in changes for line in change.diff()])
    comments = sum(change.lines_changed for change in changes)
    amount = f"{counted(comments, 'comment')} in {counted(len(changes), 'file')}"
    closing = f"Wrote {amount}." if write else f"Would write {amount}; --write does it."
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    write_lines([closing if changes else f"No changes to {counted(len(report.files), 'file')}."], sys.stderr)
    sys.exit(2 if report.problems else 1 if changes and not write else 0)


def _show(diff: list[bytes]) -> None:
    """A pipe gets the exact bytes, for `patch`. A terminal gets text that cannot steer it."""
    if sys.stdout.isatty():
        lines = (line for piece in diff for line in piece.splitlines())
        write_lines(printable(line.decode(errors="backslashreplace")) for line in lines)
    else:
        sys.stdout.buffer.writelines(diff)
