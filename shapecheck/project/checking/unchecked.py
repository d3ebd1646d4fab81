"""What no scenario decided, by function, with the step that would let one."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterable, Iterator, Mapping

from ...report.diagnostic import FileResult, Gap, Location, Unchecked
from ...report.wording import shown_path

_NEVER_RETURNED = "no run got as far as its `return`"


def operations(results: Iterable[FileResult], checked: Collection[str]) -> dict[str, dict[int, Gap | None]]:
    """Each operation of the checked files. One scenario that decides it is enough."""
    merged: dict[str, dict[int, Gap | None]] = {path: {} for path in checked}
    for result in results:
        for path in result.operations.keys() & merged.keys():
            spans = merged[path]
            for span, gap in result.operations[path].items():
                other = spans.setdefault(span, gap)
                spans[span] = min(gap, other) if gap and other else None
    return merged


def functions(
    results: Mapping[str, FileResult],
    every: Iterable[FileResult],
    merged: Mapping[str, Mapping[int, Gap | None]],
) -> Iterator[Unchecked]:
    # Sorted so that an empty cause, which is a known result, comes last and prevails.
    returns = sorted((ending for result in every for ending in result.endings), reverse=True)
    endings = {(path, span): (cause, package) for path, span, cause, package in returns}
    for path, spans in merged.items():
        unfinished = {
            name: (line, *ending)
            for span, name, line in results[path].entrances
            if (ending := endings.get((path, span), (_NEVER_RETURNED, "")))[0]
        }
        gaps = sorted(filter(None, spans.values()), key=lambda gap: (gap.function, gap.line, gap))
        rows = [
            _row(path, list(within), is_unfinished=unfinished.pop(name, None) is not None)
            for name, within in itertools.groupby(gaps, lambda gap: gap.function)
        ]
        for name, (line, cause, package) in unfinished.items():
            step = _step(Gap(True, line, name, cause, package, name))
            rows.append(Unchecked(Location(path, line, 1, line, 1), name, 0, True, cause, step))
        yield from sorted(rows, key=lambda row: (row.location, row.function))


def _row(path: str, gaps: list[Gap], *, is_unfinished: bool) -> Unchecked:
    """What is lost first is most often why the rest is."""
    first = next((gap for gap in gaps if gap.package), gaps[0])
    place = Location(path, first.line, 1, first.line, 1)
    return Unchecked(place, first.function, len(gaps), is_unfinished, first.cause, _step(first))


def _step(gap: Gap) -> str:
    if gap.follows_an_error:
        return "fix the error that comes before it"
    if gap.package:
        return f"install {gap.package}, or name its environment with --python"
    if gap.options:
        words = " ".join(f"{name} ..." if name.startswith("-") else name.upper() for name in gap.options)
        return f'add "{shown_path(gap.script)} {words}" to the `runs` setting'
    if gap.parameters:
        return (
            f"annotate the arrays that {gap.start}({', '.join(gap.parameters)}) takes, or call it from a test"
        )
    if gap.is_solo:
        return f"call {gap.start or gap.function} from a script or a test"
    return 'annotate the array where its shape is lost, as in x: Float[Tensor, "batch 64"] = ...'
