from . import Adapter

ADAPTER = Adapter(is_read=False, arrays=("tensorflow",))
