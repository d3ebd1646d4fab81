"""The table in a delimited file."""

from __future__ import annotations

import csv
import io
import itertools
from collections import Counter
from typing import IO

from ...dims import symbol
from ...inputs import disk, tables
from ...interpreter import api
from ...interpreter.api import Instance, Value, world
from ..numpy.library import data_size
from .cells import KINDS, NO_OTHER, SCALAR, Cells, Census, Column, uniform
from .labels import Labels, counted, helpers, labels_in, named, vague


@helpers.function("table_in")
def table_in(
    file: Value, delimiter: str | None, encoding: str, skipped: int, header: int | None
) -> tuple[Labels, Labels, Cells] | None:
    """Its rows, columns and cells. None if it is absent, or is no plain table."""
    try:
        stream = _opened(file, encoding)
        rows, is_whole = tables.rows_in(stream, delimiter, encoding, skipped) if stream else ([], False)
    except (csv.Error, disk.Unreadable, LookupError, ValueError):
        return None
    rows = rows[header or 0 :]
    if not rows or max(map(len, rows)) > len(rows[0]):
        return None
    columns, body = (counted(len(rows[0])), rows) if header is None else (_named(rows[0]), rows[1:])
    if not (is_whole and body and columns.listed):
        return counted(len(body) if is_whole else symbol("rows", low=1)), columns, uniform(SCALAR)
    by_column = itertools.zip_longest(rows[0], *body, fillvalue="")
    counts = (tables.tally(cells[1:]) for cells in by_column)
    return counted(len(body)), columns, Cells(NO_OTHER, tuple(zip(columns.listed, map(_column, counts))))


def _opened(file: Value, encoding: str) -> IO[bytes] | None:
    path = api.call(api.imported("io._on_disk"), (file,))
    if isinstance(path, str):
        return disk.opened(world.finder, path)
    text = api.call(api.imported("io._fetch"), (file, "text")) if isinstance(file, Instance) else None
    return io.BytesIO(text.encode(encoding)) if isinstance(text, str) else None


def _named(header: list[str]) -> Labels:
    """A blank name is made up, and a repeated one is numbered."""
    seen: Counter[str] = Counter()
    names = []
    for position, name in enumerate(header):
        names.append(f"{name}.{seen[name]}" if name and seen[name] else name or f"Unnamed: {position}")
        seen[name] += 1
    return named(names) if len(set(names)) == len(names) else vague(len(names), is_unique=True)


def _column(count: tables.Tally) -> Column:
    if count.kind is None:
        return Column(SCALAR)
    return Column(KINDS[count.kind], Census(count.distinct, count.missing))


@helpers.function("in_file_order")
def in_file_order(columns: Labels, usecols: Value) -> Labels:
    """The columns that `usecols` picks, by name or by position."""
    wanted, names = labels_in(usecols).listed, columns.listed
    if wanted is None:
        return columns.some(data_size(columns.length))
    if names is None:
        return vague(len(set(wanted)), (name for name in wanted if isinstance(name, str)), is_unique=True)
    by_position = all(isinstance(key, int) for key in wanted)
    return named(name for at, name in enumerate(names) if (at if by_position else name) in wanted)
