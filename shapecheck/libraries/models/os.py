"""The environment is taken to hold what the program puts there, and otherwise to leave defaults alone."""

from __future__ import annotations

from abc import _recognises
from io import _names_in, _overwrite
from os.path import _START, abspath
from subprocess import _start
from typing import Any

from _shapecheck import data, is_importing


@_recognises(methods="__fspath__")
class PathLike:
    def __class_getitem__(cls, item: Any) -> type:
        return cls


class _Environment(dict):
    def __missing__(self, name: str) -> str:
        return data(str)

    def __contains__(self, name: str) -> bool:
        # A module that asks as it loads is choosing a default.
        return self.get(name) is not None or (not is_importing() and data(bool))

    def __delitem__(self, name: str) -> None:
        self.pop(name, None)


environ = _Environment()
_directory = _START


def getenv(key: str, default: Any = None) -> Any:
    return environ.get(key, default)


def getcwd() -> str:
    return _directory


def chdir(folder: Any) -> None:
    global _directory
    _directory = abspath(folder)


def listdir(folder: Any = ".") -> list[str]:
    """Only a folder of code is listed, since a checkout often holds just a sample of a data set."""
    names = _names_in(folder)
    return names if names is not None and "__init__.py" in names else data()


def scandir(folder: Any = ".") -> Any:
    return data()


def walk(top: Any, *args: Any, **options: Any) -> Any:
    return data()


def remove(file: Any) -> None:
    _overwrite(file)


def rename(src: Any, dst: Any, *args: Any, **options: Any) -> None:
    _overwrite(src)
    _overwrite(dst)


def symlink(src: Any, dst: Any, *args: Any, **options: Any) -> None:
    _overwrite(dst)


unlink = remove
replace = renames = rename
link = symlink


def system(command: Any, *args: Any, **options: Any) -> Any:
    return _start(command)


popen = system
