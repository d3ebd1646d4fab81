"""What replaces many globals at once: `from x import *`, `exec`, and IPython's `%run`."""

from __future__ import annotations

import contextlib

from ...syntax import ir
from ..engine import dispatch
from ..state.finder import SOURCE, ModuleFile
from ..state.frames import Frame, Module, consulted
from ..state.heap import MISSING, journal
from ..state.values import Class, Function, List, Native, Unknown, Value
from ..state.world import Raised, world
from . import loading, modules
from .sharing import shared

_REPLACED = Unknown("a name that unseen code may have set")


def import_star(name: str, module: Module) -> None:
    """Other names are sought in the stars when they are needed, but those that are set already lose now."""
    module.stars.append(name)
    for held in _data_in(module):
        source = modules.find(name)
        value = modules.own(source, held) if source else _REPLACED
        listed = modules.own(source, "__all__") if source and value is not MISSING else MISSING
        exported = listed.items if type(listed) is List else listed
        if value is not MISSING and (type(exported) is not tuple or held in exported):
            module.write(held, value if listed is MISSING or type(exported) is tuple else _REPLACED)


def forget_globals(module: Module) -> None:
    """Unseen code, or an assignment under a name that is not known, may have set any variable."""
    for name in list(module.pending) if module.in_project else ():
        if module.source and all(_sets_data(module.source.body[at]) for at in module.pending.get(name, ())):
            modules.own(module, name)
    for name in _data_in(module):
        module.write(name, _REPLACED)


def _sets_data(statement: ir.Node) -> bool:
    return isinstance(statement, (ir.Assign, ir.AnnAssign))


def run_file(path: str | None, module: Module) -> None:
    """Run a script as `__main__`, and take over its globals. With no path, any variable may have changed."""
    source = world.finder.ask(SOURCE, path) if path and not _is_running(path) else None
    if source is None:
        forget_globals(module)
        return
    consulted.sources.add(source)
    shared.note_private()
    script = Module("__main__", ModuleFile(path, False, True), {})
    script.source, script.born = source, journal.clock
    loading.index(script, lazy=False)
    caller = world.frame
    try:
        with contextlib.suppress(Raised):  # IPython keeps what was set before an exit
            world.frame = Frame(script, caller)
            dispatch.execute(source.body, world.frame)
    finally:
        world.frame = caller
    module.stars += script.stars
    for name, value in script.slots.items():
        if not name.startswith("__"):
            module.write(name, value)


def _data_in(module: Module) -> list[str]:
    """The public names that hold neither an import nor a definition."""
    kept = modules.Deferred, Module, Class, Function, Native
    held: dict[str, Value] = module.slots
    return [name for name, value in held.items() if name[0] != "_" and not isinstance(value, kept)]


def _is_running(path: str) -> bool:
    frame: Frame | None = world.frame
    while frame and frame.module.file.path != path:
        frame = frame.caller
    return frame is not None
