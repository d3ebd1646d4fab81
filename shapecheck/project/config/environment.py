"""Where a Python environment keeps its packages, learnt from its files without launching it."""

from __future__ import annotations

import glob
import os
import re
import site
from collections.abc import Iterator
from typing import NamedTuple

from ..storage.files import Files
from .settings import SettingError

_LAYOUTS = (
    "lib/python*/site-packages",
    "Lib/site-packages",
    "local/lib/python*/dist-packages",
    "lib/python3/dist-packages",
)
_EDITABLE_TABLE = re.compile(r"^MAPPING\b.*", re.MULTILINE)
_EDITABLE_ROW = re.compile(r"'([\w.]+)': '([^']+)'")


class Environment(NamedTuple):
    directories: tuple[str, ...]
    editable: tuple[tuple[str, str], ...]  # modules that setuptools maps to a checkout, each with its path


def named_environment(python: str) -> str:
    """The environment that holds an interpreter, or is that directory. Raises `SettingError`."""
    if not os.path.exists(python):
        import shutil

        if not (found := shutil.which(python)):
            raise SettingError(f"there is no Python interpreter or environment at '{python}'")
        python = found
    python = os.path.abspath(python)  # not resolved: a virtual environment's interpreter is a link out of it
    folder = os.path.dirname(python)
    for prefix in [python] if os.path.isdir(python) else [os.path.dirname(folder), folder]:
        if _site_directories(prefix):
            return prefix
    raise SettingError(f"found no site-packages directory for '{python}'")


def environment_for(root: str, chosen: str | None, files: Files) -> Environment:
    """The chosen environment, else the project's `.venv`, else the active one, else the running one."""
    for prefix in (chosen, os.path.join(root, ".venv"), os.environ.get("VIRTUAL_ENV")):
        if prefix and (sites := _site_directories(os.path.abspath(prefix))):
            sites += _system_directories(prefix, files)
            break
    else:
        sites = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
        sites += site.getsitepackages()
    directories = [directory for folder in sites for directory in (folder, *_added_by_pth(folder, files))]
    editable = [row for folder in sites for row in _editable(folder, files)]
    return Environment(tuple(dict.fromkeys(directories)), tuple(editable))


def _site_directories(prefix: str) -> list[str]:
    found = (sorted(glob.glob(layout, root_dir=prefix)) for layout in _LAYOUTS)
    return [os.path.normpath(os.path.join(prefix, folder)) for folders in found for folder in folders]


def _system_directories(prefix: str, files: Files) -> list[str]:
    lines = _text(os.path.join(prefix, "pyvenv.cfg"), files).splitlines()
    config = {key.strip(): value.strip() for key, _, value in (line.partition("=") for line in lines)}
    if config.get("include-system-site-packages", "").lower() != "true" or "home" not in config:
        return []
    return _site_directories(os.path.dirname(config["home"])) or _site_directories(config["home"])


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
                yield from ((module, os.path.normpath(path)) for module, path in _EDITABLE_ROW.findall(table))


def _text(path: str, files: Files) -> str:
    return files.read_or_empty(path).decode("utf-8-sig", "surrogateescape")
