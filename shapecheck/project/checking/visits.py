"""Running what else in the project reaches the checked files: its scripts, tests and builders."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from ...inputs.tests import is_a_test_file
from ..index.modules import has_a_main_guard
from ..index.workspace import Workspace
from ..scheduling import results
from ..scheduling.results import Outcome
from ..storage.files import is_notebook

MAX_FILES = 20  # with more to check, the callers that matter are likely to be among them
MAX_PROGRAMS = 12
MAX_STEPS = 300_000  # after which no further program is run
MAX_LIBRARIES = 6
MAX_IDLE = 2  # of those, that reach nothing new
# A function whose first parameter has a default, and which passes its keywords on.
_BUILDER = re.compile(rb"^def \w+\((?:\s*(?:\*,\s*)?\w+[^,=()]*=[^()]*|\s*)\*\*\w+", re.MULTILINE)


def visits(
    workspace: Workspace, checked: Mapping[str, Outcome], checked_apart: Collection[str] = ()
) -> Iterator[tuple[str, Outcome]]:
    """Each file that was run for the sake of a checked one, with what it showed of that."""
    if len(checked) + len(checked_apart) > MAX_FILES or workspace.options.arguments is not None:
        return
    for path, outcome in checked.items():
        if outcome.was_checked and outcome.modules and not is_notebook(path):
            yield from _visits_to(workspace, path, {*checked, *checked_apart})


def _visits_to(workspace: Workspace, path: str, checked: Collection[str]) -> Iterator[tuple[str, Outcome]]:
    def visit(caller: str) -> tuple[str, Outcome]:
        outcome = results.cached(workspace, caller, path) or results.computed(workspace, caller, path)
        problems = [problem for problem in outcome.result.problems if problem.internal]
        shown = replace(outcome.result, reveals=[], lost={}, unfound=(), problems=problems)
        return caller, outcome._replace(result=shown)

    def has_builders(file: str) -> bool:
        return _BUILDER.search(workspace.files.read_or_empty(file)) is not None

    importers = workspace.users.importers(workspace.entry(path).finder.extent, path)
    others = [other for other in importers if other not in checked]
    programs = [other for other in others if _is_a_program(workspace, other)]
    steps = 0
    for caller, outcome in map(visit, programs[:MAX_PROGRAMS]):
        yield caller, outcome
        if (steps := steps + outcome.result.steps) > MAX_STEPS:
            break
    # A file of mere parts also needs the builders that put them together.
    libraries = (
        () if has_builders(path) else (each for each in others if each not in programs and has_builders(each))
    )
    reached: set[int] = set()
    idle = 0
    for caller, outcome in map(visit, itertools.islice(libraries, MAX_LIBRARIES)):
        yield caller, outcome
        spans = outcome.result.operations.get(path, {})
        idle += spans.keys() <= reached
        reached.update(spans)
        if outcome.result.diagnostics or idle >= MAX_IDLE:
            break


def _is_a_program(workspace: Workspace, path: str) -> bool:
    in_a_package = "__init__.py" in workspace.files.names_in(os.path.dirname(path))
    return not in_a_package or is_a_test_file(path) or has_a_main_guard(workspace.files.read_or_empty(path))
