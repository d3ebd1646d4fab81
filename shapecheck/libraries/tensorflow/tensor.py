"""A tensor as an object: its class, its dtype, its operators, and the way out to NumPy."""

from __future__ import annotations

from ...dims import Poly
from ...interpreter.api import OBJECT, SHARED, Array, Class, Record, Unknown, Value
from .. import numpy  # noqa: F401 (its operators are borrowed)
from ..binding import Table
from ..numpy.library import NUMPY, is_unknown
from ..shared.dtypes import ALIASES, FLOATS, SIGNED, UNSIGNED, DType, DTypeName, bits, dtype_value
from .library import FROM_NUMPY, TENSORFLOW, tf, tf_plain
from .shapes import is_size_vector, tensor_shape, with_nones

_BINARY = "add sub mul truediv floordiv mod pow and or xor".split()
_OTHERS = "eq ne lt le gt ge neg abs invert getitem rmatmul".split()


class Tracing(Record):
    def __init__(self) -> None:
        self.born = SHARED - 1  # every file uses it, so each write must be journalled
        self.is_in_a_layer = False  # where tensors have all their sizes by the time that the model runs


TRACING = Tracing()


def _is_tensor(value: Value) -> bool | None:
    if isinstance(value, Array):
        return False if value.library is NUMPY else None  # it may be a variable, or another backend's
    return None if is_unknown(value) or is_size_vector(value) or isinstance(value, Poly) else False


TENSORFLOW.array_class = Class("Tensor", (OBJECT,), accepts=_is_tensor)
tf_plain.constant("Tensor", TENSORFLOW.array_class)
tf_plain.constant("newaxis", None)

for _name in (*_BINARY, *(f"r{name}" for name in _BINARY), *_OTHERS):
    _operator = NUMPY.methods[f"__{_name}__"]
    TENSORFLOW.methods[f"__{_name}__"] = FROM_NUMPY.borrowed(_operator, f"tensorflow.Array.__{_name}__")

_dtypes = Table(None, "tensorflow", "tensorflow.dtypes")
for _name in (*SIGNED, *UNSIGNED, *FLOATS, "bool", "half", "double", "complex64", "complex128"):
    _dtypes.constant(_name, DType(ALIASES[_name]))
_dtypes.constant("string", DType("str"))


@_dtypes.function("as_dtype")
def as_dtype(type_value: DTypeName) -> Value:
    return dtype_value(type_value)


@tf_plain.function("is_tensor")
@Table(None, "keras.ops").function("is_tensor")
def is_tensor(x: Value) -> Value:
    answer = x.library is TENSORFLOW if isinstance(x, Array) and x.library.priority >= 0 else _is_tensor(x)
    return Unknown("a value that may be a tensor", bool) if answer is None else answer


@tf.property("shape")
@tf.method("get_shape")
def static_shape(x: Array) -> Value:
    if TRACING.is_in_a_layer and x.shape.rank is not None:
        return tensor_shape(x.shape.dims)
    return with_nones(x.shape)


@tf.property("dtype")
def dtype(x: Array) -> Value:
    return dtype_value(x.dtype if bits(x.dtype) else None)


@tf.method("numpy")
def to_numpy(x: Array) -> Value:
    if x.dtype == "str" and x.shape.least_rank == 0:
        return Unknown("the bytes of a string tensor")
    array = Array(NUMPY, x.shape, x.dtype if bits(x.dtype) else None)
    array.number = x.number
    return array
