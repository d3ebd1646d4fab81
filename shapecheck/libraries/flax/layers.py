"""The rules of the dense and normalising layers, which linen and NNX share."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Run, Undecided, product
from ...interpreter import api
from ...interpreter.api import Args, Array, Dict, Kwargs, Value, unwrapped
from ...rules import Shape, ShapeError
from ...rules.require import require_equal, require_last
from ..arguments import Axes, Sizes, as_axes
from ..jax.weights import divided, is_vague, output, require_input
from ..shared.dtypes import DTypeName
from .library import kernels, machinery


@kernels.function("linear")
def linear(x: Array, kernel: Array, dtype: DTypeName | None = None) -> Array:
    batch, [features] = require_last(x.shape, 1, "matmul", lambda: "a dense layer cannot take a scalar")
    require_input(x, features, kernel.shape[0], "input features", "matmul")
    return output(batch + kernel.shape[1:], x, kernel, dtype)


@kernels.function("linear_general")
def linear_general(x: Array, kernel: Array, axis: Axes, batch: Axes, dtype: DTypeName | None = None) -> Array:
    """The kernel has the `batch` axes, which lead the input, then the summed ones, then the features."""
    axes, summed = x.shape.locate(*axis)
    expected = kernel.shape[: len(batch) + len(axis)]
    for at, size in zip([*range(len(batch)), *sorted(summed)], expected):
        if isinstance(given := axes[at], Run):
            raise Undecided("an array of unknown rank")
        require_input(x, given, size, "input features", "matmul")
    kept = Shape(size for at, size in enumerate(axes) if at not in summed)
    return output(kept + kernel.shape[len(expected) :], x, kernel, dtype)


@kernels.function("sizes_along")
def sizes_along(x: Array, axes: Value) -> Value:
    """The sizes of some axes, in the order in which the input has them."""
    if is_vague(axes):
        return Shape.unknown()
    sizes, positions = x.shape.locate(*as_axes(axes))
    return tuple(sizes[at] for at in sorted(set(positions)))


@kernels.function("normalize")
def normalize(
    x: Array,
    scale: Array | None,
    reduced: Value,
    features: Value,
    mask: Value,
    dtype: DTypeName | None = None,
) -> Array:
    """`scale` stands for the bias too, and is None where there is neither."""
    if reduced is not None:
        sizes_along(x, reduced)
    if isinstance(mask, Array):
        rules.broadcast_to(mask.shape, x.shape)
    if scale is None:
        return output(x.shape, x, x.like(dtype=None), dtype)
    if isinstance(sizes := sizes_along(x, features), tuple):
        require_input(x, product(sizes), scale.shape.count, "features", "layer")
    return output(x.shape, x, scale, dtype)


@machinery.function("group_count")
def group_count(channels: Dim, groups: Value, size: Value) -> Dim:
    if groups is None:
        return divided(channels, api.as_dim(size), "{} channels do not make groups of {}")
    divided(channels, count := api.as_dim(groups), "{} channels do not make {} groups")
    return count


@kernels.function("grouped")
def grouped(x: Array, groups: Value, size: Value) -> Array:
    group_count(x.shape[-1], groups, size)
    return x


@kernels.function("embed")
def embed(indices: Array, table: Array, dtype: DTypeName | None = None) -> Array:
    if indices.dtype and not indices.dtype.startswith(("int", "uint")):
        raise ShapeError("dtype", f"Embed needs integers, but gets {indices.dtype}")
    return output(indices.shape + table.shape[1:], table, table, dtype)


@kernels.function("attend")
def attend(query: Array, table: Array, dtype: DTypeName | None = None) -> Array:
    message = f"attend needs a query of {table.shape[-1]} features, but gets {query.shape}"
    batch, [features] = require_last(query.shape, 1, "matmul", lambda: message)
    require_equal(features, table.shape[-1], "matmul", lambda: message)
    return output(batch + table.shape[:1], query, table, dtype)


@machinery.function("einsum_bias")
def einsum_bias(equation: str, kernel: Sizes) -> Args:
    """The sizes of the kernel that the result keeps."""
    operands, _, result = equation.replace(" ", "").partition("->")
    sizes = dict(zip(operands.rpartition(",")[2], kernel))
    return tuple(sizes[letter] for letter in result if letter in sizes)


@machinery.function("feed")
def feed(layer: Value, previous: Value) -> Value:
    """Call the next layer of a `Sequential`. What is not known is taken for one array."""
    held = unwrapped(previous)
    args: Args = held if type(held) is tuple else () if isinstance(held, Dict) else (previous,)
    kwargs: Kwargs = dict(held.entries) if isinstance(held, Dict) else {}
    return api.call(layer, args, kwargs)
