from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import Any


def files(anchor: Any) -> Path:
    return Path((import_module(anchor) if isinstance(anchor, str) else anchor).__file__).parent


def read_text(package: Any, resource: str, encoding: str = "utf-8") -> str:
    return (files(package) / resource).read_text(encoding)


def open_text(package: Any, resource: str, encoding: str = "utf-8") -> Any:
    return (files(package) / resource).open(encoding=encoding)
