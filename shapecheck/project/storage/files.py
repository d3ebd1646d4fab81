"""The disk as one run sees it: each file is read once, and unsaved text stands in for files."""

from __future__ import annotations

import contextlib
import hashlib
import os
import stat
import time
from collections.abc import Iterator, Mapping

from ...interpreter.state.finder import Status
from ...syntax.errors import SourceError

MEGABYTE = 1 << 20
LARGEST_MODULE = 4 * MEGABYTE
LARGEST_NOTEBOOK = 128 * MEGABYTE  # outputs included


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def digest_of(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def ancestors(directory: str) -> Iterator[str]:
    """The directory, then each one above it."""
    yield directory
    while (parent := os.path.dirname(directory)) != directory:
        yield (directory := parent)


def is_within(path: str, directory: str) -> bool:
    return path == directory or path.startswith(os.path.join(directory, ""))


class Files:
    """Contents and directory listings, by absolute path."""

    def __init__(self, overlays: Mapping[str, str | bytes]) -> None:
        self.overlays = overlays
        self.started_ns = time.time_ns()  # nothing was read before this
        self._contents: dict[str, bytes] = {}
        self._digests: dict[str, bytes | None] = {}
        self._listings: dict[str, frozenset[str]] = {}
        self._statuses: dict[str, Status | None] = {}
        self._excerpts: dict[tuple[str, int, int], bytes] = {}

    def read(self, path: str) -> bytes:
        """A file's bytes. Raises `SourceError`."""
        if path not in self._contents:
            overlay = self.overlays.get(path)
            if isinstance(overlay, str):
                overlay = overlay.encode(errors="surrogatepass")
            self._contents[path] = _read(path) if overlay is None else overlay
        return self._contents[path]

    def read_or_empty(self, path: str) -> bytes:
        try:
            return self.read(path)
        except SourceError:
            return b""

    def digest(self, path: str) -> bytes | None:
        """A hash of a file's contents, or None if it cannot be read."""
        if path not in self._digests:
            try:
                self._digests[path] = digest_of(self.read(path))
            except SourceError:
                self._digests[path] = None
        return self._digests[path]

    def status(self, path: str) -> Status | None:
        if path not in self._statuses:
            unsaved = path in self.overlays
            self._statuses[path] = Status(path, False, len(self.read(path))) if unsaved else _status(path)
        return self._statuses[path]

    def excerpt(self, part: tuple[str, int, int]) -> bytes:
        """So many bytes from an offset; nothing if the path is no regular file."""
        path, offset, length = part
        if path in self.overlays:
            return self.read(path)[offset : offset + length]
        if part not in self._excerpts and self.status(path):
            with contextlib.suppress(OSError), open(path, "rb") as file:
                file.seek(offset)
                self._excerpts[part] = file.read(length)
        return self._excerpts.get(part, b"")

    def names_in(self, directory: str) -> frozenset[str]:
        """What a directory holds; nothing if it is not one."""
        if directory not in self._listings:
            try:
                names = os.listdir(directory)
            except (OSError, ValueError):
                names = []
            inside = os.path.join(directory, "")
            names += [
                path[len(inside) :].split(os.sep)[0] for path in self.overlays if path.startswith(inside)
            ]
            self._listings[directory] = frozenset(names)
        return self._listings[directory]


def within_repository(directory: str, files: Files) -> Iterator[str]:
    """The directory, then each one above it as far as the root of its git repository."""
    for folder in ancestors(directory):
        yield folder
        if ".git" in files.names_in(folder):
            return


def _status(path: str) -> Status | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    if stat.S_ISDIR(status.st_mode):
        return Status(os.path.realpath(path), True, 0)
    return Status(os.path.realpath(path), False, status.st_size) if stat.S_ISREG(status.st_mode) else None


def _read(path: str) -> bytes:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):  # reading a pipe or a device might never end
            raise SourceError("cannot be read: not a regular file")
        refuse_above(LARGEST_NOTEBOOK if is_notebook(path) else LARGEST_MODULE, status.st_size)
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError as error:
        raise SourceError(f"cannot be read: {error.strerror}") from None


def refuse_above(limit: int, size: int) -> None:
    if size > limit:
        raise SourceError(
            f"too large to check: {size / MEGABYTE:.1f} MB, and the limit is {limit // MEGABYTE} MB"
        )
