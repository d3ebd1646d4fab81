"""The names of dtypes, their kinds, and the value that stands for one in a checked program."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TypeAlias

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Class, Dict, Foreign, Library, Unknown, Value
from ..arguments import reads

DTypeName: TypeAlias = str
# What `DTypeName` reads from a dtype that is given but not known. It is true, so that `dtype or default`
# does not fall back on the default, and `known` turns it into the None that an array holds.
UNKNOWN = "unknown"

SIGNED = ("int8", "int16", "int32", "int64")
UNSIGNED = ("uint8", "uint16", "uint32", "uint64")
FLOATS = ("float16", "bfloat16", "float32", "float64")
COMPLEX = ("complex32", "complex64", "complex128")
# NumPy's letters: bool, signed, unsigned, float, complex, then text, objects, records and times.
KINDS = {
    "bool": "b",
    **dict.fromkeys(SIGNED, "i"),
    **dict.fromkeys(UNSIGNED, "u"),
    **dict.fromkeys(FLOATS, "f"),
    **dict.fromkeys(COMPLEX, "c"),
} | {"str": "U", "bytes": "S", "object": "O", "void": "V", "datetime64": "M", "timedelta64": "m"}
_SPELLINGS = {
    "bool": "? b1 bool_",
    "int8": "b i1 byte",
    "int16": "h i2 short",
    "int32": "i i4 intc",
    "int64": "l q p i8 int int_ intp long longlong",
    "uint8": "B u1 ubyte",
    "uint16": "H u2 ushort",
    "uint32": "I u4 uintc",
    "uint64": "L Q P u8 uint uintp ulong ulonglong",
    "float16": "e f2 half",
    "float32": "f f4 single",
    "float64": "d f8 float double",
    "complex64": "F c8 csingle",
    "complex128": "D c16 complex cdouble",
    "str": "str_",
    "bytes": "bytes_",
    "object": "O object_",
}
ALIASES = {name: name for name in KINDS} | {a: name for name, all in _SPELLINGS.items() for a in all.split()}
_SIZED = {r"U\d*": "str", r"S\d*": "bytes", r"V\d*|[\d(].*|.*,.*": "void"}
_SIZED |= {r"(M8|datetime64)(\[\w+\])?": "datetime64", r"(m8|timedelta64)(\[\w+\])?": "timedelta64"}


def known(dtype: str | None) -> str | None:
    return None if dtype == UNKNOWN else dtype


def kind(dtype: str | None) -> str | None:
    """The letter in `KINDS`, or None where the dtype is not known."""
    return KINDS.get(dtype or UNKNOWN)


def has_kind(dtype: str | None, letters: str) -> bool:
    """Whether a dtype is known to be of one of these kinds: `has_kind(dtype, "iu")` for an integer."""
    letter = kind(dtype)
    return letter is not None and letter in letters


def bits(dtype: str | None) -> int | None:
    """The width of a number."""
    if dtype is None or not has_kind(dtype, "biufc"):
        return None
    return 8 if dtype == "bool" else int(re.sub(r"\D", "", dtype))


def real_part(dtype: str | None) -> str | None:
    """The dtype of `abs(x)` or `x.real`."""
    return {"complex32": "float16", "complex64": "float32", "complex128": "float64"}.get(dtype or "", dtype)


@dataclass(frozen=True, eq=False)
class DType(Foreign):
    """A dtype object. Its `family` is "torch", or "numpy" for NumPy and JAX, which share theirs."""

    name: str
    family: str = "numpy"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, DType):
            return (self.name, self.family) == (other.name, other.family)
        return self.family == "numpy" and self.name == _spelled(other)

    def __hash__(self) -> int:
        return hash((self.name, self.family))

    def attribute(self, name: str) -> Value:
        width = bits(self.name)
        if width is None:
            return super().attribute(name)
        letter = KINDS[self.name]
        attributes: dict[str, Value] = {"itemsize": width // 8}
        if self.family == "torch":
            attributes |= {"is_floating_point": letter == "f", "is_complex": letter == "c"}
            attributes |= {"is_signed": letter in "ifc"}
        elif name == "type":
            return api.imported(f"numpy.{self.name}")
        elif self.name != "bfloat16":
            attributes |= {"name": self.name, "kind": letter, "names": None, "fields": None, "shape": ()}
        return attributes[name] if name in attributes else super().attribute(name)

    def is_instance(self, cls: Class) -> bool | None:
        return cls.name == "dtype" or super().is_instance(cls)

    def text(self) -> str | None:
        if self.family == "torch":
            return f"torch.{self.name}"
        return self.name if bits(self.name) else None


def dtype_value(dtype: str | None, family: str = "numpy") -> Value:
    """What `array.dtype` gives."""
    return DType(dtype, family) if dtype and dtype != UNKNOWN else Unknown("a dtype that is not known")


@reads("DTypeName")
def as_dtype(value: Value, library: Library | None = None) -> DTypeName:
    """A dtype's name, from a dtype, a scalar type, a Python type or a string. Else it is `UNKNOWN`."""
    name = value.name if isinstance(value, DType) else _spelled(api.plain(value))
    if name == "void" or api.is_sequence(value) or isinstance(value, Dict):
        raise Undecided("a structured or sub-array dtype")
    return name or UNKNOWN


def _spelled(value: object) -> str | None:
    if isinstance(value, Class) and value.builtin:
        return ALIASES.get(value.name)
    if not isinstance(value, str):
        return None
    text = value.lstrip("<=|")
    return ALIASES.get(text) or next(
        (name for form, name in _SIZED.items() if re.fullmatch(form, text)), None
    )
