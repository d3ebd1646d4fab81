"""Running what else in the project reaches the checked files: its scripts, tests and builders."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from ..index.workspace import Workspace
from ..scheduling import results
from ..scheduling.results import Outcome
from ..storage.files import is_notebook

MAX_FILES = 20  # with more to check, the callers that matter are likely to be among them
MAX_PROGRAMS = 12
MAX_LIBRARIES = 3
_PROGRAM = re.compile(rb"^(?:if\b[^#:\n]*__main__|\s*def test)", re.MULTILINE)
# A function whose first parameter has a default, and which passes its keywords on.
_BUILDER = re.compile(rb"^def \w+\((?:\s*(?:\*,\s*)?\w+[^,=()]*=[^()]*|\s*)\*\*\w+", re.MULTILINE)


def visits(workspace: Workspace, checked: Mapping[str, Outcome]) -> Iterator[tuple[str, Outcome]]:
    """Each file that was run for the sake of a checked one, with what it showed of that."""
    if len(checked) > MAX_FILES or workspace.options.arguments is not None:
        return
    for path, outcome in checked.items():
        if outcome.was_checked and outcome.modules and not is_notebook(path):
            for caller in _callers(workspace, path, checked):
                visit = results.cached(workspace, caller, path) or results.computed(workspace, caller, path)
                if visit.was_checked:
                    shown = replace(visit.result, reveals=[], lost={}, unfound=())
                    yield caller, visit._replace(result=shown)


def _callers(workspace: Workspace, path: str, checked: Collection[str]) -> list[str]:
    """A file of mere parts also needs the builders that put them together."""
    programs, libraries = [], []
    builds_a_model = _BUILDER.search(workspace.files.read_or_empty(path))
    for other in workspace.users.importers(workspace.entry(path).finder.extent, path):
        text = b"" if other in checked else workspace.files.read_or_empty(other)
        if _PROGRAM.search(text) or (
            text and "__init__.py" not in workspace.files.names_in(os.path.dirname(other))
        ):
            programs.append(other)
        elif not builds_a_model and _BUILDER.search(text):
            libraries.append(other)
    return programs[:MAX_PROGRAMS] + libraries[:MAX_LIBRARIES]
