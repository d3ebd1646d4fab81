"""Writing to the terminal, or to whatever stands in for it."""

from __future__ import annotations

import contextlib
import io
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO

from shapecheck.report.wording import printable

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1


def prepare_streams() -> None:
    """A character that the terminal cannot show must not end the run."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def wants_colour(stream: TextIO) -> bool:
    return _is_terminal(stream) and not os.environ.get("NO_COLOR")


def write_lines(lines: Iterable[str], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    stream.writelines(f"{line}\n" for line in lines)
    stream.flush()


def write_utf8(document: str) -> None:
    """What a program reads is UTF-8, whatever the locale."""
    sys.stdout.buffer.write(f"{document}\n".encode())
    sys.stdout.flush()


@contextlib.contextmanager
def progress_line() -> Iterator[Callable[[int, int], None] | None]:
    """A counter on a terminal's standard error, which shows only once a run has proved long."""
    if not _is_terminal(sys.stderr):
        yield None
        return
    due, shown = time.monotonic() + _QUIET_SECONDS, ""

    def show(done: int, total: int) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due = time.monotonic() + _REDRAW_SECONDS
            text = f"Checked {done} of {total} files" if done else f"Reading {total} files"
            shown = text.ljust(len(shown))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def show_patch(diff: list[bytes]) -> None:
    """A pipe gets the exact bytes, for `patch`. A terminal gets text that cannot steer it."""
    if sys.stdout.isatty():
        lines = (line for piece in diff for line in piece.splitlines())
        write_lines(printable(line.decode(errors="backslashreplace")) for line in lines)
    else:
        sys.stdout.buffer.writelines(diff)
