"""The interpreter's window on the outside, which remembers all that it was asked."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from ...interpreter.state.finder import (
    ASKED_FOR,
    CONFIG_FILES,
    CONTENTS,
    EXCERPT,
    HOLDS,
    LAUNCH_FILES,
    LISTING,
    MENTIONS,
    MODULE,
    RUNS,
    SOURCE,
    STARTS,
    STATUS,
    TYPED,
    USERS,
    VARIABLE,
    Answer,
    Key,
    Question,
)
from ...syntax.errors import SourceError
from ..storage.files import Files, digest_of
from ..storage.sources import Sources
from .launches import Launches
from .mentions import Mentions
from .modules import Modules
from .users import Found, Users

# Each question's name and key, with a fingerprint of its answer. A result holds for as long as those do.
Transcript: TypeAlias = dict[tuple[str, Any], Any]
_ABOUT_A_PATH = (SOURCE.name, CONTENTS.name, LISTING.name, STATUS.name)


class _Oracle(NamedTuple):
    answer: Callable[[Any], Any]
    fingerprint: Callable[[Any], object]  # plain data, which changes whenever the answer may have
    holds: Callable[[Any, Any], bool] | None = None  # whether an old one does, where that is quicker to tell

    @classmethod
    def plain(cls, answer: Callable[[Any], Any]) -> _Oracle:
        """For an answer that is its own fingerprint."""
        return cls(answer, answer)

    @classmethod
    def of_a_search(cls, search: Callable[[Any, Found | None], Found]) -> _Oracle:
        return cls(
            lambda key: search(key, None)[1],
            lambda key: search(key, None),
            lambda key, seen: bool(search(key, seen)[1] == seen[1]),
        )


class RecordingFinder:
    def __init__(
        self,
        modules: Modules,
        files: Files,
        sources: Sources,
        mentions: Mentions,
        users: Users,
        launches: Launches,
        starts: tuple[str, ...],
    ) -> None:
        self._modules, self._files, self._mentions, self._users = modules, files, mentions, users
        self.search, self.extent = modules.search, modules.extent
        self.transcript: Transcript = {}
        self._oracles = {
            MODULE.name: _Oracle(modules.find, lambda name: tuple(modules.find(name) or ())),
            SOURCE.name: _Oracle(sources.load_or_none, files.digest),
            MENTIONS.name: _Oracle.of_a_search(self._mentioning),
            USERS.name: _Oracle.of_a_search(self._using),
            HOLDS.name: _Oracle.plain(self._holds),
            CONTENTS.name: _Oracle(self._contents, files.digest),
            LISTING.name: _Oracle(self._listing, self._listing),
            STATUS.name: _Oracle(files.status, lambda path: tuple(files.status(path) or ())),
            EXCERPT.name: _Oracle(files.excerpt, lambda part: digest_of(files.excerpt(part))),
            VARIABLE.name: _Oracle(_variable, _variable),
            STARTS.name: _Oracle(lambda _: starts, lambda _: starts),
            TYPED.name: _Oracle.plain(launches.typed),
            RUNS.name: _Oracle.plain(launches.configured),
            LAUNCH_FILES.name: _Oracle.plain(lambda word: launches.mentioning(starts[-1], word)),
            ASKED_FOR.name: _Oracle.plain(launches.asked_for),
            CONFIG_FILES.name: _Oracle.plain(lambda script: launches.configs(starts[-1], script)),
        }

    def ask(self, kind: Question[Key, Answer], key: Key) -> Answer:
        oracle = self._oracles[kind.name]
        self.transcript[kind.name, key] = oracle.fingerprint(key)
        answer: Answer = oracle.answer(key)
        return answer

    def edited_since(self, earlier: Transcript) -> list[str] | None:
        """The sources that are not as they were. None if any other answer has changed."""
        edited = []
        for (kind, key), seen in earlier.items():
            _, fingerprint, holds = self._oracles[kind]
            if not (holds(key, seen) if holds else fingerprint(key) == seen):
                if kind != SOURCE.name:
                    return None
                edited.append(key)
        return edited

    def _mentioning(self, key: tuple[str, str], earlier: Found | None) -> Found:
        package, word = key
        directories = self._modules.directories(package)
        version = self._mentions.version(package, directories)
        if earlier and earlier[0] == version:
            return earlier
        return version, self._mentions.search(package, directories, word)

    def _using(self, key: tuple[str, tuple[str, ...]], earlier: Found | None) -> Found:
        # `ask` has just put the fingerprint in the transcript, so the answer needs no second search.
        return self._users.search(self.extent, *key, earlier or self.transcript.get((USERS.name, key)))

    def _holds(self, key: tuple[str, str]) -> bool:
        path, word = key
        return word.encode() in self._files.read_or_empty(path)

    def _contents(self, path: str) -> bytes | None:
        with contextlib.suppress(SourceError):
            return self._files.read(path)
        return None

    def _listing(self, directory: str) -> tuple[str, ...]:
        return tuple(sorted(self._files.names_in(directory)))


def _variable(name: str) -> str | None:
    return os.path.expanduser(name) if name == "~" else os.environ.get(name)


def paths_in(transcript: Transcript) -> tuple[str, ...]:
    """The files and directories that were read."""
    return tuple(key for kind, key in transcript if kind in _ABOUT_A_PATH)


def modules_in(transcript: Transcript) -> tuple[str, ...]:
    """The modules that were looked for, found or not."""
    return tuple(key for kind, key in transcript if kind == MODULE.name)
