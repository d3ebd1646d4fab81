"""`check --fix`: trying a finding's edits, and making the one that works if only one does."""

from __future__ import annotations

import dataclasses
import io
import json
import re
import tokenize
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from ..project.storage.files import Files, is_notebook
from ..report import wording
from ..report.diagnostic import Diagnostic, Fix, Location
from ..report.result import Report
from ..syntax.errors import SourceError
from ..syntax.notebook import read_notebook
from .changes import Change

Check: TypeAlias = Callable[[Mapping[str, bytes]], Report]  # the same files, with some contents replaced


class Mended(NamedTuple):
    changes: list[Change]
    findings: int  # how many the changes remove
    choices: dict[object, Fix]  # for findings that are left, advice that lists the edits that work


def mend(check: Check, is_wanted: Callable[[Diagnostic], bool], files: Files) -> Mended:
    """Only the checked files are edited. Findings are taken in turn, each after the edits before it."""
    contents: dict[str, bytes] = {}
    report, count, choices = check(contents), 0, dict[object, Fix]()
    tried: set[object] = set()
    while found := next((d for d in report.diagnostics if identity(d) not in tried and is_wanted(d)), None):
        tried.add(identity(found))
        working = []
        for edit in found.edits:
            assert edit.location
            path = edit.location.path
            data = edited(contents.get(path) or files.read_or_empty(path), edit)
            if data and improves(report, after := check(trial := {**contents, path: data}), found):
                working.append((edit, trial, after))
        if len(working) == 1 and _is_safe(*working[0], found):
            _, contents, report = working[0]
            count += 1
        elif working:
            choices[identity(found)] = Fix(", or ".join(_advice(edit) for edit, _, _ in working))
    changes = [Change(path, files.read(path), data) for path, data in sorted(contents.items())]
    return Mended(changes, count, choices)


def _is_safe(edit: Fix, contents: Mapping[str, bytes], after: Report, found: Diagnostic) -> bool:
    """Another finding in the file may share the real cause. A layer's own advice stands in spite of that."""
    is_alone = all(other.location.path != found.location.path for other in after.diagnostics)
    return contents.keys() <= set(after.files) and (is_alone or edit == found.fix)


def with_choices(report: Report, choices: Mapping[object, Fix]) -> Report:
    advised = (dataclasses.replace(d, fix=choices.get(identity(d), d.fix)) for d in report.diagnostics)
    return dataclasses.replace(report, diagnostics=tuple(advised))


def improves(before: Report, after: Report, found: Diagnostic) -> bool:
    """The finding is gone for each of its callers, none is new, and nothing has merely become unknown."""
    allowed = _failures(*before.diagnostics) - _failures(found)
    is_no_worse = after.decided >= before.decided and len(after.problems) <= len(before.problems)
    return is_no_worse and _failures(*after.diagnostics) <= allowed


def identity(found: Diagnostic) -> object:
    """An edit may move columns, but no lines."""
    return found.code, tuple((at.path, at.cell, at.line) for at in (*found.callers, found.location))


def _failures(*diagnostics: Diagnostic) -> set[object]:
    return {identity(failure) for found in diagnostics for failure in (found, *found.others)}


def _advice(edit: Fix) -> str:
    assert edit.location
    return wording.remark(edit) + ("" if "{place}" in edit.message else f" at {wording.place(edit.location)}")


def edited(data: bytes, edit: Fix) -> bytes | None:
    """A file with one edit made and no other byte changed, if that can be done."""
    at, text = edit.location, edit.replacement
    if at is None or text is None or at.line != at.end_line:
        return None
    try:
        return (_in_notebook if is_notebook(at.path) else _in_module)(data, at, text)
    except (SourceError, SyntaxError, UnicodeError):
        return None


def _in_module(data: bytes, at: Location, text: str) -> bytes | None:
    encoding = tokenize.detect_encoding(io.BytesIO(data).readline)[0]
    encoding = encoding if at.line == 1 else encoding.removesuffix("-sig")
    lines = data.splitlines(keepends=True)
    line = lines[at.line - 1].decode(encoding)
    if line.encode(encoding) != lines[at.line - 1]:
        return None
    lines[at.line - 1] = _spliced(line, at, text).encode(encoding)
    return b"".join(lines)


def _in_notebook(data: bytes, at: Location, text: str) -> bytes | None:
    """The line is sought as JSON spells it. Reading the result back tells it from its twins."""
    wanted = {cell.number: list(cell.lines) for cell in read_notebook(data).cells}
    old = wanted[at.cell][at.line - 1]
    new = wanted[at.cell][at.line - 1] = _spliced(old, at, text)
    for escaped in (False, True):
        before, after = (json.dumps(line, ensure_ascii=escaped)[1:-1].encode() for line in (old, new))
        for match in re.finditer(re.escape(before), data):
            result = data[: match.start()] + after + data[match.end() :]
            if {cell.number: list(cell.lines) for cell in read_notebook(result).cells} == wanted:
                return result
    return None


def _spliced(line: str, at: Location, text: str) -> str:
    return line[: at.column - 1] + text + line[at.end_column - 1 :]
