"""Fills the cache from a new process, for a host that must not fork and whose large heap slows our work."""

from __future__ import annotations

import contextlib
import pickle
import subprocess
import sys
from collections.abc import Sequence

from ..index.workspace import Workspace
from ..scheduling import schedule
from .run import run


def check_ahead(workspace: Workspace, paths: Sequence[str]) -> None:
    """If this fails, the results are only missing from the cache."""
    if len(paths) < 2 * schedule.FILES_PER_WORKER or not workspace.store.is_writable:
        return
    command = [sys.executable, "-P", "-m", __name__]  # -P, or the checked project's `numpy.py` would be run
    with contextlib.suppress(OSError):
        subprocess.run(command, input=pickle.dumps((workspace.options, paths)), capture_output=True)


if __name__ == "__main__":
    options, wanted = pickle.load(sys.stdin.buffer)
    run(Workspace(options), wanted, schedule.core_count())
