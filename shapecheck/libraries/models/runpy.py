from __future__ import annotations

from importlib import _globals_of, _module_at
from typing import Any

from _shapecheck import unknown


def run_path(path_name: Any, init_globals: dict | None = None, run_name: str | None = None) -> dict:
    if init_globals is not None or run_name is not None:
        return unknown("a script that is run by another")
    return _globals_of(_module_at(path_name))
