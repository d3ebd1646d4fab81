"""Where scenarios run: one file's world, which each of them finds pristine."""

from __future__ import annotations

import contextlib
import enum
import functools
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .. import dims
from ..contracts import Declarations
from ..dims import Undecided, facts
from ..interpreter import api  # noqa: F401 (it brings in the whole interpreter)
from ..interpreter.engine.paths import EVERYTHING
from ..interpreter.engine.reporting import Assumption, Finding
from ..interpreter.modules.sharing import shared
from ..interpreter.state import budgets
from ..interpreter.state.budgets import Budget
from ..interpreter.state.command_line import CommandLine
from ..interpreter.state.finder import Finder, ModuleFile
from ..interpreter.state.frames import Frame, Module
from ..interpreter.state.heap import journal
from ..interpreter.state.world import OutOfBudget, Raised, Run, world
from ..libraries.host import Libraries
from ..report.diagnostic import Diagnostic, Location, Problem, Signature
from ..report.faults import describe_fault
from ..syntax import ir
from ..syntax.source import Source
from . import grading, origins
from .verification import Verifier

MAX_TRACES = 8  # kept for one finding, since a suppression on a caller's line hides only that trace


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """Something to run, with all that it is given."""

    hints: bool = True  # shapes in docstrings and comments fill in what is unknown
    narrow: bool = False  # optional arrays are left out, and `*batch` is one axis

    def play(self, stage: Stage) -> None:
        """Run it, in one or more of the stage's `isolated` blocks."""
        raise NotImplementedError


class Found(NamedTuple):
    diagnostic: Diagnostic
    assumptions: frozenset[Assumption]

    @property
    def spot(self) -> tuple[Location, str]:
        return self.diagnostic.location, self.diagnostic.code


class Ending(enum.Enum):
    FINISHED = enum.auto()
    RAISED = enum.auto()
    LOST = enum.auto()  # we could not follow it any further


@dataclass
class Outcome:
    found: list[Found] = field(default_factory=list)
    ending: Ending = Ending.FINISHED
    steps: int = 0
    used_hints: bool = False
    can_narrow: bool = False
    is_a_model: bool = False  # what was searched is a model class, or builds one
    was_built: bool = False  # a search made a model that takes some input

    def is_new(self, diagnostic: Diagnostic) -> bool:
        spot = diagnostic.location, diagnostic.code
        traces = [found.diagnostic.trace for found in self.found if found.spot == spot]
        return len(traces) < MAX_TRACES and diagnostic.trace not in traces


class Stage:
    """Making one starts a new world, with the file in it as a module that has yet to run."""

    def __init__(
        self, source: Source, name: str, is_package: bool, finder: Finder, verifier: Verifier | None = None
    ) -> None:
        self.source, self.name, self.verifier = source, name, verifier
        self.file = ModuleFile(source.path, is_package, True)
        self.module = self.new_module()
        self.declarations = Declarations()
        self.problems: list[Problem] = []
        self.steps = 0  # in all its scenarios
        self.shows_shapes = False
        self.signatures: list[Signature] = []
        self.concern: str | None = None  # keep only the findings in which this other file has a part
        self.outcome = Outcome()  # of the scenario in progress
        world.start(finder, Libraries(), self.declarations, Run(Frame(self.module, None), budgets.RUN))
        world.checked.add(source.path)
        world.command_line = CommandLine(source.path)
        world.on_operation = verifier.watch if verifier else None
        if not world.host.is_core(name):
            world.modules[name] = self.module
        self.libraries = world.host.libraries(source.lowered.imports)

    def new_module(self) -> Module:
        module = Module(self.name, self.file, {})
        module.source = self.source
        return module

    def forget_imports(self) -> None:
        """Have each module run anew when it is next needed."""
        shared.rewind()
        self.module, world.searched = self.new_module(), set()
        world.modules = {} if world.host.is_core(self.name) else {self.name: self.module}

    def run(self, scenario: Scenario) -> Outcome:
        self.declarations.begin(hints=scenario.hints, narrow=scenario.narrow)
        outcome = self.outcome = Outcome()
        scenario.play(self)
        outcome.used_hints, outcome.can_narrow = self.declarations.hints.used, self.declarations.can_narrow
        return outcome

    @contextlib.contextmanager
    def isolated(
        self, budget: Budget, *, solo: bool, at: ir.Span = 0, outcome: Outcome | None = None
    ) -> Iterator[Outcome]:
        """Whatever happens in the block is undone at its end, and cannot fail the rest.

        What it finds goes to the scenario's outcome, unless it is given another.
        """
        outcome = outcome or self.outcome
        mark, frame = len(journal.log), Frame(self.module, None)
        journal.begin()
        frame.at, frame.is_users = at, False
        outer = world.switch(
            Run(frame, budget, solo=solo, on_finding=functools.partial(self._record, outcome))
        )
        try:
            with dims.learning(facts.Ledger(world.facts.slots, world.facts.write)):
                yield outcome
        except Raised:
            outcome.ending = Ending.RAISED
        except Undecided:
            outcome.ending = Ending.LOST
        except (OutOfBudget, RecursionError):
            outcome.ending = Ending.LOST
            world.lost[budgets.OUT_OF_STEPS] += 1
        except Exception as fault:
            outcome.ending = Ending.LOST
            line, column = self.source.extent((self._frame_at(fault) or frame).at)[:2]
            self.problems.append(
                Problem(self.source.path, describe_fault(fault), line, column, internal=True)
            )
        finally:
            outcome.steps += world.steps
            self.steps += world.steps
            journal.undo(mark, EVERYTHING)
            world.switch(outer)

    def _record(self, outcome: Outcome, finding: Finding) -> bool:
        hints = self.declarations.hints
        if hints.used:
            finding = replace(hints.judged(finding), assumptions=finding.assumptions | {Assumption.HINT})
        if grading.is_excused(finding := grading.with_grounds(finding)):
            return False
        from .explaining import explain  # most files have no finding

        diagnostic = explain(finding)
        if diagnostic and outcome.is_new(diagnostic) and self._is_of_concern(diagnostic, finding):
            diagnostic = self.verifier.verified(diagnostic, finding) if self.verifier else diagnostic
            outcome.found.append(Found(diagnostic, finding.assumptions))
        return True

    def _is_of_concern(self, diagnostic: Diagnostic, finding: Finding) -> bool:
        if self.concern is None:
            return True
        places = (diagnostic.location, *diagnostic.trace, *(note.location for note in diagnostic.notes))
        makers = origins.recent_files((*finding.args, *finding.kwargs.values()))
        return self.concern in {*makers, *(place.path for place in places if place)}

    def _frame_at(self, fault: Exception) -> Frame | None:
        """The innermost frame of this file that was running when we failed."""
        running = (ours.f_locals.get("frame") for ours, _ in traceback.walk_tb(fault.__traceback__))
        frames = [
            frame for frame in running if isinstance(frame, Frame) and frame.module.source is self.source
        ]
        return frames[-1] if frames else None


@dataclass(frozen=True)
class Task(Scenario):
    """Work of a tool's own, which has the interpreter to itself."""

    work: Callable[[], None]
    budget: Budget

    def play(self, stage: Stage) -> None:
        with stage.isolated(self.budget, solo=False):
            self.work()
