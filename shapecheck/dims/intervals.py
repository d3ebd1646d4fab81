"""Bounds on a polynomial, from bounds on its atoms."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TypeAlias

from . import poly

Interval: TypeAlias = "tuple[poly.Limit, poly.Limit]"
Known: TypeAlias = "Callable[[poly.Atom], Interval | None]"
EVERYTHING: Interval = (-math.inf, math.inf)
RELAXATIONS = 4


def bounds(size: poly.Dim, known: Known) -> Interval:
    return lower(size, known), -lower(-size, known)


def lower(size: poly.Dim, known: Known, relaxations: int = RELAXATIONS) -> poly.Limit:
    """A number that `size` is never below."""
    if isinstance(size, int):
        return size
    plain = _termwise(size, known)[0]
    if len(size.terms) == 1 or (len(size.terms) == 2 and not size.terms[0][0]):
        return plain
    # Bounding each term alone misses that terms move together, as in `n - n//2` or `n*n - n`.
    if relaxations:
        for monomial, factor in size.terms:
            if len(monomial) == 1 and isinstance(atom := monomial[0], poly.Operation):
                rest = size - factor * poly.of_atom(atom)
                return max(plain, _relaxed(rest, factor, atom, known, relaxations - 1))
    return max(plain, _shifted(size, known)) if plain == -math.inf else plain


def _relaxed(rest: poly.Dim, factor: int, atom: poly.Operation, known: Known, relaxations: int) -> poly.Limit:
    """A lower bound on `rest + factor * atom`, with the atom replaced by its operands."""
    left, right = atom.left, atom.right
    if atom.operator in ("min", "max"):
        either = [lower(rest + factor * operand, known, relaxations) for operand in (left, right)]
        return min(either) if (atom.operator == "min") == (factor > 0) else max(either)
    if atom.operator == "//" and isinstance(right, int):
        scaled = lower(rest * right + factor * (left - (right - 1 if factor > 0 else 0)), known, relaxations)
        return scaled if abs(scaled) == math.inf else -(-scaled // right)
    if factor < 0 and lower(left, known, 0) >= 0 and lower(right, known, 0) >= 0:
        return lower(rest + factor * (left if atom.operator == "//" else right - 1), known, relaxations)
    return -math.inf


def _shifted(size: poly.Poly, known: Known) -> poly.Limit:
    """Measure each atom from its own minimum: if no coefficient is then negative, the constant is a bound."""
    degree = max([len(monomial) for monomial, _ in size.terms])
    if degree < 2 or any(factor < 0 and len(monomial) == degree for monomial, factor in size.terms):
        return -math.inf  # shifting leaves the highest terms as they are
    lows = {atom: _of_atom(atom, known)[0] for atom in poly.atoms(size)}
    if -math.inf in lows.values():
        return -math.inf
    shifted = dict(poly.terms(poly.map_atoms(size, lambda atom: poly.of_atom(atom) + int(lows[atom]))))
    constant = shifted.pop((), 0)
    gave_up = any(atom not in lows for monomial in shifted for atom in monomial)
    return -math.inf if gave_up or any(factor < 0 for factor in shifted.values()) else constant


def _termwise(size: poly.Dim, known: Known) -> Interval:
    if isinstance(size, int):
        return size, size
    low: poly.Limit = 0
    high: poly.Limit = 0
    for monomial, factor in size.terms:
        term: Interval = (1, 1)
        for at, atom in enumerate(monomial):
            term = _times(term, _of_atom(atom, known)) if at else _of_atom(atom, known)
        low, high = low + factor * term[factor < 0], high + factor * term[factor > 0]
    return low, high


def _times(a: Interval, b: Interval) -> Interval:
    if a[0] >= 0 and b[0] >= 0:
        return a[0] * b[0], a[1] * b[1] if a[1] and b[1] else 0
    corners = [x * y if x and y else 0 for x in a for y in b]
    return min(corners), max(corners)


def _of_atom(atom: poly.Atom, known: Known) -> Interval:
    low, high = (atom.low, atom.high) if isinstance(atom, poly.Symbol) else _of_operation(atom, known)
    learned = known(atom)
    return (max(low, learned[0]), min(high, learned[1])) if learned else (low, high)


def _of_operation(atom: poly.Operation, known: Known) -> Interval:
    (a, b), (c, d) = _termwise(atom.left, known), _termwise(atom.right, known)
    if atom.operator == "min":
        return min(a, c), min(b, d)
    if atom.operator == "max":
        return max(a, c), max(b, d)
    if c < 0:
        return EVERYTHING
    c, d = max(c, 1), max(d, 1)  # the division succeeded
    if atom.operator == "%":
        return 0, d - 1
    return _floor(a, d if a >= 0 else c), _floor(b, c if b >= 0 else d)


def _floor(dividend: poly.Limit, divisor: poly.Limit) -> poly.Limit:
    if abs(dividend) == math.inf:
        return dividend
    return (0 if dividend >= 0 else -1) if divisor == math.inf else dividend // divisor
