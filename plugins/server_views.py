"""Reports as an editor shows them: in the protocol's terms, and placed in the text as it is now."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping

from lsprotocol import types
from pygls.uris import from_fs_path

from shapecheck.project.index.workspace import Options, Workspace
from shapecheck.report import wording
from shapecheck.report.diagnostic import Diagnostic, InferredShape, Location, Problem
from shapecheck.syntax.limits import on_deep_stack
from shapecheck.syntax.source import SourceError

from .server_checks import Checked, kept_lines, moved
from .server_names import assignment_of

SOURCE = "shapecheck"
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
_LONGEST_HINTED_SIZE = 20


class View:
    """The files at one moment. `units` measures text as the client does, usually in UTF-16."""

    def __init__(
        self, unsaved: Mapping[str, str], uris: Mapping[str, str], units: Callable[[str], int]
    ) -> None:
        self._unsaved, self._uris, self._units = unsaved, uris, units
        self._sources = Workspace(Options(overlays=unsaved, cache=False)).sources
        self._texts: dict[str, tuple[str, list[str]]] = {}

    def uri(self, path: str) -> str:
        return self._uris.get(path) or from_fs_path(path) or path

    def diagnostics(self, path: str, checked: Checked) -> Iterator[tuple[str, types.Diagnostic]]:
        """All that checking one file found, each with the file in which to show it."""
        for found in checked.report.diagnostics:
            for at in _shown_at(found, path):
                if shown := self._diagnostic(found, at, checked):
                    yield at.path, shown
        for note in checked.report.reveals:
            if note.location and (place := self._range(note.location, checked)):
                yield note.location.path, _information(place, wording.remark(note))
        for problem in checked.report.problems:
            yield path, self._problem(problem, path)

    def hints(self, checked: Checked, within: types.Range) -> Iterator[types.InlayHint]:
        for row in checked.report.shapes:
            place = self._range(row.location, checked)
            if not place or row.shape == ("...",) or not within.start <= place.end <= within.end:
                continue
            shape = wording.shape_text(row.shape)
            if shape not in self._line(row.location.path, place.end.line).partition("#")[2]:
                brief = [size if len(str(size)) <= _LONGEST_HINTED_SIZE else "…" for size in row.shape]
                label = f": {wording.shape_text(brief)}"
                yield types.InlayHint(place.end, label, types.InlayHintKind.Type, tooltip=shape)

    def hover(self, path: str, checked: Checked, position: types.Position) -> types.Hover | None:
        source = checked.source
        if source is None:
            return None
        kept = kept_lines(source.text, self._text(path))
        line = next((then for then, now in kept.items() if now == position.line + 1), None)
        if line is None:
            return None
        offset = sum(len(text) + 1 for text in source.text.split("\n")[: line - 1]) + self._column(
            path, position
        )
        spans = on_deep_stack(lambda: assignment_of(source.body, offset))
        if spans is None:
            return None
        name, target = (Location(path, *source.extent(span)) for span in spans)
        row = next((row for row in checked.report.shapes if row.location == target), None)
        if row is None or row.shape == ("...",) or target.line not in kept:
            return None
        text = _described(row) + ("" if name == target else f"\n\nAssigned on line {kept[target.line]}.")
        return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), self._range(name, checked))

    def fixes(
        self, entry: str, checked: Checked, path: str, within: types.Range
    ) -> Iterator[types.CodeAction]:
        """A fix is offered on its finding, and on the line that it would edit."""
        for found in checked.report.diagnostics:
            fix = found.fix
            if not (fix and fix.location and fix.replacement is not None):
                continue
            places = [at for at in (*_shown_at(found, entry), fix.location) if at.path == path]
            ranges = filter(None, (self._range(at, checked) for at in places))
            target = self._range(fix.location, checked)
            if target and any(
                r.start.line <= within.end.line and within.start.line <= r.end.line for r in ranges
            ):
                title = wording.remark(fix)
                shown = (self._diagnostic(found, at, checked) for at in places if at is not fix.location)
                yield types.CodeAction(
                    title=title[0].upper() + title[1:],
                    kind=types.CodeActionKind.QuickFix,
                    diagnostics=list(filter(None, shown)),
                    edit=types.WorkspaceEdit(
                        {self.uri(fix.location.path): [types.TextEdit(target, fix.replacement)]}
                    ),
                )

    def _diagnostic(self, found: Diagnostic, at: Location, checked: Checked) -> types.Diagnostic | None:
        place = self._range(at, checked)
        if place is None or self._range(found.location, checked) is None:
            return None
        remarks = [(note.location, wording.remark(note)) for note in found.notes]
        if found.fix:
            remarks.append((found.fix.location, wording.remark(found.fix)))
        if at != found.location:
            remarks.insert(0, (found.location, "it fails here"))
        remarks += [
            (frame, "reached from here") for frame in found.trace if frame not in (at, found.location)
        ]
        related = [
            types.DiagnosticRelatedInformation(types.Location(self.uri(where.path), span), remark)
            for where, remark in ((where or at, remark) for where, remark in remarks)
            if (span := self._range(where, checked))
        ]
        detail = found.label if at == found.location else f"at {wording.place(found.location)}"
        return types.Diagnostic(
            place,
            f"{found.message}; {detail}" if detail else found.message,
            severity=_SEVERITIES[found.severity],
            code=found.code,
            source=SOURCE,
            related_information=related,
        )

    def _problem(self, problem: Problem, path: str) -> types.Diagnostic:
        here = problem.path == path
        line, column = (problem.line or 1, problem.column or 1) if here else (1, 1)
        start = self._position(path, min(line, len(self._split(path)[1])), column)
        message = wording.problem_message(problem)
        return _information(
            types.Range(start, start), message if here else f"{wording.place(problem)}: {message}"
        )

    def _range(self, at: Location, checked: Checked) -> types.Range | None:
        then = checked.texts.get(at.path)
        now = None if then is None else moved(at, then, self._text(at.path))
        if now is None:
            return None
        return types.Range(
            self._position(at.path, now.line, now.column),
            self._position(at.path, now.end_line, now.end_column),
        )

    def _position(self, path: str, line: int, column: int) -> types.Position:
        before = self._mark(path, line - 1) + self._line(path, line - 1)[: column - 1]
        return types.Position(line - 1, self._units(before))

    def _column(self, path: str, position: types.Position) -> int:
        """How many characters lie before a position of the client's."""
        units = position.character - self._units(self._mark(path, position.line))
        ends = itertools.accumulate(map(self._units, self._line(path, position.line)))
        return sum(end <= units for end in ends)

    def _mark(self, path: str, index: int) -> str:
        """A byte order mark that the client sent is in its columns, but not in ours."""
        return "\ufeff" if index == 0 and self._unsaved.get(path, "").startswith("\ufeff") else ""

    def _line(self, path: str, index: int) -> str:
        return "".join(self._split(path)[1][index : index + 1])

    def _text(self, path: str) -> str:
        return self._split(path)[0]

    def _split(self, path: str) -> tuple[str, list[str]]:
        if path not in self._texts:
            try:
                text = self._sources.text(path)
            except SourceError:
                text = ""
            self._texts[path] = text, text.split("\n")
        return self._texts[path]


def _shown_at(found: Diagnostic, entry: str) -> list[Location]:
    """A finding in another file also shows on the call in the open file that leads to it."""
    calls = [frame for frame in found.trace if frame.path == entry != found.location.path]
    return [found.location, *calls[-1:]]


def _described(row: InferredShape) -> str:
    return f"```\n{row.name}: {wording.shape_text(row.shape)}\n```"


def _information(place: types.Range, message: str) -> types.Diagnostic:
    return types.Diagnostic(place, message, severity=types.DiagnosticSeverity.Information, source=SOURCE)
