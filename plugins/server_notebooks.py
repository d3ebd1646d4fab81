"""Notebooks in the editor, where each cell is a document of its own and the checker sees one file."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from shapecheck.report.diagnostic import Location, Problem

CELL_SCHEME = "vscode-notebook-cell:"


class OpenCell(NamedTuple):
    uri: str
    text: str
    is_python: bool = True


def as_file(cells: Sequence[OpenCell]) -> str:
    rows = [{"cell_type": "code" if cell.is_python else "raw", "source": cell.text} for cell in cells]
    return json.dumps({"cells": rows})


def document_name(path: str, cell: int) -> str:
    """What the server calls a document: a file's path, or a cell's place."""
    return f"{path}:cell {cell}" if cell else path


def document_of(at: Location | Problem) -> str:
    return document_name(at.path, at.cell)
