"""`shapecheck annotate`."""

from __future__ import annotations

import dataclasses
import functools
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from shapecheck.project.config.settings import SettingError
from shapecheck.project.scheduling.schedule import core_count
from shapecheck.report import text
from shapecheck.report.wording import counted

from .console import progress_line, show_patch, wants_colour, write_lines
from .options import path_options


@click.command("annotate")
@click.option("--write", is_flag=True, help="Change the files, rather than show a diff.")
@click.option("--replace", is_flag=True, help="Also correct comments that look like wrong shapes.")
@click.option("--remove", is_flag=True, help="Take out the comments that annotate would write.")
@path_options
def command(
    paths: Sequence[str],
    write: bool,
    replace: bool,
    remove: bool,
    stdin_filename: str | None,
    jobs: int | None,
    **choices: Any,
) -> None:
    """Add trailing shape comments.

    PATHS is `.` by default. The exit status is 0 if there is nothing left to change, 1 if a diff was shown,
    and 2 if a file could not be checked or written.
    """
    from shapecheck.project.index.workspace import Options
    from shapecheck.tools import annotate

    if stdin_filename or "-" in paths:
        raise click.UsageError("annotate works on files, not on standard input")
    if replace and remove:
        raise click.UsageError("--replace cannot go with --remove")
    try:
        options = Options.of(**choices)
    except SettingError as error:
        raise click.UsageError(str(error)) from None
    work = annotate.remove if remove else functools.partial(annotate.annotate, replace=replace)
    with progress_line() as progress:
        changes, report, disputed = work(
            options, [*map(os.path.abspath, paths or ["."])], jobs or core_count(), progress
        )
    if write:
        outcomes = [(change, change.save()) for change in changes]
        changes = [change for change, failure in outcomes if not failure]
        failures = [failure for _, failure in outcomes if failure]
        report = dataclasses.replace(report, problems=(*report.problems, *failures))
    else:
        show_patch([line for change in changes for line in change.diff()])
    comments = sum(change.lines_changed for change in changes)
    amount = f"{counted(comments, 'comment')} in {counted(len(changes), 'file')}"
    verb, done = ("remove", "Removed") if remove else ("write", "Wrote")
    closing = f"{done} {amount}." if write else f"Would {verb} {amount}; --write does it."
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    if disputed and not replace:
        write_lines(
            [f"Left {counted(disputed, 'comment')} that may be a wrong shape; see --replace."], sys.stderr
        )
    write_lines([closing if changes else f"No changes to {counted(len(report.files), 'file')}."], sys.stderr)
    sys.exit(2 if report.problems else 1 if changes and not write else 0)
