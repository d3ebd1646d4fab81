"""Scaled dot-product and multi-head attention."""

from __future__ import annotations

from .... import rules
from ....dims import Dim, equal, symbol
from ....interpreter import api
from ....interpreter.api import Array, Value
from ....rules import Shape, ShapeError
from ....rules.require import require_divisible, require_equal
from ...arguments import Dims
from ...shared.dtypes import has_kind
from ..checks import at_least, of_rank, rank_within, require_fit
from ..devices import same_device
from ..promotion import same_dtype
from .common import Extra, computed, functional, internal, is_vague, ranked, require_shape, shape_of


@functional.function("scaled_dot_product_attention")
def scaled_dot_product_attention(
    query: Array,
    key: Array,
    value: Array,
    attn_mask: Extra = None,
    dropout_p: Value = 0.0,
    is_causal: Value = False,
    *,
    scale: Value = None,
    enable_gqa: Value = False,
) -> Array:
    queries, keys, values = query.shape, key.shape, value.shape
    for shape in (queries, keys, values):
        rank_within(shape, 2, None, "matmul", "attention")
    if (grouped := api.truth(enable_gqa)) is not False and queries.rank != 2:
        keys, values = (_with_heads(shape, queries[-3], certain=bool(grouped)) for shape in (keys, values))
    require_equal(
        queries[-1],
        keys[-1],
        "matmul",
        lambda: f"queries {query.shape} and keys {key.shape} differ in their last axis",
    )
    scores = rules.broadcast(queries[:-2], keys[:-2], code="matmul") + (queries[-2], keys[-2])
    if attn_mask is not None:
        _require_mask_dtype(attn_mask)
        require_fit(attn_mask.shape, scores, "broadcast", "an attention mask")
    if queries.rank == keys.rank == values.rank == 4 and equal(keys[-1], values[-1]):
        values = values.replace(-2, keys[-2])  # the fused kernel does not compare their lengths
    dtype, device = (
        same_dtype("attention", query, key, value),
        same_device("attention", query, key, value, attn_mask),
    )
    return query.like(rules.matmul(scores, values), dtype=dtype, device=device)


def _with_heads(shape: Shape, heads: Dim, *, certain: bool) -> Shape:
    """Keys or values, with each head repeated for its group of query heads."""
    if certain:
        require_divisible(
            heads, shape[-3], "layer", lambda: f"{heads} query heads cannot share the heads of {shape}"
        )
    return shape.replace(-3, heads)


def _require_mask_dtype(mask: Extra) -> None:
    if mask is not None and has_kind(mask.dtype, "iu"):
        raise ShapeError("dtype", f"an attention mask must be of bools or floats, but is of {mask.dtype}")


@internal.function("multi_head_attention")
def multi_head_attention(
    query: Array,
    key: Array,
    value: Array,
    projection: Array,
    *,
    widths: Dims,
    num_heads: Dim,
    batch_first: bool = False,
    key_padding_mask: Extra = None,
    attn_mask: Extra = None,
    extra_keys: Dim = 0,
    average: Value = True,
) -> tuple[Array, Array]:
    """The output and the weights. `widths` holds the features of the query, the key and the value."""
    rank = next((x.shape.rank for x in (query, key, value) if x.shape.rank is not None), 3)
    shapes = [
        of_rank(x.shape, rank, "layer", f"attention with a query of shape {query.shape}")
        for x in (query, key, value)
    ]
    ranked(shapes[0], (2, 3), "layer", "multi-head attention")
    for shape, width in zip(shapes, widths):
        _require_features(shape, width)
    time = int(batch_first and rank == 3)
    batch, targets, sources = shapes[0].replace(time)[:-1], shapes[0][time], shapes[1][time]
    for x, name, width in ((key, "key", widths[1]), (value, "value", widths[2])):
        wanted = (*batch, sources, width) if time else (sources, *batch, width)
        require_shape(x, wanted, "layer", f"the {name} for a query of shape {shapes[0]}")
    require_shape(key_padding_mask, batch + (sources,), "layer", "the key padding mask")
    if attn_mask is not None and attn_mask.shape.rank is not None:
        heads = (batch.count * num_heads,) if attn_mask.shape.rank > 2 else ()
        require_shape(attn_mask, (*heads, targets, sources), "layer", "the attention mask")
    for mask in (attn_mask, key_padding_mask):
        _require_mask_dtype(mask)
    output = computed("attention", shapes[0][:-1] + projection.shape[:1], query, key, value, projection)
    same_device("attention", output, attn_mask, key_padding_mask)
    between = {True: Shape(), False: Shape([num_heads]), None: Shape.unknown()}[api.truth(average)]
    return output, output.like(batch + between + (targets, sources + extra_keys))


def _require_features(shape: Shape, width: Dim) -> None:
    require_equal(shape[-1], width, "layer", lambda: f"attention expects {width} features, but gets {shape}")


@functional.function("multi_head_attention_forward")
def multi_head_attention_forward(
    query: Array,
    key: Array,
    value: Array,
    embed_dim_to_check: Dim,
    num_heads: Dim,
    in_proj_weight: Extra,
    in_proj_bias: Extra,
    bias_k: Value,
    bias_v: Value,
    add_zero_attn: bool,
    dropout_p: Value,
    out_proj_weight: Array,
    out_proj_bias: Extra,
    training: Value = True,
    key_padding_mask: Extra = None,
    need_weights: bool = True,
    attn_mask: Extra = None,
    use_separate_proj_weight: bool = False,
    q_proj_weight: Extra = None,
    k_proj_weight: Extra = None,
    v_proj_weight: Extra = None,
    static_k: Extra = None,
    static_v: Extra = None,
    average_attn_weights: Value = True,
    is_causal: Value = False,
) -> tuple[Array, Value]:
    width, heads = embed_dim_to_check, at_least(num_heads, 1, "layer", "the number of heads")
    require_divisible(width, heads, "layer", lambda: f"{width} features cannot be split among {heads} heads")
    widths = (width, key.shape[-1], value.shape[-1]) if use_separate_proj_weight else (width,) * 3
    if use_separate_proj_weight:
        for weight, features in zip((q_proj_weight, k_proj_weight, v_proj_weight), widths):
            require_shape(weight, (width, features), "layer", "a projection of attention")
    else:
        require_shape(in_proj_weight, (3 * width, width), "layer", "the projection of attention")
    require_shape(in_proj_bias, (3 * width,), "layer", "the bias of attention")
    rules.linear((symbol(low=1), width), out_proj_weight.shape, shape_of(out_proj_bias))
    ignores_mask = api.truth(is_causal) is not False and key_padding_mask is None and not need_weights
    extra_keys = add_zero_attn + (symbol(high=1) if is_vague(bias_k) else int(bias_k is not None))
    output, weights = multi_head_attention(
        query,
        key,
        value,
        out_proj_weight,
        widths=widths,
        num_heads=heads,
        key_padding_mask=None if static_k else key_padding_mask,
        attn_mask=None if ignores_mask else attn_mask,
        extra_keys=extra_keys + (static_k.shape[1] - key.shape[0] if static_k else 0),
        average=average_attn_weights,
    )
    return output, weights if need_weights else None
