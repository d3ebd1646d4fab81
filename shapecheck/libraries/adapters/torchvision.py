from . import Adapter

ADAPTER = Adapter(unread=("torchvision.datasets", "torchvision.transforms"), arrays=("torch",))
