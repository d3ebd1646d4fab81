"""`keras.ops` where it follows NumPy, `keras.random`, and the operations that it shares with TensorFlow."""

from __future__ import annotations

from ... import rules
from ...dims import Dim
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape
from ..arguments import Axes
from ..binding import NAMESPACES
from ..numpy.library import NUMPY, data_size, last_axes
from ..shared.dtypes import DTypeName
from ..tensorflow import creation, elementwise, gathering, layout, linalg, reductions, shapes
from ..tensorflow.library import FROM_NUMPY, Operations, new
from ..tensorflow.shapes import Extent, NewExtent
from .library import float_dtype, ops

random = Operations("keras.random")
matrices = Operations("keras.ops", "keras.ops.linalg")

_AS_IN_NUMPY = """
    abs absolute add append arange arccos arccosh arcsin arcsinh arctan arctan2 arctanh argsort array_split
    bitwise_and bitwise_invert bitwise_not bitwise_or bitwise_xor broadcast_to cbrt ceil column_stack
    concatenate conj conjugate copy copysign cos cosh cumprod cumsum deg2rad diag diagflat diagonal diff
    digitize divide dot dsplit dstack einsum empty empty_like equal exp exp2 expand_dims expm1 eye fabs flip
    fliplr flipud float_power floor floor_divide fmax fmin fmod full full_like greater greater_equal hamming
    hanning heaviside hsplit hstack hypot identity imag inner isclose isfinite isinf isnan kron left_shift
    less less_equal linspace log log10 log1p log2 logaddexp logical_and logical_not logical_or logical_xor
    logspace matmul maximum meshgrid minimum mod moveaxis multiply nan_to_num negative not_equal ones
    ones_like outer power rad2deg ravel real reciprocal repeat right_shift roll rot90 round searchsorted
    sign sin sinc sinh sort split sqrt square squeeze stack subtract swapaxes tan tanh tensordot tile trace
    transpose tri tril triu true_divide trunc vdot vsplit vstack zeros zeros_like
"""
FROM_NUMPY.borrow(ops, "numpy", _AS_IN_NUMPY.split())
FROM_NUMPY.borrow(matrices, "numpy.linalg", "cholesky det eig eigh inv qr slogdet solve svd".split())

_PAD = FROM_NUMPY.borrowed(NAMESPACES["numpy"]["pad"], "keras.ops.pad")

ops.function("divide_no_nan")(elementwise.ufunc("divide"))
ops.function("rsqrt erf erfc erfinv lgamma")(elementwise.unary)
ops.function("cast saturate_cast")(creation.cast)
ops.function("stop_gradient")(elementwise.identity)
ops.function("unstack")(layout.unstack)
ops.function("scatter")(gathering.scatter_nd)
ops.function("size")(shapes.size)
ops.function("in_top_k")(reductions.in_top_k)
matrices.function("logdet")(linalg.det)


@ops.function("convert_to_tensor array")
def convert_to_tensor(x: Value, dtype: DTypeName | None = None) -> Array:
    return creation.convert_to_tensor(x, dtype)


@ops.function("convert_to_numpy")
def convert_to_numpy(x: Array) -> Array:
    array = Array(NUMPY, x.shape, x.dtype)
    array.number = x.number
    return array


@ops.function("shape")
def shape(x: Array) -> Value:
    return x.shape if x.shape.rank is None else x.shape.dims


@ops.function("ndim")
def ndim(x: Array) -> Dim:
    return x.shape.ndim


@ops.function("reshape")
def reshape(x: Array, newshape: Extent) -> Array:
    return x.like(rules.reshape(x.shape, newshape))


@ops.function("pad")
def pad(x: Array, pad_width: Value, mode: Value = "constant", constant_values: Value = None) -> Value:
    return _PAD.function(x, pad_width)


@ops.function("average")
def average(x: Array, axis: Axes | None = None, weights: Value = None) -> Array:
    return mean(x, axis)


@ops.function("clip")
def clip(x: Array, x_min: Array | None, x_max: Array | None) -> Array:
    return x.like(rules.broadcast(*(each.shape for each in (x, x_min, x_max) if each)))


