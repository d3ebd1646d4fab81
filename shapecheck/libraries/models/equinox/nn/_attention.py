import jax
import jax.numpy as jnp
from _shapecheck import require
from jax._shapecheck import divided, same_shape

from equinox._module import Module, field
from equinox._shapecheck import example

from ._linear import Dropout, Linear


class MultiheadAttention(Module):
    query_proj: Linear
    key_proj: Linear
    value_proj: Linear
    output_proj: Linear
    dropout: Dropout
    num_heads: int = field(static=True)
    query_size: int = field(static=True)
    key_size: int = field(static=True)
    value_size: int = field(static=True)
    output_size: int = field(static=True)
    qk_size: int = field(static=True)
    vo_size: int = field(static=True)

    def __init__(
        self,
        num_heads,
        query_size,
        key_size=None,
        value_size=None,
        output_size=None,
        qk_size=None,
        vo_size=None,
        use_query_bias=False,
        use_key_bias=False,
        use_value_bias=False,
        use_output_bias=False,
        dropout_p=0.0,
        inference=False,
        dtype=None,
        *,
        key,
    ):
        self.num_heads = num_heads
        self.query_size = query_size
        self.key_size = query_size if key_size is None else key_size
        self.value_size = query_size if value_size is None else value_size
        self.output_size = query_size if output_size is None else output_size
        self.qk_size = query_size // num_heads if qk_size is None else qk_size
        self.vo_size = query_size // num_heads if vo_size is None else vo_size
        self.query_proj = Linear(query_size, num_heads * self.qk_size, use_query_bias, dtype, key=key)
        self.key_proj = Linear(self.key_size, num_heads * self.qk_size, use_key_bias, dtype, key=key)
        self.value_proj = Linear(self.value_size, num_heads * self.vo_size, use_value_bias, dtype, key=key)
        self.output_proj = Linear(num_heads * self.vo_size, self.output_size, use_output_bias, dtype, key=key)
        self.dropout = Dropout(dropout_p, inference)

    def __call__(self, query, key_, value, mask=None, *, process_heads=None, **options):
        query, key, value = (
            self._heads(self.query_proj, query, self.qk_size),
            self._heads(self.key_proj, key_, self.qk_size),
            self._heads(self.value_proj, value, self.vo_size),
        )
        targets, sources = query.shape[0], key.shape[0]
        message = "attention gets {} keys, but {} values"
        require(sources == value.shape[0], "matmul", message, sources, value.shape[0])
        if process_heads is not None:
            for before, after in zip((query, key, value), process_heads(query, key, value)):
                same_shape(before, after, "layer", "process_heads must keep the shape {}, but gives {}")
        if mask is not None:
            wanted = jnp.zeros((self.num_heads, targets, sources) if mask.ndim == 3 else (targets, sources))
            same_shape(wanted, mask, "broadcast", "attention needs a mask of shape {}, but gets {}")
        mixed = jnp.broadcast_to(value.sum(0).ravel(), (targets, self.num_heads * self.vo_size))
        return jax.vmap(self.output_proj)(mixed)

    def _heads(self, project, x, depth):
        projected = jax.vmap(project)(example(x, 2, "matmul"))
        return projected.reshape(projected.shape[0], self.num_heads, depth)


class RotaryPositionalEmbedding(Module):
    embedding_size: int = field(static=True)
    theta: float = field(static=True, default=10_000.0)
    dtype: object = field(static=True, default=None)

    def __check_init__(self):
        divided(self.embedding_size, 2, "a rotary embedding needs an even size, but gets {}")

    def __call__(self, x, *, key=None):
        x = example(x, 2, "layer")
        message = "this embedding expects {} features, but gets {} in {}"
        require(x.shape[1] == self.embedding_size, "layer", message, self.embedding_size, x.shape[1], x)
        return jnp.negative(x)
