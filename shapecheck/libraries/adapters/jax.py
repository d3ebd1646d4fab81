from . import Adapter

ADAPTER = Adapter(tables="jax", is_core=True, is_read=False, arrays=("jax",))