@ops.function("where")
def where(condition: Array, x1: Array, x2: Array) -> Array:
    return elementwise.where(condition, x1, x2)


@ops.function("sum prod max min amax amin")
def reduce(x: Array, axis: Axes | None = None, keepdims: bool = False, **options: Value) -> Array:
    return reductions.reduced(x, axis, keepdims).like(dtype=None if x.dtype == "bool" else x.dtype)


@ops.function("mean std var median logsumexp")
def mean(x: Array, axis: Axes | None = None, keepdims: bool = False) -> Array:
    return new(reductions.reduced(x, axis, keepdims).shape, x.dtype if x.dtype == float_dtype() else None)


@ops.function("any all")
def any_(x: Array, axis: Axes | None = None, keepdims: bool = False) -> Array:
    return new(reductions.reduced(x, axis, keepdims).shape, "bool")


@ops.function("argmax argmin count_nonzero")
def argmax(x: Array, axis: Axes | None = None, keepdims: bool = False) -> Array:
    return new(reductions.reduced(x, axis, keepdims).shape, "int32")


@matrices.function("norm")
def norm(x: Array, ord: Value = None, axis: Axes | None = None, keepdims: bool = False) -> Array:
    return mean(x, axis, keepdims)


@ops.function("moments")
def moments(x: Array, axes: Axes, keepdims: bool = False, synchronized: Value = False) -> tuple[Array, Array]:
    return mean(x, axes, keepdims), mean(x, axes, keepdims)


@ops.function("take")
def take(x: Array, indices: Array, axis: int | None = None) -> Array:
    return x.like(rules.take(x.shape, indices.shape, axis))


@ops.function("take_along_axis")
def take_along_axis(x: Array, indices: Array, axis: int) -> Array:
    return x.like(rules.take_along_axis(x.shape, indices.shape, axis))


@ops.function("top_k")
def top_k(x: Array, k: Dim, sorted: Value = True) -> Value:
    return reductions.top_k(x, k).payload


@ops.function("slice")
def slice_(inputs: Array, start_indices: Value, shape: NewExtent) -> Array:
    return inputs.like(shape)


@ops.function("slice_update scatter_update")
def update(inputs: Array, indices: Value, updates: Value, **options: Value) -> Array:
    return inputs.like()


@ops.function("segment_sum segment_max segment_min segment_prod")
def segment(data: Array, segment_ids: Array, num_segments: Dim | None = None, sorted: Value = False) -> Array:
    return reductions.unsorted_segment(
        data, segment_ids, data_size() if num_segments is None else num_segments
    )


@ops.function("one_hot")
def one_hot(x: Array, num_classes: Dim, axis: int = -1, dtype: DTypeName | None = None) -> Array:
    return gathering.one_hot(x, num_classes, axis=axis, dtype=dtype)


@ops.function("rearrange")
def rearrange(tensor: Value, pattern: Value, **lengths: Value) -> Value:
    return api.call(api.imported("einops.rearrange"), (tensor, pattern), lengths)


@ops.function("fft fft2 ifft2")
def fft(x: Value) -> Value:
    return tuple(creation.convert_to_tensor(part) for part in api.items(x))


@random.function("normal truncated_normal uniform")
def normal(
    shape: NewExtent, *bounds: Value, dtype: DTypeName | None = None, seed: Value = None, **named: Value
) -> Array:
    given = (each.shape for each in (*bounds[:2], *named.values()) if isinstance(each, Array))
    return new(rules.broadcast(shape, *given), dtype or float_dtype())


@random.function("randint")
def randint(shape: NewExtent, minval: Value, maxval: Value, dtype: Value = None, seed: Value = None) -> Array:
    return new(shape, "int32")


@random.function("beta binomial gamma")
def drawn(shape: NewExtent, *parameters: Value, **named: Value) -> Array:
    return new(shape, None)


@random.function("categorical")
def categorical(logits: Array, num_samples: Dim, dtype: Value = None, seed: Value = None) -> Array:
    return new(last_axes(logits, 2, "categorical")[0] + Shape((logits.shape[-2], num_samples)), "int32")


@random.function("dropout shuffle")
def dropout(inputs: Array, *options: Value, **named: Value) -> Array:
    return inputs.like()
