"""A whole run: find the files, get their results, and make one report of them."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import os
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence

from ...inputs.launch.lines import launches_in
from ...report.codes import CODES
from ...report.diagnostic import Diagnostic, Extent, Problem
from ...report.result import Coverage, Report, Unfound
from ...report.wording import shown_path
from ...syntax.errors import SourceError
from ..index.discovery import Discovery
from ..index.launches import is_launch_file
from ..index.modules import home_of
from ..index.workspace import Workspace
from ..scheduling import schedule
from ..scheduling.collector import relaxed_collector
from ..scheduling.results import Outcome
from ..storage.files import is_notebook, is_within
from . import merge, unchecked
from .suppressions import UNUSED, Suppressions
from .visits import visits


def run(
    workspace: Workspace, paths: Sequence[str], jobs: int = 1, progress: schedule.Progress | None = None
) -> Report:
    """Check these absolute paths."""
    with relaxed_collector():
        discovery = Discovery(workspace.files, workspace.projects)
        files = {script for file in discovery.expand(paths) for script in _to_check_for(workspace, file)}
        outcomes = schedule.outcomes(workspace, sorted(files), jobs, progress)
        return _assemble(workspace, paths, outcomes, list(visits(workspace, outcomes)), discovery.problems)


def _to_check_for(workspace: Workspace, path: str) -> list[str]:
    """A launch file stands for the scripts that it starts."""
    if not is_launch_file(path):
        return [path]
    return [launch.script for launch in launches_in(workspace.entry(path).finder, path)]


def check_alone(
    workspace: Workspace, path: str, checked_apart: Collection[str] | None = ()
) -> tuple[Report, frozenset[str], frozenset[str]]:
    """One file's report, with the paths and the module names that it depends on.

    Its callers are run too, but for those that are `checked_apart`. None stands for all of them.
    """
    with relaxed_collector():
        files = Discovery(workspace.files, workspace.projects).expand([path])
        outcomes = schedule.outcomes(workspace, files, 1, None)
        visited = [] if checked_apart is None else list(visits(workspace, outcomes, checked_apart))
    runs = [*outcomes.items(), *visited]
    paths = frozenset(read for _, outcome in runs for read in outcome.paths)
    modules = frozenset(name for _, outcome in runs for name in outcome.modules)
    return _assemble(workspace, [path], outcomes, visited), paths, modules


def _assemble(
    workspace: Workspace,
    paths: Sequence[str],
    outcomes: Mapping[str, Outcome],
    visited: Iterable[tuple[str, Outcome]],
    failures: Iterable[Problem] = (),
) -> Report:
    runs = [*outcomes.items(), *visited]
    results = [outcome.result for _, outcome in runs]
    files = [path for path, outcome in outcomes.items() if outcome.was_checked]
    remarks = [problem for result in results for problem in result.problems]
    problems = [*failures, *(problem for problem in remarks if not problem.is_notice)]

    passed = {place for result in results for place in result.passed}
    suppressions = Suppressions(workspace)
    found = [
        _runnable(workspace, entry, diagnostic)
        for entry, outcome in runs
        for diagnostic in outcome.result.diagnostics
        if not _is_disproved(diagnostic, passed)
        and not suppressions.silences(diagnostic)
        and _is_wanted(workspace, entry, diagnostic)
    ]
    coverage = _coverage(workspace, paths, files)
    if not problems:  # the finding that a comment is for may have been lost with a file
        found += _unused_suppressions(workspace, suppressions, coverage)

    shown = {at.path for diagnostic in found for at in (*diagnostic.callers, diagnostic.location)}.union(
        files if workspace.options.shapes else ()
    )
    operations = unchecked.operations(results, files)
    gaps = [gap for spans in operations.values() for gap in spans.values()]
    left = tuple(unchecked.functions({path: outcomes[path].result for path in outcomes}, results, operations))
    records = (
        tuple(merge.diagnostics(found)),
        tuple(merge.problems([*problems, *workspace.projects.problems])),
        tuple(merge.reveals(results)),
        tuple(merge.shapes(results, set(files))),
    )
    signatures = tuple(each for outcome in outcomes.values() for each in outcome.result.signatures)
    if any(map(is_notebook, outcomes)):
        from .cells import in_cells

        records, left, signatures = in_cells((records, left, signatures), workspace.sources)
    lines = dict(part for path in shown for part in source_lines(workspace, path))
    return Report(
        tuple(files),
        *records,
        len(gaps),
        gaps.count(None),
        tuple(merge.lost(results)),
        lines,
        coverage,
        _unfound(workspace, outcomes),
        unchecked=left,
        signatures=signatures,
        notices=tuple(merge.problems(problem for problem in remarks if problem.is_notice)),
    )


def _unfound(workspace: Workspace, outcomes: Mapping[str, Outcome]) -> tuple[Unfound, ...]:
    missing = {
        Unfound(package, workspace.entry(path).finder.search.environment.prefixes)
        for path, (result, *_) in outcomes.items()
        for package in result.unfound
        if result.lost or any(any(spans.values()) for spans in result.operations.values())
    }
    return tuple(sorted(missing))


def _is_disproved(diagnostic: Diagnostic, passed: Container[Extent]) -> bool:
    at = diagnostic.location
    return diagnostic.is_a_guess and (at.path, at.line, at.column, at.end_line, at.end_column) in passed


def _runnable(workspace: Workspace, entry: str, diagnostic: Diagnostic) -> Diagnostic:
    """A witness is run from the working directory, and has to import the checked file from there."""
    if diagnostic.witness is None:
        return diagnostic
    home = home_of(entry, workspace.files)
    if is_notebook(entry) or not all(map(str.isidentifier, home.module.split("."))):
        return dataclasses.replace(diagnostic, witness=None)
    start = "" if home.root == os.getcwd() else f"import sys\nsys.path.insert(0, {shown_path(home.root)!r})\n"
    return dataclasses.replace(diagnostic, witness=start + diagnostic.witness)


def _is_wanted(workspace: Workspace, entry: str, diagnostic: Diagnostic) -> bool:
    settings = workspace.projects.settings(os.path.dirname(entry))
    frames = (diagnostic.location, *diagnostic.trace)
    ignored = any(settings.ignores_in(frame.path, diagnostic.code) for frame in frames)
    return settings.enables(diagnostic.code) and not ignored


def _coverage(workspace: Workspace, paths: Sequence[str], files: Iterable[str]) -> dict[str, Coverage]:
    @functools.cache
    def of(directory: str) -> Coverage:
        root, settings = workspace.projects.root(directory), workspace.projects.settings(directory)
        whole = "exclude" not in workspace.options.overrides and any(is_within(root, path) for path in paths)
        # Any file of the project may need a suppression, so only a check of them all can call one unused.
        codes = frozenset(filter(settings.enables, CODES))
        if workspace.options.arguments is not None:  # one command line says nothing of the others
            return Coverage(frozenset(), False)
        return Coverage(codes if whole else codes - {UNUSED}, whole)

    return {file: of(os.path.dirname(file)) for file in files}


def _unused_suppressions(
    workspace: Workspace, suppressions: Suppressions, coverage: Mapping[str, Coverage]
) -> Iterator[Diagnostic]:
    for file, covered in coverage.items():
        settings = workspace.projects.settings(os.path.dirname(file))
        if UNUSED in covered.codes and not settings.ignores_in(file, UNUSED):
            yield from suppressions.unused(file, settings.enables)


def source_lines(workspace: Workspace, path: str) -> Iterator[tuple[tuple[str, int], Sequence[str]]]:
    with contextlib.suppress(SourceError):
        if is_notebook(path):
            yield from (((path, cell.number), cell.lines) for cell in workspace.sources.notebook(path).cells)
        else:
            yield (path, 0), workspace.sources.text(path).removesuffix("\n").split("\n")
