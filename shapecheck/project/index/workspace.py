"""Everything that one run knows about the files around it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..config import settings
from ..config.environment import Environment, environment_for, named_environment
from ..storage.files import Files, ancestors, is_within
from ..storage.sources import Sources
from ..storage.store import DIRECTORY_NAME, Store
from .finder import RecordingFinder
from .launches import Launches
from .mentions import Mentions
from .modules import Modules, SearchPath, has_a_main_guard, home_of
from .users import Users

if TYPE_CHECKING:
    from ...syntax.revisions import Revision
    from ...syntax.source import Source

StrPath: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class Options:
    """A caller's choices, validated and with absolute paths."""

    overrides: dict[str, Any] = field(default_factory=dict)  # fields of `Settings`
    python: str | None = None
    overlays: Mapping[str, str | bytes] = field(default_factory=dict)
    verify: bool = False
    shapes: bool = False
    cache: bool = True
    paths: tuple[str, ...] = ()  # those that the caller named
    arguments: tuple[str, ...] | None = None  # a command line for the one script among them
    by_name: bool = False  # give only shapes that hold for every caller and command line

    @classmethod
    def of(
        cls,
        *,
        select: Iterable[str] | None = None,
        ignore: Iterable[str] | None = None,
        exclude: Iterable[str] | None = None,
        search_path: Iterable[StrPath] | None = None,
        python: StrPath | None = None,
        overlays: Mapping[Any, str | bytes] | None = None,
        verify: bool = False,
        shapes: bool = False,
        cache: bool = True,
    ) -> Options:
        """Raises `SettingError` on a bad choice."""
        overrides: dict[str, Any] = {}
        if select is not None:
            overrides["select"] = settings.code_set(as_strings(select))
        if ignore is not None:
            overrides["ignore"] = settings.code_set(as_strings(ignore))
        if exclude is not None:
            overrides["exclude"] = settings.patterns(as_strings(exclude), os.getcwd())
        if search_path is not None:
            overrides["search_path"] = settings.directories(as_strings(search_path), os.getcwd())
        environment = None if python is None else named_environment(os.fspath(python))
        unsaved = {os.path.abspath(path): text for path, text in (overlays or {}).items()}
        return cls(overrides, environment, unsaved, verify, shapes, cache)


def as_strings(values: StrPath | Iterable[StrPath]) -> list[str]:
    """One name or several, as a list."""
    return [os.fspath(values)] if isinstance(values, str | os.PathLike) else [os.fspath(v) for v in values]


class Entry(NamedTuple):
    """A file to run, with its name as a module and its view of other modules."""

    path: str
    module: str
    is_package: bool
    finder: RecordingFinder
    concern: str | None = None  # the file for whose sake this one is run


class Workspace:
    """Reads each file once, so it suits one run. To see later edits make another, which is cheap."""

    def __init__(self, options: Options | None = None, store: Store | None = None) -> None:
        self.options = options or Options()
        self.files = Files(self.options.overlays)
        self.projects = settings.Projects(self.files, self.options.overrides)
        self.store = store or Store(self._cache_directory())
        self.sources = Sources(self.files, self.store)
        self._mentions = Mentions(self.files, self.store)
        # A bad setting in a folder that is only searched is no problem of this run.
        self.users = Users(self.files, settings.Projects(self.files, self.options.overrides), self.store)
        self._launches = Launches(self.files, self.projects, self.options.paths, self.options.arguments)
        self.revisions: dict[tuple[str, object], Revision | None] = {}  # by path and earlier digest
        self._environments: dict[str, Environment] = {}
        self._modules: dict[SearchPath, Modules] = {}

    def open(self, path: StrPath) -> tuple[Source, Entry]:
        """One file, ready for the interpreter. Raises `SourceError`."""
        path = os.path.abspath(path)
        return self.sources.load(path), self.entry(path)

    def entry(self, path: str) -> Entry:
        home, directory = home_of(path, self.files), os.path.dirname(path)
        root = self.projects.root(directory)
        if root not in self._environments:
            self._environments[root] = environment_for(root, self.options.python, self.files)
        in_package = home.root != directory
        search = SearchPath(
            package=home.module.partition(".")[0] if in_package else "",
            root=root,
            project=tuple(dict.fromkeys([home.root, root, os.path.join(root, "src")])),
            extra=self.projects.settings(directory).search_path,
            environment=self._environments[root],
            fallback=(directory,) if in_package and has_a_main_guard(self.files.read_or_empty(path)) else (),
        )
        if search not in self._modules:
            self._modules[search] = Modules(search, self.files)
        starts = tuple(folder for folder in ancestors(directory) if is_within(folder, root))
        finder = RecordingFinder(
            self._modules[search],
            self.files,
            self.sources,
            self._mentions,
            self.users,
            self._launches,
            starts,
        )
        return Entry(path, home.module, home.is_package, finder)

    def _cache_directory(self) -> str | None:
        if not self.options.cache:
            return None
        if chosen := os.environ.get("SHAPECHECK_CACHE_DIR"):
            return os.path.abspath(chosen)
        default = os.path.join(self.projects.root(os.getcwd()), DIRECTORY_NAME)
        return None if os.path.islink(default) else default  # a checkout must not choose where we write
