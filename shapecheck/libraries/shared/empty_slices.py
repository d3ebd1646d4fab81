"""`empty-slice`: constant bounds that lie wholly outside a known axis."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...dims import Poly
from ...interpreter import api
from ...interpreter.api import Array, Frame, Value, world
from ...syntax import ir


def watch(array: Array, key: Sequence[Value]) -> None:
    frame = world.frame
    if frame.user is not frame or frame.module.source is None:
        return
    for part, size in _sliced_axes(array, key):
        if size > 0 and _is_outside(part, size, frame):
            bounds = ":".join("" if bound is None else str(bound) for bound in (part.start, part.stop))
            message = f"the slice {bounds} lies outside an axis of size {size}, so the result is empty"
            api.warn("empty-slice", message, (array,))
            return


def _sliced_axes(array: Array, key: Sequence[Value]) -> Iterator[tuple[slice, int]]:
    """The slices with a constant bound, each with the size of its axis, where that is a known number."""
    parts = [part for part in key if part is not None]
    if not any(type(part) is slice and (type(part.start) is int or type(part.stop) is int) for part in parts):
        return
    at = next((at for at, part in enumerate(parts) if part is ...), len(parts))
    axes = array.shape.axes
    for pairs in (zip(parts[:at], axes), zip(parts[:at:-1], axes[::-1])):
        for part, size in pairs:
            if type(part) not in (slice, int, Poly) or type(size) not in (int, Poly):
                break  # a mask or a run may take any number of axes
            if type(part) is slice and type(size) is int:
                yield part, size


def _is_outside(part: slice, size: int, frame: Frame) -> bool:
    start, stop, step = part.start, part.stop, part.step
    if not (step is None or (type(step) is int and step > 0)):
        return False
    if type(stop) is int and stop < -size:
        return _is_written(stop, frame) or _runs_once(frame)
    if type(start) is not int or start < size:
        return False
    if start > size:
        return _is_written(start, frame) or _runs_once(frame)
    # `points[:, 3:]` is how one takes whatever columns are left, if any.
    return type(stop) is int and stop > start and _is_written(start, frame)


def _runs_once(frame: Frame) -> bool:
    """Whether this is the straight-line code of a script, where a variable is as good as a constant."""
    is_at_the_top = frame.function is None or (
        not frame.function.code.parameters and frame.caller is not None and frame.caller.function is None
    )
    return is_at_the_top and not world.solo and frame.loop is None and frame.outer is None


def _is_written(bound: int, frame: Frame) -> bool:
    """Whether the subscript in progress has this number as a bound."""
    slices = (node for node in ir.walk(frame.route(frame.at)[-1:]) if isinstance(node, ir.Slice))
    return any(bound in (_number(part.low), _number(part.high)) for part in slices)


def _number(node: ir.Node | None) -> object:
    match node:
        case ir.Const(value=value):
            return value
        case ir.Unary(op="-", operand=ir.Const(value=int(value))):
            return -value
    return None
