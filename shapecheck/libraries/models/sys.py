from __future__ import annotations

from collections import namedtuple
from importlib import import_module
from typing import Any

from _shapecheck import data

# Fixed, so that findings do not depend on the Python that runs the checker.
version_info = namedtuple("version_info", "major minor micro releaselevel serial")(3, 12, 0, "final", 0)
float_info = namedtuple("float_info", "max min epsilon")(1.7976931348623157e308, 2.0**-1022, 2.0**-52)
stdin = stdout = stderr = data(None)


class _Modules:
    def __getitem__(self, name: str) -> Any:
        return import_module(name)

    def get(self, name: str, default: Any = None) -> Any:
        return import_module(name)

    def __setitem__(self, name: str, module: Any) -> None:
        pass

    def __contains__(self, name: str) -> bool:
        return data(bool)

    def __getattr__(self, name: str) -> Any:
        return data(None)


modules = _Modules()
