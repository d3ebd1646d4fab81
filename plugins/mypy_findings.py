"""One module's findings, as mypy can show them: every one on a line of that module."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from shapecheck.project.checking.ahead import check_ahead
from shapecheck.project.checking.run import check_alone
from shapecheck.project.index.workspace import Workspace
from shapecheck.report import wording
from shapecheck.report.diagnostic import Diagnostic, Location
from shapecheck.report.result import Report


class Message(NamedTuple):
    location: Location
    text: str
    notes: tuple[str, ...] = ()
    is_error: bool = True
    is_global: bool = False  # it is not about this module, and once is enough


class Findings(NamedTuple):
    messages: tuple[Message, ...]
    paths: frozenset[str]  # the files that they came from
    modules: frozenset[str]  # the modules that were looked for, found or not


class Checker:
    """Checks modules one at a time, against one view of the disk."""

    def __init__(
        self, workspace: Workspace, mypy_reports_in: Callable[[str], bool], named: Collection[str]
    ) -> None:
        self._named = named  # the files on the command line. In a whole folder, each caller speaks for itself
        self.workspace, self._mypy_reports_in = workspace, mypy_reports_in
        self._checked: dict[str, tuple[Report, frozenset[str], frozenset[str]]] = {}

    def prepare(self, paths: Iterable[str]) -> None:
        """Many modules are checked sooner together, on every core."""
        check_ahead(self.workspace, [path for path in paths if path not in self._checked])

    def findings(self, path: str) -> Findings:
        report, paths, modules = self._check(path)
        messages = list(_remarks(report, path))
        for diagnostic in report.diagnostics:
            inner = diagnostic.location.path
            if inner != path and self._mypy_reports_in(self.workspace.entry(inner).module):
                # A fault that the inner module shows on its own is reported there, and only there.
                theirs, their_paths, their_modules = self._check(inner)
                paths, modules = paths | their_paths, modules | their_modules
                if any(
                    (d.location, d.code) == (diagnostic.location, diagnostic.code) for d in theirs.diagnostics
                ):
                    continue
            messages.append(_message(diagnostic, path))
        return Findings(tuple(messages), paths, modules)

    def _check(self, path: str) -> tuple[Report, frozenset[str], frozenset[str]]:
        if path not in self._checked:
            self._checked[path] = check_alone(
                self.workspace, path, self._named if path in self._named else None
            )
        return self._checked[path]


def _message(diagnostic: Diagnostic, path: str) -> Message:
    frames = (*diagnostic.trace, diagnostic.location)
    location = next((frame for frame in reversed(frames) if frame.path == path), _top_of(path))
    inner = f" (in {wording.place(diagnostic.location)})" if diagnostic.location.path != path else ""
    notes = (line.removeprefix("note: ") for line in wording.explanation(diagnostic))
    return Message(location, f"{diagnostic.code}: {diagnostic.message}{inner}", tuple(notes))


def _remarks(report: Report, path: str) -> Iterator[Message]:
    for problem in report.problems:
        text = f"shapecheck: {wording.place(problem)}: {wording.problem_message(problem)}"
        line = problem.line if problem.path == path and problem.line else 1
        yield Message(Location(path, line, 1, line, 2), text, is_global=problem.path != path)
    for notice in report.notices:
        text = f"shapecheck: {wording.place(notice)}: {notice.message}"
        yield Message(_top_of(path), text, is_error=False, is_global=True)
    for note in report.reveals:
        if note.location and note.location.path == path:
            yield Message(note.location, wording.remark(note), is_error=False)


def _top_of(path: str) -> Location:
    return Location(path, 1, 1, 1, 2)
