"""Finding the file that a path means, and reading it through the finder."""

from __future__ import annotations

import io
import os
from typing import IO, Any

from ..interpreter.state.finder import CONTENTS, EXCERPT, STARTS, STATUS, Finder
from ..report.diagnostic import Problem

# Stands for the working directory, which the program's text does not give.
START = "/<working directory>"
LARGEST_TEXT = 1 << 20
_BLOCK = 1 << 15
_MOST_HEADER_BYTES = 16 << 20


class Unreadable(Exception):
    """A file is there, but it is broken or past a limit."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message, self.line = message, line

    def notice(self, path: str) -> Problem:
        return Problem(path, f"its values are unknown, since {self.message}", self.line, is_notice=True)


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(os.path.join(folder, ""))


def meanings(finder: Finder, path: str) -> list[str]:
    """Each real path that an absolute one may stand for."""
    if not is_within(path, START):
        return [os.path.normpath(path)]
    return [os.path.normpath(start + path.removeprefix(START)) for start in finder.ask(STARTS, None)]


def locate(finder: Finder, path: str) -> str | None:
    """The one present file or folder that an absolute path can mean. A file of secrets is never found."""
    present = {
        status.real: meant for meant in meanings(finder, path) if (status := finder.ask(STATUS, meant))
    }
    if len(present) != 1 or any(map(_holds_secrets, (path, *present))):
        return None
    return present.popitem()[1]


def _holds_secrets(path: str) -> bool:
    return "env" in os.path.basename(path).lower().split(".")[1:] or path.startswith(("/proc/", "/sys/"))


def contents(finder: Finder, path: str) -> bytes | None:
    """All of a regular file that is small enough to be a config."""
    status = finder.ask(STATUS, path)
    if status and status.size > LARGEST_TEXT:
        raise Unreadable(f"it is larger than {LARGEST_TEXT >> 20} MB")
    return finder.ask(CONTENTS, path)


def opened(finder: Finder, path: str) -> IO[bytes]:
    """A file of any size. A result rests only on the parts of it that are read."""
    return io.BufferedReader(_Excerpts(finder, path), _BLOCK)


class _Excerpts(io.RawIOBase):
    def __init__(self, finder: Finder, path: str) -> None:
        status = finder.ask(STATUS, path)
        self._finder, self._path, self._size = finder, path, status.size if status else 0
        self._position, self._allowance = 0, _MOST_HEADER_BYTES

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(offset + (0, self._position, self._size)[whence], 0)
        return self._position

    def readinto(self, buffer: Any) -> int:
        length = max(min(len(buffer), self._size - self._position), 0)
        self._allowance -= length
        if self._allowance < 0:
            raise Unreadable(f"its header is larger than {_MOST_HEADER_BYTES >> 20} MB")
        data = self._finder.ask(EXCERPT, (self._path, self._position, length)) if length else b""
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)
