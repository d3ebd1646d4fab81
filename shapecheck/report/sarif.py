"""SARIF 2.1.0, for code-scanning services."""

from __future__ import annotations

import os
import urllib.parse
from pathlib import Path
from typing import Any

from .. import __version__
from . import wording
from .codes import CODES
from .diagnostic import Diagnostic, Location, Problem
from .explain import explanations
from .machine import dumps
from .result import Report


def sarif(report: Report) -> str:
    notifications = [
        {"level": "error", "message": _message(wording.problem_message(problem)), "locations": [_at(problem)]}
        for problem in report.problems
    ]
    run = {
        "tool": {"driver": {"name": "shapecheck", "version": __version__, "rules": list(map(_rule, CODES))}},
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {"executionSuccessful": not notifications, "toolExecutionNotifications": notifications}
        ],
        "results": [_result(diagnostic) for diagnostic in report.diagnostics],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return dumps({"$schema": schema, "version": "2.1.0", "runs": [run]})


def _rule(code: str) -> dict[str, Any]:
    explanation = explanations()[code]
    return {
        "id": code,
        "shortDescription": _message(explanation.summary),
        "help": _message(explanation.text, "markdown"),
        "defaultConfiguration": {"level": explanation.severity},
    }


def _result(diagnostic: Diagnostic) -> dict[str, Any]:
    result: dict[str, Any] = {
        "ruleId": diagnostic.code,
        "level": diagnostic.severity,
        "message": _message("\n".join([diagnostic.message, *wording.explanation(diagnostic)])),
        "locations": [_at(diagnostic.location)],
    }
    if len(diagnostic.trace) > 1:
        steps = [{"location": _at(frame)} for frame in diagnostic.trace]
        result["codeFlows"] = [{"threadFlows": [{"locations": steps}]}]
    if diagnostic.verified:
        result["properties"] = {"verified": diagnostic.verified}
    return result


def _message(text: str, *formats: str) -> dict[str, str]:
    """A lone brace would begin a placeholder (section 3.11.5)."""
    return dict.fromkeys(("text", *formats), text.replace("{", "{{").replace("}", "}}"))


def _at(at: Location | Problem) -> dict[str, Any]:
    shown = Path(wording.repository_path(at.path))
    uri = shown.as_uri() if shown.is_absolute() else urllib.parse.quote(os.fsencode(shown.as_posix()))
    physical: dict[str, Any] = {"artifactLocation": {"uri": uri}}
    if at.cell:  # a cell's lines are not lines of the notebook's file
        physical["region"] = {"startLine": 1}
        return {"physicalLocation": physical, "message": _message(wording.place(at, column=True))}
    if at.line:
        physical["region"] = {"startLine": at.line, "startColumn": at.column or 1}
    if isinstance(at, Location):
        physical["region"] |= {"endLine": at.end_line, "endColumn": at.end_column}
    return {"physicalLocation": physical}
