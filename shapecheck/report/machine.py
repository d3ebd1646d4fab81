"""The formats that programs read: JSON and GitHub's workflow commands."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from . import wording
from .diagnostic import Diagnostic, Location, Problem
from .result import Report
from .wording import printable, shown_path

_UNSAFE_IN_JSON = re.compile(rf"(?!\n){wording.UNPRINTABLE.pattern}|#(?=#\[)")


def dumps(document: object) -> str:
    """JSON in which text stays text, and only what could steer a terminal or a runner is escaped."""
    text = json.dumps(document, ensure_ascii=False, indent=2)
    return _UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def findings_json(report: Report, statistics: bool = False) -> str:
    diagnostics = [_diagnostic(diagnostic) for diagnostic in report.diagnostics]
    return dumps({"version": 1, "diagnostics": diagnostics, **_common(report, statistics)})


def shapes_json(report: Report, statistics: bool = False) -> str:
    shapes = [{**_line(row.location), "name": row.name, "shape": row.shape} for row in report.shapes]
    signatures = [
        {
            **_line(each.location),
            "name": each.name,
            "inputs": {each.parameter: each.input},
            "outputs": each.outputs,
        }
        for each in report.signatures
    ]
    return dumps({"version": 1, "shapes": shapes, "signatures": signatures, **_common(report, statistics)})


def _common(report: Report, statistics: bool) -> dict[str, Any]:
    document: dict[str, Any] = {
        "reveals": [
            {**(_extent(note.location) if note.location else {}), "message": wording.remark(note)}
            for note in report.reveals
        ],
        "problems": [
            {
                **_line(problem),
                "column": problem.column,
                "message": problem.message,
                "internal": problem.internal,
            }
            for problem in report.problems
        ],
        "summary": {
            "files": len(report.files),
            "operations": report.operations,
            "decided": report.decided,
            "internal_errors": sum(problem.internal for problem in report.problems),
        },
    }
    if report.notices:
        document["notices"] = [{**_line(notice), "message": notice.message} for notice in report.notices]
    if report.unfound:
        document["unfound"] = [row._asdict() for row in report.unfound]
    if report.accepted or report.stale:
        document["baseline"] = {"accepted": report.accepted, "stale": report.stale}
    if statistics:
        document["statistics"] = [{"reason": reason, "count": count} for reason, count in report.lost]
        document["unchecked"] = [
            {**_line(row.location), **{key: value for key, value in vars(row).items() if key != "location"}}
            for row in report.unchecked
        ]
    return document


def _line(at: Location | Problem) -> dict[str, Any]:
    return {"path": shown_path(at.path), **({"cell": at.cell} if at.cell else {}), "line": at.line}


def _extent(at: Location) -> dict[str, Any]:
    return {**_line(at), "column": at.column, "end_line": at.end_line, "end_column": at.end_column}


def _diagnostic(diagnostic: Diagnostic) -> dict[str, Any]:
    row: dict[str, Any] = {
        **_extent(diagnostic.location),
        "code": diagnostic.code,
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "label": diagnostic.label,
        "notes": [wording.remark(note) for note in diagnostic.notes],
        "trace": [_line(frame) for frame in diagnostic.trace],
        "witness": diagnostic.witness,
    }
    if diagnostic.others:
        row["other_traces"] = [[_line(frame) for frame in other.trace] for other in diagnostic.others]
    if fix := diagnostic.fix:
        row["fix"] = {"message": wording.remark(fix)}
        if fix.location and fix.replacement is not None:
            row["fix"] |= {**_extent(fix.location), "replacement": fix.replacement}
    if diagnostic.verified:
        row["verified"] = diagnostic.verified
    return row


def github(report: Report) -> Iterator[str]:
    for diagnostic in report.diagnostics:
        lines = [diagnostic.message, *wording.explanation(diagnostic)]
        yield _annotation(diagnostic.severity, f"shapecheck ({diagnostic.code})", diagnostic.location, lines)
    for note in report.reveals:
        if note.location:
            yield _annotation("notice", "shapecheck", note.location, [wording.remark(note)])
    for problem in report.problems:
        yield _annotation("error", "shapecheck", problem, [wording.problem_message(problem)])
    yield wording.closing_line(report)


def _annotation(level: str, title: str, at: Location | Problem, lines: list[str]) -> str:
    properties: dict[str, object] = {"title": title, "file": wording.repository_path(at.path)}
    if not at.cell:  # a cell's lines are not lines of the notebook's file
        properties |= {"line": at.line, "col": at.column}
        if isinstance(at, Location) and at.end_line == at.line:
            properties["endColumn"] = at.end_column
        elif isinstance(at, Location):  # GitHub takes no columns on a range of lines
            properties |= {"col": None, "endLine": at.end_line}
    listed = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items() if value)
    # The log shows only the message, so that repeats the place.
    message = [f"{wording.place(at, column=True)}: {lines[0]}", *lines[1:]]
    return f"::{level} {listed}::{'%0A'.join(map(_data, message))}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
