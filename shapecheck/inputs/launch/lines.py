"""The launch lines of one script: those that the user gives, and those that its project holds."""

from __future__ import annotations

import itertools
import json
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...interpreter.state.finder import CONTENTS, LAUNCH_FILES, RUNS, STARTS, STATUS, TYPED, Finder
from ...report.diagnostic import Location
from .launchers import started_by
from .words import HOLE, Command, Word, Words

LARGEST_FILE = 512 << 10
_TAKES_ARGUMENTS = re.compile(rb"\$\{?[1-9@*]")


class Launch(NamedTuple):
    script: str
    arguments: Words
    place: Location | None = None
    directory: str | None = None  # the working directory
    environment: frozenset[str] = frozenset()

    @property
    def file(self) -> str:
        return self.place.path if self.place else ""


def typed_for(finder: Finder, script: str) -> Launch | None:
    typed = finder.ask(TYPED, script)
    return Launch(script, tuple(map(Word, typed[1:])), None, typed[0]) if typed else None


def configured_for(finder: Finder, script: str) -> Iterator[Launch]:
    for path, line in finder.ask(RUNS, script):
        text = _text(finder, path)
        number = text.count("\n", 0, max(text.find(re.split(r"""["'\\\n]""", line)[0]), 0)) + 1
        for launch in launches_in(finder, path, "\n" * (number - 1) + line):
            if launch.script == script:
                yield launch


def found_for(finder: Finder, script: str) -> list[Launch]:
    """The lines that start a script, in order of file and line."""
    stem = os.path.basename(script).removesuffix(".py")
    paths = finder.ask(
        LAUNCH_FILES, os.path.basename(os.path.dirname(script)) if stem == "__main__" else stem
    )
    wrappers = [path for path in paths if _TAKES_ARGUMENTS.search(finder.ask(CONTENTS, path) or b"")]
    callers = (path for wrapper in wrappers for path in finder.ask(LAUNCH_FILES, os.path.basename(wrapper)))
    launches = (launch for path in sorted({*paths, *callers}) for launch in launches_in(finder, path))
    return [launch for launch in launches if launch.script == script]


def launches_in(finder: Finder, path: str, text: str | None = None) -> Iterator[Launch]:
    from .formats import commands_in  # brings in the shell's grammar

    def read(directory: str, name: str) -> tuple[str, str] | None:
        found = next(_meanings(finder, path, directory, name), None)
        return (found[1], _text(finder, found[1])) if found else None

    for command in commands_in(path, text or _text(finder, path), read):
        if launch := _launch_of(finder, path, command):
            yield launch


def _launch_of(finder: Finder, path: str, command: Command) -> Launch | None:
    """What a command in the file at `path` starts, if that is a script that is present."""
    if not (start := started_by(command.words)):
        return None
    from .formats import is_manual

    # A manual seldom says to go back after a `cd`.
    for entered, name in itertools.product((command.directory, *[""] * is_manual(path)), start.files):
        for directory, script in _meanings(finder, path, entered, name):
            return Launch(script, start.arguments, command.place, directory, command.environment)
    return None


def _meanings(finder: Finder, path: str, directory: str, name: str) -> Iterator[tuple[str, str]]:
    """Each working directory from which a name in the file at `path` leads to a file, with that file.

    The file does not say where it is run from: that is its own folder, or one above it in the repository.
    A `cd` that leads nowhere, such as into the fresh clone, is passed over.
    """
    name = name.rpartition(HOLE)[2].lstrip("/") if f"{HOLE}/" in name else name
    if HOLE in name or ".env" in os.path.basename(name):
        return
    homes = list(_homes(finder, os.path.dirname(path)))
    entered = [os.path.normpath(os.path.join(home, directory)) for home in homes]
    for start in [start for start in entered if finder.ask(STATUS, start)] or homes:
        file = os.path.normpath(os.path.join(start, name))
        status = finder.ask(STATUS, file) if file.startswith(os.path.join(homes[-1], "")) else None
        if status and not status.is_directory:
            yield start, file


def _homes(finder: Finder, folder: str) -> Iterator[str]:
    yield folder
    root = finder.ask(STARTS, None)[-1]
    while folder.startswith(os.path.join(root, "")):
        yield (folder := os.path.dirname(folder))


def _text(finder: Finder, path: str) -> str:
    data = finder.ask(CONTENTS, path) or b""
    text = data.decode(json.detect_encoding(data), "replace") if len(data) <= LARGEST_FILE else ""
    return text.replace("\r\n", "\n")
