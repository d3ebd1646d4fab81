"""`empty-slice`: constant bounds that lie wholly outside a known axis."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...dims import Poly
from ...interpreter import api
from ...interpreter.api import Array, Frame, Value, world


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
        return _is_constant(rf":\s*{stop}\b", frame)
    if type(start) is not int or start < size:
        return False
    if start > size:
        return _is_constant(rf"(?<![\w.]){start}\s*:", frame)
    # In a function, `points[:, 3:]` is how one takes whatever columns are left, if any.
    takes_the_rest = frame.function is not None if stop is None else type(stop) is not int or stop <= start
    return not takes_the_rest and _is_written(rf"[\[,]\s*{start}\s*:", frame)


def _is_constant(literal: str, frame: Frame) -> bool:
    """Whether a bound is written as a number, or is a setting in the straight-line code of a script."""
    is_script = not world.solo and frame.loop is None and frame.outer is None
    return _is_written(literal, frame) or (
        is_script and (frame.function is None or frame.function.code.name == "main")
    )


def _is_written(literal: str, frame: Frame) -> bool:
    assert frame.module.source
    return re.search(literal, frame.module.source.excerpt(frame.at)) is not None
