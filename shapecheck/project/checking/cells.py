"""Moves places in a notebook's joined program back to their cells."""

from __future__ import annotations

import dataclasses
from typing import Any, TypeVar

from ...report.diagnostic import Location, Problem
from ...syntax.notebook import Notebook
from ..storage.files import is_notebook
from ..storage.sources import Sources

T = TypeVar("T")
At = TypeVar("At", bound=Location | Problem)


def in_cells(record: T, sources: Sources) -> T:
    """A copy of a record, or a tuple of them, with every place in a notebook counted within its cell."""
    return _moved(record, sources)  # type: ignore[no-any-return]


def in_cell(at: At, notebook: Notebook) -> At:
    cell, moved = notebook.cell_at(at.line or 1), dict[str, Any]()
    for prefix in ("", "end_") if isinstance(at, Location) else ("",):
        line = moved[f"{prefix}line"] = getattr(at, f"{prefix}line") - cell.first_line + 1
        if column := getattr(at, f"{prefix}column"):
            moved[f"{prefix}column"] = column + cell.margin(line)
    return dataclasses.replace(at, cell=cell.number, **moved)


def _moved(value: Any, sources: Sources) -> Any:
    if isinstance(value, Location | Problem):
        return (
            in_cell(value, sources.notebook(value.path)) if is_notebook(value.path) and value.line else value
        )
    if isinstance(value, tuple):
        return tuple(_moved(item, sources) for item in value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return type(value)(*(_moved(field, sources) for field in vars(value).values()))
    return value
