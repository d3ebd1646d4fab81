"""Files that are searched as one, and which of them have changed since an earlier search."""

from __future__ import annotations

import os
from collections.abc import Iterable

from ..storage.files import Files, digest_of
from ..storage.store import Store

_SETTLING_TIME_NS = 3_000_000_000  # longer than the coarsest tick of a file system's clock


class Corpus:
    def __init__(self, key: tuple[str, ...], paths: Iterable[str], files: Files, store: Store) -> None:
        self._store = store
        self.digests = _digests(key, paths, files, store)
        self.version = digest_of(ascii(self.digests).encode())
        if store.get(("corpus", self.version), scope="project") is None:
            store.put(("corpus", self.version), self.digests, scope="project")
        self._changes: dict[bytes, set[str]] = {self.version: set()}

    def changed_since(self, version: bytes) -> set[str]:
        """The paths that are new or edited: all of them, if that version is not known."""
        if version not in self._changes:
            before = self._store.get(("corpus", version), scope="project") or {}
            self._changes[version] = {
                path for path, now in self.digests.items() if before.get(path, b"") != now
            }
        return self._changes[version]


def _digests(
    key: tuple[str, ...], paths: Iterable[str], files: Files, store: Store
) -> dict[str, bytes | None]:
    """A file whose times are as they were is not read again."""
    before, now, digests = store.get(("digests", *key), scope="project") or {}, {}, {}
    for path in paths:
        status = _settled_status(path, files)
        digests[path] = before[path, status] if (path, status) in before else files.digest(path)
        if status:
            now[path, status] = digests[path]
    if now != before:
        store.put(("digests", *key), now, scope="project")
    return digests


def _settled_status(path: str, files: Files) -> tuple[int, ...] | None:
    """File times, unless they are so recent that another edit could still share them."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    is_recent = files.started_ns - max(status.st_mtime_ns, status.st_ctime_ns) <= _SETTLING_TIME_NS
    if is_recent or path in files.overlays:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
