"""Scalar types, dtypes and constants."""

from __future__ import annotations

import functools
import math

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import OBJECT, Array, Class, Foreign, Unknown, Value
from ..binding import native
from ..shared.dtypes import (
    ALIASES,
    KINDS,
    UNKNOWN,
    DType,
    DTypeName,
    as_dtype,
    bits,
    dtype_value,
    has_kind,
    real_part,
)
from .creation import converted
from .library import NUMPY, is_scalar, is_unknown, new, np, np_plain, operand
from .promotion import common, promoted

# The abstract scalar types, with the kinds of dtype that each covers.
FAMILIES = {
    "generic": "biufcUSOVMm",
    "number": "iufcm",
    "integer": "ium",
    "signedinteger": "im",
    "unsignedinteger": "u",
    "inexact": "fc",
    "floating": "f",
    "complexfloating": "c",
    "character": "US",
    "flexible": "USV",
}
_NAMES = "bool bool_ byte short intc int_ intp long longlong ubyte ushort uintc uint uintp ulong ulonglong"
_NAMES += " int8 int16 int32 int64 uint8 uint16 uint32 uint64 half single double csingle cdouble"
_NAMES += " float16 float32 float64 complex64 complex128"


def _holds(value: Value, letters: str, dtype: str | None = None) -> bool | None:
    """`isinstance` for a scalar type. An array without axes may be a scalar."""
    if not isinstance(value, Array):
        return None if is_unknown(value) else False
    if value.library is not NUMPY or value.shape.least_rank > 0:
        return False
    fits = value.dtype is None or (has_kind(value.dtype, letters) and dtype in (None, value.dtype))
    return None if fits else False


@functools.cache
def scalar_type(dtype: str) -> Class:
    def convert(value: Value = 0) -> Value:
        return converted(value, dtype)

    operation = native(f"numpy.{dtype}", convert, NUMPY)
    return Class(
        dtype,
        (OBJECT,),
        construct=lambda *args, **kwargs: api.call(operation, args, kwargs),
        accepts=lambda value: _holds(value, KINDS[dtype], dtype),
    )


for _name in _NAMES.split():
    np.constant(_name, scalar_type(ALIASES[_name]))
for _name in ("object_", "str_", "bytes_"):
    np.constant(
        _name,
        Class(
            _name, (OBJECT,), construct=lambda *args: Unknown("a NumPy string"), accepts=lambda value: None
        ),
    )
for _name, _letters in FAMILIES.items():
    np.constant(_name, Class(_name, (OBJECT,), accepts=functools.partial(_holds, letters=_letters)))
for _name, _value in {"pi": math.pi, "e": math.e, "inf": math.inf, "nan": math.nan, "newaxis": None}.items():
    np.constant(_name, _value)
np.constant("euler_gamma", 0.5772156649015329)


def _make_dtype(dtype: Value, *options: Value, **named: Value) -> Value:
    try:
        return dtype_value("float64" if dtype is None else as_dtype(dtype))
    except Undecided:
        return DType("void")  # structured or sub-array: arrays of it are unknown


np.constant("dtype", Class("dtype", (OBJECT,), construct=_make_dtype))


def _known(dtype: str | None) -> str:
    if dtype is None or dtype == UNKNOWN:
        raise Undecided("a dtype that is not known")
    return dtype


@np_plain.function("issubdtype")
def issubdtype(arg1: DTypeName, arg2: Value) -> bool:
    if isinstance(arg2, Class) and arg2.builtin and arg2.name in FAMILIES:
        return has_kind(_known(arg1), FAMILIES[arg2.name])
    return _known(arg1) == _known(as_dtype(arg2))


@np_plain.function("promote_types")
def promote_types(type1: DTypeName, type2: DTypeName) -> Value:
    return dtype_value(promoted(type1, type2))


@np_plain.function("result_type")
def result_type(first: Value, *others: Value) -> Value:
    parts = [
        operand(part) if isinstance(part, Array) or is_scalar(part) else new((), _known(as_dtype(part)))
        for part in (first, *others)
    ]
    return dtype_value(common(*parts))


class Limits(Foreign):
    """What `finfo` and `iinfo` give. Where the dtype is not known they are still scalars."""

    def __init__(self, values: dict[str, Value]) -> None:
        self.values = values

    def attribute(self, name: str) -> Value:
        return self.values[name] if name in self.values else super().attribute(name)


@np_plain.function("finfo")
def finfo(dtype: DTypeName) -> Limits:
    name = real_part(dtype) if has_kind(dtype, "fc") else None
    fields = "eps epsneg max min tiny smallest_normal smallest_subnormal resolution"
    return Limits({field: new((), name) for field in fields.split()})


@np_plain.function("iinfo")
def iinfo(int_type: DTypeName) -> Limits:
    width = bits(_known(int_type if has_kind(int_type, "iu") else None)) or 0
    least = -(2 ** (width - 1)) if has_kind(int_type, "i") else 0
    return Limits({"min": least, "max": least + 2**width - 1, "bits": width})
