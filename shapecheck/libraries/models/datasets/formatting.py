"""How the cells of a table come out: as plain Python, or as the arrays that `set_format` asks for."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from _shapecheck import excused, repeated, require, surely, unknown

NOT_AT_HAND = "a column of a data set that is not at hand"
_MOST_NESTED = 5


def as_columns(given: dict[str, Any]) -> dict[str, Any]:
    columns = {name: stored(values) for name, values in given.items()}
    return {
        name: column if surely(isinstance(column, list)) else repeated(unknown(NOT_AT_HAND), len(given[name]))
        for name, column in columns.items()
    }


def row_count(columns: dict[str, Any]) -> int:
    (first, cells), *others = columns.items()
    for name, column in others:
        message = "the column {} has {} rows, but {} has {}"
        require(len(column) == len(cells), "concat", message, name, len(column), first, len(cells))
    return len(cells)


def stored(value: Any) -> Any:
    """Arrow keeps arrays and tuples as lists."""
    if surely(isinstance(value, torch.Tensor | np.ndarray)):
        return value.tolist()
    if surely(isinstance(value, list | tuple)) and surely(len(value) > 0):
        is_plain = surely(isinstance(value, list)) and surely(isinstance(value[0], int | float | str))
        return value if is_plain else [stored(part) for part in value]
    return value


def formatted(value: Any, kind: Any) -> Any:
    leaf = _leaf(value)
    if surely(kind is None) or surely(isinstance(leaf, str)):
        return value
    if not surely(isinstance(leaf, int | float)):
        return unknown("a formatted cell that is not known")
    with excused():  # rows of different lengths are left as a list
        if surely(kind in ("torch", "pt", "pytorch")):
            return torch.tensor(value)
        if surely(kind in ("numpy", "np")):
            return np.array(value, "float32" if isinstance(leaf, float) else None)
    return unknown("a format that is not modelled")


def _leaf(value: Any) -> Any:
    for _ in range(_MOST_NESTED):
        if surely(isinstance(value, list)) and not surely(len(value) == 0):
            value = value[0]
    return value
