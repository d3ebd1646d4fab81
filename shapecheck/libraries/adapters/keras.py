from . import Adapter

ADAPTER = Adapter(
    tables="keras",
    is_core=True,
    is_read=False,
    read=("keras.applications", "keras.src.applications"),
    arrays=("tensorflow",),
    aliases={
        "keras.ops.nn": "keras.ops",
        "keras.ops.numpy": "keras.ops",
        # The applications import these private names.
        "keras.src": "keras",
        "keras.backend.common": "keras.backend",
        "keras.layers.layer": "keras.layers",
        "keras.ops.operation_utils": "keras.utils",
    },
)
