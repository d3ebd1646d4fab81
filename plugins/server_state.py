"""The language server's open documents, and when each is checked."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import os
from concurrent.futures import ThreadPoolExecutor

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from shapecheck import __version__
from shapecheck.project.index.workspace import Options
from shapecheck.report.diagnostic import Diagnostic, InferredShape, Problem
from shapecheck.report.faults import describe_fault
from shapecheck.report.result import Report

from .server_checks import Checked, Checker
from .server_notebooks import CELL_SCHEME, OpenCell, as_file, document_name
from .server_views import View

DEBOUNCE_SECONDS = 0.2
_NOTEBOOKS = types.NotebookDocumentSyncOptions([types.NotebookDocumentFilterWithNotebook("jupyter-notebook")])


class Server(LanguageServer):
    """Handlers run on the event loop and only note what is stale. One task does the checks, on a thread."""

    def __init__(self, options: Options) -> None:
        super().__init__(
            "shapecheck", __version__, types.TextDocumentSyncKind.Full, notebook_document_sync=_NOTEBOOKS
        )
        self.checker = Checker(options)
        self.texts: dict[str, str] = {}  # of the open files, by path
        self.uris: dict[str, str] = {}
        self.cells: dict[str, list[OpenCell]] = {}  # of the open notebooks, by path
        self.checked: dict[str, Checked] = {}
        self.stale: list[str] = []  # the most urgent last
        self._edited: set[str] = set()  # those that are stale because their own text changed
        self._checking: str | None = None
        self._published: dict[str, list[types.Diagnostic]] = {}  # by URI
        self._hinted: dict[str, tuple[InferredShape, ...]] = {}  # what each file's last hints were made from
        self._due = 0.0
        self._hurry = asyncio.Event()  # a request is waiting
        self._thread = ThreadPoolExecutor(1)
        self._progress = asyncio.Condition()
        self._worker: asyncio.Task[None] | None = None

    def view(self) -> View:
        texts, uris = dict(self.texts), dict(self.uris)
        for path, cells in self.cells.items():
            for number, cell in enumerate(cells, 1):
                name = document_name(path, number)
                texts[name], uris[name] = cell.text, cell.uri
        return View(texts, uris, self.workspace.position_codec.client_num_units)

    def place_of(self, uri: str) -> tuple[str, int]:
        """A document's file, and its number if it is a cell."""
        numbered = ((path, *each) for path, cells in self.cells.items() for each in enumerate(cells, 1))
        return next(((path, number) for path, number, cell in numbered if cell.uri == uri), (path_of(uri), 0))

    def recheck(self, *paths: str) -> None:
        """Check these open files, the last first, once the typing pauses."""
        self.stale = [*dict.fromkeys(reversed([*self.stale, *paths]))][::-1]
        self._due = asyncio.get_running_loop().time() + DEBOUNCE_SECONDS
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    def dependents(self, path: str) -> list[str]:
        """The open files that may have read a file. What the one being checked reads is not yet known."""
        return [
            other
            for other in self.texts
            if other == self._checking or (other in self.checked and path in self.checked[other].depends_on)
        ]

    async def fresh(self, path: str) -> Checked | None:
        """A file's report, once it takes in every edit so far."""
        async with self._progress:
            while path in self.stale or path == self._checking:
                self._hurry.set()
                await self._progress.wait()
        return self.checked.get(path)

    async def shapes(self, path: str) -> Checked | None:
        """Just after an edit this is a preview, if the client can be told to ask again later."""
        earlier, shapes = self.checked.get(path), None
        if (
            self._can_refresh
            and path in self.stale
            and path in self._edited
            and earlier
            and earlier.source
            and not earlier.notebook
        ):
            with contextlib.suppress(Exception):  # the full check fails too, and reports it
                loop = asyncio.get_running_loop()
                shapes = await loop.run_in_executor(self._thread, self._preview, path, earlier)
        if shapes := shapes or await self.fresh(path):
            self._hinted[path] = shapes.report.shapes
        return shapes

    def edit(self, path: str, text: str) -> None:
        self.texts[path] = text
        self._edited.add(path)
        self.recheck(*self.dependents(path), path)

    def edit_cells(self, path: str, cells: list[OpenCell]) -> None:
        self.cells[path] = cells
        if self.texts.get(path) != (text := as_file(cells)):  # running a cell changes none of its text
            self.edit(path, text)

    def close(self, path: str) -> None:
        for table in (self.texts, self.cells, self.checked, self._hinted):
            table.pop(path, None)
        self.publish()
        self.recheck(*self.texts)

    async def try_edits(self, path: str, checked: Checked, found: Diagnostic) -> None:
        if found not in checked.working:
            await asyncio.get_running_loop().run_in_executor(
                self._thread, self.checker.try_edits, path, checked, found
            )

    @property
    def _can_refresh(self) -> bool:
        hints = getattr(self.client_capabilities.workspace, "inlay_hint", None)
        return bool(hints and hints.refresh_support)

    def publish(self, always: str | None = None) -> None:
        """Send each file's findings if they have changed. Several open files may lead to the same one."""
        view = self.view()
        current: dict[str, dict[object, types.Diagnostic]] = {uri: {} for uri in self._published}
        for entry, checked in self.checked.items():
            current.setdefault(view.uri(entry), {})
            for path, found in view.diagnostics(entry, checked):
                key = repr(found.range), found.message
                current.setdefault(view.uri(path), {}).setdefault(key, found)
        for uri, by_place in current.items():
            diagnostics = list(by_place.values())
            if diagnostics != self._published.get(uri) or uri == self.uris.get(always or ""):
                document = self.workspace.text_documents.get(uri)
                version = document.version if document else None
                self.text_document_publish_diagnostics(
                    types.PublishDiagnosticsParams(uri=uri, diagnostics=diagnostics, version=version)
                )
                self._published[uri] = diagnostics

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self.stale:
            if (pause := self._due - loop.time()) > 0 and not self._hurry.is_set():
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._hurry.wait(), pause)
                continue
            path = self._checking = self.stale.pop()
            self._edited.discard(path)
            try:
                if path in self.texts:
                    checked = await loop.run_in_executor(self._thread, self._check, path, dict(self.texts))
                    self._accept(path, checked)
            except Exception as fault:  # the other files, and the requests that wait, must go on
                self.window_log_message(
                    types.LogMessageParams(types.MessageType.Error, describe_fault(fault))
                )
            finally:
                self._checking = None
                self._hurry.clear()
                async with self._progress:
                    self._progress.notify_all()

    def _preview(self, path: str, earlier: Checked) -> Checked:
        """The text is read only when the thread is free, so requests that queue up share one preview."""
        return self.checker.preview(path, dict(self.texts), earlier)

    def _check(self, path: str, texts: dict[str, str]) -> Checked:
        try:
            return self.checker.check(path, texts)
        except Exception as fault:
            problem = Problem(path, describe_fault(fault), internal=True)
            return Checked(Report(problems=(problem,)), None, {}, frozenset(texts))

    def _accept(self, path: str, checked: Checked) -> None:
        if path not in self.texts or path in self.stale:  # closed or edited meanwhile
            return
        self.checked[path] = checked
        self.publish(always=path)
        if self._can_refresh and self._hinted.get(path, checked.report.shapes) != checked.report.shapes:
            del self._hinted[path]
            self.workspace_inlay_hint_refresh(None)


def path_of(uri: str, suffix: str = ".py") -> str:
    """A buffer that is no file is checked as if it were one in the workspace's root."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    suffix = ".ipynb" if uri.startswith(CELL_SCHEME) else suffix
    return os.path.abspath(path or f"untitled_{hashlib.sha256(uri.encode()).hexdigest()[:8]}{suffix}")
