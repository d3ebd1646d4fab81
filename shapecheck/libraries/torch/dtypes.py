"""Dtypes as values, the legacy tensor classes, and the casts and moves of a tensor."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from ...interpreter import api
from ...interpreter.api import OBJECT, Array, Choice, Class, Foreign, Free, List, Unknown, Value
from ..binding import Table, native
from ..shared.dtypes import (
    COMPLEX,
    FLOATS,
    SIGNED,
    UNSIGNED,
    DType,
    DTypeName,
    as_dtype,
    bits,
    dtype_value,
    known,
)
from .creation import legacy_shape
from .devices import DeviceName, as_device, default_device, names_device, placed
from .library import DEFAULTS, TENSOR, TORCH, helpers, is_tensor, torch
from .promotion import default_dtype, kind_of, promote, promote_types, typed

# Each is a method that casts, and most are also names of the dtype.
_SHORT_NAMES = {
    "bfloat16": "bfloat16",
    "bool": "bool",
    "byte": "uint8",
    "cdouble": "complex128",
    "cfloat": "complex64",
    "chalf": "complex32",
    "char": "int8",
    "double": "float64",
    "float": "float32",
    "half": "float16",
    "int": "int32",
    "long": "int64",
    "short": "int16",
}
_EXOTIC = "float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu qint32 qint8 quint8"
_FLOAT_BITS = {"float16": (5, 10), "bfloat16": (8, 7), "float32": (8, 23), "float64": (11, 52)}
_LEGACY_DTYPES = {
    f"{'BFloat16' if short == 'bfloat16' else short.title()}Tensor": dtype
    for short, dtype in _SHORT_NAMES.items()
    if dtype not in COMPLEX
}
_LEGACY_CLASSES: dict[Class, tuple[str, str]] = {}  # to a dtype and a device


def _cast(dtype: str) -> Callable[..., Array]:
    def binding(input: Array, *, memory_format: Value = None) -> Array:
        return converted(input, dtype, input.device)

    return binding


def _move(device_type: str) -> Callable[..., Array]:
    def binding(input: Array, *arguments: Value, **options: Value) -> Array:
        return converted(input, input.dtype, device_type)

    return binding


def converted(input: Array, dtype: str | None, device: str | None) -> Array:
    result = input.like(dtype=dtype, device=device)
    if dtype in ("int32", "int64"):
        result.number = input.number
    return result


for _name in ("bool", *SIGNED, *UNSIGNED, *FLOATS, *COMPLEX, *_EXOTIC.split()):
    torch.constant(_name, DType(_name, "torch"))
for _name, _dtype in _SHORT_NAMES.items():
    torch.method(_name)(_cast(_dtype))
    if _name not in ("byte", "char"):
        torch.constant(_name, DType(_dtype, "torch"))
for _name in ("cpu", "cuda", "xpu"):
    torch.method(_name)(_move(_name))
torch.constant(
    "dtype", Class("dtype", (OBJECT,), accepts=lambda v: isinstance(v, DType) and v.family == "torch")
)


@torch.method("to")
def to(
    input: Array,
    *targets: Value,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    new_dtype, new_device = input.dtype, input.device
    for target in (*targets[:2], options.get("other")):
        if isinstance(target, Array):
            new_dtype, new_device = target.dtype, target.device
        elif target is None or isinstance(target, bool):
            continue
        elif names_device(target):
            new_device = placed(as_device(target), None)
        elif _names_dtype(target):
            new_dtype = known(as_dtype(target))
        else:
            new_dtype = new_device = None
    return converted(input, typed(dtype, new_dtype), placed(device, new_device))


def _names_dtype(value: Value) -> bool:
    return all(map(_names_dtype, value.options)) if isinstance(value, Choice) else isinstance(value, DType)


@torch.method("type_as")
def type_as(input: Array, other: Array) -> Array:
    return converted(input, other.dtype, other.device)


@torch.method("type")
def type_method(input: Array, dtype: Value = None, non_blocking: Value = False, **options: Value) -> Value:
    if dtype is None:
        names = {(held, device): cls.name for cls, (held, device) in _LEGACY_CLASSES.items()}
        name = names.get((input.dtype or "", input.device or ""))
        prefix = "torch.cuda" if input.device == "cuda" else "torch"
        return f"{prefix}.{name}" if name else Unknown("a dtype that is not known", str)
    if _names_dtype(dtype):
        return converted(input, known(as_dtype(dtype)), input.device)
    return converted(input, *_legacy_type(dtype))


def _legacy_type(value: Value) -> tuple[str | None, str | None]:
    """The dtype and device that `torch.FloatTensor`, or its name, stands for."""
    if isinstance(value, str):
        return _LEGACY_DTYPES.get(value.rpartition(".")[2]), "cuda" if ".cuda." in value else "cpu"
    return _LEGACY_CLASSES.get(value, (None, None)) if isinstance(value, Class) else (None, None)


def _constructor(name: str, dtype: str | None, device_type: str | None) -> Callable[..., Value]:
    def binding(*arguments: Value, device: DeviceName | None = None, size: Value = None) -> Array:
        shape = legacy_shape(arguments if size is None else tuple(api.items(size)))
        if dtype is not None:
            return Array(TORCH, shape, dtype, device_type)
        if len(arguments) == 1 and (is_tensor(arguments[0]) or isinstance(arguments[0], Unknown | Free)):
            [source] = arguments  # `Tensor(tensor)` is an alias of it
            return source.like() if isinstance(source, Array) else Array(TORCH, shape)
        return Array(TORCH, shape, default_dtype(), placed(device, default_device()))

    operation = native(name, binding, TORCH)

    def construct(*args: Value, **kwargs: Value) -> Value:
        is_list = len(args) == 1 and isinstance(args[0], List) and not args[0].frozen
        if is_list and dtype and device_type == "cpu" and not kwargs:  # this way its contents are kept
            options = {"dtype": DType(dtype, "torch"), "device": "cpu"}
            return api.call(api.imported("torch.tensor"), args, options)
        return api.call(operation, args, kwargs)

    return construct


def _legacy_class(module: str, name: str, dtype: str, device: str) -> Class:
    def accepts(value: Value) -> bool | None:
        if not isinstance(value, Array) or value.library is not TORCH:
            return is_tensor(value) and None
        if value.dtype not in (dtype, None) or value.device not in (device, None):
            return False
        return None if None in (value.dtype, value.device) else True

    cls = Class(name, (OBJECT,), construct=_constructor(f"{module}.{name}", dtype, device), accepts=accepts)
    _LEGACY_CLASSES[cls] = dtype, device
    return cls


TENSOR.construct = _constructor("torch.Tensor", None, None)
for _module, _device in (("torch", "cpu"), ("torch.cuda", "cuda")):
    for _name, _dtype in _LEGACY_DTYPES.items():
        Table(TORCH, _module).constant(_name, _legacy_class(_module, _name, _dtype, _device))


@dataclass(frozen=True)
class Limits(Foreign):
    """What `finfo` and `iinfo` give. Of a dtype that is not known, it still tells the type of each limit."""

    dtype: str | None
    number: type

    def attribute(self, name: str) -> Value:
        limits = self._limits()
        if name in limits:
            return limits[name]
        return (
            super().attribute(name) if name == "dtype" else Unknown("a dtype that is not known", self.number)
        )

    def _limits(self) -> dict[str, Value]:
        width = bits(self.dtype) or 0
        if self.dtype in SIGNED + UNSIGNED:
            low = -(2 ** (width - 1)) if self.dtype in SIGNED else 0
            return {"bits": width, "min": low, "max": low + 2**width - 1}
        if self.dtype not in _FLOAT_BITS:
            return {}
        exponent, fraction = _FLOAT_BITS[self.dtype]
        top, eps = 2 ** (exponent - 1) - 1, 2.0**-fraction
        largest, tiny = math.ldexp(2 - eps, top), 2.0 ** (1 - top)
        return {
            "bits": width,
            "eps": eps,
            "max": largest,
            "min": -largest,
            "tiny": tiny,
            "smallest_normal": tiny,
        }


@helpers.function("finfo")
def finfo(type: DTypeName | None = None) -> Limits:
    return Limits(typed(type, default_dtype()), float)


@helpers.function("iinfo")
def iinfo(type: DTypeName) -> Limits:
    return Limits(known(type), int)


@helpers.function("promote_types")
def promoted(type1: DTypeName, type2: DTypeName) -> Value:
    return dtype_value(promote_types(type1, type2), "torch")


@torch.function("result_type")
def result_type(tensor1: Array, tensor2: Array) -> Value:
    return dtype_value(promote(tensor1, tensor2), "torch")


@helpers.function("can_cast")
def can_cast(from_: DTypeName, to: DTypeName) -> Value:
    source, target = kind_of(from_), kind_of(to)
    return (
        Unknown("a dtype that is not known", bool) if source is None or target is None else source <= target
    )


@helpers.function("get_default_dtype")
def get_default_dtype() -> Value:
    return dtype_value(default_dtype(), "torch")


@helpers.function("set_default_dtype")
def set_default_dtype(d: DTypeName) -> None:
    DEFAULTS.write("dtype", known(d))


@helpers.function("set_default_tensor_type")
def set_default_tensor_type(t: Value) -> None:
    dtype, device = _legacy_type(t)
    DEFAULTS.write("dtype", dtype)
    DEFAULTS.write("device", device)
