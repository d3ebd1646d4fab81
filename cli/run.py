"""`shapecheck run`."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from shapecheck.report import text
from shapecheck.report.wording import place, printable

from .console import wants_colour, write_lines
from .summary import target_errors, target_options

if TYPE_CHECKING:
    from shapecheck.tools.execution import Execution

_MAX_OUTPUTS = 10


def _bytes(_context: click.Context, _parameter: click.Parameter, value: str) -> int:
    match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?) *([KMGT])B?", value.strip().upper())
    if not match:
        raise click.BadParameter("expected a number and a unit, such as 512MB or 2GB")
    return int(float(match[1]) * 1024 ** (1 + "KMGT".index(match[2])))


@click.command("run")
@target_options
@click.option("--seed", type=click.IntRange(min=0), metavar="N", default=0, help="For weights and inputs.")
@click.option(
    "--max-memory",
    metavar="SIZE",
    default="2GB",
    callback=_bytes,
    help="Refuse a run whose arrays need more.  [default: 2GB]",
)
@click.option("--train", is_flag=True, help="Call the model in training mode, not in eval mode.")
def command(
    target: str, inputs: Sequence[str], seed: int, max_memory: int, train: bool, **options: Any
) -> None:
    """Compute a model or a function on NumPy, and show real shapes beside inferred ones.

    EXPR builds the model from the names in FILE, as in model.py:"Net(classes=10)". Weights and inputs are
    random. The file is read, never executed, and torch is not needed.
    """
    from shapecheck.project.index.workspace import Options, Workspace
    from shapecheck.tools.execution import execute
    from shapecheck.tools.target import Target, parse_inputs

    with target_errors():
        workspace, given = Workspace(Options.of(**options)), parse_inputs(inputs)
        execution, report = execute(
            workspace, Target.parse(target), given, seed=seed, memory=max_memory, train=train
        )
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    write_lines(map(printable, _table(execution)))
    if findings := list(text.full(report, wants_colour(sys.stdout)))[:-2]:  # less the count of files
        write_lines([*findings, ""])
    write_lines(
        map(printable, _ending(execution, failed=any(d.severity == "error" for d in report.diagnostics)))
    )
    stop = execution.stop
    is_wrong = stop is not None or not all(row.agrees for row in execution.rows)
    is_unfinished = stop is not None and stop.kind == "unsupported" and not report.exit_status
    sys.exit(2 if is_unfinished else max(report.exit_status, int(is_wrong)))


def _table(execution: Execution) -> Iterator[str]:
    if not execution.rows:
        return
    lines = [("Line", "Operation", "Inferred", "Computed")]
    for row in execution.rows:
        computed = f"{row.computed}{'' if row.agrees else '  differs'}"
        name = row.operation.rpartition(".")[2].removeprefix("__").removesuffix("__")
        lines.append(
            (
                place(row.location) if row.location else "",
                name,
                row.inferred,
                computed,
            )
        )
    widths = [max(map(len, column)) for column in zip(*lines)]
    for line in lines:
        yield "  ".join(cell.ljust(width) for cell, width in zip(line, widths)).rstrip()
    yield ""


def _ending(execution: Execution, *, failed: bool) -> Iterator[str]:
    for values in execution.outputs[:_MAX_OUTPUTS]:
        has_range = values.size and values.dtype.kind in "biuf"
        spread = f", from {values.min():.4g} to {values.max():.4g}" if has_range else ""
        yield f"Output: {values.shape} {values.dtype}{spread}"
    if forked := next((row.location for row in execution.rows if row.is_forked), None):
        yield f"The branch or loop at {place(forked)} is undecided, so values may be another path's."
    count, wrong = len(execution.rows), sum(not row.agrees for row in execution.rows)
    if stop := execution.stop:
        yield f"Stopped{f' at {place(stop.location)}' if stop.location else ''}: {stop.reason}"
    elif failed and not count:
        yield "Nothing was computed."
    else:
        verdict = f"{wrong} not as inferred" if wrong else "every shape is as inferred"
        yield f"Computed {count} array{'s' * (count != 1)}; {verdict}."
