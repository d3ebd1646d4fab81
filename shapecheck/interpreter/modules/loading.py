"""Loading a module lazily: a top-level statement runs when a name needs it, outside the entry point."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator

from ...syntax import ir
from ...syntax.ir import Block, Node
from ...syntax.source import Source
from ..engine import dispatch
from ..state import budgets
from ..state.finder import SOURCE
from ..state.frames import Frame, Module
from ..state.heap import BEFORE_ALL, SHARED, journal
from ..state.values import Dict, Function, Unknown, Value
from ..state.world import OutOfBudget, Raised, Run, world
from . import imports, modules, scopes
from .dependencies import statements_by_name
from .sharing import shared
from .timeline import timeline


def source_of(module: Module) -> Source | None:
    if not module.indexed:
        index(module)
    return module.source


def index(module: Module, *, lazy: bool = True) -> None:
    """Read the module's file. Unless it is to be run from the top, note which statements each name needs."""
    module.indexed = True
    shared.note_change(module)
    if module.source is None and module.file.path:
        module.source = world.finder.ask(SOURCE, module.file.path)
    if module.source is None:
        return
    body = module.source.body
    hoisted = frozenset(
        (at, name)
        for at, node in enumerate(body)
        if isinstance(node, ir.If) and _is_type_checking(node.test)
        for name in _hoist(node.then, module)
    )
    if lazy:
        needed = statements_by_name(module.source, hoisted, in_project=module.in_project)
        overlay = module.overlay
        module.pending = (
            {name: needed[name] for name in needed if name not in overlay} if overlay else dict(needed)
        )


def settle(module: Module, name: str) -> None:
    """Run the statements that a name still waits for."""
    statements = module.pending.get(name, [])
    # A statement of the module itself sees only what precedes it.
    due = [at for at in statements if not module.running or at < module.running[-1]]
    if not due and name not in module.slots and world.frame.function:
        due = statements[:1]
    run_statements(module, due)
    if module.started.issuperset(statements):
        module.pending.pop(name, None)


def run_statements(module: Module, statements: Iterable[int]) -> None:
    for at in statements:
        if at not in module.started:
            module.started.add(at)
            shared.note_change(module)
            _run_statement(module, at)


def run_in_full(module: Module, source: Source) -> None:
    world.eager_statements -= len(source.body)
    run_statements(module, range(len(source.body)))


def undecorated(module: Module, at: int, definition: ir.Def) -> Function | None:
    """The function of a top-level `def`, which is not bound to its name."""
    assert module.source
    with _running(module, at), contextlib.suppress(Raised, OutOfBudget):
        return scopes.make_function(definition.function, world.frame)
    return None


def _run_statement(module: Module, at: int) -> None:
    assert module.source
    node = module.source.body[at]
    if isinstance(node, (ir.Import, ir.From)):
        is_eager, bound = world.eager_statements > 0, module.source.lowered.effects[at][0]
        if is_eager:
            module.running.append(at)
            try:
                imports.import_all_in_full(node, module)
            finally:
                module.running.pop()
        if not any(name in module.slots or (is_eager and name == "*") for name in bound):
            imports.defer(node, module)  # it runs nothing, so there is no need to leave the entry point
            return
    with _running(module, at):
        if isinstance(node, ir.Def):
            world.allow(budgets.DECORATOR)
        try:
            dispatch.execute((node,), world.frame)
        except (Raised, OutOfBudget):
            bound, changed, _ = module.source.lowered.effects[at]
            for name in (*bound, *(name for name in changed if isinstance(module.slots.get(name), Dict))):
                module.store(name, Unknown("a top-level statement that could not be followed"))


@contextlib.contextmanager
def _running(module: Module, at: int) -> Iterator[None]:
    """Step outside the scenario: what is made or changed here is module state, and is not rolled back."""
    undone = [] if world.importing else _withdraw_writes()
    _note_changes()
    shared.note_change(module, runs_code=True)
    if not world.importing:
        timeline.begin_era()
    saved_journal = journal.log, journal.clock, journal.epoch
    journal.log = []
    journal.clock, journal.epoch = timeline.visit(is_model=module.is_model)
    outer = world.switch(Run(Frame(module, None), budgets.IMPORTED_STATEMENT, importing=True))
    module.running.append(at)
    try:
        yield
    finally:
        module.running.pop()
        _note_changes()
        journal.log, journal.clock, journal.epoch = saved_journal
        world.switch(outer)
        _restore_writes(undone)


@contextlib.contextmanager
def apart_from_the_scenario() -> Iterator[None]:
    undone, log = _withdraw_writes(), journal.log
    journal.log = []
    try:
        yield
    finally:
        journal.log = log
        _restore_writes(undone)


def _note_changes() -> None:
    """What an imported module changes in others, and in our models, lasts until the file ends."""
    if world.importing and journal.clock > SHARED:
        world.originals.note(journal.log)
        if shared.wants_writes:
            journal.lasting += journal.log


def _withdraw_writes() -> list[tuple[int, Value]]:
    """Hide the entry point's changes to module state. Returns each one's first log entry, and its value."""
    first: dict[tuple[int, Value], int] = {}
    for at, (owner, key, _) in enumerate(journal.log):
        if BEFORE_ALL < owner.born < 0:
            first.setdefault((id(owner), key), at)
    withdrawn = []
    for at in first.values():
        owner, key, old = journal.log[at]
        withdrawn.append((at, owner.read(key)))
        owner.store(key, old)
    return withdrawn


def _restore_writes(withdrawn: list[tuple[int, Value]]) -> None:
    for at, value in withdrawn:
        owner, key, _ = journal.log[at]
        now = owner.read(key)
        journal.log[at] = owner, key, now
        was_filled = isinstance(owner, Dict) and owner.registry and key == "entries"
        owner.store(key, {**now, **value} if was_filled else value)


def _is_type_checking(test: Node) -> bool:
    if isinstance(test, ir.Or):
        return _is_type_checking(test.left)
    return ir.last_name(test) == "TYPE_CHECKING"


def _hoist(block: Block, module: Module) -> set[str]:
    """Take the imports under `if TYPE_CHECKING` as made: lazy packages list their names there."""
    names = set()
    for node in block:
        if isinstance(node, ir.From):
            source = modules.absolute(module.package, node.module, node.level)
            for name, alias in node.names:
                names.add(alias or name)
                if name == "*":
                    module.stars.append(source)
                else:
                    module.for_type_checkers[alias or name] = modules.Deferred(source, name)
        elif isinstance(node, ir.Import):
            for name, alias in node.names:
                top = name.partition(".")[0]
                names.add(alias or top)
                module.for_type_checkers[alias or top] = modules.Deferred(name if alias else top)
        elif isinstance(node, ir.Try):
            names |= _hoist(node.body + node.otherwise, module)
        elif isinstance(node, ir.If):
            names |= _hoist(node.then, module)
    return names
