from __future__ import annotations

from logging import _ignore
from typing import Any

from _shapecheck import data


class Logger:
    level = data(int)
    handlers = parent = propagate = disabled = data(None)

    def __init__(self, name: str | None = None, level: int = 0) -> None:
        self.name = name

    def isEnabledFor(self, level: int = 0) -> bool:
        return data(bool)

    hasHandlers = isEnabledFor

    def getEffectiveLevel(self) -> int:
        return data(int)

    def addHandler(self, handler: Any) -> None:
        pass

    addFilter = addHandler

    def getChild(self, suffix: str) -> Logger:
        return self

    def __getattr__(self, name: str) -> Any:
        return _ignore


root = Logger()


def getLogger(name: str | None = None) -> Logger:
    return Logger(name)
