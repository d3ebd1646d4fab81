"""Moves places in a notebook's joined program back to their cells."""

from __future__ import annotations

import dataclasses
from typing import Any, TypeVar

from ...report.diagnostic import Location, Problem
from ..storage.files import is_notebook
from ..storage.sources import Sources

T = TypeVar("T")


def in_cells(record: T, sources: Sources) -> T:
    """A copy of a record, or a tuple of them, with every place in a notebook counted within its cell."""
    return _moved(record, sources)  # type: ignore[no-any-return]


def _moved(value: Any, sources: Sources) -> Any:
    if isinstance(value, Location | Problem):
        if not (is_notebook(value.path) and value.line):
            return value
        cell = sources.notebook(value.path).cell_at(value.line)
        moved = {}
        for prefix in ("", "end_") if isinstance(value, Location) else ("",):
            line = moved[f"{prefix}line"] = getattr(value, f"{prefix}line") - cell.first_line + 1
            if column := getattr(value, f"{prefix}column"):
                moved[f"{prefix}column"] = column + cell.margin(line)
        return dataclasses.replace(value, cell=cell.number, **moved)
    if isinstance(value, tuple):
        return tuple(_moved(item, sources) for item in value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return type(value)(*(_moved(field, sources) for field in vars(value).values()))
    return value
