from . import Adapter, Driver

LAYERS = Driver(
    "keras.layers.Layer",
    "call",
    "keras",
    "import keras",
    'keras.ops.zeros({shape}, dtype="{dtype}")',
    channels_last=True,
    needs_own_method=True,
    usual={"training": False},
)
ADAPTER = Adapter(
    tables="keras",
    is_core=True,
    is_read=False,
    read=("keras.applications", "keras.src.applications"),
    arrays=("tensorflow",),
    drivers=(LAYERS,),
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
