from . import Adapter

ADAPTER = Adapter(
    is_read=False,
    facets={
        "albumentations.augmentations": "blur crops dropout geometric transforms",
        "albumentations.core": "composition",
        "albumentations.pytorch": "transforms",
    },
)
