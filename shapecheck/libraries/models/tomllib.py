from __future__ import annotations

from io import _document, _parse
from typing import Any

TOMLDecodeError = ValueError


def load(fp: Any) -> Any:
    return _document(fp, "toml")


def loads(s: str) -> Any:
    return _parse(s, "toml")
