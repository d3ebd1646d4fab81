"""A value on which YAML 1.1 and 1.2 differ is unknown."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml
from _configs import is_a


class _Loader(yaml.SafeLoader):
    _dialect = "any"


class YAML:
    def __init__(self, *, typ: str | None = None, **options: Any) -> None:
        self._keeps_types = typ != "base"

    def load(self, stream: Any) -> Any:
        return load(stream) if self._keeps_types else yaml.BaseLoader(stream)

    def dump(self, data: Any, stream: Any = None, **options: Any) -> None:
        yaml.dump(data, stream)


def load(stream: Any, Loader: Any = None, **options: Any) -> Any:
    return yaml.load(stream.read_text() if is_a(stream, Path) else stream, _Loader)


safe_load = round_trip_load = load
dump = safe_dump = round_trip_dump = yaml.dump
