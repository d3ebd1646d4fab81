"""Other values for what was made up. A failure that one of them removes was the guess's, not the code's."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from . import guesses
from .probes import Result
from .recipes import Path, Spec, name_of

_SMALL = (2, 3, 4)


class Repair(NamedTuple):
    changes: dict[Path, Spec]
    equates: tuple[Path, Path] | None = None  # the two sizes that it makes the same
    gives: tuple[str, ...] = ()  # optional inputs


def repairs(invented: Mapping[Path, Spec], others: Mapping[Path, int], failure: Result) -> Iterator[Repair]:
    """The likeliest first. `others` are the sizes that the model has without being told."""
    kinds = _other_kinds(invented, is_built=failure.fails and failure.inputs is not None)
    yield from () if failure.fails else kinds
    sizes = {path: value for path, value in invented.items() if type(value) is int}
    if failure.fails and failure.inputs and not failure.sizes and not failure.is_a_tie:
        # No width has a say in how many axes an array has.
        sizes = {path: size for path, size in sizes.items() if size <= max(_SMALL)}
    widths = {path: size for path, size in sizes.items() if guesses.usual_number(name_of(path)) is None}
    clash = [size for size in failure.sizes if isinstance(size, int) and size > 0]
    for (first, _), (second, size) in itertools.permutations(widths.items(), 2):
        if first > second:
            yield Repair({first: size}, (second, first))
    if len(widths) > 2:
        yield Repair(dict.fromkeys(widths, min(widths.values())))
    for path, size in sizes.items():
        for other, value in {**sizes, **others}.items():
            if value != size and not (path in widths and other in widths) and value > 1:
                yield Repair({path: value}, (other, path))
    for path, size in sizes.items():
        tried = {size, *sizes.values(), *others.values()} - {1}
        values = (
            *_matching(size, clash),
            *_SMALL,
            *(() if path in widths and size in clash else (1,)),
            size // 2,
            2 * size,
        )
        yield from (
            Repair({path: value}) for value in dict.fromkeys(values) if value not in tried | {0, size}
        )
    if widths:
        yield from (Repair({path: size // 3 * factor for path, size in widths.items()}) for factor in (8, 35))
    yield from kinds


def _matching(size: int, clash: list[int]) -> Iterator[int]:
    """Values of a size that would make two others equal, if one of them is a simple function of it."""
    for have, want in itertools.permutations(clash, 2):
        side = math.isqrt(size * size * want // have)
        yield from (value for value in (size + want - have, side) if 0 < value < 1 << 16)
        if size * want % have == 0 and size * want // have < 1 << 16:
            yield size * want // have


def _other_kinds(invented: Mapping[Path, Spec], *, is_built: bool) -> Iterator[Repair]:
    sequences = {path: value for path, value in invented.items() if isinstance(value, (list, tuple))}
    for path, value in invented.items():
        if isinstance(value, bool):
            yield Repair({path: not value})
        elif isinstance(value, float):
            yield from (Repair({path: other}) for other in (1.0, 2.0, 0.5, 0.0) if other != value)
        elif isinstance(value, int) and isinstance(path[-1], str) and not is_built:
            several: tuple[Spec, ...] = ((value,) * 2, [value] * 2, (value,) * 4, [value] * 4)
            yield from (Repair({path: other}) for other in several)
    for path, items in sequences.items():
        others: tuple[Spec, ...] = (
            items[0],
            tuple(items),
            items[:-1],
            items[:2],
            [*items, items[-1]],
            items[::-1],
        )
        yield from (Repair({path: other}) for other in others if other != items)
    if len(sequences) > 1:
        yield from (Repair({path: items[:count] for path, items in sequences.items()}) for count in (3, 2, 1))
