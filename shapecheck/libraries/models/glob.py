from __future__ import annotations

import fnmatch
import os
from io import _names_in
from typing import Any

from _shapecheck import data, known


def glob(pathname: str, *, root_dir: Any = "", **options: Any) -> list[str]:
    """Only a search of one folder for code is followed."""
    if not (known(pathname) and pathname.endswith(".py")):
        return data()
    folder, pattern = os.path.split(pathname)
    if (names := _names_in(os.path.join(root_dir, folder))) is None:
        return data()
    return [os.path.join(folder, name) for name in fnmatch.filter(names, pattern) if name[0] != "."]


def iglob(pathname: str, **options: Any) -> Any:
    return iter(glob(pathname, **options))
