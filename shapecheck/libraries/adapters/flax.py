from . import Adapter, Driver

_KEY = "jax.random.key"
_FLAGS = {"train": False, "training": False, "is_training": False, "deterministic": True}
_ARRAYS = "jax", "import jax.numpy as jnp", 'jnp.zeros({shape}, dtype="{dtype}")'

LINEN = Driver(
    "flax.linen.Module",
    "__call__",
    *_ARRAYS,
    channels_last=True,
    takes_a_batch=False,
    start=("init_with_output", _KEY),
    usual={**_FLAGS, "rng": _KEY},
)
NNX = Driver(
    "flax.nnx.Module",
    "__call__",
    *_ARRAYS,
    channels_last=True,
    takes_a_batch=False,
    usual={**_FLAGS, "rngs": "flax.nnx.Rngs"},
)
ADAPTER = Adapter(tables="flax", is_core=True, is_read=False, arrays=("jax",), drivers=(LINEN, NNX))
