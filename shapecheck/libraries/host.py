"""The libraries, as the interpreter asks about them. Each one's tables are loaded on first use."""

from __future__ import annotations

import functools
import importlib
import os
from collections.abc import Iterable, Mapping
from typing import Any

from ..interpreter import api
from ..interpreter.api import Array, Library, ModuleFile, Value
from . import intrinsics  # noqa: F401 (it fills its tables)
from .adapters import adapter_for
from .binding import NAMESPACES
from .shared import undetermined

MODELS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "models")
_USUAL_FIRST = ("torch", "jax", "numpy")  # where a file imports several, an array is likeliest the first's


class Libraries:
    def real_name(self, module: str) -> str:
        return _real_name(module)

    def names(self, module: str) -> Mapping[str, Value]:
        if module == "builtins":
            return api.BUILTINS
        _load_tables(module)
        return NAMESPACES.get(module, {})

    def model(self, module: str) -> ModuleFile | None:
        file = _model_file(module)
        if file is None and (
            self.names(module) or _has_submodules(module) or ("." not in module and self.is_sealed(module))
        ):
            return ModuleFile(None, True, False)
        return file

    def patch(self, module: str) -> str | None:
        name = f"_patches.{module.partition('.')[0]}"
        return name if _model_file(name) else None

    def is_core(self, module: str) -> bool:
        adapter = adapter_for(module)
        return adapter.is_core and not _is_within(module, adapter.read)

    def is_sealed(self, module: str) -> bool:
        return _is_sealed(module)

    def only_reads(self, module: str) -> bool:
        return adapter_for(module).only_reads

    def libraries(self, imports: Iterable[str]) -> tuple[Library, ...]:
        names = {name for module in imports for name in adapter_for(module).arrays}
        ordered = [*sorted(names.difference(_USUAL_FIRST)), *(name for name in _USUAL_FIRST if name in names)]
        return tuple(map(_library, ordered))

    def library_of(self, cls: Value, candidates: tuple[Library, ...]) -> Library | None:
        return next(
            (library for library in candidates if cls is not None and library.array_class is cls), None
        )

    def library_for(self, candidates: tuple[Library, ...], attribute: str | None = None) -> Library | None:
        return undetermined.settle(candidates, attribute)

    def contents(self, array: Array) -> Any:
        from .replay import contents

        return contents(array)


def preload(text: bytes) -> None:
    """Load now what checking this text would load piece by piece."""
    for name in _USUAL_FIRST:
        if f"import {name}".encode() in text:
            _load_tables(name)
            importlib.import_module(f".replay.{name}", __package__)


@functools.cache
def _real_name(module: str) -> str:
    adapter = adapter_for(module)
    alias = max((name for name in adapter.aliases if _is_within(module, (name,))), key=len, default=None)
    if alias is None or _is_within(module, adapter.read):
        return module
    return _real_name(adapter.aliases[alias] + module.removeprefix(alias))


@functools.cache
def _is_sealed(module: str) -> bool:
    adapter = adapter_for(module)
    return _is_within(module, adapter.unread) if adapter.is_read else not _is_within(module, adapter.read)


def _is_within(module: str, packages: tuple[str, ...]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


@functools.cache
def _model_file(module: str) -> ModuleFile | None:
    stem = os.path.join(MODELS, *module.split("."))
    for path, is_package in ((os.path.join(stem, "__init__.py"), True), (f"{stem}.py", False)):
        if os.path.isfile(path):
            return ModuleFile(path, is_package or _has_submodules(module), False)
    if borrowed := _borrowed_file(module):
        return borrowed
    return ModuleFile(None, True, False) if module and os.path.isdir(stem) else None


def _borrowed_file(module: str) -> ModuleFile | None:
    adapter = adapter_for(module)
    package, _, name = module.rpartition(".")
    if name in adapter.facets.get(package, "").split():
        return _model_file("_facet")
    copy = next((copy for copy in adapter.twins if f"{module}.".startswith(f"{copy}.")), None)
    return _model_file(adapter.twins[copy] + module.removeprefix(copy)) if copy else None


@functools.cache
def _has_submodules(module: str) -> bool:
    _load_tables(module)
    return any(name.startswith(f"{module}.") for name in NAMESPACES)


def _library(folder: str) -> Library:
    importlib.import_module(f".{folder}", __package__)
    library: Library = getattr(importlib.import_module(f".{folder}.library", __package__), folder.upper())
    return library


@functools.cache
def _load_tables(module: str) -> None:
    if folder := adapter_for(module).tables:
        importlib.import_module(f".{folder}", __package__)
