"""Where things are written, and which arrays a failing operation was given."""

from __future__ import annotations

from collections.abc import Iterator

from ..interpreter.state.arrays import Array
from ..interpreter.state.frames import Place
from ..interpreter.state.values import List, Value
from ..report.diagnostic import Location


def location(place: Place) -> Location:
    return Location(place.source.path, *place.source.extent(place.span))


def arrays_in(values: tuple[Value, ...]) -> Iterator[Array]:
    for value in values:
        parts = value.items if type(value) is List else value
        if type(value) is Array:
            yield value
        elif type(parts) is tuple:
            yield from (part for part in parts if type(part) is Array)
