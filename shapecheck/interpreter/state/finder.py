"""The one way to learn of anything outside the program. Whoever answers sees all that a result rests on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from ...syntax.source import Source

Key = TypeVar("Key")
Answer = TypeVar("Answer")


class ModuleFile(NamedTuple):
    """Where a module lives. A namespace package or a compiled module has no `path`."""

    path: str | None
    is_package: bool
    in_project: bool  # the user's own code, as against an installed package
    stub: str | None = None  # a `.pyi` beside it


class Status(NamedTuple):
    """A regular file or a directory that is present."""

    real: str  # its path, with links followed
    is_directory: bool
    size: int


@dataclass(frozen=True)
class Question(Generic[Key, Answer]):
    """A kind of question. Its key is plain data, which the cache stores with a fingerprint of the answer."""

    name: str


class Finder(Protocol):
    """The outside as one checked file sees it."""

    def ask(self, kind: Question[Key, Answer], key: Key) -> Answer: ...


# The module with an absolute dotted name.
MODULE = Question[str, ModuleFile | None]("module")
# The lowered file at a path, unless it cannot be read or parsed.
SOURCE: Question[str, Source | None] = Question("source")
# The modules of a top-level package that define a word, then those that quote it.
MENTIONS = Question[tuple[str, str], tuple[str, ...]]("mentions")
# Whether the file at a path holds a word anywhere.
HOLDS = Question[tuple[str, str], bool]("holds")
# The bytes of the regular file at an absolute path, unless it is absent or too large.
CONTENTS = Question[str, bytes | None]("contents")
# The sorted names in a directory.
LISTING = Question[str, tuple[str, ...]]("listing")
# What is at an absolute path.
STATUS = Question[str, Status | None]("status")
# Part of a regular file of any size, given its path, an offset and a length.
EXCERPT = Question[tuple[str, int, int], bytes]("excerpt")
# The value of a variable of the environment, where "~" stands for the home directory.
VARIABLE = Question[str, str | None]("variable")
# Where the program may be started: the checked file's directory, and each above it in the project.
STARTS = Question[None, tuple[str, ...]]("starts")
# The project's other Python files that hold any of some words, nearest to a path first.
USERS = Question[tuple[str, tuple[str, ...]], tuple[str, ...]]("users")
# The words that the user has typed for a script, after the directory in which they did.
TYPED = Question[str, tuple[str, ...] | None]("typed")
# The `runs` in the settings that hold for a script, each after the path of the file that has it.
RUNS = Question[str, tuple[tuple[str, str], ...]]("runs")
# The project's shell scripts, Makefiles and manuals that hold a word.
LAUNCH_FILES = Question[str, tuple[str, ...]]("launch files")
# Those of some files that lie within the paths that the user is checking.
ASKED_FOR = Question[tuple[str, ...], tuple[str, ...]]("asked for")
# The config files near a script.
CONFIG_FILES = Question[str, tuple[str, ...]]("config files")
