"""`[tool.shapecheck]`, and the project that a file belongs to."""

from __future__ import annotations

import dataclasses
import functools
import os
import re
import shlex
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ...inputs.launch.launchers import started_by
from ...inputs.launch.words import Word
from ...report import codes
from ...report.diagnostic import Problem
from ...syntax.errors import SourceError
from ..storage.files import Files, ancestors, is_within, within_repository

_KEYS = ("select", "ignore", "exclude", "per-file-ignores", "search-path", "baseline", "runs")
_ROOT_MARKERS = frozenset({"pyproject.toml", "setup.cfg", ".git", ".hg"})


class SettingError(ValueError):
    """A setting or an option has a value that cannot be used."""


@dataclass(frozen=True)
class Patterns:
    """Patterns in the syntax of `.gitignore`, which hold below a directory."""

    directory: str = ""
    lines: tuple[str, ...] = ()

    def verdict(self, path: str, is_directory: bool = False) -> bool | None:
        """True if the path matches, False if a `!` pattern takes it back, and None if none applies."""
        if not self.lines or path == self.directory or not is_within(path, self.directory):
            return None
        relative = path[len(os.path.join(self.directory, "")) :].replace(os.sep, "/")
        return _matcher(self.lines)(f"{relative}/" if is_directory else relative)


@functools.lru_cache(maxsize=256)
def _matcher(lines: tuple[str, ...]) -> Callable[[str], bool | None]:
    from pathspec import GitIgnoreSpec

    # As in git, a malformed pattern matches nothing.
    spec = GitIgnoreSpec.from_lines(line for line in lines if _is_pattern(line))
    return lambda path: spec.check_file(path).include


def _is_pattern(line: str) -> bool:
    from pathspec import GitIgnoreSpec

    try:
        GitIgnoreSpec.from_lines([line])
    except (ValueError, re.error):
        return False
    return True


@dataclass(frozen=True)
class Settings:
    select: frozenset[str] | None = None
    ignore: frozenset[str] = frozenset()
    exclude: Patterns = Patterns()
    per_file_ignores: tuple[tuple[Patterns, frozenset[str]], ...] = ()
    search_path: tuple[str, ...] = ()
    baseline: str | None = None
    runs: tuple[tuple[str, str], ...] = ()  # each command line, after the file that has it

    def enables(self, code: str) -> bool:
        selected = code not in codes.OFF_BY_DEFAULT if self.select is None else code in self.select
        return selected and code not in self.ignore

    def ignores_in(self, path: str, code: str) -> bool:
        return any(code in ignored and files.verdict(path) for files, ignored in self.per_file_ignores)


def code_set(names: Iterable[str]) -> frozenset[str]:
    """Raises `SettingError` on a name that is not a code."""
    chosen = frozenset(names)
    if unknown := sorted(chosen - {*codes.CODES, codes.EVERY_CODE}):
        raise SettingError(codes.unknown_code(unknown[0]))
    return frozenset(codes.CODES) if codes.EVERY_CODE in chosen else chosen


