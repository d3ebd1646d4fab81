"""Phrases that every output format shares."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from .diagnostic import Diagnostic, Fix, Location, Note, Problem, Signature, Size
from .result import Report

# Controls, line separators, bidirectional overrides, and the bytes of a file name that are not text.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CALLERS_SHOWN = 3
INTERNAL_ADVICE = (
    "this is a fault in shapecheck: please report it to the project's issue tracker, "
    "with this message and the code it points at"
)


def printable(text: str) -> str:
    """One line that can steer neither a terminal nor a GitHub runner, whatever the checked file held."""
    text = UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)
    return text.replace("##[", "##\\[")


def shown_path(path: str) -> str:
    """A path relative to the working directory if it lies below it."""
    relative = path.removeprefix(os.path.join(os.getcwd(), ""))
    # A line that starts with `::` would be a GitHub workflow command.
    return os.path.join(".", relative) if relative.lstrip().startswith("::") else relative


def repository_path(path: str) -> str:
    """A path as a code host wants it: from the root of the working directory's repository, with `/`."""
    here = Path.cwd()
    root = next((folder for folder in (here, *here.parents) if (folder / ".git").exists()), here)
    names = (Path(path), Path(path).resolve())
    return next((name.relative_to(root) for name in names if name.is_relative_to(root)), names[0]).as_posix()


def place(at: Location | Problem, *, column: bool = False) -> str:
    """`path:line`, or `path:cell 3:line` in a notebook."""
    parts = [shown_path(at.path), at.cell and f"cell {at.cell}", at.line, column and at.column]
    return ":".join(str(part) for part in parts if part)


def remark(note: Note | Fix) -> str:
    return note.message.replace("{place}", place(note.location)) if note.location else note.message


def notes(diagnostic: Diagnostic) -> list[str]:
    """Where the sizes came from, how the line was reached, and what a replay showed."""
    lines = [remark(note) for note in diagnostic.notes]
    if len(diagnostic.trace) > 1:
        lines.append("reached from " + " > ".join(map(place, diagnostic.trace)))
    if diagnostic.others:
        lines.append(_more_callers(diagnostic.others))
    if diagnostic.verified:
        lines.append(_VERDICTS[diagnostic.verified])
    return lines


def _more_callers(others: Sequence[Diagnostic]) -> str:
    places = [*dict.fromkeys(place((*other.callers, other.location)[0]) for other in others)]
    shown = [*places[:_CALLERS_SHOWN], "..."] if len(places) > _CALLERS_SHOWN else places
    return f"and {counted(len(others), 'more caller')}: {', '.join(shown)}"


_VERDICTS = {
    "reproduced": "verified: replaying these operations on NumPy fails too",
    "not-reproduced": "not reproduced: replaying these operations on NumPy succeeds",
    "not-replayed": "not verified: these operations could not be replayed on NumPy",
}


def explanation(diagnostic: Diagnostic) -> list[str]:
    """The lines that follow a message, where there is no source line to hang the label on."""
    lines = [diagnostic.label] if diagnostic.label else []
    lines += [f"note: {note}" for note in notes(diagnostic)]
    return [*lines, f"help: {remark(diagnostic.fix)}"] if diagnostic.fix else lines


def problem_message(problem: Problem) -> str:
    if not problem.internal:
        return problem.message
    return f"internal error: {problem.message.removeprefix('internal error: ')} ({INTERNAL_ADVICE})"


def shape_text(shape: Sequence[Size]) -> str:
    sizes = ["?" if size is None else str(size) for size in shape]
    return f"({sizes[0]},)" if len(sizes) == 1 and sizes != ["..."] else f"({', '.join(sizes)})"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def closing_line(report: Report) -> str:
    """How much was found and how much was checked, so that silence has a meaning."""
    severities = [diagnostic.severity for diagnostic in report.diagnostics]
    found = [counted(severities.count(kind), kind) for kind in ("error", "warning") if kind in severities]
    quiet = "No findings" if report.problems else "No problems"
    verdict = f"Found {' and '.join(found)}" if found else quiet
    decided = f"{report.decided} of {counted(report.operations, 'array operation')} decided"
    sentences = [f"{verdict} in {counted(len(report.files), 'file')}; {decided}."]
    if report.problems:
        sentences.append(f"{counted(len(report.problems), 'failure')} left it incomplete.")
    if names := [row.function for row in report.unchecked if row.unfinished]:
        others = (
            f"and {len(names) - 1} more were not followed to their"
            if names[1:]
            else "was not followed to its"
        )
        sentences.append(f"{names[0]} {others} end: see --statistics.")
    if report.accepted:
        sentences.append(f"The baseline accepts {counted(report.accepted, 'finding')}.")
    if report.stale:
        entries = "1 baseline entry is" if report.stale == 1 else f"{report.stale} baseline entries are"
        sentences.append(f"{entries} stale: run --write-baseline.")
    return " ".join(sentences)


def signature_text(signature: Signature) -> str:
    outputs = ", ".join(map(shape_text, signature.outputs)) or "?"
    return f"{signature.name}({signature.parameter}: {shape_text(signature.input)}) -> {outputs}"
