from . import Adapter

ADAPTER = Adapter(
    is_read=False,
    only_reads=True,
    arrays=("torch",),
    twins={"lightning.pytorch": "pytorch_lightning", "lightning.fabric": "lightning_fabric"},
)
