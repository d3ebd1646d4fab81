"""`rearrange`, `reduce`, `repeat` and `parse_shape`."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import Array, Dict, Value
from ...rules import ShapeError
from ..arguments import as_str
from ..binding import Table
from ..shared.dtypes import has_kind
from .library import as_tensor, einops
from .patterns import DOTS, Side, halves, parse

_CODE = "reshape"
_REDUCTIONS = ("min", "max", "sum", "mean", "prod", "any", "all")


@functools.lru_cache(maxsize=4096)
def plan(pattern: str, operation: str, given: tuple[str, ...]) -> tuple[Side, Side]:
    """The two sides of a pattern that is valid for an operation, with lengths for the `given` names."""
    left, right = (parse(half, pattern, _CODE) for half in halves(pattern, _CODE))
    lost = [name for name in left.names if name not in right.names] + left.numbers
    new = [name for name in right.names if name not in left.names]
    if any(DOTS in group.names and group.bracketed for group in left.groups):
        raise left.error("an ellipsis on the left may not be in brackets")
    if lost and operation != "reduce":
        raise left.error(f"{_listed(lost)} only on the left, which {operation} does not allow")
    if DOTS in new or ((new or right.numbers) and operation != "repeat"):
        raise left.error(
            f"{_listed(new + right.numbers)} only on the right, which {operation} does not allow"
        )
    if unsized := [name for name in new if name not in given]:
        raise left.error(f"{_listed(unsized)} new, and no length is given")
    if unused := [name for name in given if name not in left.names + right.names]:
        raise left.error(f"{_listed(unused)} missing, although a length is given")
    require_solvable(left, given)
    return left, right


def require_solvable(side: Side, given: Iterable[str]) -> None:
    for group in side.groups:
        if len(missing := [name for name in group.names if name not in given]) > 1:
            raise side.error(
                f"{group} cannot be split without a length for all but one of {', '.join(missing)}"
            )


def _listed(axes: list[str] | list[str | int]) -> str:
    return f"axis {axes[0]} is" if len(axes) == 1 else f"axes {', '.join(map(str, axes))} are"


def _transformed(tensor: Value, pattern: str, operation: str, lengths: dict[str, Dim]) -> Array:
    left, right = plan(pattern, operation, tuple(lengths))
    array = as_tensor(tensor)
    return array.like(right.build(left.bind(array.shape, lengths)))


@einops.function("rearrange")
def rearrange(tensor: Value, pattern: str, **axes_lengths: Dim) -> Array:
    return _transformed(tensor, pattern, "rearrange", axes_lengths)


@einops.function("repeat")
def repeat(tensor: Value, pattern: str, **axes_lengths: Dim) -> Array:
    return _transformed(tensor, pattern, "repeat", axes_lengths)


@einops.function("reduce")
def reduce(tensor: Value, pattern: str, reduction: Value, **axes_lengths: Dim) -> Array:
    name = api.plain(reduction)
    result = _transformed(tensor, pattern, _operation(name), axes_lengths)
    if name in ("any", "all"):
        return result.like(dtype="bool")
    keeps_dtype = name in ("min", "max") or (isinstance(name, str) and has_kind(result.dtype, "fc"))
    return result if keeps_dtype else result.like(dtype=None)


def _operation(reduction: Value) -> str:
    if reduction in ("rearrange", "repeat"):
        return as_str(reduction)
    if isinstance(reduction, str) and reduction not in _REDUCTIONS:
        raise ShapeError(_CODE, f"einops has no reduction '{reduction}'; it has {', '.join(_REDUCTIONS)}")
    return "reduce"


@Table(None, "einops").function("_checked")
def checked(pattern: str, reduction: Value, /, **axes_lengths: Value) -> str:
    """The pattern of a layer, which is checked when the layer is made."""
    plan(pattern, _operation(api.plain(reduction)), tuple(axes_lengths))
    return pattern


@einops.function("parse_shape")
def parse_shape(x: Value, pattern: str) -> Dict:
    side = parse(pattern, pattern, _CODE, underscore=True)
    if any(group.bracketed and DOTS in group.names for group in side.groups):
        raise Undecided("an ellipsis in brackets")
    if any(len(group) > 1 for group in side.groups):
        raise side.error("parse_shape cannot split an axis")
    bindings = side.bind(as_tensor(x).shape, {})
    return Dict({name: bindings[name][0] for name in side.names if name not in ("_", DOTS)})


@einops.function("asnumpy")
def asnumpy(tensor: Value) -> Value:
    return api.call(api.imported("numpy.asarray"), (as_tensor(tensor).like(device=None),), {})
