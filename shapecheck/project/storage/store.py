"""The cache directory: plain data under hashed names. Whatever goes wrong in it is only a miss."""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import marshal
import os
import re
import sys
import time
from collections.abc import Iterator
from typing import Any

from .files import MEGABYTE, digest_of

DIRECTORY_NAME = ".shapecheck_cache"
LARGEST_CACHE = 512 * MEGABYTE
_DAY = 24 * 60 * 60
_LONGEST_UNUSED = 30 * _DAY
_ENTRY_NAME = re.compile(r"[0-9a-f]{32}(\.[0-9a-f]{8})?")  # the suffix marks a write in progress
_CHECKSUM_SIZE = 16
PACKAGE = os.path.normpath(os.path.join(os.path.abspath(__file__), "..", "..", ".."))


@functools.cache
def fingerprint(subpackage: str = "") -> bytes:
    """It changes with our own source, and with the Python and the libraries that it computes with."""
    specs = map(importlib.util.find_spec, ("libcst", "numpy"))
    paths = [*our_sources(subpackage), *(spec.origin for spec in specs if spec and spec.origin)]
    versions = [(status.st_size, status.st_mtime_ns) for status in map(os.stat, paths)]
    return digest_of(ascii((sys.version, versions)).encode())


def our_sources(subpackage: str) -> Iterator[str]:
    for directory, subdirectories, names in os.walk(os.path.join(PACKAGE, subpackage)):
        subdirectories[:] = sorted(set(subdirectories) - {"__pycache__"})
        yield from (f"{directory}/{name}" for name in sorted(names) if name.endswith(".py"))


class Store:
    """Values that `marshal` can hold, by key. With no directory it holds nothing.

    An entry is sealed with a checksum that covers its key and the code that wrote it (`scope` names that
    code's subpackage), so `marshal` only ever sees bytes that this very build wrote.
    """

    def __init__(self, directory: str | None) -> None:
        self.directory = directory
        self._entries = directory and os.path.join(directory, "entries")

    def get(self, key: object, scope: str = "") -> Any:
        if not self._entries:
            return None
        name = _name(key)
        path = os.path.join(self._entries, name)
        try:
            with open(path, "rb", buffering=0) as file:
                status = os.fstat(file.fileno())
                data = file.read(status.st_size)
        except OSError:
            return None
        payload = data[_CHECKSUM_SIZE:]
        if data[:_CHECKSUM_SIZE] != _checksum(name, scope, payload):
            return None
        if time.time() - status.st_mtime > _DAY:  # pruning goes by last use
            with contextlib.suppress(OSError):
                os.utime(path)
        return marshal.loads(payload)

    def put(self, key: object, value: Any, scope: str = "") -> None:
        if not self._entries or not self.is_writable:
            return
        name, payload = _name(key), marshal.dumps(value)
        path = os.path.join(self._entries, name)
        draft = f"{path}.{os.urandom(4).hex()}"
        with contextlib.suppress(OSError):
            with open(draft, "xb") as file:
                file.write(_checksum(name, scope, payload) + payload)
            os.replace(draft, path)

    @functools.cached_property
    def is_writable(self) -> bool:
        """Whether entries can be added. Asking sets the directory up, and prunes it once a day."""
        if not self._entries or os.path.islink(self._entries):
            return False
        try:
            os.makedirs(self._entries, exist_ok=True)
            _create(os.path.join(self._entries, ".gitignore"), "*\n")
            _create(
                os.path.join(self._entries, "CACHEDIR.TAG"), "Signature: 8a477f597d28d172789f06886806bc55\n"
            )
            _prune_if_due(self._entries)
        except OSError:
            return False
        return os.access(self._entries, os.W_OK)


def _name(key: object) -> str:
    # Two installations that share a directory must not evict each other.
    return digest_of(ascii((PACKAGE, key)).encode()).hex()


def _checksum(name: str, scope: str, payload: bytes) -> bytes:
    return digest_of(fingerprint(scope) + name.encode() + payload)


def _create(path: str, text: str) -> None:
    with contextlib.suppress(FileExistsError), open(path, "x", encoding="ascii") as file:
        file.write(text)


def _prune_if_due(directory: str) -> None:
    """Drop entries long unused, then the least recently used until the rest fit."""
    stamp, now = os.path.join(directory, "pruned"), time.time()
    with contextlib.suppress(FileNotFoundError):
        if now - os.lstat(stamp).st_mtime < _DAY:
            return
        os.unlink(stamp)
    _create(stamp, "")
    entries = []
    for name in filter(_ENTRY_NAME.fullmatch, os.listdir(directory)):
        with contextlib.suppress(OSError):
            status = os.lstat(path := os.path.join(directory, name))
            entries.append((status.st_mtime, status.st_size, path))
    total = 0
    for used, size, path in sorted(entries, reverse=True):
        total += size
        if total > LARGEST_CACHE or now - used > _LONGEST_UNUSED:
            with contextlib.suppress(OSError):
                os.unlink(path)
