"""What a run knows of how scripts are started: the caller's words, and the files that may hold more."""

from __future__ import annotations

import os
from collections.abc import Sequence

from ..config.settings import Projects
from ..storage.files import Files, is_within
from .discovery import Discovery

_LAUNCH_SUFFIXES = (".sh", ".bash", ".zsh", ".slurm", ".sbatch", ".pbs", ".job", ".mk", "makefile", ".md")
_READMES = ("readme", "readme.rst", "readme.txt")
_OF_THE_PAST = ("change", "history", "news", "release")
_CONFIG_SUFFIXES = (".json", ".toml", ".yaml", ".yml")


def is_launch_file(path: str) -> bool:
    name = os.path.basename(path).lower()
    is_record = name.endswith(".md") and name.startswith(_OF_THE_PAST)
    return (name.endswith(_LAUNCH_SUFFIXES) or name in _READMES) and not is_record


class Launches:
    def __init__(
        self, files: Files, projects: Projects, paths: Sequence[str], arguments: tuple[str, ...] | None
    ) -> None:
        self._files, self._projects, self._paths, self._arguments = files, projects, paths, arguments
        self._below: dict[str, list[str]] = {}

    def typed(self, script: str) -> tuple[str, ...] | None:
        return (
            None if self._arguments is None or script not in self._paths else (os.getcwd(), *self._arguments)
        )

    def configured(self, script: str) -> tuple[tuple[str, str], ...]:
        return self._projects.settings(os.path.dirname(script)).runs

    def mentioning(self, root: str, word: str) -> tuple[str, ...]:
        files, needle = filter(is_launch_file, self._inputs(root)), os.fsencode(word)
        return tuple(path for path in files if needle in self._files.read_or_empty(path))

    def configs(self, root: str, script: str) -> tuple[str, ...]:
        """Those in the script's own folder and below it, or else the project's."""
        files = [path for path in self._inputs(root) if path.endswith(_CONFIG_SUFFIXES)]
        return tuple([path for path in files if is_within(path, os.path.dirname(script))] or files)

    def asked_for(self, files: tuple[str, ...]) -> tuple[str, ...]:
        """To ask for all is to prefer none."""
        asked = tuple(file for file in files if any(is_within(file, path) for path in self._paths))
        return () if asked == files else asked

    def _inputs(self, root: str) -> list[str]:
        if root not in self._below:
            walk = Discovery(self._files, self._projects).walk
            found = walk(root, lambda name: is_launch_file(name) or name.endswith(_CONFIG_SUFFIXES))
            self._below[root] = sorted({*found, *filter(is_launch_file, self._paths)})
        return self._below[root]
