"""Loading a module lazily: a top-level statement runs when a name needs it, outside the entry point."""

from __future__ import annotations

import contextlib
import itertools
import operator
from collections.abc import Iterable, Iterator

from ...syntax.ir import Block, Node
from ...syntax.source import Source
from ..engine import dispatch
from ..state import budgets
from ..state.finder import SOURCE
from ..state.frames import Frame, Module
from ..state.heap import BEFORE_ALL, MISSING, SHARED, journal, put
from ..state.values import Dict, Function, Unknown, Value
from ..state.world import OutOfBudget, Raised, world
from . import imports, modules, scopes
from .dependencies import statements_by_name

VISIT = 1 << 24  # more ticks of the journal's clock than a statement's budget allows
_visits = itertools.count(1)

_OF_THE_ENTRY = """
    steps limit budget done excuses arm_excused handlers forks depth signature hazards compared
    importing frame
""".split()
_of_the_entry = operator.attrgetter(*_OF_THE_ENTRY)


def source_of(module: Module) -> Source | None:
    if not module.indexed:
        index(module)
    return module.source


def index(module: Module, *, lazy: bool = True) -> None:
    """Read the module's file. Unless it is to be run from the top, note which statements each name needs."""
    module.indexed = True
    if module.source is None and module.file.path:
        module.source = world.finder.ask(SOURCE, module.file.path)
    if module.source is None:
        return
    body = module.source.lowered.body
    hoisted = frozenset(
        (at, name)
        for at, node in enumerate(body)
        if node[0] == "if" and _is_type_checking(node[2])
        for name in _hoist(node[3], module)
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
            _run_statement(module, at)


def undecorated(module: Module, at: int) -> Function | None:
    """The function of a top-level `def`, which is not bound to its name."""
    assert module.source
    with _running(module, at), contextlib.suppress(Raised, OutOfBudget):
        return scopes.make_function(module.source.lowered.body[at][2], world.frame)
    return None


def _run_statement(module: Module, at: int) -> None:
    assert module.source
    node = module.source.lowered.body[at]
    if (
        node[0] in ("import", "from")
        and world.eager_bytes <= 0
        and not module.slots.keys() & module.source.lowered.effects[at][0]
    ):
        imports.defer(node, module)  # it runs nothing, so there is no need to leave the entry point
        return
    with _running(module, at):
        if node[0] == "def":
            world.allow(budgets.DECORATOR)
        elif node[0] == "assign" and module.in_project:
            world.allow(world.table_budget)
        try:
            dispatch.execute((node,), world.frame)
        except (Raised, OutOfBudget):
            bound, changed, _ = module.source.lowered.effects[at]
            for name in (*bound, *(name for name in changed if isinstance(module.slots.get(name), Dict))):
                put(module, name, Unknown("a top-level statement that could not be followed"))


@contextlib.contextmanager
def _running(module: Module, at: int) -> Iterator[None]:
    """Step outside the entry point: what is made or changed here is module state, and is not rolled back."""
    undone = [] if world.importing else _withdraw_writes()
    _note_library_changes()
    saved_journal = journal.log, journal.clock, journal.epoch
    saved = _of_the_entry(world)
    # Each visit gets a stretch of time before all earlier ones, so that what it makes is old to them.
    start = -VISIT * next(_visits)
    journal.log = []
    journal.clock, journal.epoch = (SHARED + start, BEFORE_ALL) if module.is_model else (start, SHARED)
    world.allow(budgets.IMPORTED_STATEMENT)
    world.excuses, world.handlers, world.forks, world.depth = 0, [], 0, 0
    world.importing, world.arm_excused, world.frame = world.importing + 1, False, Frame(module, None)
    module.running.append(at)
    try:
        yield
    finally:
        module.running.pop()
        _note_library_changes()
        journal.log, journal.clock, journal.epoch = saved_journal
        vars(world).update(zip(_OF_THE_ENTRY, saved))
        _restore_writes(undone)


def _note_library_changes() -> None:
    """An imported module's changes to our models are not rolled back, and must end with the file."""
    if world.importing and journal.clock > SHARED:
        world.originals.note(journal.log)


def _withdraw_writes() -> list[tuple[int, Value]]:
    """Hide the entry point's changes to module state. Returns each one's first log entry, and its value."""
    first: dict[tuple[int, Value], int] = {}
    for at, (owner, key, _) in enumerate(journal.log):
        if BEFORE_ALL < owner.born < 0:
            first.setdefault((id(owner), key), at)
    withdrawn = []
    for at in first.values():
        owner, key, old = journal.log[at]
        withdrawn.append((at, owner.slots.get(key, MISSING)))
        put(owner, key, old)
    return withdrawn


def _restore_writes(withdrawn: list[tuple[int, Value]]) -> None:
    for at, value in withdrawn:
        owner, key, _ = journal.log[at]
        now = owner.slots.get(key, MISSING)
        journal.log[at] = owner, key, now
        was_filled = isinstance(owner, Dict) and owner.registry and key == "entries"
        put(owner, key, {**now, **value} if was_filled else value)


def _is_type_checking(test: Node) -> bool:
    if test[0] == "or":
        return _is_type_checking(test[2])
    return test[0] in ("name", "attr") and test[-1] == "TYPE_CHECKING"


def _hoist(block: Block, module: Module) -> set[str]:
    """Take the imports under `if TYPE_CHECKING` as made: lazy packages list their names there."""
    names = set()
    for node in block:
        if node[0] == "from":
            source = modules.absolute(module.package, node[2], node[3])
            for name, alias in node[4]:
                names.add(alias or name)
                if name == "*":
                    module.stars.append(source)
                else:
                    module.for_type_checkers[alias or name] = modules.Deferred(source, name)
        elif node[0] == "import":
            for name, alias in node[2]:
                top = name.partition(".")[0]
                names.add(alias or top)
                module.for_type_checkers[alias or top] = modules.Deferred(name if alias else top)
        elif node[0] == "try":
            names |= _hoist(node[2] + node[4], module)
        elif node[0] == "if":
            names |= _hoist(node[3], module)
    return names
