"""Symbolic integers: polynomials in a normal form, whose constants collapse to plain ints."""

from __future__ import annotations

import enum
import itertools
import math
import weakref
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Final, TypeAlias

from mypy_extensions import mypyc_attr

from .unchecked import Unchecked

Limit: TypeAlias = int | float  # a bound, which is a float only where it is infinite

MAX_TERMS = 32
MAX_DEGREE = 16
MAX_DEPTH = 6


class Undecided(Exception):
    """A question about sizes has no answer on what is known. The argument is the reason."""


class Kind(enum.Enum):
    """Where a symbol comes from, which settles what may be concluded about it."""

    FREE = "free"  # an argument or an axis that nothing has fixed
    DECLARED = "declared"  # named in a contract, and so independent of other declared names
    DATA = "data"  # decided by contents or by the environment
    MERGED = "merged"  # stands for sizes that differ between paths or iterations


class Judge:
    """Who answers questions about sizes. Facts are made of polynomials, so `facts` puts itself here."""

    resolve: Callable[[Dim], Dim]
    bounds: Callable[[Dim], tuple[Limit, Limit]]
    equal: Callable[[Dim, Dim], bool | None]
    at_most: Callable[[Dim, Dim], bool | None]


judge: Final = Judge()
_serials = itertools.count()
_operations: weakref.WeakValueDictionary[object, Operation] = weakref.WeakValueDictionary()


class Symbol:
    """An unknown integer. Symbols of one `family` were named apart by the same author's shape."""

    depth = 0
    width = 1

    def __init__(self, name: str, kind: Kind, low: Limit, high: Limit, family: object) -> None:
        self.name, self.kind, self.low, self.high, self.family = name, kind, low, high, family
        self.label = "?"  # what a message calls it, if it has no name
        self.counts = False  # it varies only with the turns of a loop, or with data
        self.serial = next(_serials)
        self.key: tuple[Any, ...] = (0, self.serial)

    def __str__(self) -> str:
        return self.name or self.label


@mypyc_attr(weakrefs=True)
class Operation:
    """`//`, `%`, `min` or `max` of two sizes, where polynomial arithmetic cannot go further.

    `_operation` makes only one of each, so they compare by identity, as symbols do.
    """

    def __init__(self, operator: str, left: Dim, right: Dim) -> None:
        self.operator, self.left, self.right = operator, left, right
        self.key: tuple[Any, ...] = (1, operator, _key(left), _key(right))
        inner = [atom for monomial, _ in terms(left) + terms(right) for atom in monomial]
        self.depth: int = 1 + max([atom.depth for atom in inner], default=0)
        self.width: int = sum([atom.width for atom in inner])  # its symbols, with repeats
        self.support: tuple[Atom, ...] | None = None  # without itself

    def __str__(self) -> str:
        if self.operator in ("min", "max"):
            return f"{self.operator}({self.left}, {self.right})"
        return f"{_bracketed(self.left)}{self.operator}{_bracketed(self.right)}"


Atom: TypeAlias = Symbol | Operation
Monomial: TypeAlias = tuple[Atom, ...]
Terms: TypeAlias = tuple[tuple[Monomial, int], ...]


