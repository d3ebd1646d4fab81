from . import Adapter, Driver

MODULES = Driver(
    "equinox.Module",
    "__call__",
    "jax",
    "import jax.numpy as jnp",
    'jnp.zeros({shape}, dtype="{dtype}")',
    takes_a_batch=False,
    usual={"key": "jax.random.key", "inference": True},
)
ADAPTER = Adapter(tables="equinox", is_core=True, is_read=False, arrays=("jax",), drivers=(MODULES,))
