from . import Adapter

ADAPTER = Adapter(tables="configs", is_core=True, is_read=False)
