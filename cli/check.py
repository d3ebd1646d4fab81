"""`shapecheck check`."""

from __future__ import annotations

import dataclasses
import os
import sys
from typing import Any

import click

from shapecheck.report import machine, text, wording
from shapecheck.report.diagnostic import Problem
from shapecheck.report.result import Report

from .console import wants_colour, write_json, write_lines
from .options import check_paths, path_options, split_codes, statistics_option

DEFAULT_BASELINE = "shapecheck-baseline.json"


@click.command("check")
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
@click.option("--write-baseline", is_flag=True, help=f"Accept all findings into FILE, or {DEFAULT_BASELINE}.")
@click.option(
    "--verify", is_flag=True, help="Replay each error on NumPy, and say whether it fails there too."
)
@statistics_option
@path_options
def command(
    output_format: str, baseline_file: str | None, write_baseline: bool, statistics: bool, **options: Any
) -> None:
    """Report shape errors in files and directories.

    PATHS is `.` by default, and `-` is standard input. The exit status is 0 if nothing was found, 1 if
    something was, and 2 if anything could not be checked.
    """
    report = check_paths(**options)
    if baseline_file or write_baseline:
        report = _against_baseline(report, os.path.abspath(baseline_file or DEFAULT_BASELINE), write_baseline)
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    _write(report, output_format, statistics)
    sys.exit(report.exit_status)


def _against_baseline(report: Report, file: str, write: bool) -> Report:
    from pathlib import Path

    from shapecheck.report import baseline

    try:
        if write and report.problems:
            raise baseline.BaselineError("the baseline was not written, because the check was incomplete")
        if write:
            baseline.write(report, Path(file))
            accepted = wording.counted(len(report.diagnostics), "finding")
            write_lines(
                [f"Accepted {accepted} in {wording.printable(wording.shown_path(file))}."], sys.stderr
            )
        return baseline.without_accepted(report, Path(file))
    except baseline.BaselineError as error:
        return dataclasses.replace(report, problems=(*report.problems, Problem(file, str(error))))


def _write(report: Report, output_format: str, statistics: bool) -> None:
    if output_format == "json":
        write_json(machine.findings_json(report, statistics))
        return
    if statistics:
        write_lines([*text.statistics(report), ""], sys.stderr if output_format == "sarif" else sys.stdout)
    if output_format == "sarif":
        from shapecheck.report.sarif import sarif

        write_json(sarif(report))
    elif output_format == "github":
        write_lines(machine.github(report))
    else:
        render = text.full if output_format == "full" else text.concise
        write_lines(render(report, wants_colour(sys.stdout)))
