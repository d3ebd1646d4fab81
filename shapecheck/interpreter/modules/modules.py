"""Finding modules, and looking up names in them."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from ...syntax import ir
from ...syntax.source import Source
from ..engine import protocols
from ..state.finder import HOLDS, MENTIONS, MODULE
from ..state.frames import Module, consulted
from ..state.heap import MISSING
from ..state.values import Class, Function, Onlooker, Unknown, Value
from ..state.world import world
from . import loading
from .sharing import shared

CALLERS = "callers"  # the fact that holds the files which may call the code of a solo run
FEW_STARS = 5
MAX_MENTIONS = 20
# Our own models are the same for every file, and each file leaves them as it found them.
_MODELS: dict[str, Module] = {}


@dataclass(unsafe_hash=True, slots=True)
class Deferred:
    """An imported name that nothing has used yet. With no `name` it is the module itself."""

    module: str
    name: str | None = None

    def resolve(self) -> Value:
        module = find(self.module)
        if module is None:
            is_sealed, package = world.host.is_sealed(self.module), self.module.partition(".")[0]
            reason = f"{self.module} {'is not modelled' if is_sealed else 'cannot be imported'}"
            if not (is_sealed or world.handlers or find(package)) and world.frame.module.in_project:
                world.unfound[reason] = package
            return _unknown(self.module, reason)
        return module if self.name is None else attribute(module, self.name)


def find(name: str) -> Module | None:
    shared.note_search(name)
    if name not in world.modules:
        real_name = world.host.real_name(name)
        world.modules[name] = _locate(name) if real_name == name else find(real_name)
    return world.modules[name]


def imported(dotted: str) -> Value:
    """A module, or a name in one, such as `torch.nn.Module`."""
    parent, _, name = dotted.rpartition(".")
    return Deferred(parent, name).resolve() if parent else Deferred(name).resolve()


def mentioned(name: str) -> bool:
    """Whether the code in sight uses a name anywhere."""
    return any(ir.mentions(source.body, name) for source in sources_holding(name))


def sources_holding(word: str) -> Iterator[Source]:
    """Those in sight whose text holds a word."""
    shared.note_private()
    for source in _sources_in_sight():
        if world.finder.ask(HOLDS, (source.path, word)):
            consulted.sources.add(source)
            yield source


def _sources_in_sight() -> Iterator[Source]:
    """The code being run, the project modules that it imports, and its known callers."""
    yield from world.facts.slots.get(CALLERS, ())
    user = world.frame.user
    waiting = [
        module for module in (*world.modules.values(), user and user.module) if module and module.source
    ]
    seen: set[str] = set()
    while waiting:
        module = waiting.pop()
        source = loading.source_of(module) if module.in_project and module.name not in seen else None
        seen.add(module.name)
        if source:
            yield source
        for written in source.lowered.imports if source and len(seen) < MAX_MENTIONS else ():
            relative = written.lstrip(".")
            waiting += filter(None, [find(absolute(module.package, relative, len(written) - len(relative)))])


def attribute(module: Module, name: str) -> Value:
    value = lookup(module, name)
    if value is MISSING:
        return _unknown(
            module.name, f"{module.name}.{name} is not {'modelled' if module.is_model else 'found'}"
        )
    return value


def lookup(module: Module, name: str) -> Value:
    value = own(module, name)
    if value is MISSING and module.is_model and world.host.is_core(module.name):
        with world.originals.restored():
            value = _elsewhere(module, name)
        if type(value) is not Module or value.is_model:
            module.store(name, value)  # no project can shadow it, so it need not be searched for again
    elif value is MISSING:
        value = _elsewhere(module, name)
    if module.file.stub:
        shared.note_private()  # each file reads stubs for itself
        value = world.contracts.stub(module.name, module.file, name, value)
    return value


def own(module: Module, name: str) -> Value:
    """A name that the module itself binds."""
    if module.patch and type(patched := _patched(module.patch, name)) is Function:
        return patched
    if not module.indexed and name not in module.overlay:
        loading.index(module)
    if name in module.pending:
        loading.settle(module, name)
    if name in module.slots:
        value = module.slots[name]
    else:
        value = (
            module.overlay[name] if name in module.overlay else module.for_type_checkers.get(name, MISSING)
        )
    return _resolved(module, name, value) if type(value) is Deferred else value


def assign(module: Module, name: str, value: Value) -> None:
    """`module.name = value`."""
    if _is_argv(module, name):
        world.command_line.use(importing=world.importing).write("argv", value)
        return
    own(module, name)  # or a statement still waiting would undo the write
    if not world.frame.module.is_model:
        world.originals.note([(module, name, module.slots.get(name, MISSING))])
    module.write(name, value)


def _resolved(module: Module, name: str, deferred: Deferred) -> Value:
    if name in module.resolving:
        return MISSING  # so `from . import name` in a package finds its submodule
    module.resolving.add(name)
    try:
        # A library does its imports before anyone can patch it.
        with world.originals.restored() if module.is_model else contextlib.nullcontext():
            value = deferred.resolve()
    finally:
        module.resolving.remove(name)
    module.store(name, value)
    shared.note_change(module)
    return value


def _is_argv(module: Module, name: str) -> bool:
    return name == "argv" and module.name == "sys"


def _elsewhere(module: Module, name: str) -> Value:
    if _is_argv(module, name):
        return world.command_line.use(importing=world.importing).argv
    value = _submodule(module, name) if module.file.is_package else MISSING
    return starred(module, name) if value is MISSING else value


def starred(module: Module, name: str, *, modelled_only: bool = False) -> Value:
    """A name that reaches the module through `import *`."""
    if "*" in module.pending:
        loading.settle(module, "*")
    if not module.stars or name.startswith("_"):
        return MISSING
    stars, module.stars = module.stars, []  # stars may form a cycle
    try:
        candidates = filter(world.host.is_sealed, stars) if modelled_only else _likeliest(stars, name)
        for source in map(find, candidates):
            if source and (value := lookup(source, name)) is not MISSING:
                return value
        return MISSING
    finally:
        module.stars = stars


def absolute(package: str, name: str, level: int) -> str:
    """The module that a file in `package` means by a name with `level` dots before it."""
    if not level:
        return name
    parts = package.split(".") if package else []
    return ".".join([*parts[: max(len(parts) - level + 1, 0)], *filter(None, [name])])


def _unknown(module: str, reason: str) -> Unknown:
    return Onlooker(reason) if world.host.only_reads(module) else Unknown(reason)


def _locate(name: str) -> Module | None:
    host = world.host
    model, real = host.model(name), None if host.is_core(name) else world.finder.ask(MODULE, name)
    is_replaced = host.is_sealed(name) or (model is not None and model.path is not None)
    if real and (not is_replaced or (real.in_project and real.path)):
        module = shared.kept(name, real) or Module(name, real, host.names(name))
        patch = host.patch(name)
        module.patch = find(patch) if patch else None
        return module
    if model and name not in _MODELS:
        _MODELS[name] = Module(name, model, host.names(name), is_model=True)
    return _MODELS.get(name)


def _patched(patch: Module, name: str) -> Value:
    """A function or class that a patch defines; what it merely imports is not part of it."""
    source = loading.source_of(patch)
    defines = source and any(
        isinstance(source.body[at], (ir.Def, ir.ClassDef)) for at in patch.pending.get(name, ())
    )
    value = own(patch, name) if defines else patch.slots.get(name, MISSING)
    return value if type(value) in (Function, Class) else MISSING


def patched_methods(module: Module, cls: str) -> dict[str, Value]:
    """The methods that take the place of a class's own."""
    patch = _patched(module.patch, cls) if module.patch else MISSING
    return {k: v for k, v in patch.slots.items() if k != "__module__"} if type(patch) is Class else {}


def _submodule(package: Module, name: str) -> Value:
    module = find(f"{package.name}.{name}")
    if module is None:
        return MISSING
    loading.settle(package, "*")
    # After `from .name import *`, a function of the same name hides the submodule.
    hides = module.name in package.stars and not module.file.is_package
    value = own(module, name) if hides else MISSING
    return module if value is MISSING else value


def _likeliest(stars: list[str], name: str) -> Iterator[str]:
    """The modules to try for a name. Parsing them all can take a minute, so many are sifted by their text."""
    if len(stars) <= FEW_STARS:
        yield from stars
        return
    key = name.lower().replace("_", "")
    named = [star for star in stars if key.startswith(star.rpartition(".")[2].replace("_", ""))]
    yield from sorted(named, key=len, reverse=True)[:2]
    homes = world.finder.ask(MENTIONS, (stars[0].partition(".")[0], name))
    yield from (star for star in stars if any(f"{home}.".startswith(f"{star}.") for home in homes))
    yield from filter(world.host.is_sealed, stars)


protocols.own = own
