"""Dot-product attention over arrays of shape (batch..., length, heads, depth)."""

from __future__ import annotations

from ... import rules
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.broadcasting import broadcast_pair
from ...rules.require import require_divisible, require_equal, require_last, require_same
from ..binding import Table
from ..jax.library import JAX, new
from ..shared.dtypes import DTypeName


def _weights(query: Array, key: Array, extras: tuple[Value, ...], *, grouped: bool) -> Shape:
    """With `grouped`, several heads of the query may share one of the key."""

    def message() -> str:
        return f"attention cannot use a query {query.shape} with a key {key.shape}"

    batch, (targets, heads, depth) = require_last(query.shape, 3, "matmul", message)
    others, (sources, groups, key_depth) = require_last(key.shape, 3, "matmul", message)
    require_equal(depth, key_depth, "matmul", message)
    (require_divisible if grouped else require_equal)(heads, groups, "matmul", message)
    shape = require_same(batch, others, "matmul", message) + (heads, targets, sources)
    for extra in extras:
        if isinstance(extra, Array) and extra.shape.rank is not None:
            misfit = f"a mask or bias of shape {extra.shape} does not fit attention weights of shape {shape}"
            shape = broadcast_pair(shape, extra.shape, "broadcast", misfit.__str__)
    return shape


def _attended(weights: Shape, key: Array, value: Array) -> Shape:
    def message() -> str:
        return f"attention cannot use a key {key.shape} with a value {value.shape}"

    leading, [depth] = require_last(value.shape, 1, "matmul", message)
    require_same(key.shape[:-1], leading, "matmul", message)
    rules.broadcast(weights[-1:], key.shape[-3:-2], code="matmul")
    return weights[:-3] + (weights[-2], weights[-3], depth)


def _add_attention(table: Table, *, grouped: bool) -> None:
    def dtype_of(query: Array, key: Array, dtype: DTypeName | None) -> str | None:
        return dtype or (query.dtype if query.dtype == key.dtype == "float32" else None)

    @table.function("dot_product_attention_weights")
    def weights(
        query: Array,
        key: Array,
        bias: Value = None,
        mask: Value = None,
        *options: Value,
        dtype: DTypeName | None = None,
        **named: Value,
    ) -> Array:
        shape = _weights(query, key, (bias, mask), grouped=grouped)
        return new(shape, None if options else dtype_of(query, key, dtype))

    @table.function("dot_product_attention")
    def attention(
        query: Array,
        key: Array,
        value: Array,
        bias: Value = None,
        mask: Value = None,
        *options: Value,
        dtype: DTypeName | None = None,
        **named: Value,
    ) -> Array:
        shape = _attended(_weights(query, key, (bias, mask), grouped=grouped), key, value)
        return new(shape, None if options else dtype_of(query, key, dtype))


_add_attention(Table(JAX, "flax.linen", "flax.linen.attention"), grouped=False)
_add_attention(Table(JAX, "flax.nnx", "flax.nnx.nn.attention"), grouped=True)
