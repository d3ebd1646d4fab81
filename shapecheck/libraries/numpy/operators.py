"""The operators of an ndarray: arithmetic, in-place arithmetic and indexing."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Array, Unknown, Value, from_data
from ..shared import draws, indexing
from ..shared.dtypes import has_kind
from ..shared.elementwise import broadcast
from .library import np, operand
from .promotion import common
from .ufuncs import RULES, apply, store

DIALECT = indexing.Dialect()
ARITHMETIC = {
    "add": ("+", "add"),
    "sub": ("-", "subtract"),
    "mul": ("*", "multiply"),
    "truediv": ("/", "divide"),
    "floordiv": ("//", "floor_divide"),
    "mod": ("%", "mod"),
    "pow": ("**", "power"),
    "lshift": ("<<", "left_shift"),
    "rshift": (">>", "right_shift"),
    "and": ("&", "bitwise_and"),
    "or": ("|", "bitwise_or"),
    "xor": ("^", "bitwise_xor"),
}
COMPARISONS = {"eq": "equal", "ne": "not_equal", "lt": "less", "le": "less_equal", "gt": "greater"}
COMPARISONS |= {"ge": "greater_equal"}
UNARY = {"neg": "negative", "pos": "positive", "abs": "absolute", "invert": "invert"}


def _binary(ufunc: str, *, reflected: bool = False) -> Callable[..., Value]:
    def operator(array: Array, other: Value) -> Value:
        if isinstance(other, str) and ufunc not in COMPARISONS.values():
            raise Undecided("arithmetic on a string")
        if other is None and ufunc in ("equal", "not_equal"):
            return array.like(dtype="bool")
        order = -1 if reflected else 1
        return apply(ufunc, RULES[ufunc], (array, other)[::order], [array, operand(other, array)][::order])

    return operator


def _in_place(sign: str, ufunc: str) -> Callable[..., Value]:
    def operator(array: Array, other: Value) -> Value:
        array.forget_contents()
        if array.shape.least_rank == 0:  # it may be a scalar, which `+=` replaces
            return api.binary(sign, array, other)
        right = operand(other, array)
        return store(array.like(broadcast(array, right), dtype=RULES[ufunc](array, right)), array)

    return operator


def _unary(ufunc: str) -> Callable[..., Value]:
    def operator(array: Array) -> Value:
        return apply(ufunc, RULES[ufunc], (array,), [array])

    return operator


for _name, (_sign, _ufunc) in ARITHMETIC.items():
    np.method(f"__{_name}__")(_binary(_ufunc))
    np.method(f"__r{_name}__")(_binary(_ufunc, reflected=True))
    np.method(f"__i{_name}__")(_in_place(_sign, _ufunc))
for _name, _ufunc in COMPARISONS.items():
    np.method(f"__{_name}__")(_binary(_ufunc))
for _name, _ufunc in UNARY.items():
    np.method(f"__{_name}__")(_unary(_ufunc))


@np.method("__divmod__ __rdivmod__")
def divide_with_remainder(a: Array, b: Array) -> tuple[Array, Array]:
    quotient = a.like(broadcast(a, b), dtype=common(a, b))
    return quotient, quotient.like()


@np.method("__rmatmul__")
def reflected_matmul(right: Array, left: Array) -> Array:
    return right.like(rules.matmul(left.shape, right.shape), dtype=common(left, right))


@np.method("__imatmul__")
def matmul_in_place(left: Array, right: Array) -> Array:
    return store(reflected_matmul(right, left), left)


@np.method("__contains__")
def contains(array: Array, value: Value) -> Unknown:
    return from_data(bool)


@np.method("__getitem__")
def get_item(array: Array, key: Value) -> Value:
    if array.shape.rank == 0 and array.dtype is None and key != () and not _adds_axes(key):
        raise Undecided("an element of unknown dtype")  # it may be an object or a record
    part = indexing.get_item(array, key, DIALECT)
    if part.shape.least_rank == 0 and has_kind(array.dtype, "OUS"):
        return (
            from_data(str)
            if array.dtype == "str" and part.shape.rank == 0
            else Unknown("an array of objects")
        )
    return draws.picked(array, part)


@np.method("__setitem__")
def set_item(array: Array, key: Value, value: Value) -> None:
    array.forget_contents()
    target = indexing.indexed(array, key, DIALECT)
    may_hold_anything = array.dtype is None and (target.least_rank == 0 or not isinstance(value, Array))
    if array.dtype == "object":
        api.forget(value)
    elif not may_hold_anything:
        indexing.require_fit(operand(value, array).shape, target)


def _adds_axes(key: Value) -> bool:
    return any(part is None or part is ... for part in (key if type(key) is tuple else (key,)))
