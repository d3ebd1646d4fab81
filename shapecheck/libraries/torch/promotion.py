"""torch's dtypes by name: their kinds, how they promote, and where they have to agree."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from ... import rules
from ...interpreter import api
from ...interpreter.api import Array
from ...rules import ShapeError
from ..shared.dtypes import COMPLEX as COMPLEXES
from ..shared.dtypes import FLOATS, DTypeName, known
from .library import DEFAULTS

INTEGERS = ("uint8", "int8", "int16", "int32", "int64")
BOOL, INTEGER, FLOAT, COMPLEX = range(4)

_ORDER = ("bool", *INTEGERS, *FLOATS, *COMPLEXES)
_KINDS = {"bool": BOOL} | {
    name: kind
    for kind, names in ((INTEGER, INTEGERS), (FLOAT, FLOATS), (COMPLEX, COMPLEXES))
    for name in names
}
_COMPLEX_OF = {
    "float16": "complex32",
    "bfloat16": "complex64",
    "float32": "complex64",
    "float64": "complex128",
}
_WIDER_THAN_BOTH = {("uint8", "int8"): "int16", ("float16", "bfloat16"): "float32"}
_AUTOCAST = {"float16", "bfloat16", "float32"}


def kind_of(dtype: str | None) -> int | None:
    """BOOL, INTEGER, FLOAT or COMPLEX, which rise in that order. The exotic dtypes have none."""
    return _KINDS.get(dtype or "")


def default_dtype() -> str | None:
    return DEFAULTS.dtype


def typed(dtype: DTypeName | None, otherwise: str | None) -> str | None:
    """The dtype of a result, given its `dtype=` argument."""
    return known(dtype or otherwise)


def floating(dtype: str | None) -> str | None:
    """What `sin` or `/` makes of a dtype."""
    return default_dtype() if kind_of(dtype) in (BOOL, INTEGER) else dtype


def accumulated(dtype: str | None) -> str | None:
    """What `sum` makes of a dtype."""
    return "int64" if kind_of(dtype) in (BOOL, INTEGER) else dtype


def complex_of(dtype: str | None) -> str | None:
    return dtype if kind_of(dtype) == COMPLEX else _COMPLEX_OF.get(floating(dtype) or "")


def dtype_of(array: Array) -> str | None:
    """The dtype that an operand has on its own: a Python float takes the default."""
    if array.weak and kind_of(array.dtype) in (FLOAT, COMPLEX):
        return default_dtype() if array.dtype == "float64" else complex_of(default_dtype())
    return array.dtype


def promote_types(first: str | None, second: str | None) -> str | None:
    if first == second:
        return first
    if first not in _KINDS or second not in _KINDS:
        return None
    low, high = sorted((first, second), key=_ORDER.index)
    if _KINDS[high] == COMPLEX and _KINDS[low] == FLOAT:
        return max(high, _COMPLEX_OF[low], key=_ORDER.index)
    return _WIDER_THAN_BOTH.get((low, high), high)


def promote(*operands: Array) -> str | None:
    """The dtype of arithmetic. Scalars give way to 0-d tensors and those to the rest, within a kind."""
    dtypes = [dtype_of(operand) for operand in operands]
    if len(set(dtypes)) == 1:
        return dtypes[0]
    if any(dtype not in _KINDS for dtype in dtypes):
        return None
    standings = [0 if x.weak else 1 if x.shape.rank == 0 else 2 for x in operands]
    result = _by_standing(dtypes, standings)
    for at, operand in enumerate(operands):
        may_be_scalar = operand.shape.rank is None and not operand.shape.least_rank
        if may_be_scalar and _by_standing(dtypes, [*standings[:at], 1, *standings[at + 1 :]]) != result:
            return None
    return result


def _by_standing(dtypes: list[str | None], standings: list[int]) -> str | None:
    result = None
    for standing in sorted(set(standings), reverse=True):
        dtype = functools.reduce(promote_types, (d for d, s in zip(dtypes, standings) if s == standing))
        if result is None:
            result = dtype
        elif _KINDS[dtype or ""] > _KINDS[result]:
            result = complex_of(result) if kind_of(result) == FLOAT else promote_types(result, dtype)
    return result


def same_dtype(what: str, *operands: Array | None) -> str | None:
    """The one dtype that the operands of `what` must have. Those that autocast mixes are let through."""
    dtypes = list({x.dtype: None for x in operands if x is not None and not x.weak})
    if len(dtypes) == 1:
        return dtypes[0]
    named = [dtype for dtype in dtypes if dtype in _KINDS]
    if len(named) > 1 and not _AUTOCAST.issuperset(named) and not _default_in_doubt(named):
        rules.same_dtype(*named, action=what)
    return None


def _default_in_doubt(dtypes: Sequence[str | None]) -> bool:
    """Whether a change of the default dtype, in code that has not run, could make these agree."""
    of_one_kind = len(set(map(kind_of, dtypes))) == 1
    return of_one_kind and any(map(api.mentioned, ("set_default_dtype", "set_default_tensor_type")))


def require_floating(what: str, array: Array) -> None:
    if kind_of(array.dtype) in (BOOL, INTEGER):
        raise ShapeError("dtype", f"{what} needs a floating-point tensor, but gets {array.dtype}")


def require_integral(what: str, *operands: Array) -> None:
    """Integers or booleans, as an index or for a bitwise operation."""
    for operand in operands:
        if kind_of(operand.dtype) in (FLOAT, COMPLEX):
            raise ShapeError("dtype", f"{what} needs an integer tensor, but gets {dtype_of(operand)}")


def require_storable(result: str | None, target: Array) -> None:
    """An operation in place cannot raise the kind of its target."""
    wanted, held = kind_of(result), kind_of(target.dtype)
    if wanted is not None and held is not None and wanted > held:
        raise ShapeError(
            "dtype", f"a {result} result cannot be stored in place in a tensor of {target.dtype}"
        )
