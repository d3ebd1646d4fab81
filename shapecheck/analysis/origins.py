"""Where things are written, and where an operation's arrays came by their sizes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .. import dims
from ..dims import Dim, Run
from ..interpreter.state.arrays import Array
from ..interpreter.state.frames import Place
from ..interpreter.state.values import List, Value
from ..report.diagnostic import Location
from ..rules.shape import Shape

MAX_HOPS = 2000
RECENT = 6
_MERGES_AXES = ("flatten", "view", "reshape", "ravel")


def location(place: Place) -> Location:
    return Location(place.source.path, *place.source.extent(place.span))


def arrays_in(values: tuple[Value, ...]) -> Iterator[Array]:
    for value in values:
        parts = value.items if type(value) is List else value
        if type(value) is Array:
            yield value
        elif type(parts) is tuple:
            yield from (part for part in parts if type(part) is Array)


def inputs(array: Array) -> list[Array]:
    return list(arrays_in(array.origin.args)) if array.origin else []


def recent_files(operands: tuple[Value, ...]) -> Iterator[str]:
    """Those in which an operation's arrays, or their near forebears, were made."""
    arrays = set(arrays_in(operands))
    for _ in range(RECENT):
        yield from (x.origin.place.source.path for x in arrays if x.origin and x.origin.place)
        arrays = {source for array in arrays for source in inputs(array)}


def has(array: Array, size: Dim) -> bool:
    return size in array.shape.axes


def first_with(size: Dim, clashing: Sequence[Dim], operands: Sequence[Array]) -> Array | None:
    """The earliest array that has a clashing size, of those that led to the operands."""
    holders = [array for array in operands if has(array, size)]
    # Where both operands have the size somewhere, it clashes in the one that lacks the other size.
    array = min(holders, key=lambda a: sum(has(a, other) for other in clashing), default=None)
    for _ in range(MAX_HOPS if size != 1 else 0):
        earlier = next((source for source in inputs(array) if has(source, size)), None) if array else None
        if earlier is None:
            break
        array = earlier
    return array


def factors(size: Dim, shape: Shape) -> list[Dim]:
    """Neighbouring axes whose product is `size`, if there are any."""
    axes = [axis for axis in shape.axes if not isinstance(axis, Run)]
    spans = (axes[start:stop] for stop in range(len(axes), 1, -1) for start in range(stop - 2, -1, -1))
    return next((span for span in spans if dims.product(span) == size), [])


def flattened_from(array: Array | None, size: Dim) -> list[Dim]:
    """The axes that were merged to give an array this size."""
    merges = array and array.origin and array.origin.operation.name.endswith(_MERGES_AXES)
    return factors(size, before[0].shape) if array and merges and (before := inputs(array)) else []
