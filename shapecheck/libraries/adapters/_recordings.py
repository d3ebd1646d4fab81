from . import Adapter

ADAPTER = Adapter(is_core=True, is_read=False)
