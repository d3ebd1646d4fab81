"""Which parameters are trained. No shape depends on it, but a model's summary counts them apart."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import Array, Value


def set_requires_grad(array: Array, requires_grad: Value = True) -> Array:
    array.write("requires_grad", api.truth(requires_grad))
    return array


def is_trainable(parameter: Array) -> bool | None:
    """None where the flag is unknown, or differs between paths."""
    flag = parameter.slots.get("requires_grad", True)
    return flag if isinstance(flag, bool) else None
