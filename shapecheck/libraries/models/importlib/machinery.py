from __future__ import annotations

from importlib import _module_at
from typing import Any


class SourceFileLoader:
    def __init__(self, fullname: str, path: Any) -> None:
        self.name, self.path = fullname, path

    def load_module(self, name: str | None = None) -> Any:
        return _module_at(self.path, self.name)

    def exec_module(self, module: Any) -> None:
        """A module's statements run as they are needed."""


class ModuleSpec:
    def __init__(self, name: str, loader: Any) -> None:
        self.name, self.loader, self.origin = name, loader, loader.path
