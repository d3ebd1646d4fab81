"""What is known about symbols, and the three-valued questions that it answers.

Nothing is learned outside `learning(...)`, so on their own the shape rules are pure functions.
"""

from __future__ import annotations

import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from typing import Any, Final

from . import intervals, poly


class Ledger:
    """Facts, kept in one mapping so that its owner can journal them.

    An atom maps to its value and a run to its axes. `("range", atom)` maps to an interval, and
    `("zero", size)`, `("nonzero", size)` and `("nonnegative", size)` record what fits neither form.
    """

    def __init__(self, known: dict[Any, Any], write: Callable[[Any, Any], None]) -> None:
        self.known, self.write = known, write
        self.assumptions = 0  # requirements that could be neither proved nor refuted
        self.coincidences: list[tuple[poly.Dim, poly.Dim]] = []  # sizes named apart, yet needed equal
        self.on_assumption: Callable[[poly.Dim, poly.Dim], None] | None = None  # hears of two sizes that meet


MAX_ROUNDS: Final = 32  # after `a//2 == b//2` and `b == a`, each of the two may stand for the other
_ANY_RECORD: Final = "recorded"  # set with any of the last three, which are rare and slow to look up
_FORGETFUL = Ledger({}, lambda key, value: None)
ledger = _FORGETFUL


@contextlib.contextmanager
def learning(into: Ledger | None = None) -> Iterator[Ledger]:
    """Within the block, rules remember what their success implies."""
    global ledger
    known: dict[Any, Any] = {}
    previous, ledger = ledger, into or Ledger(known, known.__setitem__)
    try:
        yield ledger
    finally:
        ledger = previous


def resolve(size: poly.Dim) -> poly.Dim:
    """`size` in its simplest form, given what has been learned."""
    rounds = 0
    while type(size) is poly.Poly and rounds < MAX_ROUNDS:
        known = ledger.known
        if size.lone:
            if size.lone not in known:
                break
            size = known[size.lone]
            continue
        support = size.known_support or size.support
        if known.keys().isdisjoint(support):
            break
        values = tuple(map(known.get, support))
        if size.memo is None or size.memo[0] != values:
            simpler = _substituted(size)
            size.memo = values, None if simpler == size else simpler
        if size.memo[1] is None:
            break
        size, rounds = size.memo[1], rounds + 1
    return size


def bounds(size: poly.Dim) -> intervals.Interval:
    if plain := _plain_bounds(size):
        return plain
    size = resolve(size)
    if isinstance(size, int):
        return size, size
    return _linear_bounds(size) or (_lower(size), -_lower(-size))


def equal(left: poly.Dim, right: poly.Dim) -> bool | None:
    """True or False where that is certain, else None."""
    if left is right or type(left) is int is type(right):
        return left == right
    if _ANY_RECORD not in ledger.known and (a := _plain_bounds(left)) and (b := _plain_bounds(right)):
        return False if a[1] < b[0] or b[1] < a[0] else left == right or None
    difference = resolve(left - right)
    if isinstance(difference, int):
        return difference == 0
    if _ANY_RECORD in ledger.known:
        if _recorded("zero", difference):
            return True
        if _recorded("nonzero", difference):
            return False
    if _off_lattice(difference):
        return False
    if line := _linear_bounds(difference):
        return None if line[0] <= 0 <= line[1] else False
    return False if _lower(difference) > 0 or _lower(-difference) > 0 else None


def at_most(left: poly.Dim, right: poly.Dim) -> bool | None:
    """Whether `left <= right`: True or False where that is certain, else None."""
    if type(left) is int:
        if type(right) is int:
            return left <= right
        if plain := _plain_bounds(right):
            return True if left <= plain[0] else False if left > plain[1] else None
    slack = resolve(right - left)
    if isinstance(slack, int):
        return slack >= 0
    line = _linear_bounds(slack)
    has_records = _ANY_RECORD in ledger.known
    if (line[0] if line else _lower(slack)) >= 0 or (has_records and _is_recorded_nonnegative(slack)):
        return True
    exceeds = line[1] < 0 if line else _lower(-slack) > 0
    return False if exceeds or (has_records and _is_recorded_nonnegative(-slack - 1)) else None


def _plain_bounds(size: poly.Dim) -> intervals.Interval | None:
    """The bounds of a number, or of a symbol with no known value. They spare most questions any algebra."""
    if type(size) is not poly.Poly:
        return (size, size) if type(size) is int else None
    atom, known = size.lone, ledger.known
    if atom is None or atom in known:
        return None
    learned = known.get(("range", atom))
    return (max(atom.low, learned[0]), min(atom.high, learned[1])) if learned else (atom.low, atom.high)


def _is_recorded_nonnegative(size: poly.Dim) -> bool:
    known = ledger.known
    return ("nonnegative", size) in known or ("nonnegative", size - 1) in known


def _record(relation: str, size: poly.Dim) -> None:
    ledger.write((relation, size), True)
    if _ANY_RECORD not in ledger.known:
        ledger.write(_ANY_RECORD, True)


