from . import Adapter

ADAPTER = Adapter(tables="equinox", is_core=True, is_read=False, arrays=("jax",))
