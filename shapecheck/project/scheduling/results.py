"""One file's result: from the cache if all that it depended on is unchanged, else by analysis."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...interpreter.state.finder import SOURCE
from ...report.diagnostic import (
    Diagnostic,
    FileResult,
    Fix,
    Gap,
    InferredShape,
    Location,
    Note,
    Problem,
    Signature,
)
from ...report.faults import describe_fault
from ...syntax.errors import SourceError
from ...syntax.limits import on_deep_stack
from ..index.finder import Transcript, modules_in, paths_in
from ..index.workspace import Entry, Workspace

_RECORDS = {
    record.__name__: record for record in (Diagnostic, Fix, InferredShape, Location, Note, Problem, Signature)
}


class Outcome(NamedTuple):
    result: FileResult
    was_checked: bool  # false if the file itself could not be read or parsed
    transcript: Transcript

    @property
    def paths(self) -> tuple[str, ...]:
        """The files that the result came from."""
        return paths_in(self.transcript)

    @property
    def modules(self) -> tuple[str, ...]:
        """The modules that were looked for, found or not."""
        return modules_in(self.transcript)


def cached(workspace: Workspace, path: str, concern: str | None = None) -> Outcome | None:
    entry = workspace.entry(path)._replace(concern=concern)
    if (stored := workspace.store.get(_key(workspace, entry))) is None:
        return None
    transcript, was_checked, records, spans, lost, *rest = stored
    if (edited := entry.finder.edited_since(transcript)) is None:
        return None
    diagnostics, reveals, shapes, solo_shapes, problems, signatures = map(list, _decode(records))
    operations = {file: {at: gap and Gap(*gap) for at, gap in gaps.items()} for file, gaps in spans.items()}
    result: FileResult | None = FileResult(
        diagnostics, reveals, shapes, solo_shapes, operations, lost, problems, *rest, signatures=signatures
    )
    for file in edited:
        result = result and _carried_over(workspace, result, file, transcript, is_its_own=file == path)
    if result and edited:
        _keep(workspace, entry, result, was_checked, transcript)
    return Outcome(result, was_checked, transcript) if result else None


def _carried_over(
    workspace: Workspace, result: FileResult, path: str, transcript: Transcript, *, is_its_own: bool
) -> FileResult | None:
    if is_its_own and not result.consulted:
        return None  # it was not analysed
    from . import relocation

    key = path, transcript[SOURCE.name, path]
    if key not in workspace.revisions:
        old, new = workspace.sources.earlier(*key), workspace.sources.load_or_none(path)
        workspace.revisions[key] = relocation.revision_of(old, new) if old and new else None
    transcript[SOURCE.name, path] = workspace.files.digest(path)
    revision = workspace.revisions[key]
    return relocation.carried_over(result, revision, is_its_own=is_its_own) if revision else None


def computed(workspace: Workspace, path: str, concern: str | None = None) -> Outcome:
    try:
        entry = workspace.entry(path)._replace(concern=concern)
        return on_deep_stack(lambda: _compute(workspace, entry))  # one thread for all of it
    except Exception as error:
        return failed(path, describe_fault(error))


def _compute(workspace: Workspace, entry: Entry) -> Outcome:
    try:
        result, was_checked = _analyse(workspace, entry), True
    except SourceError as error:
        problem = Problem(entry.path, error.message, error.line, error.column)
        result, was_checked = FileResult(problems=[problem]), False
    transcript = entry.finder.transcript
    # A fault of ours, or a file that cannot be opened, may be gone next time for no reason we could see.
    if workspace.files.digest(entry.path) and not any(problem.internal for problem in result.problems):
        _keep(workspace, entry, result, was_checked, transcript)
    return Outcome(result, was_checked, transcript)


def _keep(
    workspace: Workspace, entry: Entry, result: FileResult, was_checked: bool, transcript: Transcript
) -> None:
    records = _encode(
        (
            result.diagnostics,
            result.reveals,
            result.shapes,
            result.solo_shapes,
            result.problems,
            result.signatures,
        )
    )
    operations = {
        file: {at: gap and tuple(gap) for at, gap in gaps.items()} for file, gaps in result.operations.items()
    }
    rest = result.unfound, result.entrances, result.endings, result.steps, result.passed, result.consulted
    stored = transcript, was_checked, records, operations, dict(result.lost), *rest
    workspace.store.put(_key(workspace, entry), stored)


def failed(path: str, message: str) -> Outcome:
    return Outcome(FileResult(problems=[Problem(path, message, internal=True)]), False, {})


def _analyse(workspace: Workspace, entry: Entry) -> FileResult:
    # The latter says why the former is none.
    source = entry.finder.ask(SOURCE, entry.path) or workspace.sources.load(entry.path)
    from ..index.reach import reaches_arrays

    if not reaches_arrays(source, entry):
        return FileResult()
    from ...analysis.session import analyse  # brings in the interpreter

    options = workspace.options
    return analyse(
        source,
        entry.module,
        entry.finder,
        is_package=entry.is_package,
        verify=options.verify,
        shapes=options.shapes,
        by_name=options.by_name,
        concern=entry.concern,
    )


def _key(workspace: Workspace, entry: Entry) -> object:
    # The search path is left out: the transcript holds each answer that it gave.
    options = workspace.options
    return (
        "result",
        entry.path,
        entry.module,
        entry.concern,
        options.verify,
        options.shapes,
        options.by_name,
        entry.path in options.overlays,
    )


def _encode(value: Any) -> Any:
    """Records become lists that start with their class's name; sequences become tuples."""
    if type(value).__name__ in _RECORDS:
        return [type(value).__name__, *map(_encode, vars(value).values())]
    return tuple(map(_encode, value)) if isinstance(value, tuple | list) else value


def _decode(value: Any) -> Any:
    if isinstance(value, list):
        return _RECORDS[value[0]](*map(_decode, value[1:]))
    return tuple(map(_decode, value)) if isinstance(value, tuple) else value
