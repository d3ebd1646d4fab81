from . import Adapter

ADAPTER = Adapter(unread=("transformers.pipelines",))
