from . import Adapter

ADAPTER = Adapter(tables="command_line", is_core=True, is_read=False)
