"""The part of `--fix` and `--diff` in `shapecheck check`."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Callable
from typing import NoReturn

from shapecheck.project.storage.files import Files
from shapecheck.report import codes, text
from shapecheck.report.result import Report
from shapecheck.report.wording import counted
from shapecheck.tools import fix

from .console import show_patch, wants_colour, write_lines
from .options import Checker


def show_edits(checker: Checker, report: Report) -> NoReturn:
    mended = _mend(checker, report)
    show_patch([line for change in mended.changes for line in change.diff()])
    write_lines(text.problems(report, wants_colour(sys.stderr)), sys.stderr)
    write_lines(
        [f"Would fix {mended.findings} of {counted(len(report.diagnostics), 'finding')}."], sys.stderr
    )
    sys.exit(2 if report.problems else 1 if mended.changes else 0)


def make_edits(checker: Checker, report: Report, less_accepted: Callable[[Report], Report]) -> Report:
    """Returns the report on the files as they then stand. Standard input is written to standard output."""
    mended = _mend(checker, report)
    piped = {
        **checker.piped,
        **{each.path: each.after for each in mended.changes if each.path in checker.piped},
    }
    sys.stdout.buffer.writelines(piped.values())
    failures = [failure for each in mended.changes if each.path not in piped and (failure := each.save())]
    after = less_accepted(checker(piped)) if mended.changes else report
    if fixed := len(report.diagnostics) - len(after.diagnostics):
        files = counted(len(mended.changes) - len(failures), "file")
        write_lines([f"Fixed {counted(fixed, 'finding')} in {files}."], sys.stderr)
    return dataclasses.replace(fix.with_choices(after, mended.choices), problems=(*after.problems, *failures))


def _mend(checker: Checker, report: Report) -> fix.Mended:
    """An edit must add no finding of any code, whichever codes were asked for."""
    wanted = set(map(fix.identity, report.diagnostics))
    return fix.mend(
        lambda contents: checker(contents, select=[codes.EVERY_CODE], ignore=["shape-comment"], verify=False),
        lambda found: fix.identity(found) in wanted,
        Files(checker.piped),
    )
