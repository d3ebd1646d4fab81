"""Which files of a project may use another: a text search that parses nothing."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ...inputs.tests import is_a_test_file
from ..config.settings import Projects
from ..storage.files import Files, is_notebook, is_within
from ..storage.store import Store
from .corpus import Corpus
from .discovery import Discovery

MAX_FILES = 5_000
WIDEST_FOLDER = 900
MAX_HOPS = 3
_DEFINITION = re.compile(rb"^(?:def|class) (\w+)", re.MULTILINE)
_IMPORT = re.compile(
    rb"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|(?:.*\\\r?\n)*.*)", re.MULTILINE
)
_TARGET = re.compile(rb"_target_['\"]?[ \t]*:[ \t]*['\"]?(?:\w+\.)*(\w+)\.(\w+)")
_WORD = re.compile(rb"\w+|\*")
_Import: TypeAlias = tuple[bytes, bytes]  # the last part of a module, and a name from it
Found: TypeAlias = tuple[bytes, tuple[str, ...]]  # files, after the version of all that were searched
_HYDRA = {(b"", b"hydra"), (b"hydra", b"main"), (b"hydra", b"compose"), (b"utils", b"instantiate")}


class Users:
    def __init__(self, files: Files, projects: Projects, store: Store) -> None:
        self._store = store
        self._corpora: dict[str, Corpus] = {}
        self._files, self._discovery = files, Discovery(files, projects)
        self._paths: dict[str, list[str]] = {}
        self._imports: dict[str, set[_Import]] = {}
        self._targets: dict[str, set[_Import]] = {}

    def search(self, top: str, path: str, words: tuple[str, ...], earlier: Found | None = None) -> Found:
        """The other files below `top` that hold any of the words, nearest to `path` first.

        Given an `earlier` answer, it reads only the files that have changed since.
        """
        if top not in self._corpora:
            self._corpora[top] = Corpus((top,), self.below(top), self._files, self._store)
        corpus, (version, found) = self._corpora[top], earlier or (b"", ())
        if version == corpus.version:
            return version, found
        changed, needles = corpus.changed_since(version), [word.encode() for word in words]
        holders = {other for other in found if other in corpus.digests and other not in changed}
        holders.update(
            other for other in changed if any(map(self._files.read_or_empty(other).__contains__, needles))
        )
        return corpus.version, _nearest_first(sorted(holders - {path}), path)

    def importers(self, top: str, path: str) -> Iterator[str]:
        """The files that seem to import a module or one of its definitions, then those that import them.

        A file that uses Hydra may import whatever the project's configs name as a `_target_`.
        """
        seen, frontier = {path}, [path] if _DEFINITION.search(self._files.read_or_empty(path)) else []
        for _ in range(MAX_HOPS if frontier else 0):
            words = {pair for module in frontier for pair in self._offered_by(module, top)}
            others = (other for other in self.below(top) if other not in seen)
            conftests = [each for each in frontier if os.path.basename(each) == "conftest.py"]
            users = (
                other
                for other in others
                if self._may_import(other, words, top) or self._takes_a_fixture(other, conftests)
            )
            found = _nearest_first(users, path)
            yield from found
            seen.update(found)
            frontier = list(found)

    def below(self, top: str) -> list[str]:
        if top not in self._paths:
            found = itertools.islice(self._discovery.walk(top, widest=WIDEST_FOLDER), MAX_FILES)
            self._paths[top] = sorted(each for each in found if not is_notebook(each))
        return self._paths[top]

    def _offered_by(self, path: str, top: str) -> Iterator[_Import]:
        """A definition is imported from its module, or from a package that passes it on."""
        stem = os.path.splitext(path.removesuffix(f"{os.sep}__init__.py"))[0]
        *packages, name = os.fsencode(os.path.relpath(stem, os.path.dirname(top))).split(os.sep.encode())
        homes = (b"", *packages, name)
        yield from itertools.product(homes, (name, *_DEFINITION.findall(self._files.read_or_empty(path))))
        yield name, b"*"

    def _may_import(self, path: str, words: set[_Import], top: str) -> bool:
        imported = self._imported_by(path)
        return bool(words & imported or (_HYDRA & imported and words & self._named_by_configs(top)))

    def _takes_a_fixture(self, path: str, conftests: Iterable[str]) -> bool:
        return any(
            name in self._files.read_or_empty(path)
            for conftest in conftests
            if is_a_test_file(path) and is_within(path, os.path.dirname(conftest))
            for name in _DEFINITION.findall(self._files.read_or_empty(conftest))
        )

    def _named_by_configs(self, top: str) -> set[_Import]:
        if top not in self._targets:
            configs = self._discovery.walk(top, lambda name: name.endswith(".yaml"), widest=WIDEST_FOLDER)
            texts = map(self._files.read_or_empty, itertools.islice(configs, MAX_FILES))
            self._targets[top] = {target for text in texts for target in _TARGET.findall(text)}
        return self._targets[top]

    def _imported_by(self, path: str) -> set[_Import]:
        if path not in self._imports:
            self._imports[path] = {
                (module.rpartition(b".")[2], name)
                for module, names in _IMPORT.findall(self._files.read_or_empty(path))
                for name in _WORD.findall(names)
            }
        return self._imports[path]


def _nearest_first(paths: Iterable[str], path: str) -> tuple[str, ...]:
    return tuple(sorted(paths, key=lambda other: os.path.relpath(other, os.path.dirname(path)).count(os.sep)))
