from . import Adapter

ADAPTER = Adapter(tables="pandas", is_read=False)
