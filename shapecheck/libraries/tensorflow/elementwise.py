"""Operations that work element by element, or that otherwise keep a shape."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...interpreter import api
from ...interpreter.api import Array, List, Value
from ..arguments import Pile, common_shape
from ..binding import NAMESPACES
from ..numpy.library import data_size
from ..shared.dtypes import real_part
from ..shared.elementwise import broadcast
from . import nests
from .library import FROM_NUMPY, Operations, new, tf
from .shapes import is_size_vector

math = Operations("tensorflow.math")
everywhere = Operations("tensorflow", "tensorflow.math")

# Each name, with NumPy's where that differs. Borrowing keeps the value of arithmetic on sizes.
_AT_THE_TOP = """
    abs acos acosh asin asinh atan atan2 atanh cos cosh exp floor negative round:rint sign sin sinh sqrt
    square tan tanh add subtract multiply divide truediv:divide maximum minimum pow equal not_equal less
    less_equal greater greater_equal logical_and logical_or logical_not
"""
_IN_MATH = """
    ceil conj expm1 log log1p rint reciprocal is_nan:isnan is_inf:isinf is_finite:isfinite logical_xor mod
    floormod:mod floordiv:floor_divide divide_no_nan:divide multiply_no_nan:multiply xdivy:divide
    xlogy:hypot xlog1py:hypot squared_difference:hypot
"""


def ufunc(name: str) -> Callable[..., Value]:
    """A binding that does what NumPy's function of this name does, with operands by position or by name."""
    theirs = NAMESPACES["numpy"][name]
    operation = theirs if isinstance(theirs, api.Native) else theirs.operation
    run = FROM_NUMPY.borrowed(operation, name).function

    def binding(*operands: Value, **named: Value) -> Value:
        return run(*operands, *(named[key] for key in sorted(named)))

    return binding


for _table, _names in ((everywhere, _AT_THE_TOP), (math, _IN_MATH)):
    for _entry in _names.split():
        _table.function(_entry.partition(":")[0])(ufunc(_entry.rpartition(":")[2]))


@everywhere.function("sigmoid")
@math.function("rsqrt erf erfc erfinv lgamma digamma softplus softsign log_sigmoid reciprocal_no_nan")
def unary(x: Array) -> Array:
    return x.like()


@math.function("real imag angle")
def real(input: Array) -> Array:
    return input.like(dtype=real_part(input.dtype))


@tf.function("complex")
def complex_(real: Array, imag: Array) -> Array:
    return new(broadcast(real, imag), None)


@everywhere.function("scalar_mul")
def scalar_mul(scalar: Value, x: Array) -> Array:
    return x.like()


@everywhere.function("add_n")
def add_n(inputs: Pile) -> Array:
    if not inputs:
        raise rules.ShapeError("broadcast", "add_n needs at least one tensor")
    return inputs[0][0].like(common_shape(inputs, "broadcast", "add_n"))


@tf.function("identity stop_gradient")
@Operations("tensorflow.debugging").function("check_numerics")
def identity(input: Value, message: Value = None) -> Value:
    if isinstance(input, Array):
        return input.like()
    return (
        input if is_size_vector(input) else api.call(api.imported("tensorflow.convert_to_tensor"), (input,))
    )


@tf.function("clip_by_value")
def clip_by_value(t: Array, clip_value_min: Array, clip_value_max: Array) -> Array:
    return t.like(rules.broadcast(t.shape, clip_value_min.shape, clip_value_max.shape))


@tf.function("clip_by_norm")
def clip_by_norm(t: Array, clip_norm: Value, axes: Value = None) -> Array:
    return t.like()


@tf.function("clip_by_global_norm")
def clip_by_global_norm(t_list: Value, clip_norm: Value, use_norm: Value = None) -> tuple[List, Array]:
    clipped = (each.like() if isinstance(each, Array) else each for each in nests.children(t_list))
    return List(clipped), new(())


@tf.function("where")
def where(condition: Array, x: Array | None = None, y: Array | None = None) -> Array:
    if x is None or y is None:
        return new((data_size(), condition.shape.ndim), "int64")
    return new(broadcast(condition, x, y), y.dtype if x.weak and not y.weak else None if x.weak else x.dtype)


@everywhere.function("cumsum")
@math.function("cumprod cumulative_logsumexp")
def cumsum(x: Array, axis: int = 0, exclusive: Value = False, reverse: Value = False) -> Array:
    x.shape.locate(axis)
    return x.like()


@tf.function("sort")
def sort(values: Array, axis: int = -1, direction: Value = None) -> Array:
    return cumsum(values, axis)


@tf.function("argsort")
def argsort(values: Array, axis: int = -1, direction: Value = None, stable: Value = False) -> Array:
    return new(cumsum(values, axis).shape, "int32")
