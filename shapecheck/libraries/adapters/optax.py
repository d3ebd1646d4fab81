from . import Adapter

ADAPTER = Adapter(tables="optax", is_core=True, is_read=False, arrays=("jax",))