class Poly:
    """A sum of products of atoms, never a constant.

    `==` compares structure, for hashing; `facts.equal` is the three-valued question. Ordering and
    truth give an answer only when it can be proved, and raise `Undecided` otherwise.
    """

    def __init__(self, terms: Terms, support: tuple[Atom, ...] | None = None) -> None:
        self.terms = terms
        self._hash = 0
        self._last_sum: tuple[Dim, Dim] | None = None
        self._negated: Poly | None = None
        self.known_support = support
        self.lone: Symbol | None = None  # the symbol that it was made of, as most sizes are
        # For `facts.resolve`: the values of its support when last asked, and the simpler form if any.
        self.memo: tuple[tuple[Any, ...], Dim | None] | None = None

    @property
    def support(self) -> tuple[Atom, ...]:
        """The atoms whose values would simplify it, at any depth."""
        if self.known_support is None:
            parts: list[Atom] = []
            for monomial, _ in self.terms:
                for atom in monomial:
                    parts += (atom, *_inner_support(atom)) if type(atom) is Operation else (atom,)
            self.known_support = tuple(dict.fromkeys(parts))
        return self.known_support

    def __eq__(self, other: object) -> bool:
        return type(other) is Poly and self.terms == other.terms

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(self.terms)
        return self._hash

    def __add__(self, other: Dim) -> Dim:
        if type(other) is int:
            if not other:
                return self
            monomial, constant = self.terms[0]  # a constant term comes first
            rest, constant = (self.terms, other) if monomial else (self.terms[1:], constant + other)
            return Poly((((), constant), *rest) if constant else rest, self.known_support)
        # One rule asks several questions about the same two sizes, and each begins with their difference.
        if self._last_sum is None or self._last_sum[0] is not other:
            self._last_sum = other, _merged(self.terms, terms(other))
        return self._last_sum[1]

    def __radd__(self, other: Dim) -> Dim:
        return self + other

    def __neg__(self) -> Poly:
        if self._negated is None:
            self._negated = Poly(
                tuple([(monomial, -factor) for monomial, factor in self.terms]), self.known_support
            )
        return self._negated

    def __sub__(self, other: Dim) -> Dim:
        return self + -other

    def __rsub__(self, other: Dim) -> Dim:
        return -self + other

    def __mul__(self, other: Dim) -> Dim:
        if type(other) is int:
            if other in (0, 1):
                return self if other else 0
            return Poly(tuple([(m, factor * other) for m, factor in self.terms]), self.known_support)
        pairs = itertools.product(self.terms, terms(other))
        parts = [(tuple(sorted(m + n, key=_atom_key)), a * b) for (m, a), (n, b) in pairs]
        return Poly(tuple(parts)) if len(parts) == 1 and len(parts[0][0]) <= MAX_DEGREE else from_terms(parts)

    def __rmul__(self, other: Dim) -> Dim:
        return self * other

    def __pow__(self, exponent: int) -> Dim:
        if not 0 <= exponent <= MAX_DEGREE:
            raise Undecided("a power of a symbolic size")
        return product([self] * exponent)

    def __floordiv__(self, other: Dim) -> Dim:
        return floordiv(self, other)

    def __rfloordiv__(self, other: Dim) -> Dim:
        return floordiv(other, self)

    def __mod__(self, other: Dim) -> Dim:
        return mod(self, other)

    def __rmod__(self, other: Dim) -> Dim:
        return mod(other, self)

    def __ge__(self, other: Dim) -> bool:
        return _proved(judge.at_most(other, self))

    def __gt__(self, other: Dim) -> bool:
        return self >= other + 1

    def __le__(self, other: Dim) -> bool:
        return _proved(judge.at_most(self, other))

    def __lt__(self, other: Dim) -> bool:
        return self <= other - 1

    def __bool__(self) -> bool:
        return not _proved(judge.equal(self, 0))

    def __index__(self) -> int:
        value = judge.resolve(self)
        if isinstance(value, Poly):
            raise Undecided("a symbolic size where a number is needed")
        return value

    def __repr__(self) -> str:
        ordered = sorted(self.terms, key=lambda term: (term[1] < 0, not term[0]))
        text = "".join(_term_text(*term) for term in ordered)
        return text.removeprefix("+")


# A checked program may pass anything for a size, which a rule then answers as undecided.
Dim: TypeAlias = Unchecked[int | Poly]


def symbol(
    name: str = "",
    *,
    kind: Kind = Kind.FREE,
    low: Limit = 0,
    high: Limit = math.inf,
    family: object = None,
) -> Poly:
    """A new unknown size, distinct from every other, whatever its name."""
    return of_atom(Symbol(name, kind, low, high, family))


def labelled(label: str) -> Poly:
    """A new size with no name in the source, which a message can still point to."""
    atom = Symbol("", Kind.FREE, 0, math.inf, None)
    atom.label = label
    return of_atom(atom)


def counter(low: Limit, high: Limit = math.inf) -> Poly:
    """A number that varies only with the turns of a loop, or with data."""
    atom = Symbol("", Kind.MERGED, low, high, None)
    atom.counts = True
    return of_atom(atom)


def only_counts(*sizes: Dim) -> bool:
    return all(part.counts or part.kind is Kind.DATA for size in sizes for part in symbols(size))


def is_named(size: Dim) -> bool:
    """Whether it can be written with the source's own names."""
    return all(part.name for part in symbols(size))


def next_serial() -> int:
    """A number above the serial of every symbol so far, and below all later ones."""
    return next(_serials)


def of_atom(atom: Atom) -> Poly:
    size = Poly((((atom,), 1),))
    if type(atom) is Symbol:
        size.known_support, size.lone = (atom,), atom
    return size


def as_atom(size: Dim) -> Atom | None:
    """The atom that `size` consists of, if it is exactly one."""
    if type(size) is Poly and len(size.terms) == 1:
        monomial, factor = size.terms[0]
        if factor == 1 and len(monomial) == 1:
            return monomial[0]
    return None


