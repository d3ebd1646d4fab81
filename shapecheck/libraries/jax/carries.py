"""When the dtypes of a loop's carry, or of two branches, surely disagree.

Weak types are not followed, and they decide the width of many results. So mostly the kinds are compared.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from ...interpreter.api import Array
from ..numpy.promotion import LEVELS
from ..shared import lineage
from ..shared.dtypes import kind

Clash: TypeAlias = Callable[[Array, Array], bool]

_NEVER_WEAK = lineage.names(
    "zeros ones empty eye identity arange astype randint normal uniform argmax argmin"
)


def differ(left: Array, right: Array) -> bool:
    mine, theirs = _level(left), _level(right)
    if mine is None or theirs is None:
        return False
    is_rounded = {left.dtype, right.dtype} == {"bfloat16", "float32"}  # no promotion of ours gives bfloat16
    return mine != theirs or is_rounded


def cannot_become(before: Array, after: Array) -> bool:
    """A loop first promotes a weakly typed carry, such as `0`, to what its body returns."""
    if not differ(before, after):
        return False
    return (_level(before) or 0) > (_level(after) or 0) or _is_strong(before)


def _level(array: Array) -> int | None:
    return LEVELS.get(kind(array.dtype) or "")


def _is_strong(array: Array) -> bool:
    if array.origin is None:
        return False
    return lineage.operation(array) in _NEVER_WEAK or array.origin.kwargs.get("dtype") is not None
