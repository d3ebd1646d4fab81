"""Checking one file: its scenarios are run in a world of their own, and what they show is gathered."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable

from ..interpreter.modules.sharing import shared
from ..interpreter.state.finder import Finder
from ..interpreter.state.frames import Frame, consulted
from ..interpreter.state.values import Value
from ..interpreter.state.world import world
from ..report.diagnostic import Extent, FileResult, Note
from ..syntax import ir
from ..syntax.limits import on_deep_stack
from ..syntax.source import Source
from ..syntax.uses import ITS_USES
from . import grading, origins, planning
from .assignments import Assignments
from .definitions import definitions
from .entrances import NAMES, entrances
from .stage import Found, Outcome, Stage
from .verification import Verifier

_ONE_AT_A_TIME = threading.Lock()  # there is one world, which each analysis finds empty and leaves so


def analyse(
    source: Source,
    module: str,
    finder: Finder,
    *,
    is_package: bool = False,
    verify: bool = False,
    shapes: bool = False,
    by_name: bool = False,
    concern: str | None = None,
) -> FileResult:
    """With a `concern`, the file is run only for what it shows of that other file."""
    analysis = Analysis(
        source, module, finder, is_package=is_package, verify=verify, shapes=shapes, by_name=by_name
    )
    if concern:
        return analysis.run(lambda stage: planning.on_the_way_to(stage, definitions(source), concern))
    return analysis.run(lambda stage: planning.findings(stage, definitions(source)))


class Analysis:
    stage: Stage

    def __init__(
        self,
        source: Source,
        module: str,
        finder: Finder,
        *,
        is_package: bool = False,
        verify: bool = False,
        shapes: bool = False,
        by_name: bool = False,
    ) -> None:
        self.source, self.module, self.finder, self.is_package = source, module, finder, is_package
        self.verifier = Verifier() if verify else None
        self.assignments = Assignments() if shapes else None
        self.by_name = by_name

    def run(self, work: Callable[[Stage], Iterable[Found]]) -> FileResult:
        """Do `work`, which runs scenarios and gives their findings, in a new world."""

        def in_new_world() -> FileResult:
            self.stage = Stage(self.source, self.module, self.is_package, self.finder, self.verifier)
            world.on_assignment = self._record_assignment if self.assignments else None
            world.names_sizes = self.by_name
            self.stage.shows_shapes = bool(self.assignments) and not self.by_name
            return self._result(work(self.stage))

        with _ONE_AT_A_TIME:
            try:
                return on_deep_stack(in_new_world)
            finally:
                shared.rewind()
                world.end()

    def _record_assignment(self, frame: Frame, target: ir.Name, value: Value) -> None:
        """A hint may be stale, and a narrow reading is one case: no shape that is shown rests on either."""
        declarations = self.stage.declarations
        if self.assignments and not (declarations.hints.used or declarations.narrow):
            self.assignments.record(frame, target, value)

    def _result(self, findings: Iterable[Found]) -> FileResult:
        distinct = Outcome()
        for found in findings:
            if distinct.is_new(found.diagnostic):
                distinct.found.append(found)
        reveals = [
            Note(f"the shape is {' or '.join(shown)}", origins.location(place))
            for place, shown in world.revealed.items()
        ]
        return FileResult(
            [grading.graded(*found) for found in distinct.found],
            reveals,
            self.assignments.rows(solo=False) if self.assignments else [],
            self.assignments.rows(solo=True) if self.assignments else [],
            world.operations,
            dict(+world.lost),
            [*self.stage.problems, *dict.fromkeys(world.inputs.notices)],
            tuple(sorted(set(world.unfound.values()))),
            tuple(entrances(self.source)),
            tuple(
                (code.module.source.path, code.span, cause, world.unfound.get(cause, ""))
                for code, cause in world.endings.items()
                if code.module.source and code.name in NAMES
            ),
            self.stage.steps,
            tuple(sorted(self._passed_elsewhere())),
            self._consulted(),
            signatures=self.stage.signatures,
        )

    def _consulted(self) -> dict[str, tuple[int, ...] | None]:
        spans = {source.path: {ITS_USES} for source in consulted.uses}
        for code in consulted.codes:
            if code.module.source:
                spans.setdefault(code.module.source.path, set()).add(code.span)
        whole = dict.fromkeys(source.path for source in (self.source, *consulted.sources))
        return {path: tuple(each) for path, each in spans.items()} | whole

    def _passed_elsewhere(self) -> set[Extent]:
        others = ((source, span) for source, span, _ in world.passed if source and source is not self.source)
        return {(source.path, *source.extent(span)) for source, span in others}
