"""Numbers for the sizes of an input, such that all that a run has learned of them holds."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from ... import dims
from ...dims import Dim, Symbol, facts, poly

LARGEST_SIZE = 1100
MAX_TRIES = 6_000
Assignment: TypeAlias = dict[Symbol, int]
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "//": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
}


class Wanted(NamedTuple):
    """Symbols that are best all alike, as the sides of an image are, and the values to try first."""

    symbols: tuple[Symbol, ...]
    values: Sequence[int]


class Constraint(NamedTuple):
    size: Dim
    low: poly.Limit
    high: poly.Limit
    is_negated: bool = False

    def holds(self, assignment: Mapping[Symbol, int]) -> bool:
        try:
            return (self.low <= value_of(self.size, assignment) <= self.high) != self.is_negated
        except ZeroDivisionError:
            return False


def constraint_of(key: Any, value: Any) -> Constraint | None:
    """What one entry of the ledger says of sizes."""
    match key, value:
        case poly.Symbol() | poly.Operation() as atom, int() | poly.Poly() as size:
            return Constraint(_expanded(poly.of_atom(atom)) - _expanded(size), 0, 0)
        case ("range", atom), (low, high):
            return Constraint(_expanded(poly.of_atom(atom)), low, high)
        case ("zero" | "nonzero" as relation, size), _:
            return Constraint(_expanded(size), 0, 0, relation == "nonzero")
        case ("nonnegative", size), _:
            return Constraint(_expanded(size), 0, math.inf)
    return None


def solve(wanted: Sequence[Wanted]) -> Assignment | None:
    """Values for those of the symbols that the facts leave open. A search that finds none proves nothing."""
    known = facts.ledger.known
    groups, taken = [], set(known)
    for group in wanted:
        groups.append(Wanted(tuple(dict.fromkeys(s for s in group.symbols if s not in taken)), group.values))
        taken.update(group.symbols)
    groups = [group for group in groups if group.symbols]
    every = [constraint for key, value in known.items() if (constraint := constraint_of(key, value))]
    every += [
        Constraint(_expanded(known[s]), 1, math.inf) for group in wanted for s in group.symbols if s in known
    ]
    apart = [Wanted((symbol,), group.values) for group in groups for symbol in group.symbols]
    found = _Search(groups, every).first()
    return _Search(apart, every).first() if found is None and len(apart) > len(groups) else found


def value_of(size: Dim, assignment: Mapping[Symbol, int]) -> int:
    """Raises `KeyError` for a symbol with no value."""
    total = 0
    for monomial, product in poly.terms(size):
        for atom in monomial:
            if isinstance(atom, Symbol):
                known = facts.ledger.known.get(atom)
                product *= assignment[atom] if known is None else value_of(known, assignment)
            else:
                product *= _OPERATORS[atom.operator](
                    value_of(atom.left, assignment), value_of(atom.right, assignment)
                )
        total += product
    return total


def _expanded(size: Dim) -> Dim:
    """With its defined symbols put in. Resolving it would also put in the very fact that is to be checked."""
    known = facts.ledger.known
    if known.keys().isdisjoint(dims.symbols(size)):
        return size
    with dims.learning():
        return dims.substitute(size, lambda symbol: _defined(symbol, known))


def _defined(symbol: Symbol, known: Mapping[object, Dim]) -> Dim:
    if symbol not in known:
        return poly.of_atom(symbol)
    return dims.substitute(known[symbol], lambda inner: _defined(inner, known))


class _Search:
    """Depth first. A constraint is checked as soon as its symbols have values, and never if some get none."""

    def __init__(self, groups: Sequence[Wanted], constraints: Sequence[Constraint]) -> None:
        self.groups, self.tries = groups, 0
        level_of = {symbol: at for at, group in enumerate(groups) for symbol in group.symbols}
        self.due: list[list[Constraint]] = [[] for _ in groups]
        for constraint in constraints:
            symbols = set(dims.symbols(constraint.size))
            if symbols and symbols <= level_of.keys():
                self.due[max(level_of[symbol] for symbol in symbols)].append(constraint)

    def first(self) -> Assignment | None:
        return next(self._extensions({}, 0), None)

    def _extensions(self, assignment: Assignment, level: int) -> Iterator[Assignment]:
        if level == len(self.groups):
            yield assignment
            return
        group = self.groups[level]
        for value in (*group.values, *range(2, LARGEST_SIZE), 1):
            self.tries += 1
            if self.tries > MAX_TRIES:
                return
            extended = assignment | dict.fromkeys(group.symbols, value)
            if all(constraint.holds(extended) for constraint in self.due[level]):
                yield from self._extensions(extended, level + 1)
