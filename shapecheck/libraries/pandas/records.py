"""Telling a single value from a column, and reading the rows that a frame is built from."""

from __future__ import annotations

from ...dims import Dim
from ...interpreter import api
from ...interpreter.api import Array, Choice, Dict, Free, Instance, Iterator, Maybe, Value
from ..arguments import samples
from ..numpy.library import data_size
from .cells import ANYTHING, NO_OTHER, Cells, Column, cell_like, cells_in, merged, uniform
from .labels import Labels, counted, helpers, labels_in, vague


@helpers.function("form_of")
def form_of(value: Value) -> str:
    """One of "scalar", "list", "array", "dict", "series", "frame", "index" and "unknown"."""
    if isinstance(value, Instance):
        form = value.cls.find("_form")
        return form if isinstance(form, str) else _form_of_payload(value)
    if isinstance(value, Array):
        rank = value.shape.rank
        return "unknown" if rank is None else "array" if rank else "scalar"
    if isinstance(value, Choice):
        forms = set(map(form_of, value.options))
        return "scalar" if forms == {"scalar"} else "unknown"
    if isinstance(value, Free):
        return "scalar" if value.used_as == "number" else "unknown"
    if type(value) is Dict:
        return "dict"
    if api.is_sequence(value) or isinstance(value, Iterator):
        return "list"
    return "scalar" if api.python_type(value) in (bool, int, float, str, type(None)) else "unknown"


def _form_of_payload(instance: Instance) -> str:
    return "unknown" if instance.payload is None else form_of(instance.payload)


@helpers.function("table_of_rows")
def table_of_rows(rows: Value) -> tuple[Dim, Labels, Cells, bool]:
    """The height, columns and cells of a list of rows, and whether the rows name their columns."""
    items = api.collect(rows)
    some = samples(items)
    height = len(items) if isinstance(items, tuple) else items.length
    api.spend(len(some) >> 2)
    forms = set(map(form_of, some))
    if forms == {"scalar"}:
        return height, counted(1), cells_in(rows), False
    if forms == {"dict"}:
        return height, *_keyed([api.unwrapped(row) for row in some]), True
    if forms and forms <= {"list", "array"} and all(map(_is_plain_row, some)):
        return height, *_placed(some), False
    return height, vague(data_size(), titles=None), uniform(ANYTHING), True


def _is_plain_row(row: Value) -> bool:
    """A named tuple names its columns, and an iterator can be read only once."""
    return row.shape.rank == 1 if isinstance(row, Array) else not isinstance(row, Instance | Iterator)


def _keyed(rows: list[Dict]) -> tuple[Labels, Cells]:
    entries = [entry for row in rows for entry in row.entries.items()]
    if any(row.open for row in rows) or any(type(value) is Maybe for _, value in entries):
        return vague(data_size(), is_unique=True), uniform(ANYTHING)
    kinds: dict[Value, list[str]] = {}
    for name, value in entries:
        kinds.setdefault(name, []).append(cell_like(value).kind)
    return labels_in(tuple(kinds)), Cells(
        NO_OTHER, tuple((name, Column(merged(kinds[name]))) for name in kinds)
    )


def _placed(rows: tuple[Value, ...]) -> tuple[Labels, Cells]:
    """Short rows are padded."""
    widths = {api.length(row) for row in rows}
    is_known = len(widths) == 1 or all(isinstance(width, int) for width in widths)
    kind = merged(cells_in(row).kind for row in rows)
    return counted(max(widths) if is_known else data_size()), uniform(kind)


@helpers.function("samples_of")
def samples_of(values: Value) -> tuple[tuple[Value, ...], bool]:
    """Items that stand for all those of a list, and whether they are the very items."""
    items = api.collect(values)
    return samples(items), isinstance(items, tuple)
