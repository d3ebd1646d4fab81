"""Checking one file: its entry points are run in a world of their own, and what they show is gathered."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import replace

from ..contracts import Declarations
from ..interpreter.engine.reporting import Finding, is_about_a_position
from ..interpreter.state.finder import Finder
from ..interpreter.state.frames import Frame
from ..interpreter.state.values import Value
from ..interpreter.state.world import world
from ..libraries.host import Libraries
from ..report.diagnostic import Diagnostic, FileResult, Note, Problem
from ..report.faults import describe_fault
from ..syntax.ir import Node
from ..syntax.limits import on_deep_stack
from ..syntax.source import Source
from . import explaining
from .assignments import Assignments
from .entries import Runner
from .verification import Verifier

MAX_TRACES = 8  # kept for one finding, since a suppression on a caller's line hides only that trace
_ONE_AT_A_TIME = threading.Lock()  # there is one world


def analyse(
    source: Source,
    module: str,
    finder: Finder,
    *,
    is_package: bool = False,
    verify: bool = False,
    shapes: bool = False,
) -> FileResult:
    analysis = Analysis(source, module, finder, is_package=is_package, verify=verify, shapes=shapes)
    return analysis.run(analysis.check)


class Analysis:
    """One file's world, with all that has been found in it so far."""

    runner: Runner

    def __init__(
        self,
        source: Source,
        module: str,
        finder: Finder,
        *,
        is_package: bool = False,
        verify: bool = False,
        shapes: bool = False,
    ) -> None:
        self.source, self.module, self.finder, self.is_package = source, module, finder, is_package
        self.verifier = Verifier() if verify else None
        self.declarations = Declarations()
        self.assignments = Assignments() if shapes else None
        self.found: dict[tuple[object, str, int], Diagnostic] = {}  # by place, code and number of trace
        self.problems: list[Problem] = []

    def run(self, work: Callable[[], None]) -> FileResult:
        """Do `work`, which may use `runner` and the interpreter, in a new world."""

        def in_new_world() -> FileResult:
            world.start(self.finder, Libraries(), self.declarations, self._record)
            world.on_assignment = self._record_assignment if self.assignments else None
            world.on_operation = self.verifier.watch if self.verifier else None
            self.runner = Runner(self.source, self.module, self.is_package, self._record_fault)
            work()
            return self._result()

        with _ONE_AT_A_TIME:
            try:
                return on_deep_stack(in_new_world)
            finally:
                world.end()

    def check(self) -> None:
        for entry in (self.runner.run_from_top, *self.runner.solo_runs()):
            if self._check_entry(entry, narrow=False):
                self._check_entry(entry, narrow=True)

    def _check_entry(self, entry: Callable[[], None], *, narrow: bool) -> bool:
        """Run an entry point, trusting its hints. Returns whether its declarations have a narrower reading.

        If a hint may have led to a finding, it is run again without them: what is then missing is a warning.
        """
        declarations, earlier = self.declarations, self.found
        self.found = {}
        declarations.begin(hints=True, narrow=narrow)
        entry()
        hinted, self.found = self.found, earlier
        can_narrow, doubted = declarations.can_narrow, declarations.hints.used
        if doubted and (hinted or (self.assignments and not narrow)):
            declarations.begin(hints=False, narrow=narrow)
            entry()
        for diagnostic in hinted.values():
            if not doubted:
                self._keep(diagnostic)
            elif _rests_on_an_example(diagnostic):
                continue
            elif (diagnostic.location, diagnostic.code, 0) not in self.found:
                self._keep(_from_hint(diagnostic))
        return can_narrow

    def _record(self, finding: Finding) -> None:
        diagnostic = explaining.explain(self.declarations.hints.judged(finding))
        key = self._keep(diagnostic) if diagnostic else None
        if key and self.verifier:
            self.found[key] = self.verifier.verified(self.found[key], finding)

    def _keep(self, diagnostic: Diagnostic) -> tuple[object, str, int] | None:
        """Returns its key, unless it adds nothing to what has been found."""
        for number in range(MAX_TRACES):
            key = diagnostic.location, diagnostic.code, number
            kept = self.found.setdefault(key, diagnostic)
            if kept.trace == diagnostic.trace:
                return key if kept is diagnostic else None
        return None

    def _record_assignment(self, frame: Frame, target: Node, value: Value) -> None:
        """A hint may be stale, and a narrow reading is one case: no shape that is shown rests on either."""
        if self.assignments and not (self.declarations.hints.used or self.declarations.narrow):
            self.assignments.record(frame, target, value)

    def _record_fault(self, fault: Exception, frame: Frame) -> None:
        line, column = self.source.extent(frame.at)[:2]
        self.problems.append(Problem(self.source.path, describe_fault(fault), line, column, internal=True))

    def _result(self) -> FileResult:
        reveals = [
            Note(f"the shape is {' or '.join(shown)}", explaining.location(place))
            for place, shown in world.revealed.items()
        ]
        return FileResult(
            list(self.found.values()),
            reveals,
            self.assignments.rows(solo=False) if self.assignments else [],
            self.assignments.rows(solo=True) if self.assignments else [],
            world.operations,
            dict(+world.lost),
            self.problems,
        )


def _rests_on_an_example(diagnostic: Diagnostic) -> bool:
    """A number in a hint is often just one case, which says nothing of how far an index may go."""
    return is_about_a_position(diagnostic.code, diagnostic.message)


def _from_hint(diagnostic: Diagnostic) -> Diagnostic:
    if diagnostic.code == "shape-comment":
        return diagnostic
    note = Note("this rests on a shape in a docstring or a comment, which may be out of date")
    return replace(diagnostic, severity="warning", notes=(*diagnostic.notes, note), verified=None)
