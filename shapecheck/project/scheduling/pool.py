"""Worker processes that take one file at a time, so that one that dies costs only that file."""

from __future__ import annotations

import contextlib
import multiprocessing
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from ...syntax.limits import on_deep_stack
from ..index.workspace import Options, Workspace
from ..storage.store import Store
from .collector import collect_finished, relax_collector

Task = Callable[[Workspace, str], Any]
_MOST_WORKERS = 60 if sys.platform == "win32" else sys.maxsize  # one wait there takes only so many pipes


class Died(NamedTuple):
    """What a task gives when its worker did not live to answer."""

    exit_code: int | None

    def __str__(self) -> str:
        if self.exit_code and self.exit_code < 0:
            return (
                f"the process that was checking this file was stopped ({signal.strsignal(-self.exit_code)})"
            )
        return f"the process that was checking this file exited with status {self.exit_code}"


def can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1


class Pool:
    def __init__(self, size: int, options: Options, cache_directory: str | None) -> None:
        self._size, self._arguments = min(size, _MOST_WORKERS), (options, cache_directory)
        self._processes: dict[Connection, BaseProcess] = {}

    def run(self, task: Task, paths: Iterable[str]) -> Iterator[tuple[str, Any]]:
        """Each path with the task's answer or `Died`, as they come."""
        waiting, busy = deque(paths), dict[Connection, str]()
        while waiting or busy:
            while waiting and len(busy) < self._size:
                idle = next((link for link in self._processes if link not in busy), None) or self._start()
                busy[idle] = waiting.popleft()
                with contextlib.suppress(OSError):  # the death shows when its answer is read
                    idle.send((task, busy[idle]))
            ready = wait(list(busy))
            for link in [link for link in busy if link in ready]:
                yield busy.pop(link), self._answer(link)

    def close(self) -> None:
        for link, process in self._processes.items():
            link.close()
            process.kill()
            process.join()

    def _start(self) -> Connection:
        context = multiprocessing.get_context("fork") if can_fork() else multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        inherited = [ours, *self._processes] if can_fork() else []
        process = context.Process(target=_serve, args=(theirs, inherited, *self._arguments), daemon=True)
        with _ctrl_c_held():
            process.start()
            self._processes[ours] = process
        theirs.close()
        return ours

    def _answer(self, link: Connection) -> Any:
        try:
            return link.recv()
        except (EOFError, OSError):
            process = self._processes.pop(link)
            link.close()
            process.join()
            return Died(process.exitcode)


@contextlib.contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker that is still starting would print an interrupt's traceback. Windows cannot hold one."""
    if sys.platform == "win32":
        yield
        return
    if not can_fork():
        resource_tracker.ensure_running()  # the first spawn would start it, which lets interrupts in again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(
    link: Connection, inherited: list[Connection], options: Options, cache_directory: str | None
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    for parents_end in inherited:  # held open here, they would hide the parent's death
        parents_end.close()
    workspace = Workspace(options, Store(cache_directory))

    def work() -> None:
        while True:
            task, path = link.recv()
            collect_finished()
            link.send(task(workspace, path))

    relax_collector()
    with contextlib.suppress(EOFError, OSError):
        on_deep_stack(work)  # once, or each file would start two threads
