"""`shapecheck shapes`."""

from __future__ import annotations

import sys
from typing import Any

import click

from shapecheck.report import machine, text

from .console import wants_colour, write_lines, write_utf8
from .launch import WithCommandLine
from .options import Checker, path_options, statistics_option


@click.command("shapes", cls=WithCommandLine)
@click.option(
    "--output-format",
    type=click.Choice(["full", "concise", "json"]),
    default="full",
    help="The whole source, a line for each shape, or JSON.  [default: full]",
)
@statistics_option
@path_options
def command(output_format: str, statistics: bool, **options: Any) -> None:
    """Show the shape of each array assignment beside the source.

    The exit status is that of `check`.
    """
    report = Checker(shapes=True, **options)()
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    if output_format == "json":
        write_utf8(machine.shapes_json(report, statistics))
        sys.exit(report.exit_status)
    colour = wants_colour(sys.stdout)
    write_lines(text.listing(report, colour) if output_format == "full" else text.shape_rows(report))
    if statistics:
        write_lines([*text.statistics(report), ""])
    write_lines(text.concise(report, colour))
    sys.exit(report.exit_status)
