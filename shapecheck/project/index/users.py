"""Which files of a project may use another: a text search that parses nothing."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable

from ..config.settings import Projects
from ..storage.files import Files, is_notebook
from .discovery import Discovery

MAX_FILES = 5_000


class Users:
    def __init__(self, files: Files, projects: Projects) -> None:
        self._files, self._discovery = files, Discovery(files, projects)
        self._paths: dict[str, list[str]] = {}

    def search(self, top: str, path: str, words: Iterable[str]) -> tuple[str, ...]:
        """The other files below `top` that hold any of the words, nearest to `path` first."""
        if top not in self._paths:
            found = itertools.islice(self._discovery.walk(top), MAX_FILES)
            self._paths[top] = sorted(each for each in found if not is_notebook(each))
        needles = [word.encode() for word in words]
        holders = (
            other
            for other in self._paths[top]
            if other != path and any(map(self._files.read_or_empty(other).__contains__, needles))
        )
        return tuple(
            sorted(holders, key=lambda other: os.path.relpath(other, os.path.dirname(path)).count(os.sep))
        )
