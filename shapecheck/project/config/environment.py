"""Which Python environments a project uses and where they keep packages, learnt without launching any."""

from __future__ import annotations

import ast
import contextlib
import glob
import os
import re
import shutil
import site
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..storage.files import Files, within_repository
from .settings import SettingError

_LAYOUTS = (
    "lib/python*/site-packages",
    "Lib/site-packages",
    "local/lib/python*/dist-packages",
    "lib/python3/dist-packages",
)
_USUAL_FOLDERS = (".venv", "venv", "env", ".conda", ".pixi/envs/default")
_VERSION = re.compile(r"(\d+)\.(\d+)")
_EDITABLE_TABLE = re.compile(r"^MAPPING\b[^=]*= *(.*)", re.MULTILINE)
_MOST_LINKS = 40


class Environment(NamedTuple):
    prefixes: tuple[str, ...]  # the environments that were read, for messages
    directories: tuple[str, ...]
    editable: tuple[tuple[str, str], ...]  # modules that setuptools maps to a checkout, each with its path


def named_environment(python: str) -> str:
    """The environment that holds an interpreter, or is that directory. Raises `SettingError`."""
    found = python if os.path.exists(python) else shutil.which(python)
    if not found:
        raise SettingError(f"there is no Python interpreter or environment at '{python}'")
    found = os.path.abspath(found)
    if prefixes := _existing([found] if os.path.isdir(found) else _prefixes_of(found)):
        return prefixes[0]
    raise SettingError(f"found no site-packages directory for '{found}'")


def environment_for(root: str, chosen: str | None, files: Files) -> Environment:
    """The chosen environment; else the active ones and then the project's; else the machine's.

    An active one need not be the project's, as under pre-commit, so what it lacks is sought in the next.
    """
    conda, is_base = os.environ.get("CONDA_PREFIX"), os.environ.get("CONDA_DEFAULT_ENV") == "base"
    active = [os.environ.get("VIRTUAL_ENV"), None if is_base else conda]
    prefixes = _existing([chosen] if chosen else [*active, *_existing(_of_project(root, files))[:1]])
    if prefixes:
        sites = [folder for prefix in prefixes for folder in _sites(prefix, files)]
    else:
        on_path = shutil.which("python") or shutil.which("python3")
        others = _existing([conda, *_existing(_prefixes_of(on_path) if on_path else ())[:1]])
        prefixes = list(dict.fromkeys([sys.prefix, *others]))
        sites = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
        sites += site.getsitepackages()
        sites += [folder for prefix in prefixes[1:] for folder in _sites(prefix, files)]
    directories = [*map(os.path.abspath, filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)))]
    directories += [directory for folder in sites for directory in (folder, *_added_by_pth(folder, files))]
    editable = [row for folder in sites for row in _editable(folder, files)]
    return Environment(tuple(prefixes), tuple(dict.fromkeys(directories)), tuple(editable))


def _existing(prefixes: Iterable[str | None]) -> list[str]:
    paths = dict.fromkeys(os.path.abspath(prefix) for prefix in prefixes if prefix)
    return [path for path in paths if os.path.isdir(path) and _all_sites(path)]


def _of_project(root: str, files: Files) -> Iterator[str]:
    """Where its environment may be: beside it, or beside the workspace of which it is a member."""
    folders = [
        folder
        for folder in within_repository(root, files)
        if folder == root or files.names_in(folder) & {"pyproject.toml", ".git"}
    ]
    if moved := os.environ.get("UV_PROJECT_ENVIRONMENT"):
        yield from (os.path.join(folder, moved) for folder in folders)
    yield from (os.path.join(folder, name) for folder in folders for name in _USUAL_FOLDERS)


def _prefixes_of(interpreter: str) -> list[str]:
    """Links are followed, but not the one by which a virtual environment's interpreter leads out of it."""
    for _ in range(_MOST_LINKS):
        folder = os.path.dirname(interpreter)
        prefixes = [os.path.dirname(folder), folder]
        if not os.path.islink(interpreter) or os.path.exists(os.path.join(prefixes[0], "pyvenv.cfg")):
            break
        interpreter = os.path.normpath(os.path.join(os.path.realpath(folder), os.readlink(interpreter)))
    return prefixes


def _sites(prefix: str, files: Files) -> list[str]:
    lines = _text(os.path.join(prefix, "pyvenv.cfg"), files).splitlines()
    config = {key.strip(): value.strip() for key, _, value in (line.partition("=") for line in lines)}
    interpreter = os.path.basename(os.path.realpath(os.path.join(prefix, "bin", "python3")))
    version = _version_in(config.get("version") or config.get("version_info") or interpreter)
    sites = _sites_for(version, prefix)
    if config.get("include-system-site-packages", "").lower() == "true" and "home" in config:
        sites += _sites_for(version, os.path.dirname(config["home"])) or _sites_for(version, config["home"])
    return sites


def _sites_for(version: tuple[int, ...], prefix: str) -> list[str]:
    """An upgrade leaves the old version's folder behind. Where no version is stated, the newest counts."""
    versions = {folder: _version_in(folder) for folder in _all_sites(prefix)}
    current = version if version and version in versions.values() else max(versions.values(), default=())
    folders = (folder for folder, its in versions.items() if its in (current, ()))
    return [os.path.normpath(os.path.join(prefix, folder)) for folder in folders]


def _all_sites(prefix: str) -> list[str]:
    return [folder for layout in _LAYOUTS for folder in sorted(glob.glob(layout, root_dir=prefix))]


def _version_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, found.groups())) if (found := _VERSION.search(text)) else ()


def _added_by_pth(folder: str, files: Files) -> Iterator[str]:
    for name in sorted(files.names_in(folder)):
        if name.endswith(".pth"):
            for line in _text(os.path.join(folder, name), files).splitlines():
                if line.strip() and not line.startswith(("#", "import ", "import\t")):
                    yield os.path.normpath(os.path.join(folder, line.rstrip()))


def _editable(folder: str, files: Files) -> Iterator[tuple[str, str]]:
    for name in sorted(files.names_in(folder)):
        if name.startswith("__editable__") and name.endswith("_finder.py"):
            for table in _EDITABLE_TABLE.findall(_text(os.path.join(folder, name), files)):
                with contextlib.suppress(AttributeError, SyntaxError, TypeError, ValueError):
                    rows = ast.literal_eval(table.strip()).items()
                    yield from [(module, os.path.normpath(path)) for module, path in rows]


def _text(path: str, files: Files) -> str:
    return files.read_or_empty(path).decode("utf-8-sig", "surrogateescape")
