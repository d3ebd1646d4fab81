"""A first look at the shapes around an edit, for an editor that cannot wait for the whole file's check."""

from __future__ import annotations

import bisect
from collections.abc import Iterable

from ...analysis.session import Analysis
from ...analysis.solo import definitions
from ...report.diagnostic import InferredShape
from ...syntax import ir
from ..index.workspace import Workspace
from . import merge


def shapes_around(workspace: Workspace, path: str, lines: Iterable[int]) -> list[InferredShape]:
    """The file is run from the top, but only the definitions that hold these lines get their solo runs."""
    source, entry = workspace.open(path)
    body = source.lowered.body
    starts = [source.position(ir.ends(statement[1])[0])[0] for statement in body]
    edited = {bisect.bisect_right(starts, line) - 1 for line in lines}
    homes = [at for at, statement in enumerate(body) for _ in definitions(statement)]
    analysis = Analysis(source, entry.module, entry.finder, is_package=entry.is_package, shapes=True)

    def work() -> None:
        analysis.runner.run_from_top()
        for at, solo_run in zip(homes, analysis.runner.solo_runs(), strict=True):
            if at in edited:
                solo_run()

    return merge.shapes([analysis.run(work)], [path])
