"""`shapecheck summary`."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import click

from shapecheck.report import mermaid, text
from shapecheck.report import summary as formats

from .console import wants_colour, write_lines, write_utf8
from .options import import_options

F = TypeVar("F", bound=Callable[..., Any])


def target_options(function: F) -> F:
    """Gives `target`, `inputs`, and what `Options.of` takes."""
    inputs = click.option(
        "-i",
        "--input",
        "inputs",
        metavar="SIZES",
        multiple=True,
        help="An input, such as batch,3,32,32 or 2,16:int64 or mask=2,16:bool. Repeatable.",
    )
    return click.argument("target", metavar="FILE:EXPR")(inputs(import_options(function)))


@contextlib.contextmanager
def target_errors() -> Iterator[None]:
    """A bad target, input or setting ends the command with status 2."""
    from shapecheck.project.config.settings import SettingError
    from shapecheck.report.wording import printable
    from shapecheck.tools.target import TargetError

    try:
        yield
    except (TargetError, SettingError) as error:
        write_lines([f"error: {printable(str(error))}"], sys.stderr)
        sys.exit(2)


@click.command("summary")
@target_options
@click.option(
    "--output-format",
    type=click.Choice(["full", "json", "mermaid"]),
    default="full",
    help="A table, JSON, or a Mermaid diagram.  [default: full]",
)
@click.option(
    "--depth",
    type=click.IntRange(min=0),
    metavar="N",
    default=3,
    help="How many levels of layers to show.  [default: 3]",
)
@click.option("--train", is_flag=True, help="Call the model in training mode, not in eval mode.")
def command(
    target: str, inputs: Sequence[str], output_format: str, depth: int, train: bool, **options: Any
) -> None:
    """List a model's layers, output shapes and parameter counts.

    EXPR builds the model from the names in FILE, as in model.py:"Net(classes=10)". With no --input, the
    summary shows what the model's own code says about its input.
    """
    from shapecheck.project.index.workspace import Options, Workspace
    from shapecheck.tools.summary import summarise
    from shapecheck.tools.target import Target, parse_inputs

    with target_errors():
        workspace = Workspace(Options.of(**options))
        summary, report = summarise(
            workspace, Target.parse(target), parse_inputs(inputs), depth=depth, train=train
        )
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    if output_format == "json":
        write_utf8(formats.as_json(summary, report))
        sys.exit(report.exit_status)
    is_table = output_format == "full"
    write_lines(formats.as_table(summary) if is_table else mermaid.flowchart(summary))
    stream = sys.stdout if is_table else sys.stderr
    if findings := list(text.full(report, wants_colour(stream)))[:-2]:  # less the count of files
        write_lines(["", *findings], stream)
    sys.exit(report.exit_status)
