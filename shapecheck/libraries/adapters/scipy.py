from . import Adapter

ADAPTER = Adapter(tables="scipy", is_read=False, arrays=("numpy",))
