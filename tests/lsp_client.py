"""An editor for the tests and the benchmark: pygls's client, talking to `shapecheck server` over stdio."""

import asyncio
import contextlib
import sys

from lsprotocol import types
from pygls.lsp.client import LanguageClient

PATIENCE = 120
EVERYWHERE = types.Range(types.Position(0, 0), types.Position(1 << 20, 0))


class Editor:
    def __init__(self, root):
        self.root, self.client = root, LanguageClient("editor", "1")
        self.versions, self.published, self.history = {}, {}, []
        self.refreshes, self.registered = 0, []

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def publish(params):
            self.published[params.uri] = list(params.diagnostics)
            self.history.append((params.uri, params.version))

        @self.client.feature(types.WORKSPACE_INLAY_HINT_REFRESH)
        def refresh(_params):
            self.refreshes += 1

        @self.client.feature(types.CLIENT_REGISTER_CAPABILITY)
        def register(params):
            self.registered += [registration.method for registration in params.registrations]

    def uri(self, name):
        return name if ":" in name else (self.root / name).as_uri()

    def document(self, name):
        return types.TextDocumentIdentifier(self.uri(name))

    def open(self, name, text=None):
        text = (self.root / name).read_text(encoding="utf-8") if text is None else text
        self.versions[name] = 1
        item = types.TextDocumentItem(self.uri(name), "python", 1, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def edit(self, name, text):
        self.versions[name] += 1
        document = types.VersionedTextDocumentIdentifier(version=self.versions[name], uri=self.uri(name))
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self, name):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.document(name)))

    def open_notebook(self, name, *texts):
        """Returns the URI of each cell. None is a Markdown cell."""
        uris = [f"vscode-notebook-cell:{self.root / name}#c{number}%3D" for number in range(len(texts))]
        kinds = [
            types.NotebookCellKind.Markup if text is None else types.NotebookCellKind.Code for text in texts
        ]
        notebook = types.NotebookDocument(
            self.uri(name), "jupyter-notebook", 1, [*map(types.NotebookCell, kinds, uris)]
        )
        items = [
            types.TextDocumentItem(uri, "markdown" if text is None else "python", 1, text or "Prose (")
            for uri, text in zip(uris, texts)
        ]
        self.client.notebook_document_did_open(types.DidOpenNotebookDocumentParams(notebook, items))
        return uris

    def change_cells(self, name, **changes):
        event = types.NotebookDocumentChangeEvent(cells=types.NotebookDocumentCellChanges(**changes))
        notebook = types.VersionedNotebookDocumentIdentifier(2, self.uri(name))
        self.client.notebook_document_did_change(types.DidChangeNotebookDocumentParams(notebook, event))

    def edit_cell(self, name, uri, text):
        document = types.VersionedTextDocumentIdentifier(version=2, uri=uri)
        change = types.NotebookDocumentCellContentChanges(
            document, [types.TextDocumentContentChangeWholeDocument(text)]
        )
        self.change_cells(name, text_content=[change])

    def changed_on_disk(self, name):
        event = types.FileEvent(self.uri(name), types.FileChangeType.Changed)
        self.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))

    async def hints(self, name, within=EVERYWHERE):
        """Each hint as its line, its column and its label."""
        params = types.InlayHintParams(text_document=self.document(name), range=within)
        hints = await self.client.text_document_inlay_hint_async(params)
        return [(hint.position.line, hint.position.character, hint.label) for hint in hints]

    async def diagnostics(self, name, after=None):
        """What is shown in a file, once the server has caught up with it or with the file `after`."""
        await self.hover(after or name, 0, 0)
        return self.published.get(self.uri(name), [])

    async def hover(self, name, line, column):
        params = types.HoverParams(self.document(name), types.Position(line, column))
        hover = await self.client.text_document_hover_async(params)
        return hover and hover.contents.value

    async def actions(self, name, line):
        at = types.Position(line, 0)
        params = types.CodeActionParams(self.document(name), types.Range(at, at), types.CodeActionContext([]))
        return list(await self.client.text_document_code_action_async(params))


@contextlib.asynccontextmanager
async def editing(root, encoding="utf-16", python=sys.executable):
    editor = Editor(root)
    client = editor.client
    capabilities = types.ClientCapabilities(
        general=types.GeneralClientCapabilities(position_encodings=[encoding]),
        workspace=types.WorkspaceClientCapabilities(
            inlay_hint=types.InlayHintWorkspaceClientCapabilities(refresh_support=True),
            did_change_watched_files=types.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True),
        ),
    )
    await client.start_io(python, "-m", "shapecheck", "server")
    try:
        async with asyncio.timeout(PATIENCE):
            await client.initialize_async(types.InitializeParams(capabilities, root_uri=root.as_uri()))
            client.initialized(types.InitializedParams())
            yield editor
    finally:
        await asyncio.wait_for(client.shutdown_async(None), PATIENCE)
        client.exit(None)
        await client.stop()
