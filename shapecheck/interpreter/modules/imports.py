"""Import statements, and filling a registry when a key is missing from it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...syntax import ir
from ...syntax.ir import Node
from ..engine.dispatch import executes
from ..state.finder import MENTIONS
from ..state.frames import Frame, Module
from ..state.values import Dict, Unknown, Value, unwrapped
from ..state.world import world
from . import loading, modules, rebinding, scopes
from .sharing import shared


@executes(ir.Import, ir.From)
def _import(node: ir.Import | ir.From, frame: Frame) -> None:
    for name, value, dotted in _bindings(node, frame.module):
        if isinstance(node, ir.From):
            import_in_full(dotted.rpartition(".")[0], frame.module)
        if name == "*":
            rebinding.import_star(value.module, frame.module)
        else:
            _bind(name, value, frame)
            import_in_full(dotted, frame.module)


def defer(node: ir.Import | ir.From, module: Module) -> None:
    """Bind the names of a top-level import, as a part of the module's own state."""
    for name, value, _ in _bindings(node, module):
        if name == "*":
            module.stars.append(value.module)
        else:
            module.store(name, value)


def _bindings(node: ir.Import | ir.From, module: Module) -> Iterator[tuple[str, modules.Deferred, str]]:
    """Each name that an import binds, with its value, and the module that may be loaded for it."""
    if isinstance(node, ir.Import):
        for dotted, alias in node.names:
            top = dotted.partition(".")[0]
            yield alias or top, modules.Deferred(dotted if alias else top), dotted
    else:
        source = modules.absolute(module.package, node.module, node.level)
        for name, alias in node.names:
            value = modules.Deferred(source, name) if source else modules.Deferred(name)
            yield alias or name, value, f"{source}.{name}"


def _bind(name: str, value: Value, frame: Frame) -> None:
    # Whether an import can fail matters at once inside `try`, and a join needs the value itself.
    if frame.scope is not frame.module or world.handlers or world.forks:
        value = value.resolve()
        world.hazards += isinstance(value, Unknown)
    scopes.store(name, value, frame)


def import_all_in_full(node: ir.Import | ir.From, importer: Module) -> None:
    for name, _, dotted in _bindings(node, importer):
        if isinstance(node, ir.From):
            import_in_full(dotted.rpartition(".")[0], importer)
        if name != "*":
            import_in_full(dotted, importer)


def import_in_full(dotted: str, importer: Module) -> None:
    """A script's own modules run whole, as far as an allowance goes, for whatever they register or set up."""
    if world.eager_statements <= 0 or not importer.in_project or world.host.is_sealed(dotted):
        return
    parts = dotted.split(".")
    for depth in range(1, len(parts) + 1):
        module = modules.find(".".join(parts[:depth]))
        if module is None or not module.in_project or (depth < len(parts) and not module.file.is_package):
            return
        if not (module.running or module.is_complete):
            _complete(module)


def _complete(module: Module) -> None:
    def work() -> None:
        if source := loading.source_of(module):
            loading.run_in_full(module, source)

    if world.importing:
        work()
    else:
        with loading.apart_from_the_scenario():
            shared.run(module, work, modules.find)


def note_registry(target: Node, value: Value, frame: Frame) -> None:
    """An empty dict made as a module loads may be a registry, which statements not yet run would fill."""
    mapping, module = unwrapped(value), frame.module
    if type(mapping) is not Dict or mapping.entries or module.is_model or not module.source:
        return
    if (module.in_project and world.eager_statements > 0) or ir.last_name(
        target
    ) in module.source.lowered.memos:
        return  # nothing is being skipped, or nothing that matters
    if isinstance(target, ir.Name) and frame.scope is module:
        mapping.amend("registry", module.name.partition(".")[0])
        mapping.amend("is_global", True)
    elif isinstance(target, ir.Attr) or frame.scope.is_class_body:
        written = {name for name, _ in module.source.lowered.attribute_writes}
        if f"{ir.last_name(target)}[]" in written:
            mapping.amend("registry", module.name.partition(".")[0])


def fill_registry(package: str, key: Value) -> None:
    """Run those statements of a package that mention `key` and may register something."""
    if (
        not isinstance(key, str)
        or not re.fullmatch(r"[\w.\-/]{2,80}", key)
        or (package, key) in world.searched
    ):
        return
    world.searched.add((package, key))
    for name in world.finder.ask(MENTIONS, (package, key)):
        module = modules.find(name)
        if module and (source := loading.source_of(module)):
            body = source.body
            loading.run_statements(module, [at for at, node in enumerate(body) if _registers(node, key)])


def _registers(node: Node, key: str) -> bool:
    match node:
        case (
            ir.ClassDef(name=name, decorators=parts)
            | ir.Def(function=ir.FunctionCode(name=name), decorators=parts)
        ):
            if name == key:
                return bool(parts) or isinstance(node, ir.ClassDef)
        case ir.Assign(targets=(ir.Index(), *_)) | ir.Expr():
            parts = (node,)
        case _:
            return False
    return ir.mentions(parts, key)
