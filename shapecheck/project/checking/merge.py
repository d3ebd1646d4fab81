"""Joins what different entry files found out about the same code. No result depends on their order."""

from __future__ import annotations

import dataclasses
import itertools
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator

from ...report.diagnostic import Diagnostic, FileResult, InferredShape, Location, Note, Problem, Size


def diagnostics(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """One for each cause: the one reached most directly and, of those, found first."""
    ordered = sorted(found, key=lambda d: (d.location, d.code, len(d.callers), d.callers))
    places = itertools.groupby(ordered, key=lambda d: (d.location, d.code))
    return [cause for _, at_one_place in places for cause in _causes(at_one_place)]


def _causes(found: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Callers share a cause if the same sizes clash, or if what they call fails without them."""
    by_callers: dict[tuple[Location, ...], Diagnostic] = {}
    for diagnostic in found:
        by_callers.setdefault(diagnostic.callers, diagnostic)
    roots = [d for d in by_callers.values() if not _extended(d, by_callers)]
    inner = {calls for diagnostic in by_callers.values() for calls in _extended(diagnostic, by_callers)}
    leaves = [d for calls, d in by_callers.items() if calls not in inner]
    causes: dict[tuple[str, ...], list[Diagnostic]] = {}
    for root in roots:
        callers = [leaf for leaf in leaves if leaf.follows_from(root)]
        # A lone caller, such as the `main()` that ends a script, tells the reader nothing.
        causes.setdefault(root.clash, []).extend([root, *callers] if len(callers) > 1 else [root])
    return (dataclasses.replace(first, others=tuple(rest)) for first, *rest in causes.values())


def _extended(diagnostic: Diagnostic, known: Container[tuple[Location, ...]]) -> list[tuple[Location, ...]]:
    """Those of the known call paths that this one extends."""
    calls = diagnostic.callers
    return [calls[start:] for start in range(1, len(calls) + 1) if calls[start:] in known]


def reveals(results: Iterable[FileResult]) -> list[Note]:
    notes = {note for result in results for note in result.reveals}
    return sorted(notes, key=lambda note: (note.location or Location("", 0, 0, 0, 0), note.message))


def problems(found: Iterable[Problem]) -> list[Problem]:
    return sorted(set(found), key=lambda p: (p.path, p.line or 0, p.column or 0, p.message))


def shapes(results: Collection[FileResult], checked: Collection[str]) -> list[InferredShape]:
    """What real calls show of each name on each line, with solo runs filling in what they leave open."""
    alone = _joined(row for result in results for row in result.solo_shapes)
    called = _joined(row for result in results for row in result.shapes)
    rows = alone | {key: _filled(row, alone.get(key, row)) for key, row in called.items()}
    return sorted((row for row in rows.values() if row.location.path in checked), key=_order)


def _filled(called: InferredShape, alone: InferredShape) -> InferredShape:
    """A size that differs between calls takes the name that the function itself has for it."""
    if called.shape == ("...",):
        return alone
    if list(map(_is_run, called.shape)) != list(map(_is_run, alone.shape)):
        return called
    pairs = zip(called.shape, alone.shape)
    shape = tuple(name if size is None and isinstance(name, str) else size for size, name in pairs)
    return dataclasses.replace(called, shape=shape)


def _order(row: InferredShape) -> tuple[Location, str]:
    return row.location, row.name


def _joined(rows: Iterable[InferredShape]) -> dict[tuple[str, int, str], InferredShape]:
    joined: dict[tuple[str, int, str], InferredShape] = {}
    for row in sorted(rows, key=_order):
        first = joined.setdefault(key := (row.location.path, row.location.line, row.name), row)
        if first.shape != row.shape:
            joined[key] = dataclasses.replace(first, shape=_join(first.shape, row.shape))
    return joined


def _join(left: tuple[Size, ...], right: tuple[Size, ...]) -> tuple[Size, ...]:
    if list(map(_is_run, left)) != list(map(_is_run, right)):
        return ("...",)
    return tuple(a if a == b else "..." if _is_run(a) else None for a, b in zip(left, right))


def _is_run(size: Size) -> bool:
    return isinstance(size, str) and size.startswith(("...", "*"))


def lost(results: Iterable[FileResult]) -> list[tuple[str, int]]:
    total: Counter[str] = Counter()
    for result in results:
        total.update(result.lost)
    return sorted(total.items(), key=lambda item: (-item[1], item[0]))