def terms(size: Dim) -> Terms:
    if type(size) is Poly:
        return size.terms
    if not isinstance(size, int):
        raise Undecided("arithmetic on a symbolic size and a non-integer")
    return (((), size),) if size else ()


def from_terms(parts: Iterable[tuple[Monomial, int]]) -> Dim:
    summed: dict[Monomial, int] = {}
    for monomial, factor in parts:
        summed[monomial] = summed[monomial] + factor if monomial in summed else factor
    constant = summed.pop((), 0)
    kept = [term for term in summed.items() if term[1]] if 0 in summed.values() else list(summed.items())
    if not kept:
        return constant
    if len(kept) > 1:
        kept.sort(key=_term_key)
    if len(kept) + bool(constant) > MAX_TERMS or max(map(len, summed)) > MAX_DEGREE:
        return symbol(low=-math.inf)
    return Poly((((), constant), *kept) if constant else tuple(kept))


def _merged(left: Terms, right: Terms) -> Dim:
    """The sum of two lists of terms. Most often each is one product, and needs no sorting."""
    if len(left) != 1 or len(right) != 1 or not right[0][0] or left[0][0] == right[0][0]:
        return from_terms(left + right)
    return Poly(left + right if _term_key(left[0]) < _term_key(right[0]) else right + left)


def atoms(size: Dim) -> list[Atom]:
    return [atom for monomial, _ in terms(size) for atom in monomial]


def symbols(size: Dim) -> list[Symbol]:
    """Every symbol in `size`, at any depth, with repeats."""
    found: list[Symbol] = []
    for atom in atoms(size):
        if isinstance(atom, Symbol):
            found.append(atom)
        else:
            found += symbols(atom.left) + symbols(atom.right)
    return found


def product(sizes: Iterable[Dim]) -> Dim:
    result: Dim = 1
    for size in sizes:
        result *= size
    return result


def total(sizes: Iterable[Dim]) -> Dim:
    return from_terms([term for size in sizes for term in terms(size)])


def map_atoms(size: Dim, replace: Callable[[Atom], Dim]) -> Dim:
    parts = [product(map(replace, monomial)) * factor for monomial, factor in terms(size)]
    return parts[0] if len(parts) == 1 else total(parts)


def substitute(size: Dim, value_of: Callable[[Symbol], Dim]) -> Dim:
    """`size` with each symbol replaced, and simplified again."""

    def replace(atom: Atom) -> Dim:
        if isinstance(atom, Symbol):
            return value_of(atom)
        return OPERATORS[atom.operator](substitute(atom.left, value_of), substitute(atom.right, value_of))

    return map_atoms(size, replace)


def cancel(left: Dim, right: Dim) -> tuple[Dim, Dim]:
    """Both sizes divided by the largest monomial that they have in common."""
    every = (*terms(left), *terms(right))
    if not every:
        return left, right
    common = list(every[0][0])
    for monomial, _ in every[1:]:
        rest = _without(common, monomial, partial=True) or ()
        common = list(_without(common, rest) or ())
    divisor = math.gcd(*(factor for _, factor in every))
    return _divided(left, common, divisor), _divided(right, common, divisor)


