"""Imports that a program computes: by a module's name, or by the path of its file."""

from __future__ import annotations

import os

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Dict, Module, ModuleFile, Value, world
from ..binding import Table
from .disk import located
from .documents import as_value

importlib = Table(None, "importlib")


@importlib.function("import_module")
def import_module(name: str, package: str | None = None) -> Value:
    level = len(name) - len(name.lstrip("."))
    if level:
        if package is None:
            raise Undecided("a relative import with no package")
        name = f"{package.rsplit('.', level - 1)[0]}.{name[level:]}".rstrip(".")
    if not all(part.replace("-", "_").isidentifier() for part in name.split(".")):
        raise Undecided("a module name that is not valid")
    if name == "__main__":
        return _main()
    if world.frame.user:
        api.import_in_full(name, world.frame.user.module)
    return api.find_module(name) or api.imported(name)


def _main() -> Module:
    frame = world.frame
    while frame.caller:
        frame = frame.caller
    if frame.module.slots["__name__"] != "__main__":
        raise Undecided("the script that is being run")
    return frame.module


@importlib.function("_calling_file")
def calling_file() -> str:
    frame = world.frame
    while frame.module.is_model and frame.caller:
        frame = frame.caller
    if frame.module.is_model or frame.module.file.path is None:
        raise Undecided("the file of the caller")
    return frame.module.file.path


@importlib.function("_module_at")
def module_at(path: Value, name: Value = None) -> Module:
    """A new module for a file of Python. As with any other, a statement runs when a name needs it."""
    found = located(path)
    if found is None or not found.endswith(".py"):
        raise Undecided("a module whose file is not found")
    stem = os.path.basename(found).removesuffix(".py")
    return Module(name if isinstance(name, str) else stem, ModuleFile(found, False, True), {})


@importlib.function("_globals_of")
def globals_of(module: Value) -> Dict:
    """All that a module binds, once it has run."""
    source = api.source_of(module) if isinstance(module, Module) else None
    if source is None:
        raise Undecided("the names of a module that is not known")
    names = dict.fromkeys(name for bound, _, _ in source.lowered.effects for name in bound if name != "*")
    values = {name: api.get_attribute(module, name) for name in names}
    return Dict(values, open="*" in module.pending or bool(module.stars))


@Table(None, "ast").function("literal_eval")
def literal_eval(node_or_string: str) -> Value:
    return _constant(node_or_string, with_arithmetic=False)


@Table(None, "ast").function("_evaluate")
def evaluate(text: str) -> Value:
    """What `eval` gives for constants and their arithmetic."""
    return _constant(text, with_arithmetic=True)


def _constant(text: str, *, with_arithmetic: bool) -> Value:
    from ...inputs.literals import literal

    try:
        return as_value(literal(text, with_arithmetic=with_arithmetic))
    except ValueError:
        if with_arithmetic:
            raise Undecided("eval") from None
        api.throw("ValueError")
    except OverflowError:
        raise Undecided("a value too large to keep") from None
