"""Whether a file's imports can lead to an array library at all."""

from __future__ import annotations

import sys

from ...interpreter.state.finder import MODULE, SOURCE
from ...libraries.adapters import adapter_for
from ...syntax.source import Source
from .workspace import Entry


def reaches_arrays(source: Source, entry: Entry) -> bool:
    """False only if all that the file imports, however indirectly, is the standard library or such a file."""
    pending, seen = [(source, entry.module, entry.is_package)], {entry.module}
    while pending:
        source, module, is_package = pending.pop()
        for written in source.lowered.imports:
            name = _absolute(written, module, is_package)
            if name in seen:
                continue
            seen.add(name)
            top = name.partition(".")[0]
            if top == "importlib":
                return True
            if top in sys.stdlib_module_names and not entry.finder.ask(MODULE, top):
                continue
            file = entry.finder.ask(MODULE, name)
            # Any submodule of a package may be what `from package import name` means.
            if not (file and file.path and file.in_project) or file.is_package or adapter_for(top).is_core:
                return True
            if imported := entry.finder.ask(SOURCE, file.path):
                pending.append((imported, name, False))
    return False


def _absolute(name: str, importer: str, is_package: bool) -> str:
    rest = name.lstrip(".")
    if not (level := len(name) - len(rest)):
        return name
    parts = importer.split(".")
    return ".".join(filter(None, [*parts[: max(len(parts) + is_package - level, 0)], rest]))
