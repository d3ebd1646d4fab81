"""Which files a run checks."""

from __future__ import annotations

import itertools
import os
import stat
from collections.abc import Callable, Iterable, Iterator

from ...report.diagnostic import Problem
from ..config.settings import Patterns, Projects
from ..storage.files import Files, ancestors

_SUFFIXES = (".py", ".ipynb")
_SKIPPED_NAMES = frozenset({"__pycache__", "__pypackages__", "node_modules", "site-packages"})
_ENVIRONMENT_MARKERS = frozenset({"pyvenv.cfg", "conda-meta"})


def _is_source(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


class Discovery:
    """Expands paths to files. Paths that cannot be followed gather in `problems`."""

    def __init__(self, files: Files, projects: Projects) -> None:
        self._files, self._projects = files, projects
        self.problems: list[Problem] = []

    def expand(self, paths: Iterable[str]) -> list[str]:
        """The files in order of path. One that has several names is checked once."""
        found = {file for path in paths for file in self._expand(path)}
        if len(found) == 1:
            return list(found)
        chosen: dict[str, str] = {}
        for path in sorted(found, key=lambda path: (os.path.islink(path), path)):
            chosen.setdefault(os.path.realpath(path), path)
        return sorted(chosen.values())

    def _expand(self, path: str) -> Iterator[str]:
        try:
            is_directory = path not in self._files.overlays and stat.S_ISDIR(os.stat(path).st_mode)
        except OSError as error:
            self.problems.append(Problem(path, f"cannot be read: {error.strerror}"))
            return
        if self._is_excluded(path, is_directory):
            return
        yield from self.walk(path) if is_directory else [path]

    def _is_excluded(self, path: str, is_directory: bool = False) -> bool:
        settings = self._projects.settings(os.path.dirname(path) if not is_directory else path)
        return bool(settings.exclude.verdict(path, is_directory))

    def walk(
        self, top: str, wanted: Callable[[str], bool] = _is_source, *, widest: int | None = None
    ) -> Iterator[str]:
        """The files below a directory that have a wanted name, but for those that are ignored.

        A folder with more entries than `widest` is taken for data, and is passed over.
        """
        pending = [(top, self._inherited_ignores(top))]
        while pending:
            directory, ignores = pending.pop()
            try:
                with os.scandir(directory) as listing:
                    entries = list(itertools.islice(listing, widest and widest + 1))
            except OSError as error:
                self.problems.append(Problem(directory, f"cannot be read: {error.strerror}"))
                continue
            if widest and len(entries) > widest:
                continue
            ignores = (*self._ignores_in(directory), *ignores)
            exclude = self._projects.settings(directory).exclude
            for entry in entries:
                is_directory = entry.is_dir(follow_symlinks=False)
                if entry.name.startswith(".") or not (is_directory or wanted(entry.name)):
                    continue
                if exclude.verdict(entry.path, is_directory) or _is_ignored(
                    entry.path, is_directory, ignores
                ):
                    continue
                if not is_directory:
                    yield entry.path
                elif not (
                    entry.name in _SKIPPED_NAMES or self._files.names_in(entry.path) & _ENVIRONMENT_MARKERS
                ):
                    pending.append((entry.path, ignores))

    def _inherited_ignores(self, top: str) -> tuple[Patterns, ...]:
        """The ignore files above a directory, nearest first. Naming an ignored directory overrules them."""
        above = list(ancestors(top))
        repository = next((folder for folder in above if ".git" in self._files.names_in(folder)), None)
        above = above[1 : above.index(repository or self._projects.root(top)) + 1]
        ignores = tuple(patterns for folder in above for patterns in self._ignores_in(folder))
        return () if _is_ignored(top, True, ignores) else ignores

    def _ignores_in(self, directory: str) -> Iterator[Patterns]:
        names = self._files.names_in(directory)
        for parts in ([".gitignore"], [".git", "info", "exclude"]):
            if parts[0] in names:
                data = self._files.read_or_empty(os.path.join(directory, *parts))
                lines = data.decode("utf-8-sig", "surrogateescape").splitlines()
                yield Patterns(directory, tuple(line for line in lines if line and not line.startswith("#")))


def _is_ignored(path: str, is_directory: bool, ignores: Iterable[Patterns]) -> bool:
    verdicts = (patterns.verdict(path, is_directory) for patterns in ignores)
    return next((verdict for verdict in verdicts if verdict is not None), False)
