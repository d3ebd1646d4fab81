"""The ndarray as an object: its class, its plain attributes, and the way out to Python values."""

from __future__ import annotations

from dataclasses import dataclass

from ...dims import Dim, Undecided, equal
from ...interpreter import api
from ...interpreter.api import OBJECT, Array, Class, Foreign, Free, List, Repeated, Unknown, Value, from_data
from ...rules import Shape, ShapeError
from ..arguments import Axes
from ..binding import Table
from ..shared.dtypes import bits, dtype_value, kind
from .library import NUMPY, is_scalar, is_unknown, np, np_plain, operand

_PYTHON_TYPES = {"b": bool, "i": int, "u": int, "f": float, "c": complex, "U": str}
_LONGEST_LIST = 4096


def is_ndarray(value: Value) -> bool | None:
    if not isinstance(value, Array):
        return None if is_unknown(value) and not is_scalar(value) else False
    if value.library is not NUMPY:
        return False
    # An array without axes may be a scalar. One of unknown rank is taken to have some.
    return None if value.shape.rank == 0 else True


def _construct(*args: Value, **kwargs: Value) -> Value:
    named = {name: value for name, value in kwargs.items() if name in ("shape", "dtype")}
    return api.call(api.imported("numpy.empty"), args[:2], named)


NUMPY.array_class = Class("ndarray", (OBJECT,), construct=_construct, accepts=is_ndarray)
np.constant("ndarray", NUMPY.array_class)
Table(None, "numpy.typing").constant("NDArray", NUMPY.array_class)


@np.property("dtype")
def dtype(a: Array) -> Value:
    return dtype_value(a.dtype)


@np.property("size")
def size(a: Array) -> Dim:
    return a.shape.count


@np.property("itemsize")
def itemsize(a: Array) -> int:
    width = bits(a.dtype)
    if width is None:
        raise Undecided("a dtype that is not known")
    return width // 8


@np.property("nbytes")
def nbytes(a: Array) -> Dim:
    return a.shape.count * itemsize(a)


@np.property("device")
def device(a: Array) -> str:
    return "cpu"


@np.property("strides")
def strides(a: Array) -> tuple[Unknown, ...]:
    return tuple(Unknown("a stride", int) for _ in a.shape)


@dataclass(frozen=True, eq=False)
class Flat(Foreign):
    """`array.flat`. It is no array: an assignment through it repeats a short value."""

    items: Array

    def subscript(self, key: Value) -> Value:
        return api.get_item(self.items, key)


@np.property("flat")
def flat(a: Array) -> Flat:
    a.forget_contents()
    return Flat(a.like((a.shape.count,)))


@np.property("data ctypes base")
def window_on_contents(a: Array) -> Unknown:
    a.forget_contents()
    return Unknown("a raw view of an array")


@np.setter("real imag flat")
def overwrite(a: Array, value: Value) -> None:
    a.forget_contents()


@np.method("byteswap to_device")
def byteswap(a: Array, *options: Value, **named: Value) -> Array:
    a.forget_contents()
    return a.like()


@np.method("tobytes dumps")
def tobytes(a: Array, order: Value = "C") -> Unknown:
    return from_data(bytes)


def _python_scalar(a: Array) -> Value:
    python_type = _PYTHON_TYPES.get(kind(a.dtype) or "")
    return Unknown("an element of unknown dtype") if a.dtype == "object" else from_data(python_type)


@np.method("item")
def item(a: Array, *position: Value) -> Value:
    if position:
        return _python_scalar(a)
    if equal(a.shape.count, 1) is False:
        raise ShapeError("reshape", f"item() needs exactly one element, but gets {a.shape}")
    if a.number is not None:
        return a.number if kind(a.dtype) == "i" else api.binary("*", a.number, 1.0)
    known = api.contents(a)
    return _python_scalar(a) if known is None else known.item()


@np.method("tolist")
def tolist(a: Array) -> Value:
    if a.shape.rank == 0:
        return item(a)
    known = api.contents(a)
    return _nested(a, a.shape.dims) if known is None else _as_lists(known.tolist())


def _as_lists(plain: Value) -> Value:
    return List(map(_as_lists, plain)) if isinstance(plain, list) else plain


def _nested(a: Array, sizes: tuple[Dim, ...]) -> Value:
    return List(Repeated((), _nested(a, sizes[1:]), sizes[0])) if sizes else _python_scalar(a)


@np_plain.function("shape")
def shape(a: Value) -> Value:
    found = _shape_of(a)
    return found if found.rank is None else found.dims


@np_plain.function("ndim")
def ndim(a: Value) -> Dim:
    return _shape_of(a).ndim


@np_plain.function("size")
def size_of(a: Value, axis: Axes | None = None) -> Dim:
    found = _shape_of(a)
    return (found if axis is None else Shape([found[at] for at in axis])).count


def _shape_of(value: Value) -> Shape:
    if is_unknown(value) and not isinstance(value, Free) and not is_scalar(value):
        raise Undecided("an array that is not known")
    return Shape() if value is None else operand(value).shape


@np_plain.function("isscalar")
def isscalar(element: Value) -> bool:
    if isinstance(element, Array) and element.shape.least_rank > 0:
        return False
    if isinstance(element, Array) or (is_unknown(element) and not is_scalar(element)):
        raise Undecided("a value that may be a scalar")
    return is_scalar(element) or isinstance(api.plain(element), str | bytes | int | float)


@np_plain.function("iterable")
def iterable(y: Value) -> bool:
    if y is None or is_scalar(y):
        return False
    if isinstance(y, Array) and y.shape.least_rank == 0:
        raise Undecided("a value that may be a scalar")
    if isinstance(y, Array | str) or api.is_sequence(y):
        return True
    raise Undecided("a value that may be iterable")


@np_plain.function("iscomplexobj")
def iscomplexobj(x: Value) -> bool:
    letter = kind(operand(x).dtype)
    if letter is None:
        raise Undecided("a dtype that is not known")
    return letter == "c"


@np_plain.function("isrealobj")
def isrealobj(x: Value) -> bool:
    return not iscomplexobj(x)
