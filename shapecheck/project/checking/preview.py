"""A first look at the shapes around an edit, for an editor that cannot wait for the whole file's check."""

from __future__ import annotations

import bisect
from collections.abc import Iterable

from ...analysis import planning
from ...analysis.definitions import definitions
from ...analysis.session import Analysis
from ...report.diagnostic import InferredShape
from ...syntax import ir
from ..index.workspace import Workspace
from . import merge


def shapes_around(workspace: Workspace, path: str, lines: Iterable[int]) -> list[InferredShape]:
    """The file is run from the top, but only the definitions that hold these lines get their solo runs."""
    source, entry = workspace.open(path)
    starts = [source.position(ir.ends(statement.span)[0])[0] for statement in source.body]
    edited = {bisect.bisect_right(starts, line) - 1 for line in lines}
    chosen = [definition for definition in definitions(source) if definition.statement in edited]
    analysis = Analysis(source, entry.module, entry.finder, is_package=entry.is_package, shapes=True)
    return merge.shapes([analysis.run(lambda stage: planning.findings(stage, chosen))], [path])
