"""`math`, `bisect`, and the arithmetic of `operator`."""

from __future__ import annotations

import bisect
import functools
import math
from collections.abc import Callable

from ...dims import Dim, Poly, Undecided, ceildiv
from ...interpreter import api
from ...interpreter.api import Free, Native, Ratio, Repeated, Value
from ...rules.shape import Shape
from ..binding import Table
from .concrete import add_computed, add_constants, computed, vague

maths = Table(None, "math")
operator = Table(None, "operator")

_MAX_FACTORIAL = 1000

add_constants(maths, math, "pi e tau inf nan")
add_computed(maths, math, "sqrt cbrt exp exp2 expm1 log log2 log10 log1p pow fabs fmod remainder", float)
add_computed(maths, math, "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh", float)
add_computed(maths, math, "erf erfc gamma lgamma degrees radians hypot dist fsum copysign ldexp ulp", float)
add_computed(maths, math, "isnan isinf isfinite isclose", bool)
add_computed(maths, math, "gcd lcm isqrt trunc", int)
add_computed(maths, math, "modf frexp")


add_computed(Table(None, "bisect"), bisect, "bisect bisect_left bisect_right", int)


def _add_counting(name: str) -> None:
    def count(*numbers: int) -> object:
        if max(numbers, default=0) > _MAX_FACTORIAL:
            raise Undecided("a number too large to compute")
        return getattr(math, name)(*numbers)

    maths.constant(name, computed(f"math.{name}", count, int))


def _add_rounding(name: str, divide: Callable[[Dim, Dim], Dim]) -> None:
    for_real = computed(f"math.{name}", getattr(math, name), int).function

    @maths.function(name)
    def rounded(number: Value) -> Value:
        if isinstance(number, Ratio):
            return divide(number.numerator, number.denominator)
        return number if isinstance(number, Poly) else for_real(number)


for _name in ("factorial", "comb", "perm"):
    _add_counting(_name)
_add_rounding("ceil", ceildiv)
_add_rounding("floor", lambda numerator, denominator: numerator // denominator)


@maths.function("prod")
def prod(factors: Value, *, start: Value = 1) -> Value:
    if isinstance(factors, Shape):
        return api.binary("*", start, factors.count)
    items = None if isinstance(factors, Free) else api.collect(factors)
    if items is None or isinstance(items, Repeated):
        return vague("a product of factors that are not known", None, [factors])
    return functools.reduce(lambda result, factor: api.binary("*", result, factor), items, start)


_ARITHMETIC = {
    "add": "+",
    "concat": "+",
    "sub": "-",
    "mul": "*",
    "matmul": "@",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
    "lshift": "<<",
    "rshift": ">>",
    "and_": "&",
    "or_": "|",
    "xor": "^",
}
_COMPARISONS = {"lt": "<", "le": "<=", "eq": "==", "ne": "!=", "ge": ">=", "gt": ">"}

for _apply, _signs in ((api.binary, _ARITHMETIC), (api.compare, _COMPARISONS)):
    for _name, _sign in _signs.items():
        _native = Native(f"operator.{_name}", functools.partial(_apply, _sign))
        operator.constant(f"{_name} __{_name.rstrip('_')}__", _native)
