from . import Adapter

ADAPTER = Adapter(unread=("diffusers.modular_pipelines",))
