"""Numbers, and the builtin functions on them."""

from __future__ import annotations

import functools
from collections.abc import Callable

from ... import dims
from ...dims import Kind, Poly, Undecided
from ..lattice import joins
from ..objects import attributes, calls, convert, free
from ..operations import arithmetic, comparisons, conditions, iteration, operators, sequences, text
from ..state.arrays import Array, Free
from ..state.heap import MISSING
from ..state.types import BOOL, COMPLEX, FLOAT, INT
from ..state.values import Choice, Condition, Doubt, Ratio, Repeated, Unknown, Value, from_data, python_type
from ..state.world import throw
from .define import builtin, constructor, method

MAX_DIGITS = 1000


def _computed(function: Callable[..., Value], *values: Value) -> Value:
    try:
        return function(*map(text.real, values))
    except (ArithmeticError, TypeError, ValueError) as error:
        throw(type(error).__name__)


@constructor(INT)
def to_int(value: Value = 0, /, base: Value = None) -> Value:
    value = free.as_int(value) if type(value) is Free else convert.plain(value)
    if type(value) is Ratio:
        # It rounds towards zero, and sizes are not negative.
        quotient = value.numerator // value.denominator
        return (
            quotient
            if dims.at_most(value.numerator, -1) is not True
            else -(-value.numerator // value.denominator)
        )
    if isinstance(value, Unknown) or type(value) is Choice:
        return dims.symbol(kind=Kind.DATA if value.from_data else Kind.MERGED)
    if type(value) in (Poly, Array, Condition, Doubt):
        return convert.as_dim(value)
    return _computed(int, value) if base is None else _computed(int, value, base)


@constructor(FLOAT)
def _float(value: Value = 0.0, /) -> Value:
    value = convert.plain(value)
    if type(value) in (Poly, Ratio):
        return arithmetic.as_ratio(value)
    if type(value) is Free:
        return operators.binary("*", value, 1.0)
    if isinstance(value, (Unknown, Array)):
        return value.derived(float) if isinstance(value, Unknown) else from_data(float)
    return _computed(float, value)


@constructor(COMPLEX)
def _complex(*parts: Value) -> Value:
    return _computed(complex, *parts)


@constructor(BOOL)
def _bool(value: Value = False, /) -> Value:
    return conditions.decide(value)


@method(FLOAT, "is_integer")
def _is_integer(value: Value) -> Value:
    if type(value) is Ratio:
        return comparisons.compare("==", value.numerator % value.denominator, 0)
    return _computed(float.is_integer, value)


@method(INT, "bit_length")
def _bit_length(value: Value) -> Value:
    return _computed(int.bit_length, value)


@builtin("abs")
def _abs(value: Value) -> Value:
    if type(value) is Poly:
        return dims.maximum(value, -value)
    if type(value) is Array:
        return calls.call(attributes.get_attribute(value, "__abs__"), ())
    return value if isinstance(value, Unknown) else _computed(abs, value)


@builtin("round")
def _round(value: Value, ndigits: Value = None) -> Value:
    value = convert.plain(value)
    if type(value) is Poly or (type(value) is Ratio and value.denominator == 1):
        return value if ndigits is not None else to_int(value)
    if isinstance(value, (Unknown, Ratio, Array, Free)):
        on_data = type(value) is Array or (isinstance(value, Unknown) and value.from_data)
        rounded = Unknown("a rounded number", float, from_data=on_data)
        return to_int(rounded) if ndigits is None else rounded
    if type(ndigits) is int and abs(ndigits) > MAX_DIGITS:
        raise Undecided("too many digits")
    return _computed(round, value, ndigits)


@builtin("divmod")
def _divmod(a: Value, b: Value) -> Value:
    return operators.binary("//", a, b), operators.binary("%", a, b)


@builtin("pow")
def _pow(base: Value, exp: Value) -> Value:
    return operators.binary("**", base, exp)


@builtin("sum")
def _sum(iterable: Value, /, start: Value = 0) -> Value:
    items = iteration.collect(iterable)
    terms = items if isinstance(items, tuple) else (*items.head, _sum_of_repeats(items), *items.tail)
    return functools.reduce(functools.partial(operators.binary, "+"), terms, start)


def _sum_of_repeats(items: Repeated) -> Value:
    element = sequences.element_of(items)
    if type(element) in (int, Poly):
        return element * items.count if element is items.element else dims.symbol(kind=Kind.MERGED)
    if type(element) is Array:
        return element.like()
    return from_data(float) if python_type(element) is float else Unknown("a sum of unknown length")


def _extreme(better: str, of_sizes: Callable[[dims.Dim, dims.Dim], dims.Dim]) -> Callable[..., Value]:
    def choose(best: Value, item: Value) -> Value:
        a, b = (
            free.as_dim(v) if type(v) is Free and type(w) in (int, Poly, Free) else convert.plain(v)
            for v, w in ((best, item), (item, best))
        )
        if type(a) in (int, Poly) and type(b) in (int, Poly):
            return of_sizes(a, b)
        answer = (
            conditions.truth(comparisons.compare(better, b, a)) if Array not in (type(a), type(b)) else None
        )
        return joins.Joiner(from_data=True).values(best, item) if answer is None else item if answer else best

    def extreme(*values: Value, key: Value = None, default: Value = MISSING) -> Value:
        items = iteration.collect(values[0]) if len(values) == 1 else values
        if isinstance(items, Repeated):
            return sequences.any_item(items)
        if not items:
            return default if default is not MISSING else throw("ValueError")
        if key is None:
            return functools.reduce(choose, items)
        try:
            ranks = [text.real(calls.call(key, (item,))) for item in items]
            return items[ranks.index((min if better == "<" else max)(ranks))]
        except (Undecided, TypeError):
            return joins.join(items)

    return extreme


builtin("min")(_extreme("<", dims.minimum))
builtin("max")(_extreme(">", dims.maximum))

for _function in (chr, ord, hex, bin, oct):
    builtin(_function.__name__)(functools.partial(_computed, _function))