def clash(left: poly.Dim, right: poly.Dim) -> bool:
    """Whether two axes differ, unless one has size 0 or 1: `h` and `2*h` clash, `c*g` and `c` do not."""
    answer = equal(left, right)
    if answer is not None:
        return not answer
    left, right = resolve(left), resolve(right)
    if isinstance(left, int) or isinstance(right, int):
        return False
    highest = min(bounds(left)[1], bounds(right)[1])
    if highest < 2:
        return False
    if _may_well_be_one(left) or _may_well_be_one(right):
        return False
    if _are_independent(left, right):
        return True
    if highest == math.inf and set(left.support).isdisjoint(right.support):
        return False  # each can be as large as the other
    floors: dict[poly.Atom, intervals.Interval] = {}
    for atom, (low, _) in (*_implied_ranges(left - 2), *_implied_ranges(right - 2)):
        floors[atom] = _narrowed(floors.get(atom) or _range(atom), low, math.inf)
    low, high = intervals.bounds(left - right, lambda atom: floors.get(atom) or _range(atom))
    return low > 0 or high < 0


def note_assumption(left: poly.Dim | None = None, right: poly.Dim | None = None) -> None:
    """Count a requirement that is taken on trust, and keep its two sizes if an author named them apart."""
    ledger.assumptions += 1
    if left is None or right is None or ledger is _FORGETFUL:
        return
    if ledger.on_assumption:
        ledger.on_assumption(left, right)
    a, b = poly.as_atom(resolve(left)), poly.as_atom(resolve(right))
    if isinstance(a, poly.Symbol) and isinstance(b, poly.Symbol) and a.family and a.family is b.family:
        ledger.coincidences += [(poly.of_atom(a), poly.of_atom(b))] if a.name != b.name else []


def assume_equal(left: poly.Dim, right: poly.Dim) -> None:
    if ledger is _FORGETFUL or equal(left, right) is not None:
        return
    difference = resolve(left - right)
    for atom in poly.atoms(difference):
        if isinstance(atom, poly.Operation) and atom.operator == "//":
            remainder = atom.left - atom.right * poly.of_atom(atom)
            if difference in (remainder, -remainder):
                assume_equal(poly.mod(atom.left, atom.right), 0)
                return
    solutions = list(_solutions(difference))
    if not solutions:
        _record("zero", difference)
        return
    atom, value = max(solutions, key=lambda solution: _expendability(solution[0]))
    low, high = bounds(poly.of_atom(atom))
    ledger.write(atom, value)
    if poly.as_atom(value):
        if low > -math.inf:
            assume_at_most(int(low), value)
        if high < math.inf:
            assume_at_most(value, int(high))


def define(unknown: poly.Poly, value: poly.Dim) -> None:
    """Like `assume_equal`, but it is the symbol `unknown` that gives way, whichever reads better."""
    atom, value = poly.as_atom(unknown), resolve(value)
    if atom in ledger.known or ("range", atom) in ledger.known or atom in set(poly.symbols(value)):
        assume_equal(unknown, value)
    else:
        ledger.write(atom, value)


def assume_different(left: poly.Dim, right: poly.Dim) -> None:
    if equal(left, right) is not None:
        return
    if at_most(left, right):
        assume_at_most(left + 1, right)
    elif at_most(right, left):
        assume_at_most(right + 1, left)
    else:
        _record("nonzero", resolve(left - right))


def assume_at_most(left: poly.Dim, right: poly.Dim) -> None:
    if ledger is _FORGETFUL or at_most(left, right) is not None:
        return
    slack = resolve(right - left)
    assert isinstance(slack, poly.Poly)
    if len(slack.terms) - (not slack.terms[0][0]) > 1:
        _record("nonnegative", slack)
    for atom, interval in _implied_ranges(slack):
        low, high = _narrowed(bounds(poly.of_atom(atom)), *interval)
        if low == high:
            ledger.write(atom, int(low))
        else:
            ledger.write(("range", atom), (low, high))


def _may_well_be_one(size: poly.Poly) -> bool:
    """An axis that is cut in three or more, and was never given a name, is as a rule one of coordinates."""
    atom = poly.as_atom(size)
    is_a_part = isinstance(atom, poly.Operation) and atom.operator == "//" and atom.right in (3, 4)
    return is_a_part and all(str(part) == "?" for part in poly.symbols(size))


def _are_independent(left: poly.Poly, right: poly.Poly) -> bool:
    """Whether contracts name both sizes. One name may be short for a formula, as `tokens` is for `b*t`."""
    few, many = sorted((set(poly.atoms(size)) for size in (left, right)), key=len)
    if not all(isinstance(atom, poly.Symbol) and atom.kind is poly.Kind.DECLARED for atom in few | many):
        return False
    return not (len(few) == 1 < len(many) and few.isdisjoint(many))


def _range(atom: poly.Atom) -> intervals.Interval | None:
    return ledger.known.get(("range", atom))


def _narrowed(interval: intervals.Interval | None, low: poly.Limit, high: poly.Limit) -> intervals.Interval:
    return (max(interval[0], low), min(interval[1], high)) if interval else (low, high)


