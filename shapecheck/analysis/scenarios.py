"""A file run from the top: as a script, or as the module of a package that it is."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..interpreter.engine import dispatch, unknowns
from ..interpreter.modules import loading, modules
from ..interpreter.state import budgets
from ..interpreter.state.frames import Frame
from ..interpreter.state.heap import MISSING, journal
from ..interpreter.state.values import Unknown
from ..interpreter.state.world import OutOfBudget, world
from ..syntax import ir
from . import recordings
from .stage import Scenario, Stage


@dataclass(frozen=True)
class Script(Scenario):
    """The file as `__main__`."""

    budget: budgets.Budget = field(default=budgets.RUN, kw_only=True)

    def play(self, stage: Stage) -> None:
        recordings.in_both_layouts(stage, lambda: self._run(stage))

    def _run(self, stage: Stage) -> None:
        world.eager_statements = budgets.EAGER_STATEMENTS
        with stage.isolated(self.budget, solo=False):
            self.prepare()
            dispatch.execute(stage.source.body, _top_frame(stage, "__main__"))
        world.eager_statements = 0

    def prepare(self) -> None:
        """Set up the process in which it starts."""


@dataclass(frozen=True)
class Import(Scenario):
    """The file as it is imported. A statement that is too long to follow costs only its own names."""

    def play(self, stage: Stage) -> None:
        with stage.isolated(budgets.RUN, solo=False):
            frame, spent = _top_frame(stage, stage.name), 0
            needed = _used_while_importing(stage.source.body)
            for node, (bound, changed, read) in zip(stage.source.body, stage.source.lowered.effects):
                if (
                    isinstance(node, ir.Def)
                    and node.decorators
                    and bound[0] not in needed
                    and world.modules.get(stage.name) is stage.module
                ):
                    frame.scope.write(bound[0], modules.Deferred(stage.name, bound[0]))  # until it is needed
                    continue
                world.allow(budgets.TOP_STATEMENT)
                try:
                    dispatch.execute((node,), frame)
                except OutOfBudget:
                    spent += world.steps
                    world.allow(budgets.TOP_STATEMENT)
                    world.frame, frame.loop = frame, None
                    unknowns.forget(tuple(frame.scope.slots.get(name, MISSING) for name in (*changed, *read)))
                    for name in bound:
                        frame.scope.write(name, Unknown(budgets.OUT_OF_STEPS))
                if (spent := spent + world.steps) > budgets.RUN.steps:
                    raise OutOfBudget


def bare(stage: Stage) -> Scenario:
    """The whole file, with no command line."""
    return Script() if not stage.module.package or stage.source.has_main_guard else Import()


def _used_while_importing(body: ir.Block) -> set[str]:
    """These must see this run's classes and globals. A function that is put off sees another copy's."""
    functions = {node.function.name: node for node in body if isinstance(node, ir.Def)}
    classes = {node.name: node for node in body if isinstance(node, ir.ClassDef)}
    unread: dict[str, ir.Node] = {**functions, **classes}
    waiting = [node for node in body if not isinstance(node, ir.Def | ir.ClassDef)]
    while waiting:
        names = {node.id for node in ir.walk(waiting) if isinstance(node, ir.Name)}
        waiting = [unread.pop(name) for name in names & unread.keys()]
    return functions.keys() - unread.keys()


def _top_frame(stage: Stage, name: str) -> Frame:
    """The frame of a copy of the module that belongs to the scenario."""
    module = stage.new_module()
    module.born, module.slots["__name__"] = journal.clock, name
    loading.index(module, lazy=False)
    world.frame = Frame(module, None)
    return world.frame
