"""The state of the one analysis in progress, and the ways in which running code is cut short."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NoReturn

from ...dims import Undecided
from ...syntax.ir import Name, Span
from . import types
from .budgets import Budget
from .command_line import CommandLine
from .frames import consulted
from .heap import BEFORE_ALL, Mutable, Originals, journal
from .host import Contracts, Guide, Host
from .inputs import Inputs
from .values import PLAIN, Args, Class, Function, Instance, Kwargs, List, Native, Unknown, Value, Work

if TYPE_CHECKING:
    from ...report.diagnostic import Gap
    from ..engine.reporting import Finding
    from .finder import Finder
    from .frames import Code, Frame, Module, Place, Visit


class Raised(Exception):
    """The checked program raises. With no value, the path just ends."""

    def __init__(self, value: Value = None) -> None:
        self.value = value


class Refused(Raised):
    """An array operation fails behind a condition that may be its guard, so that arm is not the one taken."""


class OutOfBudget(Exception):
    """The run has used up its steps."""


class Facts(Mutable):
    """What has been learned on the present path."""


class Run:
    """What lasts for one run, of a scenario or of a module's statement. The next begins with none of it."""

    def __init__(
        self,
        frame: Frame,
        budget: Budget,
        *,
        importing: bool = False,
        solo: bool = False,
        on_finding: Callable[[Finding], bool] = lambda finding: False,
    ) -> None:
        self.frame, self.importing = frame, importing
        self.solo = solo  # its inputs are made up
        self.on_finding = on_finding  # says whether it was kept
        self.guide: Guide | None = None
        self.budget, self.steps, self.limit = budget, 0, budget.patience
        self.depth = self.forks = 0
        self.excuses = 0  # undecided conditions that the running code is behind, and that may be guards
        self.conditions = 0  # the same, guards or not
        self.arm_excused = False  # the innermost undecided branch may be a guard
        self.handlers: list[Value] = []  # the exception classes that enclosing code catches
        self.at_large: list[Work] = []  # what unknown code may call, and that writes
        self.unsettled = False  # a loop's state does not yet cover all its turns
        self.excused_findings = 0
        self.hazards = 0  # counts events that may have raised
        self.signature = 0  # sums up the work done, so that a loop can tell that it repeats itself
        self.compared: tuple[str, Value, Value] | None = None  # the latest comparison of sizes

    def allow(self, budget: Budget) -> None:
        self.budget, self.steps, self.limit = budget, 0, budget.patience

    def become(self, run: Run) -> None:
        self.frame, self.importing, self.solo = run.frame, run.importing, run.solo
        self.on_finding, self.guide = run.on_finding, run.guide
        self.budget, self.steps, self.limit = run.budget, run.steps, run.limit
        self.depth, self.forks = run.depth, run.forks
        self.excuses, self.conditions, self.arm_excused = run.excuses, run.conditions, run.arm_excused
        self.handlers, self.at_large, self.unsettled = run.handlers, run.at_large, run.unsettled
        self.excused_findings, self.hazards = run.excused_findings, run.hazards
        self.signature, self.compared = run.signature, run.compared


class World(Run):
    """What lasts for one file's analysis. The run in progress is part of it, to save a lookup a step."""

    def __init__(self) -> None:
        self.calls = 0  # it is never reset, since layers that an import built may go on to the next file
        self._clear()

    def start(self, finder: Finder, host: Host, contracts: Contracts, run: Run) -> None:
        self.become(run)
        self.finder, self.host, self.contracts = finder, host, contracts
        self._clear()

    def _clear(self) -> None:
        journal.reset()
        consulted.codes, consulted.sources, consulted.uses = set(), set(), set()
        self.facts = Facts()
        self.facts.born = BEFORE_ALL
        self.modules: dict[str, Module | None] = {}
        self.originals = Originals()
        self.defining: dict[str, list[Function]] = {}  # the methods of each class that is being made
        self.called: dict[Code, bool] = {}  # what has run, and whether with no excuse for a finding
        self.searched: set[tuple[str, str]] = set()  # registry keys that have been looked for
        self.eager_statements = 0  # how much more of the project may be imported in full
        self.command_line = CommandLine()
        self.inputs = Inputs()
        self.missing_names = 0  # counts the keys and attributes that were not there, with no handler ready
        self.checked: set[str] = set()  # the paths of the files whose findings are wanted
        self.pairings: set[tuple[Module, Span]] = set()  # where a column has met a row of another length
        self.passed: set[Visit] = set()  # the operations that have taken real values
        self.fitted: set[Visit] = set()  # those that have taken what a search made up
        self.on_assignment: Callable[[Frame, Name, Value], None] | None = None
        self.on_operation: Callable[[Native, Args, Kwargs, Value], None] | None = None  # with its result
        self.operations: dict[str, dict[Span, Gap | None]] = {}  # None once it is decided
        self.endings: dict[Code, str] = {}  # why a function's result is unknown; empty once it was known
        self.lost: Counter[str] = Counter()
        self.unfound: dict[str, str] = {}  # by the reason that they cause, packages that are not there
        self.names_sizes = False  # a default or an option is a symbol, so that shapes hold for any caller
        self.revealed: dict[Place, list[str]] = {}

    def end(self) -> None:
        """Let go of the file's heap."""
        self._clear()
        self.contracts = Contracts()

    def switch(self, run: Run) -> Run:
        """Go on with another run. Returns the present one, to switch back to."""
        present = Run(self.frame, self.budget)
        present.become(self)
        self.become(run)
        return present


world: Final = World()


def would_catch(cls: Class) -> bool:
    return any(not isinstance(handler, Class) or handler in cls.mro for handler in world.handlers)


def throw(name: str, detail: str = "") -> NoReturn:
    """Raise a builtin exception in the checked program, if it is prepared for one.

    Where nothing would catch it, a slip of ours is likelier than a crash of theirs, so the result is unknown.
    """
    cls = types.EXCEPTIONS[name]
    if would_catch(cls):
        exception = Instance(cls)
        exception.slots["args"] = (Unknown("an exception's message", str),)
        raise Raised(exception)
    world.missing_names += name in ("KeyError", "AttributeError")
    if world.guide:
        world.guide.crashed()
    raise Undecided(f"{name}: {detail}" if detail else name)


def spend(steps: int = 1) -> None:
    world.steps += steps
    if world.steps > world.limit:
        raise OutOfBudget


def renew() -> None:
    """The run has come to something that it is there to check."""
    world.limit = min(world.steps + world.budget.patience, world.budget.steps)


def note_misuse(*operands: Value) -> None:
    """Python has no such operation on these values. If they are all fully known, the real program raises."""
    if world.guide and all(type(operand) in PLAIN or type(operand) in (tuple, List) for operand in operands):
        world.guide.crashed()
