"""Arrays made from a shape alone, for weights, inputs and operands whose history cannot be computed."""

from __future__ import annotations

import math

import numpy as np

from ...interpreter.api import Array
from ...runtime import arguments
from .operands import NotReplayable

_USUAL_ITEM_BYTES = 8
_MAX_AXES, _MAX_SIZE = 64, 1 << 40


def bytes_of(shape: tuple[int, ...], dtype: str | None) -> int:
    return math.prod(shape) * (np.dtype(dtype).itemsize if _is_numeric(dtype) else _USUAL_ITEM_BYTES)


def size_text(count: float) -> str:
    """A number of bytes, in the largest unit that keeps it above 1."""
    for unit in ("B", "KB", "MB", "GB"):
        if count < 1024:
            return f"{count:.4g} {unit}" if count >= 1000 else f"{count:.3g} {unit}"
        count /= 1024
    return f"{count:.3g} TB"


def usual_dtype(array: Array) -> str:
    return array.dtype or ("float64" if array.library.name == "numpy" else "float32")


def stand_in(
    generator: np.random.Generator, shape: tuple[int, ...], dtype: str, role: str = "", choices: int = 1
) -> arguments.Array:
    """Values that few operations refuse: floats between 0 and 1, and integers below `choices`.

    A parameter is centred on 0 and scaled by its number of inputs, so that a deep model does not overflow.
    """
    if not _is_numeric(dtype):
        raise NotReplayable(f"arrays of {dtype} are not computed")
    if len(shape) > _MAX_AXES or max(shape, default=0) > _MAX_SIZE:
        raise NotReplayable("NumPy has no array of such a shape")
    if np.dtype(dtype).kind in "biu":
        choices = min(choices, 2 if dtype == "bool" else np.iinfo(dtype).max + 1)
        return np.asarray(generator.integers(0, choices, shape, np.dtype(dtype)))
    values: arguments.Array = np.asarray(
        generator.random(shape, np.float64 if dtype == "float64" else np.float32)
    )
    if role == "parameter":
        values -= 0.5
        values *= 2 * math.sqrt(3 / max(math.prod(shape[1:]), 3))
    elif role:
        values += 0.5  # a buffer may be a variance
    return values.astype(dtype, copy=False)


def _is_numeric(dtype: str | None) -> bool:
    return dtype in np.sctypeDict and np.dtype(dtype).kind in "biufc"
