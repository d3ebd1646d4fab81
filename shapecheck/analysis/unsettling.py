"""Dropping from a solo run all that may be otherwise by the time that a real caller comes."""

from __future__ import annotations

import functools
from collections import Counter

from ..interpreter.engine import effects
from ..interpreter.modules import modules
from ..interpreter.state.arrays import Array, Free, Library
from ..interpreter.state.frames import Module
from ..interpreter.state.heap import MISSING
from ..interpreter.state.values import Class, Descriptor, Dict, Function, Instance, List, Unknown, Value
from ..interpreter.state.world import world
from ..syntax import ir
from ..syntax.source import Source
from ..syntax.uses import Usage
from .usage import NO_USAGE

MAX_DEPTH = 2  # of the containers in which one that is empty is looked for
_CODE = (Module, Class, Function, Descriptor)


def unsettle_globals(module: Module, usage: Usage, *, once_imported: bool = False) -> None:
    """A global that is changed, by a function, by another file or as the file runs, has no one value."""
    assert module.source
    for name in module.source.lowered.unstable_globals if once_imported else _changing_globals(module.source):
        _drop_global(module, name)
    if usage is NO_USAGE:
        return
    for loaded in [each for each in world.modules.values() if each and each.in_project and each.indexed]:
        for name in sorted(usage.written):
            _drop_global(loaded, name)
    for name, value in list(module.slots.items()):
        if not name.startswith("__") and _awaits_filling(value) and not getattr(value, "registry", None):
            _drop_global(module, name)
    world.facts.write(modules.CALLERS, tuple(usage.elsewhere))


def unsettle_placeholders(cls: Class, usage: Usage, libraries: tuple[Library, ...]) -> None:
    """What a class sets only for its subclasses to replace."""
    for name in sorted(usage.overridden.get(cls.name, set()) | usage.written):
        if name in cls.slots and type(cls.slots[name]) not in _CODE:
            cls.write(name, Free(name, libraries))


def unsettle_attributes(
    instance: Instance, harmless: set[str], usage: Usage, libraries: tuple[Library, ...]
) -> None:
    """Free the attributes that may have changed by the time a method is called.

    What the functions named in `harmless` write has been seen already, or is about to be.
    """
    changed = usage.overridden.get(instance.cls.name, set()) | usage.written
    homes = (base.module for base in instance.cls.mro if base.module and not base.module.is_model)
    for source in dict.fromkeys(home.source for home in homes if home.source):
        for written, writer in source.lowered.attribute_writes:
            name = written.removesuffix("[]")
            if writer not in harmless and (name == written or type(_held(instance, name)) in (List, Dict)):
                changed.add(name)
    if usage is not NO_USAGE:
        shared = {name: held for base in instance.cls.mro if base.node for name, held in base.slots.items()}
        changed.update(name for name, held in (shared | instance.slots).items() if _awaits_filling(held))
    for name in sorted(changed):
        held = _held(instance, name)
        if held is not MISSING and type(held) not in _CODE and not name.startswith("__"):
            instance.write(name, Free(name, libraries))


def unsettle_settings(model: Instance, usage: Usage, libraries: tuple[Library, ...]) -> None:
    """Free what a new model may hold only until it is set up. Only a subclass replaces its layers."""
    overridden = usage.overridden.get(model.cls.name, set())
    later = usage.written | {
        write.name
        for work in effects.work_of(model)
        for write in effects.writes(work)
        if write.owner is model
    }
    for name, held in list(model.slots.items()):
        is_empty = _awaits_filling(held.slots.get("_items") if type(held) is Instance else held)
        is_set_later = name in later and type(held) is not Instance
        if name in overridden or is_set_later or (is_empty and not _is_the_identity(held)):
            model.write(name, Free(name, libraries))


def _is_the_identity(empty: Value) -> bool:
    """An empty sequence of layers is a common way to do nothing."""
    return type(empty) is Instance and "forward" in empty.cls.slots


def _held(instance: Instance, name: str) -> Value:
    return instance.slots.get(name, instance.cls.find(name))


def _awaits_filling(value: Value, depth: int = 0) -> bool:
    """Whether a value is an empty container or array, or holds one."""
    if type(value) is Array:
        return 0 in value.shape.axes
    parts = (
        value.items if type(value) is List else tuple(value.entries.values()) if type(value) is Dict else None
    )
    if not isinstance(parts, tuple):
        return False
    return not parts or (depth < MAX_DEPTH and any(_awaits_filling(part, depth + 1) for part in parts))


def _drop_global(module: Module, name: str) -> None:
    is_bound = name in module.pending or name in module.slots
    if is_bound and type(modules.own(module, name)) not in _CODE:
        module.write(name, Unknown("a global that changes"))


@functools.lru_cache(maxsize=16)
def _changing_globals(source: Source) -> list[str]:
    bindings: Counter[str] = Counter()
    for node, (bound, _, _) in zip(source.body, source.lowered.effects):
        if not isinstance(node, ir.Import | ir.From | ir.Def | ir.ClassDef):
            bindings.update(bound * 2 if isinstance(node, ir.For | ir.While) else bound)
    return [*source.lowered.unstable_globals, *(name for name, count in bindings.items() if count > 1)]
