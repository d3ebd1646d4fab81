from . import Adapter

ADAPTER = Adapter(
    tables="lightning",
    is_read=False,
    only_reads=True,  # loggers, profilers and strategies
    arrays=("torch",),
    facets={
        "pytorch_lightning.callbacks": "base callback early_stopping finetuning model_checkpoint progress",
        "pytorch_lightning.core": "lightning",
        "pytorch_lightning.utilities": "combined_loader parsing rank_zero seed",
    },
)
