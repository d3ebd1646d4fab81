"""Arithmetic on numbers, on symbolic sizes, and on the fractions that come of dividing or scaling a size."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Final

from ... import dims
from ...dims import Dim, Poly, Undecided
from ...dims.poly import cancel
from ..state.values import Ratio, Unknown, Value
from ..state.world import throw

MAX_BITS = 4096
MAX_EXPONENT = 8  # of a symbolic size
MAX_DENOMINATOR = 1024  # a float with a larger one is not an exact fraction as its author meant it
NAMES = dict(
    zip(
        "+ - * / // % ** @ << >> & | ^".split(),
        "add sub mul truediv floordiv mod pow matmul lshift rshift and or xor".split(),
    )
)
FUNCTIONS: dict[str, Callable[[Value, Value], Value]] = {
    op: getattr(operator, f"__{name}__") for op, name in NAMES.items()
}
NUMBERS: Final = frozenset({int, float, bool, complex})
SYMBOLIC = frozenset({int, float, bool, Poly, Ratio})
_NOT_FOLLOWED = "an operator on a symbolic size"


def of_numbers(op: str, left: Value, right: Value) -> Value:
    if op in ("*", "**", "<<") and isinstance(left, int) and isinstance(right, int):
        bits = left.bit_length()
        grown = bits + right.bit_length() if op == "*" else (bits - 1) * right if op == "**" else bits + right
        if grown > MAX_BITS:
            return Unknown("a number that is too large", int)
    try:
        return FUNCTIONS[op](left, right)
    except (ArithmeticError, TypeError, ValueError) as error:
        throw(type(error).__name__)


def of_sizes(op: str, left: Value, right: Value) -> Value:
    left, right = (dims.resolve(side) if type(side) is Poly else side for side in (left, right))
    kinds = {type(left), type(right)}
    if kinds <= NUMBERS:
        return of_numbers(op, left, right)
    if op == "/" or kinds & {float, Ratio}:
        return _of_fractions(op, left, right)
    return _of_integers(op, left + 0, right + 0)


def as_ratio(value: Value) -> Ratio:
    if type(value) is Ratio:
        return value
    if type(value) is not float:
        return Ratio(value + 0, 1)
    fraction = value.as_integer_ratio() if abs(value) < 2**53 else None
    if fraction is None or fraction[1] > MAX_DENOMINATOR:
        raise Undecided("a symbolic size scaled by an inexact float")
    return Ratio(*fraction)


def _of_integers(op: str, left: Dim, right: Dim) -> Value:
    small = isinstance(right, int) and 0 <= right <= MAX_EXPONENT
    if op in ("<<", ">>") and small:
        op, right = "*" if op == "<<" else "//", 1 << int(right)
    if op in ("+", "-", "*", "//", "%") or (op == "**" and small):
        return dims.resolve(FUNCTIONS[op](left, right))
    if op in ("**", "<<") and isinstance(left, int) and left > 0:
        return dims.symbol(low=1)
    return Unknown(_NOT_FOLLOWED, float if op == "**" else int)


def _of_fractions(op: str, left: Value, right: Value) -> Value:
    try:
        a, b = as_ratio(left), as_ratio(right)
    except Undecided as undecided:
        return Unknown(str(undecided), float)
    across, back = a.numerator * b.denominator, b.numerator * a.denominator
    if op in ("+", "-"):
        return _ratio(FUNCTIONS[op](across, back), a.denominator * b.denominator)
    if op == "*":
        return _ratio(a.numerator * b.numerator, a.denominator * b.denominator)
    if op in ("/", "//") and back != 0:
        return _ratio(across, back) if op == "/" else _ratio(across // back, 1)
    return Unknown(_NOT_FOLLOWED, float)


def _ratio(numerator: Dim, denominator: Dim) -> Value:
    numerator, denominator = cancel(dims.resolve(numerator), dims.resolve(denominator))
    if isinstance(numerator, int) and isinstance(denominator, int):
        return of_numbers("/", numerator, denominator)
    sign = -1 if isinstance(denominator, int) and denominator < 0 else 1
    return Ratio(sign * numerator, sign * denominator)
