import jax.numpy as jnp
from _shapecheck import has_failed, unknown
from jax._shapecheck import counter, divided

from flax.linen.attention import _decoding_step
from flax.nnx import dot_product_attention
from flax.nnx.module import Module
from flax.nnx.variablelib import Cache

from .linear import LinearGeneral
from .normalization import LayerNorm


class MultiHeadAttention(Module):
    def __init__(
        self,
        num_heads,
        in_features,
        qkv_features=None,
        out_features=None,
        num_kv_heads=None,
        in_kv_features=None,
        *,
        dtype=None,
        param_dtype=jnp.float32,
        dropout_rate=0.0,
        deterministic=None,
        use_bias=True,
        attention_fn=dot_product_attention,
        decode=None,
        normalize_qk=False,
        rngs,
        **options,
    ):
        self.num_heads = num_heads
        self.in_features = in_features
        self.qkv_features = in_features if qkv_features is None else qkv_features
        self.out_features = in_features if out_features is None else out_features
        self.num_kv_heads = num_heads if num_kv_heads is None else num_kv_heads
        self.in_kv_features = in_features if in_kv_features is None else in_kv_features
        self.dtype = dtype
        self.dropout_rate = dropout_rate
        self.deterministic = deterministic
        self.attention_fn = attention_fn
        self.decode = decode
        if has_failed(divided(num_heads, self.num_kv_heads, "{} heads of the query do not make {} groups")):
            self.num_kv_heads = num_heads
        self.head_dim = depth = divided(self.qkv_features, num_heads, "{} features do not make {} heads")
        dense = {"dtype": dtype, "param_dtype": param_dtype, "use_bias": use_bias, "rngs": rngs}
        self.query = LinearGeneral(in_features, (num_heads, depth), **dense)
        self.key = LinearGeneral(self.in_kv_features, (self.num_kv_heads, depth), **dense)
        self.value = LinearGeneral(self.in_kv_features, (self.num_kv_heads, depth), **dense)
        self.out = LinearGeneral((num_heads, depth), self.out_features, axis=(-2, -1), **dense)
        self.query_ln = LayerNorm(depth, use_bias=False, rngs=rngs) if normalize_qk else None
        self.key_ln = LayerNorm(depth, use_bias=False, rngs=rngs) if normalize_qk else None
        self.rngs = unknown("a stream of keys") if dropout_rate else None
        self.cached_key = self.cached_value = self.cache_index = None

    def __call__(self, inputs_q, inputs_k=None, inputs_v=None, *, mask=None, decode=None, **options):
        if inputs_k is None:
            inputs_k = inputs_q
        query, key = self.query(inputs_q), self.key(inputs_k)
        value = self.value(inputs_k if inputs_v is None else inputs_v)
        if self.decode if decode is None else decode:
            cache = unknown("a cache") if self.cached_key is None else self.cached_key.value
            key = value = _decoding_step(key, cache)
        if self.attention_fn is dot_product_attention:
            query = dot_product_attention(query, key, value, mask=mask)
        return self.out(query)

    def init_cache(self, input_shape, dtype=jnp.float32):
        shape = (*input_shape[:-1], self.num_kv_heads, self.head_dim)
        self.cached_key = Cache(jnp.zeros(shape, dtype))
        self.cached_value = Cache(jnp.zeros(shape, dtype))
        self.cache_index = Cache(counter())
