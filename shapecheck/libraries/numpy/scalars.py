"""NumPy arithmetic on plain numbers and sizes, whose values are kept: `int(np.ceil(n / 2))` is a size."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from ...dims import Dim, Poly, at_most, ceildiv, maximum, minimum, product, resolve
from ...dims.poly import of_atom, terms
from ...interpreter import api
from ...interpreter.api import Array, Condition, Free, Ratio, Value
from ...rules import Shape

Number: TypeAlias = Dim | float | Ratio
WIDE_ENOUGH = ("int32", "int64", "float32", "float64")  # arithmetic in narrower ones may wrap or round


def number_in(value: Value) -> Number | None:
    if isinstance(value, Array):
        return value.number if value.shape.rank == 0 else None
    if isinstance(value, Free):
        return api.as_dim(value) if value.used_as == "number" and value.dim is not None else None
    finite = type(value) in (int, Poly, Ratio) or (type(value) is float and math.isfinite(value))
    return value if finite else None


def sizes_in(value: Value) -> tuple[Dim, ...] | None:
    """The integers of a shape, tuple or list, where each is known as a number or a symbol."""
    if isinstance(value, Array):
        return None
    if isinstance(value, Shape):
        return None if value.rank is None else value.dims
    items = api.collect(value) if api.is_sequence(value) else None
    if not isinstance(items, tuple):
        return None
    numbers = [number_in(item) for item in items]
    sizes = tuple(number for number in numbers if isinstance(number, int | Poly))
    return sizes if len(sizes) == len(numbers) else None


def holding(result: Array, number: Value) -> Value:
    """`result`, which is a scalar, with its value attached where that is a whole number."""
    if isinstance(number, Condition | Ratio):
        return number
    if type(number) is float and number.is_integer() and abs(number) < 2**24:
        number = int(number)
    if type(number) in (int, Poly) and result.dtype in WIDE_ENOUGH:
        fits = not isinstance(number, int) or abs(number) < 2 ** (63 if result.dtype == "int64" else 24)
        result.number = number if fits else None
    return result


def evaluated(name: str, result: Array, operands: tuple[Value, ...]) -> Value:
    """The scalar that the ufunc `name` gives, with its value where that can be had."""
    numbers = [number_in(value) for value in operands]
    if name not in _FUNCTIONS or any(number is None for number in numbers):
        return result
    answer = _FUNCTIONS[name](*numbers)
    symbolic = any(isinstance(number, Poly | Ratio) for number in numbers)
    return answer if symbolic and isinstance(answer, bool) else holding(result, answer)


def ceiling(number: Number) -> Dim | None:
    if isinstance(number, Ratio):
        return ceildiv(number.numerator, number.denominator) if at_most(0, number.denominator) else None
    return math.ceil(number) if isinstance(number, float) else number


def floor(number: Number) -> Dim:
    if isinstance(number, Ratio):
        return number.numerator // number.denominator
    return math.floor(number) if isinstance(number, float) else number


def truncated(number: Number) -> Dim | None:
    if isinstance(number, Ratio):
        return floor(number) if at_most(0, number.numerator * number.denominator) else None
    return math.trunc(number) if isinstance(number, float) else number


def nearest(number: Number) -> Dim | None:
    if isinstance(number, Ratio):
        return floor(number) if resolve(number.numerator % number.denominator) == 0 else None
    return round(number) if isinstance(number, float) else number


def _square_root(number: Number) -> Number | None:
    if isinstance(number, int | float):
        return math.sqrt(number) if 0 <= number < 2**53 else None
    if isinstance(number, Ratio) or len(parts := terms(resolve(number))) != 1:
        return None
    [(monomial, factor)] = parts
    powers = Counter(monomial)
    if factor < 0 or math.isqrt(factor) ** 2 != factor or any(power % 2 for power in powers.values()):
        return None
    root = math.isqrt(factor) * product(of_atom(atom) ** (power // 2) for atom, power in powers.items())
    return root if at_most(0, root) else None


def _power(base: Number, exponent: Number) -> Value:
    small = not isinstance(base, int | float) or abs(base) < 2**32
    whole = isinstance(exponent, int) and 0 <= exponent <= 31
    return api.binary("**", base, exponent) if small and whole else None


def _operator(sign: str) -> Callable[..., Value]:
    divides = sign in ("/", "//", "%")
    return lambda left, right: None if divides and right == 0 else api.binary(sign, left, right)


def _comparison(sign: str) -> Callable[..., Value]:
    return lambda left, right: api.compare(sign, left, right)


def _on_sizes(function: Callable[..., Dim]) -> Callable[..., Value]:
    return lambda *numbers: function(*numbers) if all(isinstance(n, int | Poly) for n in numbers) else None


OPERATORS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "floor_divide": "//", "mod": "%"}
COMPARISONS = {"equal": "==", "not_equal": "!=", "less": "<", "less_equal": "<=", "greater": ">"}
COMPARISONS |= {"greater_equal": ">="}
_FUNCTIONS: dict[str, Callable[..., Value]] = {
    **{name: _operator(sign) for name, sign in OPERATORS.items()},
    **{name: _comparison(sign) for name, sign in COMPARISONS.items()},
    "true_divide": _operator("/"),
    "remainder": _operator("%"),
    "power": _power,
    "pow": _power,
    **dict.fromkeys(("abs", "absolute", "fabs"), _on_sizes(lambda size: maximum(size, -size))),
    "maximum": _on_sizes(maximum),
    "minimum": _on_sizes(minimum),
    "negative": _on_sizes(lambda size: -size),
    "square": lambda number: _power(number, 2),
    "sqrt": _square_root,
    "log2": lambda number: math.log2(number) if isinstance(number, int | float) and number > 0 else None,
    "ceil": ceiling,
    "floor": floor,
    "trunc": truncated,
    "rint": nearest,
}
