"""Module names to files, by Python's own rules, and files to module names."""

from __future__ import annotations

import codecs
import os
import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

from ...interpreter.state.finder import ModuleFile
from ..config.environment import Environment
from ..storage.files import Files, is_notebook

_RELATIVE_IMPORT = re.compile(rb"from[ \t]+(\.+)[\w.]*[ \t]+import\b")
_MAIN_GUARD = re.compile(rb"(?:\A|[\r\n])if\b[^#:]*__main__")
_COMPILED = (".so", ".pyd")


class Home(NamedTuple):
    """A file's place among modules."""

    root: str  # the directory from which `module` imports it
    module: str
    is_package: bool


def home_of(path: str, files: Files) -> Home:
    directory, name = os.path.split(path)
    stem = os.path.splitext(name)[0].replace(".", "_")
    if is_notebook(path):
        return Home(directory, stem, False)
    parts = [] if stem == "__init__" else [stem]
    # Relative imports show a package even where there is no `__init__.py`.
    depth = _highest_relative_import(files.read_or_empty(path))
    while True:
        parent, folder = os.path.split(directory)
        is_package = "__init__.py" in files.names_in(directory) and folder.isidentifier()
        if not (is_package or (depth > 0 and folder and "." not in folder)):
            return Home(directory, ".".join(parts) or stem, stem == "__init__" and bool(parts))
        parts.insert(0, folder)
        directory, depth = parent, depth - 1


def has_a_main_guard(data: bytes) -> bool:
    """By its text, since a cached run parses nothing."""
    return b"__main__" in data and _MAIN_GUARD.search(data) is not None


def _highest_relative_import(data: bytes) -> int:
    """The most dots in any `from ... import`. A pattern anchored at line starts would be slower."""
    starts_line = (
        match
        for match in _RELATIVE_IMPORT.finditer(data)
        if not data[data.rfind(b"\n", 0, match.start()) + 1 : match.start()].strip(b" \t" + codecs.BOM_UTF8)
    )
    return max((len(match[1]) for match in starts_line), default=0)


class SearchPath(NamedTuple):
    """All that decides where a checked file's imports lead."""

    package: str  # the file's own top-level package, if it has one
    root: str
    project: tuple[str, ...]
    extra: tuple[str, ...]
    environment: Environment
    fallback: tuple[str, ...]  # the folder of a script that lies inside a package


class _Found(NamedTuple):
    file: ModuleFile
    directories: tuple[tuple[str, bool], ...]  # of its submodules, each with whether it is the project's


class Modules:
    """Lookup along one search path."""

    def __init__(self, search: SearchPath, files: Files) -> None:
        self.search, self._files = search, files
        self._found: dict[str, _Found | None] = {}
        # A folder of installed packages is not the project's, even if a checked package lies there.
        self._roots = [
            *((root, not self._is_installation(root)) for root in search.project),
            *((root, False) for root in (*search.extra, *search.environment.directories)),
            *((root, True) for root in search.fallback),
        ]

    @property
    def extent(self) -> str:
        """The folder that holds all of the project's own code. In an installation that is the package's."""
        home, root = self.search.project[0], self.search.root
        return os.path.join(home, self.search.package) if self._is_installation(home) else root

    def find(self, name: str) -> ModuleFile | None:
        found = self._find(name)
        return found and found.file

    def directories(self, package: str) -> list[str]:
        found = self._find(package)
        return [directory for directory, _ in found.directories] if found else []

    def _is_installation(self, root: str) -> bool:
        return any(name.endswith(".dist-info") for name in self._files.names_in(root))

    def _find(self, name: str) -> _Found | None:
        if name not in self._found:
            parent, _, last = name.rpartition(".")
            if parent:
                package = self._find(parent)
                found = package and self._first(last, package.directories)
            else:
                found = self._top_level(name)
            if not (found and found.file.path):
                found = self._editable(name) or found
            self._found[name] = found
        return self._found[name]

    def _top_level(self, name: str) -> _Found | None:
        if name == self.search.package:
            return self._first(name, [(self.search.project[0], True)])
        if name not in sys.stdlib_module_names:
            return self._first(name, self._roots)
        # Only a script's neighbours come before the standard library.
        if self.search.package or name in sys.builtin_module_names:
            return None
        neighbour = self._first(name, self._roots[:1])
        return neighbour if neighbour and neighbour.file.path and neighbour.file.in_project else None

    def _editable(self, name: str) -> _Found | None:
        for module, path in self.search.environment.editable:
            if module == name:
                return self._first(os.path.basename(path), [(os.path.dirname(path), False)])
        return None

    def _first(self, name: str, directories: Iterable[tuple[str, bool]]) -> _Found | None:
        """The first package or module of this name, else the namespace package that all its folders make."""
        portions = []
        for directory, in_project in directories:
            names, folder = self._files.names_in(directory), os.path.join(directory, name)
            inside = self._files.names_in(folder) if name in names else frozenset()
            if "__init__.py" in inside:
                stub = os.path.join(folder, "__init__.pyi") if "__init__.pyi" in inside else None
                file = ModuleFile(os.path.join(folder, "__init__.py"), True, in_project, stub)
                return _Found(file, ((folder, in_project),))
            stub = f"{folder}.pyi" if f"{name}.pyi" in names else None
            if f"{name}.py" in names:
                return _Found(ModuleFile(f"{folder}.py", False, in_project, stub), ())
            if stub or any(other.endswith(_COMPILED) and other.startswith(f"{name}.") for other in names):
                return _Found(ModuleFile(None, False, in_project, stub), ())
            if inside:
                portions.append((folder, in_project))
        return _Found(ModuleFile(None, True, portions[0][1]), tuple(portions)) if portions else None
