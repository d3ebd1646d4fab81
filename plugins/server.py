"""The language server: findings as you type, shapes as inlay hints and on hover, and quick fixes."""

from __future__ import annotations

import contextlib
import os
from urllib.parse import unquote

from lsprotocol import types

from shapecheck.project.index.workspace import Options

from .server_notebooks import CELL_SCHEME, OpenCell, document_name
from .server_state import Server, path_of

_WATCHED = (
    "**/*.{py,pyi}",
    "**/*.{toml,yaml,yml,json,ini,cfg}",
    "**/*.{sh,bash,zsh,slurm,sbatch,pbs,job,mk,md,rst}",
    "**/{Makefile,makefile,GNUmakefile}",
    "**/*.{npy,npz,safetensors,pt,pth,ckpt,csv,tsv}",
)


def initialized(ls: Server, _params: types.InitializedParams) -> None:
    with contextlib.suppress(OSError):  # messages name files relative to the root, and the cache lies there
        os.chdir(ls.workspace.root_path or ".")
    watching = getattr(ls.client_capabilities.workspace, "did_change_watched_files", None)
    if watching and watching.dynamic_registration:
        options = types.DidChangeWatchedFilesRegistrationOptions(list(map(types.FileSystemWatcher, _WATCHED)))
        watch = types.Registration("shapecheck-files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([watch]))


def opened(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    document = params.text_document
    if document.language_id == "python" and document.uri.startswith(CELL_SCHEME):
        ls.edit_cells(path_of(document.uri), [OpenCell(document.uri, document.text)])  # sent on its own
    elif document.language_id == "python" or document.uri.endswith(".py"):
        path = path_of(document.uri)
        ls.texts[path], ls.uris[path] = document.text, document.uri
        ls.recheck(*ls.texts, path)


def changed(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    if (path := path_of(uri)) in ls.cells:
        ls.edit_cells(path, [OpenCell(uri, ls.workspace.get_text_document(uri).source)])
    elif path in ls.texts:
        ls.edit(path, ls.workspace.get_text_document(uri).source)


def closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    if (path := path_of(params.text_document.uri)) in ls.texts:
        ls.close(path)


def notebook_changed(
    ls: Server, params: types.DidOpenNotebookDocumentParams | types.DidChangeNotebookDocumentParams
) -> None:
    """pygls has applied the change to its copy."""
    uri, cells = params.notebook_document.uri, []
    notebook = ls.workspace.get_notebook_document(notebook_uri=uri)
    for cell in notebook.cells if notebook else ():
        document = ls.workspace.text_documents.get(unquote(cell.document))
        is_python = bool(document and document.language_id == "python")
        cells.append(OpenCell(cell.document, document.source if document else "", is_python))
    ls.edit_cells(path_of(uri, ".ipynb"), cells)


def notebook_closed(ls: Server, params: types.DidCloseNotebookDocumentParams) -> None:
    ls.close(path_of(params.notebook_document.uri, ".ipynb"))


def changed_on_disk(ls: Server, _params: object) -> None:
    ls.recheck(*ls.texts)


async def inlay_hints(ls: Server, params: types.InlayHintParams) -> list[types.InlayHint]:
    path, cell = ls.place_of(params.text_document.uri)
    checked = await ls.shapes(path)
    return list(ls.view().hints(document_name(path, cell), checked, params.range)) if checked else []


async def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    path, cell = ls.place_of(params.text_document.uri)
    checked = await ls.fresh(path)
    return ls.view().hover(path, cell, checked, params.position) if checked else None


async def code_actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    path, cell = ls.place_of(params.text_document.uri)
    actions: list[types.CodeAction] = []
    for entry in dict.fromkeys([path, *ls.dependents(path)]):
        if checked := await ls.fresh(entry):
            for found in list(ls.view().fixable(entry, checked, document_name(path, cell), params.range)):
                await ls.try_edits(entry, checked, found)
                actions += ls.view().fixes(entry, checked, found)
    return list({repr(action.edit): action for action in actions}.values())


def serve(options: Options) -> None:
    """Speak the protocol on standard input and output until the client leaves."""
    server = Server(options)
    server.feature(types.INITIALIZED)(initialized)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(changed)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(closed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(changed_on_disk)
    server.feature(types.NOTEBOOK_DOCUMENT_DID_OPEN)(notebook_changed)
    server.feature(types.NOTEBOOK_DOCUMENT_DID_CHANGE)(notebook_changed)
    server.feature(types.NOTEBOOK_DOCUMENT_DID_CLOSE)(notebook_closed)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(changed_on_disk)
    server.feature(types.TEXT_DOCUMENT_INLAY_HINT)(inlay_hints)
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)
    quick_fixes = types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, quick_fixes)(code_actions)
    server.start_io()
