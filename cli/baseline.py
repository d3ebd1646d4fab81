"""The baseline's part in `shapecheck check`."""

from __future__ import annotations

import dataclasses
import os
import sys

from shapecheck.project.config.settings import Projects
from shapecheck.project.storage.files import Files
from shapecheck.report import wording
from shapecheck.report.diagnostic import Problem
from shapecheck.report.result import Report

from .console import write_lines

DEFAULT_NAME = "shapecheck-baseline.json"


def chosen_file(named: str | None, *, writing: bool) -> str | None:
    """The file of the flag, else of the setting, else the nearest one with the default name."""
    projects, here = Projects(Files({}), {}), os.getcwd()
    file = named or projects.settings(here).baseline or projects.nearest(DEFAULT_NAME, here)
    return os.path.abspath(file or DEFAULT_NAME) if file or writing else None


def against_baseline(report: Report, file: str, *, writing: bool = False) -> Report:
    from pathlib import Path

    from shapecheck.tools.baseline import Baseline
    from shapecheck.tools.baseline_file import BaselineError

    baseline = Baseline(Path(file), report)
    try:
        if writing and report.problems:
            raise BaselineError("the baseline was not written, because the check was incomplete")
        if writing:
            baseline.write()
            accepted = wording.counted(len(report.diagnostics), "finding")
            write_lines(
                [f"Accepted {accepted} in {wording.printable(wording.shown_path(file))}."], sys.stderr
            )
        return baseline.applied()
    except BaselineError as error:
        return dataclasses.replace(report, problems=(*report.problems, Problem(file, str(error))))
