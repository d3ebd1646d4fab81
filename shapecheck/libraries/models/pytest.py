"""Marks and fixtures are only recorded here. `analysis/tests.py` acts on them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

from _shapecheck import expectant, surely, unknown

_ABSENT = object()


class _Mark:
    def __init__(self, name: str, *args: Any, **options: Any) -> None:
        self.name, self.args, self.options = name, args, options

    def __call__(self, *args: Any, **options: Any) -> Any:
        if len(args) == 1 and not options and surely(callable(args[0])):
            args[0].pytestmark = [*_listed(getattr(args[0], "pytestmark", [])), self]
            return args[0]
        return _Mark(self.name, *args, **options)


class _Marks:
    def __getattr__(self, name: str) -> _Mark:
        return _Mark(name)


class param:
    def __init__(self, *values: Any, marks: Any = (), id: Any = None) -> None:
        self.values, self.marks = values, marks


mark = _Marks()


def fixture(
    function: Any = None, *, params: Any = None, autouse: bool = False, name: Any = None, **options: Any
) -> Any:
    def record(function: Callable) -> Callable:
        function._fixture = params, autouse, name or function.__name__
        return function

    return record if function is None else record(function)


def raises(*args: Any, **options: Any) -> Any:
    return expectant()


def skip(*args: Any, **options: Any) -> None:
    raise SystemExit


fail = xfail = exit = skip


def importorskip(name: str, *args: Any, **options: Any) -> Any:
    return mock._resolve(name)


class MonkeyPatch:
    def __init__(self) -> None:
        self._patches = []

    def setattr(self, target: Any, name: Any, value: Any = _ABSENT, raising: bool = True) -> None:
        self._start(mock.patch(target, name) if value is _ABSENT else mock.patch.object(target, name, value))

    def delattr(self, target: Any, name: Any = _ABSENT, raising: bool = True) -> None:
        gone = unknown("an attribute that a test has removed")
        self._start(mock.patch(target, gone) if name is _ABSENT else mock.patch.object(target, name, gone))

    def setitem(self, table: Any, key: Any, value: Any) -> None:
        self._start(mock.patch.dict(table, {key: value}))

    def delitem(self, table: Any, key: Any, raising: bool = True) -> None:
        table.pop(key, None)

    def setenv(self, name: str, value: Any, prepend: Any = None) -> None:
        self._start(mock.patch.dict("os.environ", {name: value}))

    def delenv(self, name: str, raising: bool = True) -> None:
        mock._resolve("os.environ").pop(name, None)

    def chdir(self, folder: Any) -> None:
        mock._resolve("os.chdir")(folder)

    def syspath_prepend(self, folder: Any) -> None:
        pass

    def undo(self) -> None:
        while self._patches:
            self._patches.pop().stop()

    @classmethod
    @contextmanager
    def context(cls) -> Iterator:
        patches = cls()
        yield patches
        patches.undo()

    def _start(self, patch: Any) -> None:
        patch.start()
        self._patches.append(patch)


class _Request:
    def __init__(self, value: Any) -> None:
        self.param = value

    def __getattr__(self, name: str) -> Any:
        return unknown("a part of pytest's request")


class _Patching:
    """pytest-mock's `mocker.patch`, which starts at once."""

    def __call__(self, *args: Any, **options: Any) -> Any:
        return mock.patch(*args, **options).start()

    def __getattr__(self, name: str) -> Any:
        return lambda *args, **options: getattr(mock.patch, name)(*args, **options).start()


class _Mocker:
    patch = _Patching()

    def __getattr__(self, name: str) -> Any:
        return getattr(mock, name)


def _built_in(name: str) -> Any:
    if name == "monkeypatch":
        return MonkeyPatch()
    return _Mocker() if name == "mocker" else unknown("a fixture that was not found")


def _listed(marks: Any) -> list:
    return [marks] if isinstance(marks, _Mark) else list(marks)


def _is_left_out(marks: Any) -> bool:
    """Whether a test is not run, may fail, or has its values go through a fixture."""
    return any(
        each.name in ("skip", "xfail")
        or (each.name == "skipif" and surely(each.args[0] if each.args else False))
        or "indirect" in each.options
        for each in _listed(marks)
    )


def _tables(marks: list) -> list[list[dict]]:
    """For each `parametrize`, the values of its cases by name."""
    return [_cases(*each.args, **each.options) for each in marks if each.name == "parametrize"]


def _cases(argnames: Any, argvalues: Any, **options: Any) -> list[dict]:
    is_text = isinstance(argnames, str)
    names = argnames.replace(",", " ").split() if is_text else argnames
    rows = [
        row if isinstance(row, param) else param(row) if is_text and len(names) == 1 else param(*row)
        for row in argvalues
    ]
    return [dict(zip(names, row.values)) for row in rows if not _is_left_out(row.marks)]


def _fixtures_used(marks: list) -> list[str]:
    return [name for each in marks if each.name == "usefixtures" for name in each.args]
