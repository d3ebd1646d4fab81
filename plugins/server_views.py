"""Reports as an editor shows them: in the protocol's terms, and placed in the text as it is now."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping

from lsprotocol import types
from pygls.uris import from_fs_path

from shapecheck.project.index.workspace import Options, Workspace
from shapecheck.project.storage.files import is_notebook
from shapecheck.report import wording
from shapecheck.report.diagnostic import Diagnostic, Fix, InferredShape, Location, Problem
from shapecheck.syntax.errors import SourceError
from shapecheck.syntax.limits import on_deep_stack

from .server_checks import Checked, kept_lines, moved
from .server_names import assignment_of
from .server_notebooks import document_name, document_of

SOURCE = "shapecheck"
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
_LONGEST_HINTED_SIZE = 20


class View:
    """The documents at one moment. `units` measures text as the client does, usually in UTF-16."""

    def __init__(
        self, unsaved: Mapping[str, str], uris: Mapping[str, str], units: Callable[[str], int]
    ) -> None:
        self._unsaved, self._uris, self._units = unsaved, uris, units
        self._sources = Workspace(Options(overlays=unsaved, cache=False)).sources
        self._texts: dict[str, tuple[str, list[str]]] = {}

    def uri(self, path: str) -> str:
        return self._uris.get(path) or from_fs_path(path) or path

    def diagnostics(self, path: str, checked: Checked) -> Iterator[tuple[str, types.Diagnostic]]:
        """All that checking one file found, each with the document in which to show it."""
        for found in checked.report.diagnostics:
            for at in _shown_at(found, path):
                if shown := self._diagnostic(found, at, checked):
                    yield document_of(at), shown
        for note in checked.report.reveals:
            if note.location and (place := self._range(note.location, checked)):
                yield document_of(note.location), _information(place, wording.remark(note))
        for notice in checked.report.notices:
            line = types.Position((notice.line or 1) - 1, 0)
            yield notice.path, _information(types.Range(line, line), notice.message)
        for problem in checked.report.problems:
            cell = (problem.path == path and problem.cell) or int(is_notebook(path))  # else its first
            document = document_name(path, cell)
            yield document, self._problem(problem, document)

    def hints(self, document: str, checked: Checked, within: types.Range) -> Iterator[types.InlayHint]:
        for row in checked.report.shapes:
            place = self._range(row.location, checked) if document_of(row.location) == document else None
            if not place or row.shape == ("...",) or not within.start <= place.end <= within.end:
                continue
            shape = wording.shape_text(row.shape)
            if shape not in self._line(document, place.end.line).partition("#")[2]:
                brief = [size if len(str(size)) <= _LONGEST_HINTED_SIZE else "…" for size in row.shape]
                label = f": {wording.shape_text(brief)}"
                yield types.InlayHint(place.end, label, types.InlayHintKind.Type, tooltip=shape)

    def hover(self, path: str, cell: int, checked: Checked, position: types.Position) -> types.Hover | None:
        source, document = checked.source, document_name(path, cell)
        if source is None or document not in checked.texts:
            return None
        kept = kept_lines(checked.texts[document], self._text(document))
        line = next((then for then, now in kept.items() if now == position.line + 1), None)
        if line is None:
            return None
        offset = checked.offset(cell, line, self._column(document, position))
        for signature in checked.report.signatures:
            name_range = (
                self._range(signature.location, checked)
                if document_of(signature.location) == document
                else None
            )
            if name_range and name_range.start <= position <= name_range.end:
                shown = f"```python\n{wording.signature_text(signature)}\n```"
                return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, shown), name_range)
        spans = on_deep_stack(lambda: assignment_of(source.body, offset))
        if spans is None:
            return None
        name, target = map(checked.location, spans)
        row = next((row for row in checked.report.shapes if row.location == target), None)
        if row is None or row.shape == ("...",) or not (assigned := self._range(target, checked)):
            return None
        where = f"on line {assigned.start.line + 1}" + (
            f" of cell {target.cell}" if target.cell != cell else ""
        )
        text = _described(row) + ("" if name == target else f"\n\nAssigned {where}.")
        return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), self._range(name, checked))

    def fixable(
        self, entry: str, checked: Checked, document: str, within: types.Range
    ) -> Iterator[Diagnostic]:
        """A fix is offered on its finding, and a layer's advice also on the line that it would edit."""
        for found in checked.report.diagnostics:
            places = (*_shown_at(found, entry), found.fix.location if found.fix else None)
            ranges = (self._range(at, checked) for at in places if at and document_of(at) == document)
            if any(r and r.start.line <= within.end.line and within.start.line <= r.end.line for r in ranges):
                yield found

    def fixes(self, entry: str, checked: Checked, found: Diagnostic) -> Iterator[types.CodeAction]:
        shown = [*filter(None, (self._diagnostic(found, at, checked) for at in _shown_at(found, entry)))]
        working = checked.working[found]
        for fix in dict.fromkeys([found.fix or Fix(""), *working]):
            if (
                fix.location
                and fix.replacement is not None
                and (target := self._range(fix.location, checked))
            ):
                title, edit = wording.remark(fix), types.TextEdit(target, fix.replacement)
                yield types.CodeAction(
                    title=title[0].upper() + title[1:],
                    kind=types.CodeActionKind.QuickFix,
                    diagnostics=shown,
                    is_preferred=working == [fix],
                    edit=types.WorkspaceEdit({self.uri(document_of(fix.location)): [edit]}),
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
            types.DiagnosticRelatedInformation(types.Location(self.uri(document_of(where)), span), remark)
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
        here = document_of(problem) == path
        line, column = (problem.line or 1, problem.column or 1) if here else (1, 1)
        start = self._position(path, min(line, len(self._split(path)[1])), column)
        message = wording.problem_message(problem)
        return _information(
            types.Range(start, start), message if here else f"{wording.place(problem)}: {message}"
        )

    def _range(self, at: Location, checked: Checked) -> types.Range | None:
        then = checked.texts.get(document := document_of(at))
        now = None if then is None else moved(at, then, self._text(document))
        if now is None:
            return None
        return types.Range(
            self._position(document, now.line, now.column),
            self._position(document, now.end_line, now.end_column),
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
