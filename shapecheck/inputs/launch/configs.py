"""Launch lines with the config files that a script may be given, where the project has no line for them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...interpreter.state.finder import CONFIG_FILES, CONTENTS, LAUNCH_FILES, LISTING, USERS, Finder
from ...report.diagnostic import Location
from .. import disk, documents
from .lines import Launch
from .words import HOLE, Word

LEAST_FIT = 0.8  # the share of a config's keys that the program names
MOST_FILES = 300
_NAMES_A_CONFIG = re.compile(r"conf|cfg|hparam|hyp|settings|params|\bopt(ions)?\b|ya?ml|json|toml")
_SYNTAX = {".json": "json", ".toml": "toml", ".yaml": "yaml", ".yml": "yaml"}


def with_each_fitting_config(
    finder: Finder, script: str, lacking: Sequence[str], sources: Iterable[str], found: Sequence[Launch]
) -> Iterator[Launch]:
    """`lacking` are the options that the script requires, and `found` the lines that the project has."""
    positional = [name for name in lacking if not name.startswith("-")]
    options = {
        name for name in lacking if _NAMES_A_CONFIG.search(name.lower()) and name not in positional[1:]
    }
    if len(options) != 1 or any(_names_a_file(finder, launch) for launch in found):
        return
    flag = [Word(name) for name in options if name.startswith("-")]
    vocabulary = {word for source in sources for word in re.findall(r"\w+", source)}
    for path in finder.ask(CONFIG_FILES, script)[:MOST_FILES]:
        keys = _keys_in(finder, path)
        if (
            len(keys) > 1
            and len(keys & vocabulary) >= LEAST_FIT * len(keys)
            and not _is_taken(finder, script, path)
        ):
            yield Launch(script, (*flag, Word(path, Location(path, 1, 1, 1, 1))))


def with_each_like_config(
    finder: Finder, script: str, defaults: Mapping[str, str], found: Sequence[Launch]
) -> Iterator[Launch]:
    """A config that is an option's default, or all that a line gives, shows what its neighbours are for."""
    examples = [([option] if option else [], file) for option, file in defaults.items()]
    for launch in found:
        *flag, file = " ".join(word.text for word in launch.arguments).replace("=", " ").split(" ")
        if len(flag) <= 1 and all(word.startswith("-") for word in flag) and HOLE not in file:
            examples.append((flag, os.path.join(launch.directory or disk.START, file)))
    named = {os.path.basename(word.text.rpartition("=")[2]) for launch in found for word in launch.arguments}
    named |= {os.path.basename(file) for file in defaults.values()}
    for flag, file in examples:
        for path in _neighbours_like(finder, os.path.join(disk.START, file)):
            if os.path.basename(path) not in named and not _is_taken(finder, script, path):
                named.add(os.path.basename(path))
                yield Launch(script, (*map(Word, flag), Word(path, Location(path, 1, 1, 1, 1))))


def _neighbours_like(finder: Finder, file: str) -> Iterator[str]:
    suffix = os.path.splitext(file)[1]
    if suffix in _SYNTAX and (example := disk.locate(finder, file)) and (keys := _keys_in(finder, example)):
        folder = os.path.dirname(example)
        for name in [name for name in finder.ask(LISTING, folder) if name.endswith(suffix)][:MOST_FILES]:
            if len(keys & _keys_in(finder, path := os.path.join(folder, name))) >= LEAST_FIT * len(keys):
                yield path


def _names_a_file(finder: Finder, launch: Launch) -> bool:
    names = (word.text.rpartition("=")[2] for word in launch.arguments if word.is_known)
    configs = (name for name in names if os.path.splitext(name)[1] in _SYNTAX)
    return any(disk.locate(finder, os.path.join(launch.directory or disk.START, name)) for name in configs)


def _is_taken(finder: Finder, script: str, path: str) -> bool:
    """Whether it is another script's: some other program names it, or a launch file that leaves ours out."""
    name, ours = os.path.basename(path), os.path.basename(script).encode()
    others = (
        file for file in finder.ask(LAUNCH_FILES, name) if ours not in (finder.ask(CONTENTS, file) or b"")
    )
    return any(others) or bool(finder.ask(USERS, (script, (name,))))


def _keys_in(finder: Finder, path: str) -> set[str]:
    try:
        content = disk.contents(finder, path) if disk.locate(finder, path) else None
        return set(_keys(documents.parse(content or b"", _SYNTAX[os.path.splitext(path)[1]]).data))
    except disk.Unreadable:
        return set()


def _keys(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield from map(str, data)
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _keys(part)
