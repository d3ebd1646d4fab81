from . import Adapter

ADAPTER = Adapter(tables="stdlib", is_read=False)
