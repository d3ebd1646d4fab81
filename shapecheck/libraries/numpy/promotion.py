"""The dtype of a result, by the rules of NumPy 2. Each rule takes the operands and gives a name or None."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TypeAlias

from ...interpreter.api import Array
from ..shared.dtypes import bits, has_kind, kind, real_part

Rule: TypeAlias = Callable[..., str | None]
LEVELS = {"b": 0, "u": 1, "i": 1, "f": 2, "c": 3}


def promoted(left: str | None, right: str | None) -> str | None:
    """The smallest dtype that holds both."""
    if left == right:
        return left
    if "object" in (left, right):
        return "object"
    mine, theirs = bits(left), bits(right)
    if mine is None or theirs is None or "bfloat16" in (left, right):
        return None
    if "bool" in (left, right):
        return right if left == "bool" else left
    kinds = {kind(left), kind(right)}
    if len(kinds) == 1:
        return left if mine > theirs else right
    if kinds == {"i", "u"}:
        width = max(mine, 2 * theirs) if kind(left) == "i" else max(2 * mine, theirs)
        return f"int{width}" if width <= 64 else "float64"
    width = max(bits(real_part(smallest_float(dtype))) or 0 for dtype in (left, right))
    return f"complex{2 * width}" if "c" in kinds else f"float{width}"


def common(*operands: Array) -> str | None:
    """The dtype of `a + b`, where a Python scalar gives way to an array of its own kind or a higher one."""
    weak = [array.dtype for array in operands if array.weak and array.shape.rank == 0]
    strong = [array.dtype for array in operands if not (array.weak and array.shape.rank == 0)]
    result = functools.reduce(promoted, strong or weak)
    for dtype in weak:
        mine, theirs = LEVELS.get(kind(result) or ""), LEVELS.get(kind(dtype) or "")
        if mine is None or theirs is None:
            return result if result == "object" else None
        if theirs > mine:
            result = promoted(result, "complex64" if kind(result) == "f" else dtype)
    return result


def joined(*operands: Array) -> str | None:
    """The dtype that holds all operands, once each has been made an array."""
    return functools.reduce(promoted, (array.dtype for array in operands))


def floating(*operands: Array) -> str | None:
    """The dtype of `exp(a)`."""
    if len(operands) > 1 and not any(array.weak for array in operands):
        return functools.reduce(promoted, (smallest_float(array.dtype) for array in operands))
    return smallest_float(common(*operands))


def quotient(*operands: Array) -> str | None:
    """The dtype of `a / b` and of `a.mean()`."""
    return inexact(common(*operands))


def double(*operands: Array) -> str | None:
    return promoted(common(*operands), "float64")


def arithmetic(*operands: Array) -> str | None:
    """The dtype of `a // b`, which has no form for booleans."""
    dtype = common(*operands)
    return "int8" if dtype == "bool" else dtype


def magnitude(*operands: Array) -> str | None:
    return real_part(common(*operands))


def spread(*operands: Array) -> str | None:
    """The dtype of `a.std()`."""
    return real_part(quotient(*operands))


def summed(array: Array) -> str | None:
    return {"b": "int64", "i": "int64", "u": "uint64"}.get(kind(array.dtype) or "", array.dtype)


def spectral(*operands: Array) -> str | None:
    return promoted(quotient(*operands), "complex64")


def always(dtype: str | None) -> Rule:
    return lambda *operands: dtype


def inexact(dtype: str | None) -> str | None:
    if has_kind(dtype, "biu"):
        return "float64"
    return dtype if has_kind(dtype, "fcO") else None


def smallest_float(dtype: str | None) -> str | None:
    return f"float{min(2 * (bits(dtype) or 0), 64)}" if has_kind(dtype, "biu") else inexact(dtype)


def can_store(result: str | None, target: str | None) -> bool:
    """Whether casting within a kind may turn `result` into `target`, as `+=` and `out=` must."""
    if bits(result) is None or bits(target) is None:
        return True
    return "buifc".index(kind(result) or "") <= "buifc".index(kind(target) or "")
