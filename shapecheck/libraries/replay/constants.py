"""The contents of small constant arrays, from which real models work out their widths and drop rates."""

from __future__ import annotations

from typing import Any

from ...interpreter.api import Array, Value
from .names import DETERMINED
from .operands import NotReplayable, arguments, arrays_in

MAX_HISTORY = 200  # arrays
_MEMO = "contents"  # an array's slot. It follows from the origin alone, so no branch needs to undo it.


def contents(array: Array) -> Any:
    """The array's values as a read-only NumPy array, or None where they are not certain."""
    history: dict[Array, None] = {}
    # This is asked afresh each time, since a write to any earlier array may have reached this one.
    if not _is_determined(array, history, 0):
        return None
    for made in history:
        if _MEMO not in made.slots:
            made.slots[_MEMO] = _computed(made)
    return array.slots[_MEMO]


def _is_determined(array: Array, history: dict[Array, None], depth: int) -> bool:
    """Whether the origins alone settle an array. If so, `history` gains it, after its operands."""
    if array in history:
        return True
    origin = array.origin
    if not (array.constant and origin and origin.operation.name in DETERMINED) or array.role:
        return False
    if "out" in origin.kwargs or "where" in origin.kwargs or depth + len(history) >= MAX_HISTORY:
        return False
    if not all(_is_determined(each, history, depth + 1) for each in arrays_in(origin.args, origin.kwargs)):
        return False
    history[array] = None
    return True


def _computed(array: Array) -> Any:
    import numpy as np

    from .table import Refusal, compute, part_of

    assert array.origin
    name = array.origin.operation.name
    try:
        args, kwargs = arguments(name, array.origin.args, array.origin.kwargs, _known)
        values = np.array(part_of(compute(name, args, kwargs), array.origin.path))
    except (NotReplayable, Refusal):
        return None
    # NumPy's dtypes are the real ones. Those of torch and JAX depend on defaults that a program may change.
    typed = values.dtype.name == array.dtype or (array.dtype is None and array.library.name == "numpy")
    if values.shape != array.shape.dims or values.dtype.kind not in "biufc" or not typed:
        return None
    values.flags.writeable = False
    return values


def _known(value: Value) -> Any:
    values = value.slots.get(_MEMO) if type(value) is Array else None
    if values is None:
        raise NotReplayable("an argument is not known")
    return values
