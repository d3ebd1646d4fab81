from . import Adapter

ADAPTER = Adapter(arrays=("torch",))
