"""`--verify`: giving each error the verdict of a replay on the NumPy runtime."""

from __future__ import annotations

import dataclasses

from ..interpreter.engine.reporting import Finding
from ..interpreter.state.arrays import Array, Origin
from ..interpreter.state.values import Args, Kwargs, Native, Value
from ..report.diagnostic import Diagnostic, Note


class Verifier:
    """An array keeps its first origin, so `watch` has to hear of the operations that change one in place."""

    def __init__(self) -> None:
        self.rewritten: dict[int, Origin] = {}  # by id; holding the origin keeps its id from being reused

    def watch(self, operation: Native, args: Args, kwargs: Kwargs, result: Value) -> None:
        first = args[0] if args and (result is None or result is args[0]) else None
        for target in (first, kwargs.get("out")):
            if type(target) is Array and target.origin:
                self.rewritten[id(target.origin)] = target.origin

    def verified(self, diagnostic: Diagnostic, finding: Finding) -> Diagnostic:
        if not finding.is_error:
            return diagnostic
        from ..libraries.replay.reproduction import reproduce  # brings in NumPy

        outcome, notes = reproduce(finding, lambda origin: id(origin) in self.rewritten)
        return dataclasses.replace(diagnostic, verified=outcome, notes=(*diagnostic.notes, *map(Note, notes)))
