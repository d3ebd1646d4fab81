from . import Adapter

ADAPTER = Adapter(tables="numpy", is_core=True, is_read=False, arrays=("numpy",))
