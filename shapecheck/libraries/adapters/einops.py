from . import Adapter

ADAPTER = Adapter(tables="einops", is_core=True, is_read=False)
