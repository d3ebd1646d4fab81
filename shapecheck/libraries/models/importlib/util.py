from __future__ import annotations

from importlib.machinery import ModuleSpec, SourceFileLoader
from typing import Any


def spec_from_loader(name: str, loader: Any, **options: Any) -> ModuleSpec:
    return ModuleSpec(name, loader)


def spec_from_file_location(name: str, location: Any = None, **options: Any) -> ModuleSpec:
    return ModuleSpec(name, SourceFileLoader(name, location))


def module_from_spec(spec: ModuleSpec) -> Any:
    return spec.loader.load_module()
