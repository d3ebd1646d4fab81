"""What a check produces: plain, ordered records that know nothing of how they were found."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

Severity: TypeAlias = Literal["error", "warning"]
Extent: TypeAlias = tuple[str, int, int, int, int]  # a location as plain data
Size: TypeAlias = int | str | None  # a number, an expression, "..." for a run of axes, or unknown


@dataclass(frozen=True, order=True)
class Location:
    """A stretch of source. Lines and columns count from 1, in characters; the end is exclusive."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    cell: int = 0  # in a notebook, the cell (from 1) whose lines are counted


@dataclass(frozen=True)
class Note:
    """A remark on a finding. `{place}` in the message stands for its location, as `path:line`."""

    message: str
    location: Location | None = None


@dataclass(frozen=True)
class Fix:
    """Advice, and the text to put at `location` where one edit does it."""

    message: str
    location: Location | None = None
    replacement: str | None = None


@dataclass(frozen=True)
class Diagnostic:
    """One finding. `trace` is the call stack, innermost last."""

    location: Location
    code: str
    severity: Severity
    message: str
    label: str = ""
    notes: tuple[Note, ...] = ()
    trace: tuple[Location, ...] = ()
    fix: Fix | None = None
    verified: Literal["reproduced", "not-reproduced", "not-replayed"] | None = None
    witness: str | None = None  # a program that shows it, where the project has none
    clash: tuple[str, ...] = ()  # what disagrees. At one place, it tells one caller's mistake from another's
    edits: tuple[Fix, ...] = ()  # those that might remove it. None has been tried
    is_a_guess: bool = False  # it rests on arguments that a solo run made up
    others: tuple[Diagnostic, ...] = ()  # the same failure, as other callers meet it

    @property
    def callers(self) -> tuple[Location, ...]:
        """The calls that lead to its place, outermost first. The trace may go on into a package."""
        return self.trace[: self.trace.index(self.location)] if self.location in self.trace else self.trace

    def follows_from(self, other: Diagnostic) -> bool:
        """Whether it only adds callers to `other`, which fails without them."""
        extra = len(self.callers) - len(other.callers)
        return extra > 0 and self.callers[extra:] == other.callers


@dataclass(frozen=True)
class InferredShape:
    """The shape of the array assigned to a name, joined over calling contexts."""

    location: Location
    name: str
    shape: tuple[Size, ...]


@dataclass(frozen=True)
class Signature:
    """The input that a model takes, as far as it was inferred, and the arrays that it then returns."""

    location: Location  # of the method's name
    name: str
    parameter: str
    input: tuple[Size, ...]
    outputs: tuple[tuple[Size, ...], ...]


@dataclass(frozen=True)
class Problem:
    """Something that kept code from being checked: a bad file, or a fault of ours."""

    path: str
    message: str
    line: int | None = None
    column: int | None = None
    internal: bool = False
    cell: int = 0
    is_notice: bool = False  # it only leaves some values unknown, and does not fail the run


class Gap(NamedTuple):
    """An undecided operation. Of two for one place, the lesser is the one to show."""

    is_solo: bool
    line: int
    function: str
    cause: str
    package: str  # the one whose absence is the cause
    start: str = ""  # the function that the solo run began with
    parameters: tuple[str, ...] = ()  # those of it that have no shape
    script: str = ""
    options: tuple[str, ...] = ()  # the required ones that no command line gave the script
    follows_an_error: bool = False


@dataclass(frozen=True)
class Unchecked:
    """A function, or with an empty name the top of a file, that was not checked in full."""

    location: Location  # of the line where the cause first shows
    function: str
    operations: int  # how many are undecided
    unfinished: bool  # it is how a model is called, and no run followed it to a known result
    cause: str
    step: str


@dataclass
class FileResult:
    """All that came of running one file's entry points. Any of it may lie in other project files."""

    diagnostics: list[Diagnostic] = field(default_factory=list)
    reveals: list[Note] = field(default_factory=list)
    shapes: list[InferredShape] = field(default_factory=list)
    signatures: list[Signature] = field(default_factory=list, kw_only=True)
    solo_shapes: list[InferredShape] = field(default_factory=list)  # shown where no real call gives any
    operations: dict[str, dict[int, Gap | None]] = field(default_factory=dict)  # by path and span
    lost: dict[str, int] = field(default_factory=dict)  # why shapes were lost, and how often
    problems: list[Problem] = field(default_factory=list)
    unfound: tuple[str, ...] = ()  # the packages that the project's code used, and that are not installed
    entrances: tuple[tuple[int, str, int], ...] = ()  # span, name and line of this file's models' `forward`
    # For each that returned: path, span, why the result is unknown if it is, and the package at fault.
    endings: tuple[tuple[str, int, str, str], ...] = ()
    steps: int = 0
    passed: tuple[Extent, ...] = ()  # where other files' operations took real values
    # By path, the spans of the functions whose bodies it rests on. None stands for all in a file.
    consulted: dict[str, tuple[int, ...] | None] = field(default_factory=dict)
