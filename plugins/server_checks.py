"""What the language server knows about the open files. Nothing here speaks the protocol."""

from __future__ import annotations

import contextlib
import dataclasses
import difflib
import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from shapecheck.analysis.assignments import joined
from shapecheck.project.checking.preview import shapes_around
from shapecheck.project.checking.run import check_alone
from shapecheck.project.index.workspace import Options, Workspace
from shapecheck.project.scheduling.collector import relaxed_collector
from shapecheck.report.diagnostic import Location, Problem
from shapecheck.report.result import Report
from shapecheck.syntax.source import Source, SourceError


@dataclass(frozen=True)
class Checked:
    """A file's report, and the text of each file that it points into, as that text was then."""

    report: Report
    source: Source | None
    texts: Mapping[str, str]
    depends_on: frozenset[str]


class Checker:
    """Checks open files, one at a time. A half-typed file stands for its last version that parsed."""

    def __init__(self, options: Options) -> None:
        self._options = dataclasses.replace(options, shapes=True)
        self._tried: dict[str, str] = {}
        self._parsed: dict[str, str] = {}
        self._errors: dict[str, Problem] = {}
        self._previewed: Checked | None = None

    def check(self, path: str, unsaved: Mapping[str, str]) -> Checked:
        with relaxed_collector():
            self._parse(unsaved)
            workspace = self._workspace({**unsaved, **self._parsed})
            report, depends_on, _ = check_alone(workspace, path)
        if path in self._errors and path in self._parsed:
            report = dataclasses.replace(report, problems=(self._errors[path], *report.problems))
        texts = {}
        for file in {path, *_paths_in(report)}:
            with contextlib.suppress(SourceError):
                texts[file] = workspace.sources.text(file)
        return Checked(report, workspace.sources.load_or_none(path), texts, depends_on)

    def preview(self, path: str, unsaved: Mapping[str, str], earlier: Checked) -> Checked:
        """The shapes alone, of a file that was edited since `earlier`, for the cost of what was edited."""
        with relaxed_collector():
            if unsaved != self._tried or not self._previewed or path not in self._previewed.texts:
                self._parse(unsaved)
                self._previewed = self._preview(path, self._workspace({**unsaved, **self._parsed}), earlier)
        return self._previewed

    def _preview(self, path: str, workspace: Workspace, earlier: Checked) -> Checked:
        then, now = earlier.texts[path], workspace.sources.text(path)
        rows = {
            (at.line, row.name): dataclasses.replace(row, location=at)
            for row in earlier.report.shapes
            if (at := moved(row.location, then, now))
        }
        for row in shapes_around(workspace, path, _edited_lines(then, now)) if then != now else ():
            # An earlier shape that covers the new one was joined over more callers, and is likely to stand.
            old = rows.get(key := (row.location.line, row.name))
            if old is None or joined(old.shape, row.shape) != old.shape:
                rows[key] = row
        report = Report(shapes=tuple(row for _, row in sorted(rows.items())))
        return Checked(report, None, {path: now}, earlier.depends_on)

    def _parse(self, unsaved: Mapping[str, str]) -> None:
        workspace = self._workspace(unsaved)
        for closed in self._tried.keys() - unsaved.keys():
            self._parsed.pop(closed, None)
            self._errors.pop(closed, None)
        for path, text in unsaved.items():
            if self._tried.get(path) != text:
                try:
                    workspace.sources.load(path)
                except SourceError as error:
                    self._errors[path] = Problem(path, error.message, error.line, error.column)
                else:
                    self._parsed[path] = text
                    self._errors.pop(path, None)
        self._tried, self._previewed = dict(unsaved), None

    def _workspace(self, overlays: Mapping[str, str]) -> Workspace:
        return Workspace(dataclasses.replace(self._options, overlays=overlays))


def _paths_in(report: Report) -> Iterator[str]:
    for found in report.diagnostics:
        remarks = [*(note.location for note in found.notes), found.fix.location if found.fix else None]
        yield from (at.path for at in (found.location, *found.trace, *remarks) if at)
    yield from (note.location.path for note in report.reveals if note.location)


def moved(at: Location, then: str, now: str) -> Location | None:
    """Where a stretch of the text `then` is in the text `now`, if none of its lines has been edited."""
    if then == now:
        return at
    numbers = kept_lines(then, now)
    start = numbers.get(at.line)
    if start is None or any(numbers.get(n) != start + n - at.line for n in range(at.line, at.end_line + 1)):
        return None
    return dataclasses.replace(at, line=start, end_line=numbers[at.end_line])


@functools.lru_cache(maxsize=16)
def kept_lines(then: str, now: str) -> dict[int, int]:
    """The present number of each line that is unchanged, by its earlier number."""
    old, new = then.split("\n"), now.split("\n")
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    middle = difflib.SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    runs = [(head + a, head + b, size) for a, b, size in middle.get_matching_blocks()]
    runs += [(0, 0, head), (len(old) - tail, len(new) - tail, tail)]
    return {a + step: b + step for a, b, size in runs for step in range(1, size + 1)}


def _edited_lines(then: str, now: str) -> list[int]:
    """The lines that are new, and those just above where others were deleted."""
    before = {new: old for old, new in kept_lines(then, now).items()}
    numbers = range(1, now.count("\n") + 2)
    return [n for n in numbers if n not in before or before.get(n + 1, before[n] + 1) != before[n] + 1]


def _shared_start(old: list[str], new: list[str]) -> int:
    return next((at for at, (a, b) in enumerate(zip(old, new)) if a != b), min(len(old), len(new)))