class Projects:
    """Finds the root and the settings for each directory. Faults in settings files gather in `problems`."""

    def __init__(self, files: Files, overrides: dict[str, Any]) -> None:
        self._files, self._overrides = files, overrides
        self._settings: dict[str, Settings] = {}
        self.problems: list[Problem] = []

    def root(self, directory: str) -> str:
        """The nearest directory marked as a project's, else the working directory if that holds it."""
        for candidate in ancestors(directory):
            if self._files.names_in(candidate) & _ROOT_MARKERS:
                return candidate
        return os.getcwd() if is_within(directory, os.getcwd()) else directory

    def nearest(self, name: str, directory: str) -> str | None:
        """The file of this name in the directory, or in the nearest one above it in the same project."""
        folders = list(within_repository(directory, self._files))
        if ".git" not in self._files.names_in(folders[-1]):
            folders = folders[: folders.index(self.root(directory)) + 1]
        return next(
            (os.path.join(folder, name) for folder in folders if name in self._files.names_in(folder)), None
        )

    def settings(self, directory: str) -> Settings:
        """The nearest `[tool.shapecheck]` in the same repository, under the caller's overrides."""
        visited, found = [], None
        for candidate in ancestors(directory):
            if found := self._settings.get(candidate):
                break
            visited.append(candidate)
            names = self._files.names_in(candidate)
            if "pyproject.toml" in names and (
                written := self._read(os.path.join(candidate, "pyproject.toml"))
            ):
                found = dataclasses.replace(written, **self._overrides)
            if found or ".git" in names:
                break
        found = found or Settings(**self._overrides)
        self._settings.update(dict.fromkeys(visited, found))
        return found

    def _read(self, path: str) -> Settings | None:
        import tomllib

        try:
            tools = tomllib.loads(self._files.read(path).decode("utf-8-sig")).get("tool")
        except (SourceError, ValueError, RecursionError) as error:
            self.problems.append(Problem(path, f"the settings cannot be used: {error}"))
            return Settings()
        if not isinstance(tools, dict) or "shapecheck" not in tools:
            return None
        if not isinstance(table := tools["shapecheck"], dict):
            self.problems.append(Problem(path, "tool.shapecheck must be a table"))
            return Settings()
        fields = {}
        for key, value in table.items():
            try:
                fields[key.replace("-", "_")] = _parse(key, value, os.path.dirname(path))
            except SettingError as error:
                self.problems.append(Problem(path, f"tool.shapecheck.{key}: {error}"))
        return Settings(**fields)


def _parse(key: str, value: object, directory: str) -> Any:
    match key:
        case "select" | "ignore":
            return code_set(_strings(value))
        case "exclude":
            return patterns(_strings(value), directory)
        case "search-path":
            return directories(_strings(value), directory)
        case "runs":
            return tuple(
                (os.path.join(directory, "pyproject.toml"), _run(line, directory)) for line in _strings(value)
            )
        case "baseline" if isinstance(value, str) and value:
            return os.path.join(directory, os.path.expanduser(value))
        case "baseline":
            raise SettingError(f"expected the path of a file, not {value!r}")
        case "per-file-ignores" if isinstance(value, dict):
            return tuple(
                (patterns([glob], directory), code_set(_strings(names))) for glob, names in value.items()
            )
        case "per-file-ignores":
            raise SettingError('expected a table, such as { "tests/*" = ["matmul"] }')
    raise SettingError(f"unknown setting; {codes.suggestion(key, _KEYS)}")


def _strings(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise SettingError(f"expected a list of strings, not {value!r}")
    return value


def _run(line: str, directory: str) -> str:
    try:
        start = started_by(tuple(map(Word, shlex.split(line) or [""])))
    except ValueError as error:
        raise SettingError(f"'{line}' cannot be read: {str(error).lower()}") from None
    if start is None:
        raise SettingError(f"'{line}' starts no Python script; write it as 'train.py --size 64'")
    if not any(os.path.isfile(os.path.join(directory, file)) for file in start.files):
        raise SettingError(f"'{line}' starts {start.files[0]}, which is not a file")
    return line


def patterns(lines: Iterable[str], directory: str) -> Patterns:
    """Raises `SettingError` on a malformed pattern."""
    anchored = tuple(line[1:] if line.startswith("./") else line for line in lines)
    for line in anchored:
        if not _is_pattern(line):
            raise SettingError(f"'{line}' is not a valid pattern")
    return Patterns(directory, anchored)


def directories(names: Iterable[str], base: str) -> tuple[str, ...]:
    """Raises `SettingError` if one does not exist."""
    paths = tuple(os.path.abspath(os.path.join(base, os.path.expanduser(name))) for name in names)
    for path in paths:
        if not os.path.isdir(path):
            raise SettingError(f"the search path '{path}' is not a directory")
    return paths
