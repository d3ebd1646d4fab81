from __future__ import annotations

from io import _header
from typing import Any

import numpy as np
from _shapecheck import data


class NpzFile(dict):
    @property
    def files(self) -> list[str]:
        return list(self)

    def __enter__(self) -> NpzFile:
        return self

    def __exit__(self, *error: Any) -> None:
        pass

    close = __exit__


def _read(file: Any) -> Any:
    """The array or the archive in a file that is present, or None."""
    found = _header(file, "numpy", lambda shape, dtype: np.empty(shape, dtype))
    if isinstance(found, dict):
        return NpzFile({name: data() if array is None else array for name, array in found.items()})
    return found
