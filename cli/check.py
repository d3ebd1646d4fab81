"""`shapecheck check`."""

from __future__ import annotations

import contextlib
import math
import sys
from typing import Any

import click

from shapecheck.report import machine, text
from shapecheck.report.result import Report

from .baseline import DEFAULT_NAME, against_baseline, chosen_file
from .console import wants_colour, write_lines, write_utf8
from .launch import WithCommandLine
from .options import Checker, path_options, split_codes, statistics_option


@click.command("check", cls=WithCommandLine)
@click.option(
    "--output-format",
    type=click.Choice(["full", "concise", "json", "github", "sarif"]),
    default="full",
    help="How to print findings.  [default: full]",
)
@click.option(
    "--select",
    metavar="CODES",
    multiple=True,
    callback=split_codes,
    help="Report only these codes, or `all`.",
)
@click.option(
    "--ignore", metavar="CODES", multiple=True, callback=split_codes, help="Do not report these codes."
)
@click.option(
    "--baseline", "baseline_file", metavar="FILE", help="Report only findings that this file does not list."
)
@click.option("--write-baseline", is_flag=True, help=f"Accept all findings into FILE, or {DEFAULT_NAME}.")
@click.option("--no-baseline", is_flag=True, help="Report the findings that the baseline accepts, too.")
@click.option(
    "--verify", is_flag=True, help="Replay each error on NumPy, and say whether it fails there too."
)
@click.option("--fix", is_flag=True, help="Make each edit that is the only one to remove its finding.")
@click.option("--diff", is_flag=True, help="Show those edits as a patch, and nothing else.")
@click.option(
    "--fail-under",
    type=click.FloatRange(0, 100),
    metavar="PERCENT",
    default=0,
    help="Fail unless this share of the array operations is decided.",
)
@statistics_option
@path_options
def command(
    output_format: str,
    baseline_file: str | None,
    write_baseline: bool,
    no_baseline: bool,
    fix: bool,
    diff: bool,
    fail_under: float,
    statistics: bool,
    **options: Any,
) -> None:
    """Report shape errors in files and directories.

    PATHS is `.` by default, and `-` is standard input. The exit status is 0 if nothing was found, 1 if
    something was, and 2 if anything could not be checked.

    After one script, the words that follow `--` are its command line.
    """
    if no_baseline and (baseline_file or write_baseline):
        raise click.UsageError("--no-baseline cannot go with --baseline or --write-baseline")
    if write_baseline and (fix or diff):
        raise click.UsageError("--write-baseline cannot go with --fix or --diff")
    file = None if no_baseline else chosen_file(baseline_file, writing=write_baseline)

    def less_accepted(report: Report) -> Report:
        return against_baseline(report, file, writing=write_baseline) if file else report

    checker = Checker(**options)
    report = less_accepted(checker())
    if fix or diff:
        from .fixing import make_edits, show_edits

        report = show_edits(checker, report) if diff else make_edits(checker, report, less_accepted)
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    with contextlib.redirect_stdout(sys.stderr if fix and checker.piped else sys.stdout):
        _write(report, output_format, statistics)
    share = 100 * report.decided / max(report.operations, 1)
    if share < fail_under:
        shortfall = (
            f"{math.floor(share * 10) / 10:g}% of the array operations are decided, under {fail_under:g}%"
        )
        write_lines([f"error: {shortfall}"], sys.stderr)
    sys.exit(report.exit_status or int(share < fail_under))


def _write(report: Report, output_format: str, statistics: bool) -> None:
    if output_format == "json":
        write_utf8(machine.findings_json(report, statistics))
        return
    if statistics:
        write_lines([*text.statistics(report), ""], sys.stderr if output_format == "sarif" else sys.stdout)
    if output_format == "sarif":
        from shapecheck.report.sarif import sarif

        write_utf8(sarif(report))
    elif output_format == "github":
        write_utf8("\n".join(machine.github(report)))
    else:
        render = text.full if output_format == "full" else text.concise
        write_lines(render(report, wants_colour(sys.stdout)))
