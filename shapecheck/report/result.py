"""The outcome of a whole run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .diagnostic import Diagnostic, InferredShape, Location, Note, Problem, Signature, Unchecked


class Coverage(NamedTuple):
    """What a run looked for in one file."""

    codes: frozenset[str]
    whole_project: bool  # so each of the file's callers was run too


class Unfound(NamedTuple):
    """A package that is not installed, and that code with undecided operations uses."""

    package: str
    environments: tuple[str, ...]  # where it was sought


@dataclass(frozen=True)
class Report:
    """What `check` found, in order of place. Paths are absolute."""

    files: tuple[str, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    problems: tuple[Problem, ...] = ()
    reveals: tuple[Note, ...] = ()
    shapes: tuple[InferredShape, ...] = ()
    operations: int = 0
    decided: int = 0
    lost: tuple[tuple[str, int], ...] = ()  # why shapes were lost and how often, commonest first
    # The lines, by path and cell, of each file that has something to show.
    _lines: Mapping[tuple[str, int], Sequence[str]] = field(default_factory=dict, repr=False, compare=False)
    coverage: Mapping[str, Coverage] = field(default_factory=dict, repr=False, compare=False)  # by file
    unfound: tuple[Unfound, ...] = ()
    accepted: int = 0  # findings that a baseline took out
    stale: int = 0  # entries of that baseline whose findings are gone
    unchecked: tuple[Unchecked, ...] = ()
    notices: tuple[Problem, ...] = ()  # configs and data files that are broken, or past a limit
    signatures: tuple[Signature, ...] = ()  # of the models' `forward`, where shapes were asked for

    @property
    def exit_status(self) -> int:
        return 2 if self.problems else 1 if self.diagnostics else 0

    def source_line(self, location: Location) -> str:
        """The line on which a finding starts, as it was when it was checked."""
        lines = self.source_lines(location)
        return lines[location.line - 1] if 0 < location.line <= len(lines) else ""

    def source_lines(self, location: Location) -> Sequence[str]:
        """All the lines of the file, or the cell, that holds a finding or a call on the way to one."""
        return self._lines.get((location.path, location.cell), ())
