"""Joins that make a loop's state settle."""

from __future__ import annotations

import math
from typing import Any

from ... import dims
from ...dims import Dim, Kind, Run, Symbol
from ...dims.poly import as_atom, counter, next_serial, only_counts
from ...rules.shape import Shape
from .joins import Joiner


class Widener(Joiner):
    """Joins the state before a loop's body with that after it, so that soon nothing changes."""

    def __init__(self) -> None:
        super().__init__(from_data=True)
        self.since = next_serial()

    def sizes(self, a: Dim, b: Dim) -> Dim:
        if a == b or dims.equal(a, b):
            return a
        low = 0 if min(dims.bounds(a)[0], dims.bounds(b)[0]) >= 0 else -math.inf
        atom = as_atom(a)
        if isinstance(atom, Symbol) and self._is_own(atom) and atom.low <= low and atom.high == math.inf:
            atom.counts &= only_counts(b)
            return a
        return counter(low) if only_counts(a, b) else dims.symbol(kind=Kind.MERGED, low=low)

    def shapes(self, a: Shape, b: Shape) -> Shape:
        self.learned = []
        return super().shapes(a, b)

    def _axis(self, a: Any, b: Any) -> Any:
        own = isinstance(a, Run) and a.kind is Kind.MERGED and a.serial > self.since
        return a if own else super()._axis(a, b)

    def _is_own(self, atom: Symbol) -> bool:
        return atom.kind is Kind.MERGED and atom.serial > self.since