def _divided(size: Dim, common: list[Atom], divisor: int) -> Dim:
    return from_terms([(_without(m, common) or (), factor // divisor) for m, factor in terms(size)])


def exact_quotient(dividend: Dim, divisor: Dim) -> Dim | None:
    """The polynomial `q` with `q * divisor == dividend`, by long division, if there is one."""
    if isinstance(divisor, int):
        if not divisor or any(factor % divisor for _, factor in terms(dividend)):
            return None
        return dividend if divisor == 1 else from_terms([(m, f // divisor) for m, f in terms(dividend)])
    if len(divisor.terms) == 1:
        [(lead, lead_factor)], parts = divisor.terms, []
        for monomial, factor in terms(dividend):
            if factor % lead_factor or (rest := _without(monomial, lead)) is None:
                return None
            parts.append((rest, factor // lead_factor))
        return from_terms(parts)
    lead, lead_factor = max(terms(divisor), key=_graded)
    quotient: Dim = 0
    for _ in range(MAX_TERMS):
        if dividend == 0:
            return quotient
        monomial, factor = max(terms(dividend), key=_graded)
        rest = _without(monomial, lead)
        if rest is None or factor % lead_factor:
            return None
        step = from_terms([(rest, factor // lead_factor)])
        quotient, dividend = quotient + step, dividend - step * divisor
    return None


def floordiv(dividend: Dim, divisor: Dim) -> Dim:
    if divisor == 0:
        raise Undecided("a division by zero")
    if isinstance(dividend, int) and isinstance(divisor, int):
        return dividend // divisor
    if (quotient := exact_quotient(dividend, divisor)) is not None:
        return quotient
    dividend, divisor = cancel(dividend, divisor)
    if isinstance(divisor, Poly):
        return _operation("//", dividend, divisor)
    if divisor < 0:
        dividend, divisor = -dividend, -divisor
    whole = from_terms((m, f // divisor) for m, f in terms(dividend) if not m or f % divisor == 0)
    rest = dividend - whole * divisor
    if isinstance(rest, int):
        return whole
    # (a//b + c) // d is (a + b*c) // (b*d), which keeps a stack of strided layers flat.
    offset = dict(rest.terms).get((), 0)
    inner = as_atom(rest - offset)
    if isinstance(inner, Operation) and inner.operator == "//" and isinstance(inner.right, int):
        return whole + floordiv(inner.left + offset * inner.right, inner.right * divisor)
    return whole + _operation("//", rest, divisor)


def ceildiv(dividend: Dim, divisor: Dim) -> Dim:
    """Division rounded up, for a positive divisor."""
    return floordiv(dividend + divisor - 1, divisor)


def mod(dividend: Dim, divisor: Dim) -> Dim:
    if divisor == 0:
        raise Undecided("a division by zero")
    if isinstance(divisor, int):
        if isinstance(dividend, int):
            return dividend % divisor
        dividend = from_terms((monomial, factor % divisor) for monomial, factor in terms(dividend))
        if isinstance(dividend, int):
            return dividend
    return 0 if exact_quotient(dividend, divisor) is not None else _operation("%", dividend, divisor)


def minimum(left: Dim, right: Dim) -> Dim:
    if judge.at_most(left, right):
        return left
    return right if judge.at_most(right, left) else _operation("min", *sorted((left, right), key=_key))


def maximum(left: Dim, right: Dim) -> Dim:
    if judge.at_most(left, right):
        return right
    return left if judge.at_most(right, left) else _operation("max", *sorted((left, right), key=_key))


OPERATORS: dict[str, Callable[[Dim, Dim], Dim]] = {"//": floordiv, "%": mod, "min": minimum, "max": maximum}


def _operation(operator: str, left: Dim, right: Dim) -> Dim:
    atom = _operations.get(key := (operator, terms(left), terms(right)))
    if atom is None:
        atom = _operations[key] = Operation(operator, left, right)
    if atom.depth > MAX_DEPTH or atom.width > MAX_TERMS:
        low, high = judge.bounds(of_atom(atom))
        return symbol(low=low, high=high)
    return of_atom(atom)


def _inner_support(atom: Operation) -> tuple[Atom, ...]:
    if atom.support is None:
        remainder = mod(atom.left, atom.right) if atom.operator == "//" else 0
        operands = [operand.support for operand in (atom.left, atom.right) if isinstance(operand, Poly)]
        atom.support = sum(operands, tuple(atoms(remainder)))
    return atom.support


def _without(monomial: Iterable[Atom], factors: Iterable[Atom], *, partial: bool = False) -> Monomial | None:
    rest = list(monomial)
    for atom in factors:
        if atom in rest:
            rest.remove(atom)
        elif not partial:
            return None
    return tuple(rest)


def _proved(answer: bool | None) -> bool:
    if answer is None:
        raise Undecided("a comparison of symbolic sizes")
    return answer


_atom_key = attrgetter("key")


def _term_key(term: tuple[Monomial, int]) -> list[Any]:
    return list(map(_atom_key, term[0]))


def _key(size: Dim) -> tuple[Any, ...]:
    return tuple([(tuple(map(_atom_key, monomial)), factor) for monomial, factor in terms(size)])


def _graded(term: tuple[Monomial, int]) -> tuple[int, list[Any]]:
    return len(term[0]), list(map(_atom_key, reversed(term[0])))


def _is_infix(atom: Atom | None) -> bool:
    return isinstance(atom, Operation) and atom.operator in ("//", "%")


def _bracketed(size: Dim) -> str:
    atom = as_atom(size)
    return str(size) if isinstance(size, int) or (atom and not _is_infix(atom)) else f"({size})"


def _term_text(monomial: Monomial, factor: int) -> str:
    parts = [str(abs(factor))] if abs(factor) != 1 or not monomial else []
    alone = not parts and len(monomial) == 1 and factor > 0
    parts += [f"({atom})" if _is_infix(atom) and not alone else str(atom) for atom in monomial]
    return ("-" if factor < 0 else "+") + "*".join(parts)
