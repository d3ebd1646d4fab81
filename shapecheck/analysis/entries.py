"""Entry points: a file run from the top, then each of its definitions alone, all on pristine state."""

from __future__ import annotations

import contextlib
import functools
import re
import traceback
from collections.abc import Callable, Iterator

from .. import dims
from ..dims import Undecided, facts
from ..interpreter import api  # noqa: F401 (it brings in the whole interpreter)
from ..interpreter.engine import dispatch, unknowns
from ..interpreter.engine.paths import EVERYTHING
from ..interpreter.engine.reporting import Finding
from ..interpreter.modules import loading, modules
from ..interpreter.state.arrays import Library
from ..interpreter.state.budgets import OUT_OF_STEPS, PACKAGE, RUN, SCRIPT, ZOO, Budget
from ..interpreter.state.finder import ModuleFile
from ..interpreter.state.frames import Frame, Module
from ..interpreter.state.heap import MISSING, journal
from ..interpreter.state.values import Unknown
from ..interpreter.state.world import OutOfBudget, Raised, world
from ..syntax import ir
from ..syntax.source import Source
from . import solo
from .builders import Builders

EAGER_BYTES = 400_000  # of its own modules, that a script imports in full


class Runner:
    """Runs one file's entry points. `on_fault` hears of a failure of ours, which costs only that entry."""

    def __init__(
        self, source: Source, name: str, is_package: bool, on_fault: Callable[[Exception, Frame], None]
    ) -> None:
        self.source, self.name, self.on_fault = source, name, on_fault
        self.file = ModuleFile(source.path, is_package, True)
        self.module = self._new_module()
        world.frame = Frame(self.module, None)
        if not world.host.is_core(name):
            world.modules[name] = self.module
        self.libraries: tuple[Library, ...] = world.host.libraries(source.lowered.imports)
        self.is_script = not self.module.package or any(map(self._is_main_guard, source.lowered.body))
        self.builders = Builders(source)
        self.plan = plan = SCRIPT if self.is_script else ZOO if self.builders.make_a_zoo else PACKAGE
        self.solo = solo.Solo(self.module, self.libraries, lambda at: self.entry(plan.solo, at=at))
        self.arguments = self.solo.arguments
        self._ran: set[ir.Span] = set()  # functions without parameters, which a solo run would only repeat

    @contextlib.contextmanager
    def entry(self, budget: Budget, *, solo: bool = True, at: ir.Span = 0) -> Iterator[None]:
        """Whatever happens in the block is undone at its end, and cannot fail the rest."""
        mark = len(journal.log)
        outer = world.frame, world.solo, world.budget, world.steps, world.limit, world.done
        journal.begin()
        frame = world.frame = Frame(self.module, None)
        frame.at, frame.is_users, world.solo = at, False, solo
        world.allow(budget)
        try:
            with dims.learning(facts.Ledger(world.facts.slots, world.facts.write)):
                yield
        except (Raised, Undecided):
            pass
        except (OutOfBudget, RecursionError):
            world.lost[OUT_OF_STEPS] += 1
        except Exception as fault:
            self.on_fault(fault, self._frame_at(fault) or frame)
        finally:
            journal.undo(mark, EVERYTHING)
            world.frame, world.solo, world.budget, world.steps, world.limit, world.done = outer

    def run_from_top(self) -> None:
        module = self._new_module()
        module.born = journal.clock  # this copy belongs to the entry point
        module.slots["__name__"] = "__main__" if self.is_script else self.name
        loading.index(module, lazy=False)
        world.eager_bytes = EAGER_BYTES if self.is_script else 0
        world.table_budget = self.plan.table
        world.called.clear()
        with self.entry(RUN, solo=False):
            frame = world.frame = Frame(module, None)
            if self.is_script:
                dispatch.execute(self.source.lowered.body, frame)
            else:
                self._run_package_module(frame)
        world.eager_bytes = 0
        self._ran = {code.span for code in world.called if code.module is module and not code.parameters}

    def solo_runs(self) -> Iterator[Callable[[], None]]:
        """One callable for each top-level function and class. It may be called more than once."""
        for at, statement in enumerate(self.source.lowered.body):
            for definition in solo.definitions(statement):
                yield functools.partial(self._run_alone, at, definition)

    def _run_package_module(self, frame: Frame) -> None:
        """Each statement has a budget of its own, and what is costly to define waits until it is needed."""
        lowered, budget, spent = self.source.lowered, self.plan.statement, 0
        for node, (bound, changed, read) in zip(lowered.body, lowered.effects):
            waits = (node[0] == "def" and node[-1]) or (self.plan is ZOO and node[0] in ("def", "class"))
            if waits and world.modules.get(self.name) is self.module:
                frame.scope.write(bound[0], modules.Deferred(self.name, bound[0]))
                continue
            if node[0] == "expr" and "__name__" in read:
                continue  # a call that is handed the module's name registers or documents its contents
            world.allow(budget)
            try:
                dispatch.execute((node,), frame)
            except OutOfBudget:
                world.allow(budget)
                world.frame, frame.loop = frame, None
                unknowns.forget(tuple(frame.scope.slots.get(name, MISSING) for name in (*changed, *read)))
                for name in bound:
                    frame.scope.write(name, Unknown(OUT_OF_STEPS))
                spent += budget.patience
            if (spent := spent + world.steps) > RUN.steps:
                raise OutOfBudget

    def _run_alone(self, at: int, definition: ir.Node) -> None:
        if self.is_script and definition[1] not in self._ran:
            self.solo.run(at, definition)
        elif definition[1] not in self._ran and not self.builders.only_passes_options_on(definition):
            self._run_doubting_defaults(at, definition)

    def _run_doubting_defaults(self, at: int, definition: ir.Node) -> None:
        """A default that the module's own calls replace may never be used, so no finding may rest on it."""
        report, suspected = world.on_finding, set()

        def where(finding: Finding) -> object:
            user = finding.frame.user
            return finding.code, user and (user.module, user.at)

        try:
            world.on_finding = lambda finding: suspected.add(where(finding))
            self.solo.run(at, definition)
            if suspected:
                world.on_finding = lambda finding: report(finding) if where(finding) in suspected else None
                self.solo.distrusted = self._words_passed_to(self.source.excerpt(definition[1]))
                self.solo.run(at, definition)
        finally:
            world.on_finding, self.solo.distrusted = report, ()

    def _words_passed_to(self, name: str) -> set[str]:
        one_level = r"[^()]|\([^()]*\)"
        word = re.escape(name)  # it comes first, so that the search can skip to it
        called = rf"{word}(?<![\w.]{word})(?<!def {word})(?<!class {word})"
        calls = re.findall(rf"{called}\(((?:{one_level})*+)", self.source.text)
        return {word for arguments in calls for word in re.findall(r"\w+", arguments)}

    def _frame_at(self, fault: Exception) -> Frame | None:
        """The innermost frame of this file that was running when we failed."""
        running = (ours.f_locals.get("frame") for ours, _ in traceback.walk_tb(fault.__traceback__))
        frames = [
            frame for frame in running if isinstance(frame, Frame) and frame.module.source is self.source
        ]
        return frames[-1] if frames else None

    def _is_main_guard(self, node: ir.Node) -> bool:
        return node[0] == "if" and all(
            word in self.source.excerpt(node[1]) for word in ("__name__", "__main__")
        )

    def _new_module(self) -> Module:
        module = Module(self.name, self.file, {})
        module.source = self.source
        return module
