from . import Adapter

ADAPTER = Adapter(tables="flax", is_core=True, is_read=False, arrays=("jax",))
