from . import Adapter

ADAPTER = Adapter(arrays=("jax",))
