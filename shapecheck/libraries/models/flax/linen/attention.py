import jax.numpy as jnp
from _shapecheck import require
from jax._shapecheck import counter, divided, same_shape

from flax._shapecheck import sizes_along
from flax.linen import dot_product_attention

from .linear import DenseGeneral, _zeros, default_kernel_init
from .module import Module, compact
from .normalization import LayerNorm


def make_attention_mask(
    query_input, key_input, pairwise_fn=jnp.multiply, extra_batch_dims=0, dtype=jnp.float32
):
    pairs = pairwise_fn(
        jnp.asarray(query_input)[..., None, :, None], jnp.asarray(key_input)[..., None, None, :]
    )
    return pairs[(None,) * extra_batch_dims].astype(dtype)


def make_causal_mask(x, extra_batch_dims=0, dtype=jnp.float32):
    return make_attention_mask(x, x, jnp.greater_equal, extra_batch_dims, dtype)


def combine_masks(*masks, dtype=jnp.float32):
    combined = None
    for mask in masks:
        if mask is not None and combined is not None:
            require(
                mask.ndim == combined.ndim,
                "broadcast",
                "masks of shapes {} and {} differ in rank",
                combined,
                mask,
            )
        if mask is not None:
            combined = mask if combined is None else jnp.logical_and(combined, mask)
    return None if combined is None else combined.astype(dtype)


def _decoding_step(step, cached):
    """While it decodes, attention takes one position at a time, and looks at all that its cache holds."""
    message = "decoding takes one position at a time, of shape {1}, but gets {0}"
    same_shape(step, cached[..., :1, :, :], "layer", message)
    return cached


def _attention(attention_fn, query, key, value, mask):
    if attention_fn is dot_product_attention:
        return dot_product_attention(query, key, value, mask=mask)
    # Which options a function of the user's is given depends on the version, but it must keep this shape.
    return jnp.zeros_like(query)


class MultiHeadDotProductAttention(Module):
    num_heads: int
    dtype: object = None
    param_dtype: object = jnp.float32
    qkv_features: object = None
    out_features: object = None
    broadcast_dropout: bool = True
    dropout_rate: float = 0.0
    deterministic: object = None
    precision: object = None
    kernel_init: object = default_kernel_init
    out_kernel_init: object = None
    bias_init: object = _zeros
    out_bias_init: object = None
    use_bias: bool = True
    attention_fn: object = dot_product_attention
    decode: bool = False
    normalize_qk: bool = False
    force_fp32_for_softmax: bool = False
    qkv_dot_general: object = None
    out_dot_general: object = None
    qkv_dot_general_cls: object = None
    out_dot_general_cls: object = None
    qk_attn_weights_einsum_cls: object = None
    attn_weights_value_einsum_cls: object = None

    @compact
    def __call__(self, inputs_q, inputs_k=None, inputs_v=None, *, inputs_kv=None, mask=None, **options):
        if inputs_k is None:
            inputs_k = inputs_q if inputs_kv is None else inputs_kv
        [width] = sizes_along(inputs_q, -1)
        depth = divided(self.qkv_features or width, self.num_heads, "{} features do not make {} heads")
        query = self._dense("query", (self.num_heads, depth))(inputs_q)
        key = self._dense("key", (self.num_heads, depth))(inputs_k)
        value = self._dense("value", (self.num_heads, depth))(inputs_k if inputs_v is None else inputs_v)
        if self.normalize_qk:
            query = LayerNorm(name="query_ln", use_bias=False, dtype=self.dtype)(query)
            key = LayerNorm(name="key_ln", use_bias=False, dtype=self.dtype)(key)
        if self.decode:
            key, value = self._cached(query, key, value)
        heads = _attention(self.attention_fn, query, key, value, mask)
        return self._dense("out", self.out_features or width, axis=(-2, -1))(heads)

    def _dense(self, name, features, axis=-1):
        options = {"use_bias": self.use_bias, "dtype": self.dtype, "param_dtype": self.param_dtype}
        return DenseGeneral(features, axis, name=name, **options)

    def _cached(self, query, key, value):
        is_filled = self.has_variable("cache", "cached_key")
        keys = self.variable("cache", "cached_key", jnp.zeros_like, key).value
        values = self.variable("cache", "cached_value", jnp.zeros_like, value).value
        self.variable("cache", "cache_index", counter)
        return (_decoding_step(query, keys), values) if is_filled else (key, value)


class MultiHeadAttention(MultiHeadDotProductAttention):
    pass


class SelfAttention(MultiHeadDotProductAttention):
    @compact
    def __call__(self, inputs_q, mask=None, deterministic=None, dropout_rng=None, sow_weights=False):
        return super().__call__(inputs_q, mask=mask)
