from __future__ import annotations

from io import _overwrite
from tomllib import load, loads  # noqa: F401
from typing import Any


def dump(o: Any, f: Any, encoder: Any = None) -> None:
    _overwrite(f)