def _recorded(relation: str, difference: poly.Poly) -> bool:
    return (relation, difference) in ledger.known or (relation, -difference) in ledger.known


def _lower(size: poly.Poly) -> poly.Limit:
    return _lower_given(size, tuple(map(_range, size.support)))


def _linear_bounds(size: poly.Poly) -> intervals.Interval | None:
    """The exact bounds of a sum of multiples of symbols, which most sizes are."""
    low: poly.Limit = 0
    high: poly.Limit = 0
    for monomial, factor in size.terms:
        if not monomial:
            low = high = factor
            continue
        atom = monomial[0]
        if len(monomial) > 1 or type(atom) is not poly.Symbol:
            return None
        least, most = atom.low, atom.high
        if learned := ledger.known.get(("range", atom)):
            least, most = max(least, learned[0]), min(most, learned[1])
        low += factor * (least if factor > 0 else most)
        high += factor * (most if factor > 0 else least)
    return low, high


@functools.lru_cache(maxsize=8192)
def _lower_given(size: poly.Poly, ranges: tuple[intervals.Interval | None, ...]) -> poly.Limit:
    return intervals.lower(size, dict(zip(size.support, ranges)).get)


def _off_lattice(difference: poly.Poly) -> bool:
    """Whether it cannot be zero because, like `2*a + 1`, it is never a multiple of its coefficients."""
    monomial, constant = difference.terms[0]
    return not monomial and constant % math.gcd(*[factor for _, factor in difference.terms[1:]]) != 0


def _implied_ranges(slack: poly.Dim) -> Iterator[tuple[poly.Atom, intervals.Interval]]:
    """Ranges of atoms that follow from `slack >= 0`, where it has one variable term."""
    factors = dict(poly.terms(slack))
    constant = factors.pop((), 0)
    if len(factors) != 1:
        return
    [(monomial, factor)] = factors.items()
    if factor < 0:
        if len(monomial) == 1:
            yield monomial[0], (-math.inf, constant // -factor)
        return
    low = -(constant // factor)
    if len(monomial) == 1:
        yield (atom := monomial[0]), (low, math.inf)
        if isinstance(atom, poly.Operation) and atom.operator == "//" and isinstance(atom.right, int):
            yield from _implied_ranges(atom.left - low * atom.right)
    elif low > 0 and all(bounds(poly.of_atom(atom))[0] >= 0 for atom in monomial):
        yield from ((atom, (1, math.inf)) for atom in monomial)


def _solutions(difference: poly.Dim) -> Iterator[tuple[poly.Atom, poly.Dim]]:
    """Each way to write `difference == 0` as `atom == value`, with the atom absent from the value."""
    for monomial, factor in poly.terms(difference):
        if len(monomial) == 1:
            atom = monomial[0]
            value = poly.exact_quotient(factor * poly.of_atom(atom) - difference, factor)
            if value is not None and set(poly.symbols(poly.of_atom(atom))).isdisjoint(poly.symbols(value)):
                yield atom, value


def _expendability(atom: poly.Atom) -> tuple[bool, bool, bool, int]:
    """Of two equal things, keep the one that reads best in a message."""
    if isinstance(atom, poly.Operation):
        return False, False, False, 0
    return True, not atom.name, atom.kind is not poly.Kind.DECLARED, atom.serial


def _substituted(size: poly.Poly) -> poly.Dim:
    """One round of putting in known values. It reads no fact outside the support, so it can be remembered."""
    known = ledger.known
    if (only := poly.as_atom(size)) in known:
        return known[only]  # type: ignore[no-any-return]

    def value_of(atom: poly.Atom) -> poly.Dim:
        if atom in known:
            return known[atom]  # type: ignore[no-any-return]
        if isinstance(atom, poly.Symbol) or known.keys().isdisjoint(poly.of_atom(atom).support):
            return poly.of_atom(atom)
        left, right = poly.map_atoms(atom.left, value_of), poly.map_atoms(atom.right, value_of)
        if right == 0 and atom.operator in ("//", "%"):
            return poly.symbol()
        return poly.OPERATORS[atom.operator](left, right)

    exact = _undo_exact_divisions(size)
    if exact != size:
        return exact
    with learning(_FORGETFUL):
        return poly.map_atoms(size, value_of)


def _undo_exact_divisions(size: poly.Dim) -> poly.Dim:
    """Rewrite `h * (d // h)` as `d` where `d % h == 0` is known."""
    for term in poly.terms(size):
        for atom in term[0]:
            if isinstance(atom, poly.Operation) and atom.operator == "//":
                whole = poly.from_terms([term])
                if ledger.known.get(poly.as_atom(poly.mod(atom.left, atom.right))) == 0:
                    rest = poly.exact_quotient(whole, poly.of_atom(atom) * atom.right)
                    if rest is not None:
                        return size - whole + rest * atom.left
    return size


poly.judge.resolve, poly.judge.bounds, poly.judge.equal, poly.judge.at_most = resolve, bounds, equal, at_most
