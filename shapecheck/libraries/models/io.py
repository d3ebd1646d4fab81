"""Files and buffers. What the program itself wrote to one is what it reads from there.

A file that it has left alone is read from the disk. Other models use these, each with a path or a handle:

- `_fetch(file, "text")`: the text, or unknown.
- `_document(file, "json")`: the data of a JSON, TOML or INI file, or unknown.
- `_header(file, kind, make)`: what `inputs/headers.py` reads of a data file, or None. Each array in it is
  `make(shape, dtype)`.
- `_located(path)` and `_names_in(folder)`: the real path and the listing of what is present, or None.
- `_store(file, format, content)`: a write that `_fetch` can follow.
- `_overwrite(path)`: a write to a file, or anywhere in a folder, that it cannot.
- `_overwrite_checkpoints()`: a trainer saves weights, under names of its own choosing.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from io import _contents, _located, _parse, _read_header
from typing import Any

from _shapecheck import data, known, surely

_written = {}  # the format and the content, by absolute path or buffer
_ANY_CHECKPOINT = "/<any checkpoint>"
_MOST_LINES = 2_000  # a longer file is a data set, which is not followed line by line


def _place(file: Any) -> Any:
    if isinstance(file, _File):
        return file._place
    text = os.path.abspath(file)
    return text if known(text) else None


def _store(file: Any, format: str, content: Any) -> None:
    if (place := _place(file)) is None:
        _written.clear()  # any file may have been replaced
        _written["/"] = "nothing", None
    else:
        _written[place] = format, content


def _overwrite(path: Any) -> None:
    if isinstance(place := _place(path), str):
        for inside in list(_written):
            if isinstance(inside, str) and inside.startswith(os.path.join(place, "")):
                _written[inside] = "nothing", None
    _store(path, "nothing", None)


def _append(file: Any, format: str, content: Any) -> None:
    """Of several things written through one handle, it is not followed which one a read gives."""
    is_first = True
    if isinstance(file, _File):
        is_first, file._is_empty = file._is_empty, False
    _store(file, format if is_first else "several", content)


def _on_disk(file: Any) -> str | None:
    if isinstance(file, _File):
        return _located(file._place) if file._is_at_start else None
    return _located(file)


def _fetch(file: Any, format: str) -> Any:
    is_handle = isinstance(file, _File)
    if is_handle and not file._is_at_start:
        return data()
    found, content = _written.get(_place(file), (None, None))
    if found == format:
        return content
    if format != "text" or (path := _on_disk(file)) is None:
        return data()
    return _contents(path, file.encoding, file._newline) if is_handle else _contents(path, "utf-8")


def _document(file: Any, syntax: str) -> Any:
    return _parse(_fetch(file, "text"), syntax)


def _header(file: Any, kind: str, make: Any = None) -> Any:
    if kind in ("torch", "safetensors") and not surely(_ANY_CHECKPOINT not in _written):
        return None
    return None if (path := _on_disk(file)) is None else _read_header(path, kind, make)


def _overwrite_checkpoints() -> None:
    _written[_ANY_CHECKPOINT] = "nothing", None


class _File:
    _place = _lines = _newline = None
    _is_empty = _is_at_start = _is_writable = True
    encoding = "utf-8"

    def __enter__(self) -> _File:
        return self

    def __exit__(self, *error: Any) -> None:
        pass

    def seek(self, offset: int, whence: int = 0) -> None:
        self._is_at_start, self._lines = not (offset or whence), None

    def flush(self) -> None:
        pass

    close = flush

    def __getattr__(self, name: str) -> Any:
        """After an unknown change, what the next read gives is not followed."""
        self._is_at_start, self._lines = False, None
        if self._is_writable:
            _store(self, "nothing", None)
        return data()

    def write(self, text: Any) -> None:
        """More may be added in ways that are not seen, such as `print`."""
        _append(self, "piece", None)

    def getvalue(self) -> Any:
        found, content = _written.get(self._place, (None, None))
        return content if found == "text" else data()

    def read(self, size: int = -1) -> Any:
        text = _fetch(self, "text") if size == -1 else data()
        self._is_at_start, self._lines = False, None
        return text

    def __iter__(self) -> Iterator:
        if self._lines is None:
            text = self.read()
            if self._newline is None and known(text) and isinstance(text, str) and _is_short(text):
                *ended, last = text.split("\n")
                self._lines = iter([line + "\n" for line in ended] + ([last] if last else []))
            else:
                return iter(data())
        return self._lines

    def __next__(self) -> Any:
        return next(iter(self))

    def readline(self) -> Any:
        lines = iter(self)
        return data() if self._lines is None else next(lines, "")

    def readlines(self) -> list:
        return list(self)


def _is_short(text: str) -> bool:
    return text.count("\n") <= _MOST_LINES


class BytesIO(_File):
    def __init__(self, initial: Any = None) -> None:
        self._place = object()


class StringIO(_File):
    def __init__(self, initial_value: str = "", newline: str | None = None) -> None:
        self._place = object()
        if initial_value:
            _append(self, "text", initial_value)


def open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    **options: Any,
) -> Any:
    handle = _File()
    handle._place, handle._is_empty, handle._newline = _place(file), "w" in mode, newline
    handle.name, handle.encoding = os.fspath(file), None if "b" in mode else encoding or "utf-8"
    handle._is_writable = "r" not in mode or "+" in mode
    if handle._is_writable:
        _store(handle, "nothing", None)
    return handle
