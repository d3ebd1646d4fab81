"""The state of the one analysis in progress, and the ways in which running code is cut short."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn

from ...dims import Undecided
from ...syntax.ir import Node, Span
from . import types
from .budgets import IMPORTED_STATEMENT, Budget
from .heap import BEFORE_ALL, Mutable, Originals, journal
from .values import Args, Class, Function, Instance, Kwargs, Native, Unknown, Value

if TYPE_CHECKING:
    from ..engine.reporting import Finding
    from .finder import Finder
    from .frames import Code, Frame, Module, Place
    from .host import Contracts, Host


class Raised(Exception):
    """The checked program raises. With no value, the path just ends."""

    def __init__(self, value: Value = None) -> None:
        self.value = value


class Refused(Raised):
    """An array operation fails behind a condition that may be its guard, so that arm is not the one taken."""


class OutOfBudget(Exception):
    """The entry point has used up its steps."""


class Facts(Mutable):
    """What has been learned on the present path."""


class World:
    """Everything that one file's analysis knows. `start` makes it new."""

    frame: Frame

    def start(
        self, finder: Finder, host: Host, contracts: Contracts, on_finding: Callable[[Finding], None]
    ) -> None:
        journal.reset()
        self.finder, self.host, self.contracts, self.on_finding = finder, host, contracts, on_finding
        self.facts = Facts()
        self.facts.born = BEFORE_ALL
        self.modules: dict[str, Module | None] = {}
        self.originals = Originals()
        self.defining: dict[str, list[Function]] = {}  # the methods of each class that is being made
        self.called: dict[Code, bool] = {}  # what has run, and whether with no excuse for a finding
        self.searched: set[tuple[str, str]] = set()  # registry keys that have been looked for
        self.eager_bytes = 0  # how much more of the project may be imported in full
        self.table_budget = IMPORTED_STATEMENT  # for a top-level assignment in an imported project module
        self.allow(Budget.of(0))
        self.calls = self.depth = self.forks = 0
        self.importing = 0
        self.excuses = 0
        self.arm_excused = False  # the innermost undecided branch may be a guard
        self.conditions = 0  # undecided ones that the running code is behind, excuses or not
        self.unsettled = False  # a loop's state does not yet cover all its turns
        self.excused_findings = 0
        self.solo = False
        self.handlers: list[Value] = []  # the exception classes that enclosing code catches
        self.hazards = 0  # counts events that may have raised
        self.signature = 0  # sums up the work done, so that a loop can tell that it repeats itself
        self.compared: tuple[str, Value, Value] | None = None  # the latest comparison of sizes
        self.on_assignment: Callable[[Frame, Node, Value], None] | None = None
        self.on_operation: Callable[[Native, Args, Kwargs, Value], None] | None = None  # with its result
        self.operations: dict[str, dict[Span, bool]] = {}
        self.lost: Counter[str] = Counter()
        self.revealed: dict[Place, list[str]] = {}

    def end(self) -> None:
        """Let go of the file's heap, and take back what its imports did to our models."""
        self.originals.restore()
        vars(self).clear()

    def allow(self, budget: Budget) -> None:
        self.budget, self.steps, self.limit = budget, 0, budget.patience
        self.done: set[object] = set()  # the places and classes that a frugal budget has been spent on


world = World()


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
    raise Undecided(f"{name}: {detail}" if detail else name)


def spend(steps: int = 1) -> None:
    world.steps += steps
    if world.steps > world.limit:
        raise OutOfBudget


def is_repetition(work: object) -> bool:
    """Whether a frugal budget has been spent on this before. From now on it has."""
    if work in world.done:
        return True
    world.done.add(work)
    return False
