"""Which modules of a package define or quote a word: a text search that parses nothing."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..storage.files import Files, is_within
from ..storage.store import Store
from .corpus import Corpus

MOST_MODULES = 4
_LONGEST_WORD = 100
_SCANS_PER_INDEX = 40  # indexing a file costs about as much as this many searches through it
_DEFINITIONS = [re.compile(keyword + rb" ([\w\x80-\xff]+)\s*[(:\[]") for keyword in (b"def", b"class")]
_DEFINES, _QUOTES = range(2)


class Mentions:
    def __init__(self, files: Files, store: Store) -> None:
        self._files, self._store = files, store
        self._packages: dict[tuple[str, ...], _Package] = {}

    def search(self, package: str, directories: Sequence[str], word: str) -> tuple[str, ...]:
        return tuple(module for _, module in self._package(package, directories).matches(word)[:MOST_MODULES])

    def version(self, package: str, directories: Sequence[str]) -> bytes:
        return self._package(package, directories).corpus.version

    def _package(self, name: str, directories: Sequence[str]) -> _Package:
        key = (name, *directories)
        if key not in self._packages:
            self._packages[key] = _Package(name, directories, self._files, self._store)
        return self._packages[key]


class _Vocabulary(NamedTuple):
    defined: frozenset[bytes]
    quoted: frozenset[bytes]

    @classmethod
    def of(cls, data: bytes) -> _Vocabulary:
        defined = (name for pattern in _DEFINITIONS for name in pattern.findall(data))
        between_quotes = (text for quote in (b'"', b"'") for text in data.split(quote)[1:-1])
        return cls(
            frozenset(defined), frozenset(text for text in between_quotes if 0 < len(text) <= _LONGEST_WORD)
        )


class _Package:
    """Each answer is stored with the version of the package, so after an edit only that file is searched."""

    def __init__(self, name: str, directories: Sequence[str], files: Files, store: Store) -> None:
        self._key, self._files, self._store = (name, *directories), files, store
        self._paths: dict[str, str] = {}
        for top in directories:
            for path in _python_files(top, files):
                parts = [name, *path[len(top) + 1 : -len(".py")].split(os.sep)]
                self._paths.setdefault(".".join(parts).removesuffix(".__init__"), path)
        self.corpus = Corpus(self._key, self._paths.values(), files, store)
        self._answers: dict[str, list[tuple[int, str]]] = {}
        self._vocabularies: dict[str, _Vocabulary] = {}
        self._scans = 0

    def matches(self, word: str) -> list[tuple[int, str]]:
        """Each module that mentions the word, after the way in which it does."""
        if word not in self._answers:
            key = ("mentions", *self._key, word)
            version, matches = self._store.get(key, scope="project") or (b"", [])
            if version != self.corpus.version:
                edited = self.corpus.changed_since(version)
                changed = {module for module, path in self._paths.items() if path in edited}
                kept = [match for match in matches if match[1] in self._paths and match[1] not in changed]
                matches = sorted([*kept, *self._search(word, changed)])
                self._store.put(key, (self.corpus.version, matches), scope="project")
            self._answers[word] = matches
        return self._answers[word]

    def _search(self, word: str, modules: set[str]) -> Iterable[tuple[int, str]]:
        needle = word.encode(errors="surrogatepass")
        self._scans += len(modules) == len(self._paths)
        for module in modules:
            if module not in self._vocabularies:
                data = self._files.read_or_empty(self._paths[module])
                if self._scans <= _SCANS_PER_INDEX and needle not in data:
                    continue
                self._vocabularies[module] = _Vocabulary.of(data)
            if needle in self._vocabularies[module].defined:
                yield _DEFINES, module
            elif needle in self._vocabularies[module].quoted:
                yield _QUOTES, module


def _python_files(top: str, files: Files) -> list[str]:
    paths = {path for path in files.overlays if path.endswith(".py") and is_within(path, top)}
    for directory, folders, names in os.walk(top):
        folders[:] = [name for name in folders if name.isidentifier() and name != "__pycache__"]
        paths.update(os.path.join(directory, name) for name in names if name.endswith(".py"))
    return sorted(paths)
