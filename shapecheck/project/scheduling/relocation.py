"""Carrying a result over an edit that changed nothing which it rests on, though it may have moved things."""

from __future__ import annotations

import dataclasses
from typing import Any

from ...report.diagnostic import FileResult, Gap, Location, Problem
from ...syntax import ir
from ...syntax.limits import on_deep_stack
from ...syntax.revisions import Revision
from ...syntax.source import Source


def revision_of(old: Source, new: Source) -> Revision:
    def is_a_hint(comment: str) -> bool:
        from ...contracts.comments import find_shape  # brings in the interpreter

        return find_shape(comment) is not None

    return on_deep_stack(lambda: Revision(old, new, is_a_hint))


def carried_over(result: FileResult, revision: Revision, *, is_its_own: bool) -> FileResult | None:
    """None where the file has to be analysed again."""
    consulted = result.consulted.get(revision.old.path, ())
    if not revision.keeps_outline or (
        revision.changed if consulted is None else revision.changed.intersection(consulted)
    ):
        return None
    try:
        return _Mover(revision).result(result, is_its_own=is_its_own)
    except KeyError:  # it points into a comment, or quotes what is now spelled otherwise
        return None


class _Mover:
    def __init__(self, revision: Revision) -> None:
        self.revision, self.path, self.moved = revision, revision.old.path, revision.moved

    def result(self, old: FileResult, *, is_its_own: bool) -> FileResult:
        path, moved = self.path, self.moved
        new = dataclasses.replace(
            old,
            diagnostics=[self._record(each) for each in old.diagnostics],
            reveals=[self._record(each) for each in old.reveals],
            shapes=[self._record(each) for each in old.shapes],
            solo_shapes=[self._record(each) for each in old.solo_shapes],
            signatures=[self._record(each) for each in old.signatures],
            problems=[self._record(each) for each in old.problems],
            endings=tuple(
                (at, moved[span] if at == path else span, why, package)
                for at, span, why, package in old.endings
            ),
            passed=tuple((path, *self._extent(each[1:])) if each[0] == path else each for each in old.passed),
        )
        if path in old.operations:
            gaps = old.operations[path].items()
            new.operations = old.operations | {
                path: {moved[at]: gap and self._gap(gap, at) for at, gap in gaps}
            }
        if spans := old.consulted.get(path):
            new.consulted = old.consulted | {path: tuple(moved[span] for span in spans)}
        if is_its_own:
            new.entrances = tuple((moved[span], name, self._line(span)) for span, name, _ in old.entrances)
        return new

    def _record(self, value: Any) -> Any:
        if isinstance(value, Location | Problem) and value.path == self.path:
            if self.revision.is_respelled or isinstance(value, Problem):
                raise KeyError(value)
            return Location(self.path, *self._extent(dataclasses.astuple(value)[1:5]))
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            return type(value)(*map(self._record, vars(value).values()))
        return tuple(map(self._record, value)) if isinstance(value, tuple) else value

    def _extent(self, old: tuple[int, ...]) -> tuple[int, int, int, int]:
        source = self.revision.old
        return self.revision.new.extent(self.moved[ir.span(source.offset(*old[:2]), source.offset(*old[2:]))])

    def _gap(self, gap: Gap, span: ir.Span) -> Gap:
        return gap._replace(line=self._line(span))

    def _line(self, span: ir.Span) -> int:
        return self.revision.new.extent(self.moved[span])[0]
