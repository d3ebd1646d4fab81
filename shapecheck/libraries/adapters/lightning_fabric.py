from . import Adapter

ADAPTER = Adapter(
    is_read=False,
    only_reads=True,
    arrays=("torch",),
    facets={"lightning_fabric.utilities": "apply_func data rank_zero seed"},
)
