from __future__ import annotations

from typing import Any


def reload(module: Any) -> Any:
    return module
