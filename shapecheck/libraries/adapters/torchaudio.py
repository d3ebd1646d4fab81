from . import Adapter

ADAPTER = Adapter(unread=("torchaudio.datasets", "torchaudio.pipelines"), arrays=("torch",))
