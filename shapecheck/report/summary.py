"""A model's summary: the records, and the table and JSON that show them."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Literal, TypeAlias

from . import machine, text
from .diagnostic import Size
from .result import Report
from .wording import printable, shape_text

Sizes: TypeAlias = tuple[Size, ...]
Count: TypeAlias = int | str | None  # a number, an expression, or unknown
_MOST_SHAPES = 3
_MOST_NAMES = 5
_WIDEST_COUNT = 24  # a longer expression sticks out, so that it does not widen every row
_NOTHING = "--"


@dataclass(frozen=True)
class Layer:
    """One call of a layer, or a layer that is never called."""

    name: str  # as in `named_modules`; empty for the model, and for a layer that it does not hold
    label: str  # its name within the layer above
    type: str
    depth: int
    inputs: tuple[Sizes, ...]
    outputs: tuple[Sizes, ...]
    parameters: Count  # those that no other row counts, so that the rows add up to the total
    total_parameters: Count  # all that it holds, at any depth
    shared: bool  # it holds parameters that an earlier row counts
    called: bool
    certain: bool
    failed: bool
    multiply_adds: Count  # like `parameters`, these two add up to the totals
    activation_bytes: Count

    @property
    def title(self) -> str:
        return f"{self.label} ({self.type})" if self.label else self.type


@dataclass(frozen=True)
class Argument:
    name: str
    shape: Sizes
    dtype: str | None


@dataclass(frozen=True)
class Totals:
    """`trainable` and `non_trainable` are None where it is not known of some parameter which it is."""

    parameters: Count
    trainable: Count
    non_trainable: Count
    bytes: Count
    unfollowed: tuple[str, ...]  # attributes whose parameters, if they have any, are left out
    multiply_adds: Count
    activation_bytes: Count


@dataclass(frozen=True)
class Node:
    """A box of the diagram. An `operation` is one outside any layer, at which several paths meet."""

    kind: Literal["input", "layer", "operation", "output"]
    title: str
    failed: bool = False


@dataclass(frozen=True)
class Edge:
    """Between two nodes, by position. Operations on the way may make what is `received` differ."""

    source: int
    target: int
    sent: Sizes
    received: Sizes


@dataclass(frozen=True)
class Summary:
    inputs: tuple[Argument, ...] = ()
    layers: tuple[Layer, ...] = ()
    totals: Totals | None = None  # None if the model could not be built
    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()


def as_json(summary: Summary, report: Report) -> str:
    findings = json.loads(machine.findings_json(report))
    layers = [{k: v for k, v in asdict(layer).items() if k != "label"} for layer in summary.layers]
    return machine.dumps(
        {
            "version": 1,
            "inputs": [asdict(argument) for argument in summary.inputs],
            "layers": layers,
            "totals": summary.totals and asdict(summary.totals),
            "diagnostics": findings["diagnostics"],
            "problems": findings["problems"],
        }
    )


def as_table(summary: Summary) -> Iterator[str]:
    if not (summary.layers and summary.totals):
        return
    layers = summary.layers
    rows = [("Layer", "Output shape", "Parameters", "Multiply-adds")]
    for at, (layer, branch) in enumerate(zip(layers, _branches(layers))):
        name = branch + layer.title + ("" if layer.certain else " *")
        blamed = layer.failed and not any(later.failed for later in layers[at + 1 :])
        work = _NOTHING if layer.failed or layer.multiply_adds == 0 else count_text(layer.multiply_adds)
        shape = printable("error" if blamed else _outputs(layer))
        rows.append((printable(name), shape, _own_count(layer), work))
    widths = [max(map(text.display_width, column)) for column in zip(*rows)]
    widths[3] = min(widths[3], _WIDEST_COUNT)
    lines = [
        f"{name}{_gap(name, widths[0])}  {shape}{_gap(shape, widths[1])}  {_gap(count, widths[2])}{count}"
        f"  {_gap(work, widths[3])}{work}"
        for name, shape, count, work in rows
    ]
    rule = "─" * (sum(widths) + 6)
    for argument in summary.inputs:
        yield printable(
            f"Input {argument.name}: {shape_text(argument.shape)} {argument.dtype or ''}".rstrip()
        )
    yield from (rule, lines[0], rule, *lines[1:], rule)
    yield from _totals(summary.totals)
    if not all(layer.certain for layer in layers):
        yield "* in a branch or loop that the shapes do not settle, so it may run any number of times"


def _gap(cell: str, width: int) -> str:
    return " " * (width - text.display_width(cell))


def _branches(layers: Sequence[Layer]) -> list[str]:
    """The lines of the tree that lead to each row."""
    branches = []
    continuing: set[int] = set()  # the depths at which a sibling is still to come
    for depth in (layer.depth for layer in reversed(layers)):
        above = "".join("│  " if level in continuing else "   " for level in range(1, depth))
        branches.append(above + ("├─ " if depth in continuing else "└─ ") if depth else "")
        continuing = {level for level in continuing if level < depth} | {depth}
    return branches[::-1]


def _outputs(layer: Layer) -> str:
    if not layer.called:
        return "not called"
    shapes = [shape_text(shape) for shape in layer.outputs]
    more = f" and {len(shapes) - _MOST_SHAPES} more" if len(shapes) > _MOST_SHAPES else ""
    return ", ".join(shapes[:_MOST_SHAPES]) + more or _NOTHING


def _own_count(layer: Layer) -> str:
    if layer.parameters == 0:
        return "(shared)" if layer.shared else _NOTHING
    return count_text(layer.parameters) + (" + (shared)" if layer.shared else "")


def count_text(count: Count) -> str:
    return f"{count:,}" if isinstance(count, int) else printable(count or "?")


def _totals(totals: Totals) -> Iterator[str]:
    least = "at least " if totals.unfollowed else ""
    yield f"Total parameters: {least}{count_text(totals.parameters)}"
    yield f"Trainable: {least}{count_text(totals.trainable)}"
    yield f"Non-trainable: {least}{count_text(totals.non_trainable)}"
    if isinstance(totals.bytes, int):
        yield f"Size of the parameters: {least}{totals.bytes / 1e6:,.2f} MB"
    if totals.multiply_adds is not None:
        yield f"Multiply-adds: {least}{count_text(totals.multiply_adds)}"
    if (held := totals.activation_bytes) is not None:
        size = f"{held / 1e6:,.2f} MB" if isinstance(held, int) else f"{printable(held)} bytes"
        yield f"Size of the activations: {least}{size}"
    if names := totals.unfollowed:
        more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        yield printable(f"Not followed, so not counted: {', '.join(names[:_MOST_NAMES])}{more}")
