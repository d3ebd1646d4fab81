"""Accepted findings: which of a report's findings a baseline lists, and what it should list next."""

from __future__ import annotations

import dataclasses
import functools
import operator
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

from ..project.storage.files import ancestors
from ..report.diagnostic import Diagnostic, Location
from ..report.result import Report
from . import baseline_file
from .baseline_file import Entry, Step
from .landmarks import code_of, landmarks

# A finding's code, with the last so many of the places on the way to it. One entry accepts one route.
Route: TypeAlias = tuple[str, tuple[Location, ...]]
_CHECKED_SUFFIXES = (".py", ".ipynb")


class Baseline:
    """A baseline file beside a report. Its methods raise `BaselineError`."""

    def __init__(self, file: Path, report: Report) -> None:
        self._file, self._report = file, report
        self._relative = functools.cache(functools.partial(_relative, home=os.path.realpath(file.parent)))
        self._coverage = {self._relative(path): covered for path, covered in report.coverage.items()}
        self._failures = [failure for found in report.diagnostics for failure in (found, *found.others)]

    def applied(self) -> Report:
        """The report less the findings that the baseline lists."""
        accepted, unused = self._match(baseline_file.read(self._file))
        fresh = []
        for found in self._report.diagnostics:
            if left := [each for each in (found, *found.others) if accepted.isdisjoint(_routes(each))]:
                fresh.append(dataclasses.replace(left[0], others=tuple(left[1:])))
        stale = sum(count for entry, count in unused.items() if self._is_in_sight(entry))
        return dataclasses.replace(
            self._report,
            diagnostics=tuple(fresh),
            accepted=len(self._report.diagnostics) - len(fresh),
            stale=0 if self._report.problems else stale,
        )

    def write(self) -> None:
        """Accept the report's findings, and keep the entries that this run could not have seen."""
        earlier = baseline_file.read(self._file) if self._file.exists() else Counter()
        entries = Counter({entry: n for entry, n in earlier.items() if not self._is_in_sight(entry)})
        accepted, _ = self._match(entries)
        for failure in sorted(self._failures, key=lambda failure: len(failure.callers)):
            routes = list(_routes(failure))
            if accepted.isdisjoint(routes):
                accepted.add(routes[0])
                entries[Entry(failure.code, self._steps(routes[0]), self._near(routes[0]))] += 1
        baseline_file.write(self._file, entries)

    def _match(self, entries: Counter[Entry]) -> tuple[set[Route], Counter[Entry]]:
        """The routes that entries accept, and the entries left over. Among twins, landmarks decide."""
        alike = defaultdict(list)
        for route in {route for failure in self._failures for route in _routes(failure)}:
            alike[route[0], self._steps(route)].append(route)
        near = functools.cache(self._near)
        pairs = [
            (-sum(map(operator.eq, entry.near, near(route))), route, entry)
            for entry in entries
            for route in alike[entry.code, entry.steps]
        ]
        accepted, unused = set[Route](), entries.copy()
        for _, route, entry in sorted(pairs):
            if unused[entry] > 0 and route not in accepted:
                accepted.add(route)
                unused[entry] -= 1
        return accepted, +unused

    def _is_in_sight(self, entry: Entry) -> bool:
        """Whether this run would have met the entry's finding, were it still there."""
        paths = [step.path for step in entry.steps]
        start = next((path for path in paths if path.endswith(_CHECKED_SUFFIXES)), paths[0])
        if covered := self._coverage.get(start):
            # An entry of version 1 may stem from any caller in the project.
            return entry.code in covered.codes and (bool(entry.near) or covered.whole_project)
        return not all((self._file.parent / path).exists() for path in paths)

    def _steps(self, route: Route) -> tuple[Step, ...]:
        return tuple(Step(self._relative(at.path), code_of(self._report.source_line(at))) for at in route[1])

    def _near(self, route: Route) -> tuple[str, ...]:
        return tuple(mark for at in route[1] for mark in landmarks(self._report.source_lines(at), at.line))


def _routes(failure: Diagnostic) -> Iterator[Route]:
    """Longest first. What fails without a caller is the same finding with one."""
    places = (*failure.callers, failure.location)
    return ((failure.code, places[start:]) for start in range(len(places)))


def _relative(path: str, home: str) -> str:
    """A path from the baseline's directory, by whatever links either was reached."""
    base = next((folder for folder in ancestors(path) if os.path.realpath(folder) == home), None)
    if base is None:
        path, base = os.path.realpath(path), home
    same_drive = Path(path).drive == Path(base).drive
    return Path(os.path.relpath(path, base) if same_drive else path).as_posix()
