from . import Adapter

ADAPTER = Adapter(
    tables="tensorflow",
    is_core=True,
    is_read=False,
    arrays=("tensorflow",),
    aliases={
        "tensorflow.keras": "keras",
        "tensorflow.initializers": "keras.initializers",
        "tensorflow.losses": "keras.losses",
        "tensorflow.metrics": "keras.metrics",
        "tensorflow.optimizers": "keras.optimizers",
    },
)
