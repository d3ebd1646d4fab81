"""One run of a search, which ends at the first thing that would stop the real program."""

from __future__ import annotations

import contextlib
import enum
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NoReturn

from ...dims import Dim, Undecided
from ...interpreter.api import Args, Array, Instance, Kwargs, List, Unknown, Value, world
from ...interpreter.engine import reporting
from ...interpreter.engine.natives import MAX_NESTING
from ...interpreter.engine.reporting import Assumption, Finding
from ...interpreter.objects import calls
from ...interpreter.state.budgets import Budget
from ...interpreter.state.host import Guide
from ...interpreter.state.world import OutOfBudget, Raised
from ..stage import Found, Outcome, Stage
from .recipes import Inputs
from .reuse import Memory
from .walks import Progress

BUDGET = Budget(150_000, 30_000)
_GUARDS = ("assert", "contract")
_OF_SETTINGS = ("layer", "conv", "pool")
_BESIDE_THE_POINT = ("dtype", "device")


class Verdict(enum.Enum):
    WORKS = enum.auto()
    UNSURE = enum.auto()  # nothing failed as far as it could be followed
    REFUSED = enum.auto()  # by a guard, or by an error that is not about shapes
    MISTYPED = enum.auto()
    FAILS = enum.auto()


@dataclass
class Result:
    verdict: Verdict = Verdict.UNSURE
    depth: int = 0  # how many array operations came before the end
    steps: int = 0
    code: str = ""
    spot: Any = None  # where it failed
    sizes: tuple[Dim, ...] = ()  # those that clash
    settings: tuple[Value, ...] = ()  # the axes or other plain arguments that are at fault
    has_nothing: bool = False  # a size has come to 0
    is_in_a_layer: bool = False  # a layer of the library refused what it was given
    has_met_an_error: bool = False  # if only on a path that may not be taken
    is_a_tie: bool = False  # it holds for one size of batch alone
    inputs: Inputs | None = None  # none if the model was never called
    found: list[Found] = field(default_factory=list)
    output: Value = None
    largest: int = 0  # the elements of the largest array

    @property
    def fails(self) -> bool:
        return self.verdict is Verdict.FAILS

    @property
    def passes(self) -> bool:
        return self.verdict in (Verdict.WORKS, Verdict.UNSURE)

    def fails_like(self, other: Result) -> bool:
        return self.fails and other.fails and self.spot == other.spot


class _Stop(Exception):
    pass


class Probe(Guide):
    """The guide of a run on concrete values. One that `explains` keeps its failure as a finding."""

    def __init__(self, *, explains: bool = False, forgives_crashes: bool = False) -> None:
        self.result, self.progress = Result(), Progress()
        self.explains, self.forgives_crashes = explains, forgives_crashes
        self.memory: Memory | None = None

    def calling(self, callee: Value, args: Args, kwargs: Kwargs) -> Value:
        if self.memory is None:
            return calls.perform(callee, args, kwargs)
        result = self.memory.call(callee, args, kwargs, self.progress)
        if type(callee) is Instance and self.result.inputs:
            self.memory.working.add(callee.cls)
        return result

    def operated(self, args: Args, result: Value) -> None:
        self.progress.operations += 1
        self.progress.fillings += self.progress.is_building and _fills(args, result)
        if type(result) is Array and type(count := result.shape.concrete and result.shape.count) is int:
            self.result.largest = max(self.result.largest, count)
        elif isinstance(result, Unknown) and any(arg is None for arg in args[:2]):
            self.crashed()

    def crashed(self) -> None:
        if not self.forgives_crashes and is_certain(reporting.assumptions()):
            self.stop(Verdict.REFUSED)

    def failed(self, finding: Finding) -> None:
        result = self.result
        result.spot, result.code, result.sizes = here(), finding.code, finding.sizes
        result.is_in_a_layer = finding.frame.module.is_model and finding.code != "broadcast"
        numbers = tuple(_numbers((*finding.args, *finding.kwargs.values())))
        if finding.code == "axis" or (finding.code in _OF_SETTINGS and not finding.sizes):
            result.settings = numbers
        result.has_nothing = 0 in finding.sizes or (finding.code == "reshape" and 0 in numbers)
        if finding.code in _GUARDS:
            self.stop(Verdict.REFUSED)
        self.stop(Verdict.MISTYPED if finding.code in _BESIDE_THE_POINT else Verdict.FAILS)

    def stop(self, verdict: Verdict) -> NoReturn:
        self.result.verdict, self.result.steps = verdict, world.steps
        self.stopping()
        raise _Stop

    def stopping(self) -> None:
        """The run is at its end, and what it has learned still holds."""


class Bench:
    """Runs probes, and counts what they cost."""

    def __init__(self, stage: Stage, memory: Memory) -> None:
        self.stage, self.memory, self.spent = stage, memory, 0

    def run(
        self, probe: Probe, work: Callable[[], Value], then: Callable[[Value], Result] | None = None
    ) -> Result:
        """If the work ends well, `then` is given its value, while the objects that it made still exist."""
        result, outcome = probe.result, Outcome()
        probe.progress.is_building = then is not None
        probe.memory = None if probe.explains else self.memory
        with unobserved(), self.stage.isolated(BUDGET, solo=False, outcome=outcome):
            record = world.on_finding

            def on_finding(finding: Finding) -> bool:
                probe.result.has_met_an_error |= finding.is_error
                if finding.is_error and is_certain(finding.assumptions):
                    if probe.explains:
                        record(finding)
                    probe.failed(finding)
                return True

            world.guide, world.on_finding = probe, on_finding
            with contextlib.suppress(_Stop):
                try:
                    result.output = work()
                except Raised:
                    probe.stop(Verdict.REFUSED)
                except (OutOfBudget, Undecided):
                    probe.stop(Verdict.UNSURE)
                if then is None:
                    probe.stop(Verdict.UNSURE if isinstance(result.output, Unknown) else Verdict.WORKS)
                self.memory.begin()
                result = then(result.output)
        self.spent += outcome.steps
        probe.result.depth = probe.progress.operations
        result.found = result.found or outcome.found
        return result


def here() -> object:
    place = reporting.current_place()
    return place and (place.source, place.span)


def _fills(args: Args, result: Value) -> bool:
    """Whether an operation has one array, and makes none of another shape."""
    arrays = [arg for arg in args if type(arg) is Array]
    return len(arrays) == 1 and (type(result) is not Array or result.shape == arrays[0].shape)


def is_certain(assumptions: frozenset[Assumption]) -> bool:
    """Whether the real program would come this way."""
    return assumptions <= {Assumption.INVENTED_INPUT}


@contextlib.contextmanager
def unobserved() -> Iterator[None]:
    """What a guess shows of a line is not what the user is told of it."""
    observers = world.on_assignment, world.lost, world.revealed
    world.on_assignment, world.lost, world.revealed = None, Counter(), {}
    try:
        yield
    finally:
        world.on_assignment, world.lost, world.revealed = observers


def _numbers(values: Args, depth: int = 0) -> Iterator[Value]:
    for value in values:
        parts = value.items if type(value) is List else value
        if type(parts) is tuple and depth < MAX_NESTING:
            yield from _numbers(parts, depth + 1)
        elif type(value) in (int, float):
            yield value
