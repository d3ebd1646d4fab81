"""What the language server knows about the open files. Nothing here speaks the protocol."""

from __future__ import annotations

import contextlib
import dataclasses
import difflib
import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from shapecheck.analysis.assignments import joined
from shapecheck.project.checking.cells import in_cell, in_cells
from shapecheck.project.checking.preview import shapes_around
from shapecheck.project.checking.run import check_alone, source_lines
from shapecheck.project.index.workspace import Options, Workspace
from shapecheck.project.scheduling.collector import relaxed_collector
from shapecheck.project.storage.files import is_notebook
from shapecheck.report.diagnostic import Diagnostic, Fix, Location, Problem
from shapecheck.report.result import Report
from shapecheck.syntax.errors import SourceError
from shapecheck.syntax.ir import Span
from shapecheck.syntax.notebook import Notebook
from shapecheck.syntax.source import Source
from shapecheck.tools import fix

from .server_notebooks import document_name


@dataclass(frozen=True)
class Checked:
    """A file's report, and the text of each document that it points into, as that text was then."""

    report: Report
    source: Source | None
    texts: Mapping[str, str]
    depends_on: frozenset[str]
    notebook: Notebook | None = None
    working: dict[Diagnostic, list[Fix]] = field(default_factory=dict)  # the edits that have been tried

    def offset(self, cell: int, line: int, column: int) -> int:
        """Where a place lies in the source, which for a notebook is all its cells. Columns count from 0."""
        assert self.source
        for holder in self.notebook.cells if self.notebook else ():
            if holder.number == cell:
                line, column = holder.first_line + line - 1, column - holder.margin(line)
        return sum(len(text) + 1 for text in self.source.text.split("\n")[: line - 1]) + column

    def location(self, span: Span) -> Location:
        assert self.source
        at = Location(self.source.path, *self.source.extent(span))
        return in_cell(at, self.notebook) if self.notebook else at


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
            for (_, cell), lines in source_lines(workspace, file) if is_notebook(file) else ():
                texts[document_name(file, cell)] = "\n".join(lines)
        source = workspace.sources.load_or_none(path)
        notebook = workspace.sources.notebook(path) if source and is_notebook(path) else None
        return Checked(report, source, texts, depends_on, notebook)

    def try_edits(self, path: str, checked: Checked, found: Diagnostic) -> None:
        """Note which of a finding's edits remove it, by checking the file again with each."""
        files, working = self._workspace(self._parsed).files, []
        for edit in found.edits:
            if edit.location and (data := fix.edited(files.read_or_empty(edit.location.path), edit)):
                after, _, _ = check_alone(self._workspace({**self._parsed, edit.location.path: data}), path)
                working += [edit] if fix.improves(checked.report, after, found) else []
        checked.working[found] = working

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
                    problem = Problem(path, error.message, error.line, error.column)
                    self._errors[path] = in_cells(problem, workspace.sources)
                else:
                    self._parsed[path] = text
                    self._errors.pop(path, None)
        self._tried, self._previewed = dict(unsaved), None

    def _workspace(self, overlays: Mapping[str, str | bytes]) -> Workspace:
        return Workspace(dataclasses.replace(self._options, overlays=overlays))


def _paths_in(report: Report) -> Iterator[str]:
    for found in report.diagnostics:
        remarks = [remark.location for remark in (*found.notes, *found.edits, found.fix) if remark]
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
