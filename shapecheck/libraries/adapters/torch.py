from . import Adapter

ADAPTER = Adapter(tables="torch", is_core=True, is_read=False, arrays=("torch",))
