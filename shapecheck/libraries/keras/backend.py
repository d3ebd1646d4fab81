"""The functions of `tf.keras.backend`."""

from __future__ import annotations

from ... import rules
from ...dims import Dim
from ...interpreter.api import Array, Value
from ..arguments import Axes
from ..binding import NAMESPACES
from ..numpy.library import ranked
from ..shared.dtypes import DTypeName
from ..tensorflow import creation, gathering, layout, reductions, shapes
from ..tensorflow.library import Operations
from ..tensorflow.shapes import Extent, NewExtent, with_nones
from . import kernels, nn, ops

backend = Operations("keras.backend")

_AS_IN_OPS = """
    abs all any cast clip cos elu equal exp greater greater_equal hard_sigmoid less less_equal log max
    maximum mean min minimum ndim not_equal ones ones_like prod relu round sigmoid sign sin softmax softplus
    softsign sqrt square std stop_gradient sum tanh var zeros zeros_like
"""
for _name in _AS_IN_OPS.split():
    backend.constant(_name, NAMESPACES["keras.ops"][_name])
backend.constant("pow", NAMESPACES["keras.ops"]["power"])
backend.function("shape")(shapes.shape_of)
backend.function("constant")(creation.constant)
backend.function("stack")(layout.stack)
backend.function("transpose")(layout.transpose)
backend.function("l2_normalize")(reductions.l2_normalize)
backend.function("batch_dot")(kernels.batch_dot)
backend.function("batch_flatten")(kernels.flatten)
backend.function("one_hot")(ops.one_hot)
backend.function("eval get_value")(ops.convert_to_numpy)
backend.function("dropout")(nn.activation)
backend.function("random_normal random_uniform truncated_normal")(ops.normal)


@backend.function("int_shape")
def int_shape(x: Array) -> Value:
    return with_nones(x.shape)


@backend.function("reshape")
def reshape(x: Array, shape: Extent) -> Array:
    return layout.reshape(x, shape)


@backend.function("flatten")
def flatten(x: Array) -> Array:
    return x.like((x.shape.count,))


@backend.function("expand_dims")
def expand_dims(x: Array, axis: Axes = (-1,)) -> Array:
    return layout.expand_dims(x, axis)


@backend.function("squeeze")
def squeeze(x: Array, axis: Axes) -> Array:
    return layout.squeeze(x, axis)


@backend.function("permute_dimensions")
def permute_dimensions(x: Array, pattern: Axes) -> Array:
    return layout.transpose(x, pattern)


@backend.function("concatenate")
def concatenate(tensors: Value, axis: int = -1) -> Value:
    return layout.concat(tensors, max(axis, -1))


@backend.function("tile")
def tile(x: Array, n: NewExtent) -> Array:
    return layout.tile(x, n)


@backend.function("repeat")
def repeat(x: Array, n: Dim) -> Array:
    batch, width = ranked(x, 2, "repeat")
    return x.like((batch, n, width))


@backend.function("repeat_elements")
def repeat_elements(x: Array, rep: Dim, axis: int) -> Array:
    return x.like(rules.repeat(x.shape, rep, axis))


@backend.function("gather")
def gather(reference: Array, indices: Array) -> Array:
    return gathering.gather(reference, indices)


@backend.function("dot")
def dot(x: Array, y: Array) -> Array:
    return x.like(rules.dot(x.shape, y.shape))


@backend.function("argmax argmin")
def argmax(x: Array, axis: int = -1) -> Array:
    return reductions.argmax(x, axis)


@backend.function("cast_to_floatx")
def cast_to_floatx(x: Array, dtype: DTypeName | None = None) -> Array:
    return x.like(dtype=None)
