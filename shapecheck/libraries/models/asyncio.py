"""A task that runs beside others is unknown code."""

from __future__ import annotations

from typing import Any

from _shapecheck import awaited


def run(main: Any, **options: Any) -> Any:
    return awaited(main)
