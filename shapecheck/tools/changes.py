"""New contents for a user's file: shown as a patch, or saved so that an interruption loses nothing."""

from __future__ import annotations

import contextlib
import difflib
import io
import os
import stat
from dataclasses import dataclass

from ..report.diagnostic import Problem
from ..report.wording import shown_path


@dataclass(frozen=True)
class Change:
    path: str
    before: bytes
    after: bytes

    @property
    def lines_changed(self) -> int:
        return sum(old != new for old, new in zip(self.before.splitlines(), self.after.splitlines()))

    def diff(self) -> list[bytes]:
        """The lines of a patch, in the file's own encoding."""
        name = os.fsencode(shown_path(self.path).replace(os.sep, "/"))
        old, new = (io.BytesIO(data).readlines() for data in (self.before, self.after))
        lines = difflib.diff_bytes(difflib.unified_diff, old, new, name, name)
        return [
            line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines
        ]

    def save(self) -> Problem | None:
        """Replace the file in one step, or leave it as it is and say why. A link is followed."""
        try:
            _replace(os.path.realpath(self.path), self.before, self.after)
        except OSError as error:
            return Problem(self.path, f"was not written: {error.strerror or error}")
        return None


def _replace(path: str, before: bytes, after: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".shapecheck-{os.urandom(4).hex()}")
    try:
        with open(draft, "xb") as file:
            if before or os.path.exists(path):
                _inherit_permissions(path, draft)
            file.write(after)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError), open(path, "rb") as current:
            if current.read() != before:
                raise OSError("it changed while it was being checked")
        os.replace(draft, path)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(draft)


def _inherit_permissions(path: str, draft: str) -> None:
    status = os.stat(path)
    if not status.st_mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        raise OSError("it is read-only")
    if hasattr(os, "chown"):
        with contextlib.suppress(PermissionError):
            os.chown(draft, status.st_uid, status.st_gid)
    os.chmod(draft, stat.S_IMODE(status.st_mode))
