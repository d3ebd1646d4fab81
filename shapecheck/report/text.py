"""The formats that people read. Each yields lines, coloured with ANSI codes if asked."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterator

from . import wording
from .diagnostic import Diagnostic, Location
from .result import Report
from .wording import place, printable

_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36", "help": "1;32", "margin": "1;34", "bold": "1"}
_WIDEST_EXCERPT = 160
_FARTHEST_SHAPE_COLUMN = 72
_REASONS_SHOWN = 25


def _paint(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if colour else text


def full(report: Report, colour: bool = False) -> Iterator[str]:
    for diagnostic in report.diagnostics:
        yield from _in_full(diagnostic, report.source_line(diagnostic.location), colour)
        yield ""
    yield from _reveals(report, colour)
    yield wording.closing_line(report)


def concise(report: Report, colour: bool = False) -> Iterator[str]:
    for diagnostic in report.diagnostics:
        where = printable(place(diagnostic.location, column=True))
        verdict = f" ({diagnostic.verified})" if diagnostic.verified else ""
        yield f"{where}: {_heading(diagnostic, colour)}{verdict}"
    yield from _reveals(report, colour)
    yield wording.closing_line(report)


def problems(report: Report, colour: bool = False) -> Iterator[str]:
    for problem in report.problems:
        where, message = printable(place(problem, column=True)), printable(wording.problem_message(problem))
        yield f"{where}: {_paint('error', 'error', colour)}: {message}"
    for notice in report.notices:
        yield f"{printable(place(notice))}: {_paint('note', 'note', colour)}: {printable(notice.message)}"
    for environments in dict.fromkeys(row.environments for row in report.unfound):
        packages = ", ".join(row.package for row in report.unfound if row.environments == environments)
        where = " or ".join(map(wording.shown_path, environments))
        advice = "Install what is missing, or name another environment with --python"
        remark = f"some shapes are unknown without {packages}, not found in {where}. {advice}."
        yield f"{_paint('note', 'note', colour)}: {printable(remark)}"


def statistics(report: Report) -> Iterator[str]:
    if report.lost or not report.unchecked:
        yield "Why shapes were lost:" if report.lost else "No shapes were lost."
    for reason, count in report.lost[:_REASONS_SHOWN]:
        yield f"{count:>7}  {printable(reason)}"
    if rest := report.lost[_REASONS_SHOWN:]:
        yield f"{sum(count for _, count in rest):>7}  {wording.counted(len(rest), 'other reason')}"
    if report.unchecked:
        yield from [""] if report.lost else []
        yield from map(printable, _unchecked(report))


def _unchecked(report: Report) -> Iterator[str]:
    yield "Not checked:"
    by_step: Counter[str] = Counter()
    for row in report.unchecked:
        what = [f"{wording.counted(row.operations, 'operation')} undecided"] if row.operations else []
        what += ["not followed to its end"] if row.unfinished else []
        yield f"  {place(row.location)}: {row.function or 'top level'}: {', '.join(what)}"
        yield f"    cause: {row.cause}"
        yield f"    help: {row.step}"
        by_step[row.step] += row.operations
    step, count = by_step.most_common(1)[0]
    if count and len(by_step) > 1:
        yield f"Start here, for {count} of {by_step.total()} operations: {step}."


def listing(report: Report, colour: bool = False) -> Iterator[str]:
    """Each checked file, with the shapes that its lines assign beside them."""
    beside: dict[tuple[str, int, int], list[str]] = {}
    for row in report.shapes:
        at = row.location
        beside.setdefault((at.path, at.cell, at.line), []).append(
            f"{row.name}: {wording.shape_text(row.shape)}"
        )
    for each in report.signatures:
        at = each.location
        beside.setdefault((at.path, at.cell, at.line), []).append(wording.signature_text(each))
    checked = set(report.files)
    for (path, cell), lines in sorted(report._lines.items()):
        if path not in checked:
            continue
        yield _paint(printable(place(Location(path, 0, 0, 0, 0, cell))), "bold", colour)
        rows = [(_code(line), beside.get((path, cell, number))) for number, line in enumerate(lines, 1)]
        column = min(
            max((display_width(code) for code, shapes in rows if shapes), default=0), _FARTHEST_SHAPE_COLUMN
        )
        for number, (code, shapes) in enumerate(rows, 1):
            if shapes:
                comment = _paint("# " + printable(", ".join(shapes)), "note", colour)
                code += " " * max(column - display_width(code), 0) + "  " + comment
            yield f"{_paint(f'{number:>{len(str(len(rows)))}} |', 'margin', colour)} {code}".rstrip()
        yield ""


def shape_rows(report: Report) -> Iterator[str]:
    for row in report.shapes:
        yield printable(f"{place(row.location)}: {row.name}: {wording.shape_text(row.shape)}")


def _heading(diagnostic: Diagnostic, colour: bool) -> str:
    kind = _paint(f"{diagnostic.severity}[{diagnostic.code}]", diagnostic.severity, colour)
    return f"{kind}: {_paint(printable(diagnostic.message), 'bold', colour)}"


def _in_full(diagnostic: Diagnostic, line: str, colour: bool) -> Iterator[str]:
    at = diagnostic.location
    indent = " " * len(str(at.line))
    margin = _paint(f"{indent} |", "margin", colour)
    before, marked, after = _excerpt(line, at)
    carets = f"{'^' * max(display_width(marked), 1)} {printable(diagnostic.label)}".rstrip()
    yield _heading(diagnostic, colour)
    yield f"{indent}{_paint('-->', 'margin', colour)} {printable(place(at, column=True))}"
    yield margin
    yield f"{_paint(f'{at.line} |', 'margin', colour)} {printable(before + marked + after)}".rstrip()
    yield f"{margin} {' ' * display_width(before)}{_paint(carets, diagnostic.severity, colour)}"
    yield margin
    for note in wording.notes(diagnostic):
        yield f"{_paint('note', 'note', colour)}: {printable(note)}"
    if diagnostic.fix:
        yield f"{_paint('help', 'help', colour)}: {printable(wording.remark(diagnostic.fix))}"


def _excerpt(line: str, at: Location) -> tuple[str, str, str]:
    """The text before, inside and after a location, cut short on a very long line."""
    start, end = at.column - 1, at.end_column - 1 if at.end_line == at.line else len(line.rstrip())
    before, marked, after = map(_code, (line[:start], line[start:end], line[end:]))
    if len(before) > _WIDEST_EXCERPT:
        before = "..." + before[-_WIDEST_EXCERPT // 4 :]
    if len(marked) > _WIDEST_EXCERPT:
        marked, after = marked[:_WIDEST_EXCERPT], "..."
    if len(after) > _WIDEST_EXCERPT:
        after = after[: _WIDEST_EXCERPT // 4] + "..."
    return before, marked, after


def _reveals(report: Report, colour: bool) -> Iterator[str]:
    for note in report.reveals:
        where = f"{printable(place(note.location, column=True))}: " if note.location else ""
        yield f"{where}{_paint('note', 'note', colour)}: {printable(wording.remark(note))}"


def _code(text: str) -> str:
    return printable(text.replace("\t", "    "))


def display_width(text: str) -> int:
    """How many terminal columns the text takes."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text if not unicodedata.combining(c))
