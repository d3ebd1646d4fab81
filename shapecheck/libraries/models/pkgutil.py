from __future__ import annotations

import os
from collections import namedtuple
from io import _names_in
from typing import Any

from _shapecheck import data, known

ModuleInfo = namedtuple("ModuleInfo", "module_finder name ispkg")


def iter_modules(path: Any = None, prefix: str = "") -> Any:
    if path is None or not known(folders := [os.fspath(folder) for folder in path]):
        return data()
    found = []
    for folder in folders:
        if (names := _names_in(folder)) is None:
            return data()
        for name in names:
            is_package = "__init__.py" in (_names_in(os.path.join(folder, name)) or ())
            if is_package or (name.endswith(".py") and name != "__init__.py"):
                found.append(ModuleInfo(data(), prefix + name.removesuffix(".py"), is_package))
    return iter(found)
