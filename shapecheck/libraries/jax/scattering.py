"""`jax.lax`: scatters, approximate selection, and the layouts that it shares with `jax.numpy`."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided
from ...interpreter.api import Array, Value
from ...rules import Shape
from .. import numpy  # noqa: F401 (its tables are borrowed from)
from ..arguments import Sizes
from ..binding import Table
from ..shared.dtypes import DTypeName, bits
from .library import borrow, lax, new

borrow(lax, "numpy", "stack tile unstack empty".split())


@lax.function("scatter scatter_add scatter_sub scatter_mul scatter_min scatter_max scatter_apply")
def scatter(operand: Array, *args: Value, **options: Value) -> Array:
    return operand.like()


@lax.function("approx_max_k approx_min_k")
def approximate_k(operand: Array, k: Dim, reduction_dimension: int = -1) -> tuple[Array, Array]:
    shape = operand.shape.replace(reduction_dimension, k)
    return operand.like(shape), new(shape, "int32")


@lax.function("bitcast_convert_type")
def bitcast_convert_type(operand: Array, new_dtype: DTypeName) -> Array:
    old, wanted = bits(operand.dtype), bits(new_dtype)
    if old is None or wanted is None:
        raise Undecided("a dtype that is not known")
    if old > wanted:
        return new(operand.shape + Shape((old // wanted,)), new_dtype)
    return new(operand.shape if old == wanted else operand.shape[:-1], new_dtype)


@Table(None, "jax.lax").function("broadcast_shapes")
def broadcast_shapes(*shapes: Sizes) -> Value:
    shape = rules.broadcast(*shapes)
    return shape if shape.rank is None else shape.dims
