"""torchaudio: loading, transforms and features. Its networks are read from its source."""

import torch
from _shapecheck import data, size

from . import compliance, functional, transforms  # noqa: F401


def load(uri, frame_offset=0, num_frames=-1, normalize=True, channels_first=True, *args, **options):
    sizes = size("channels", 1), size("samples")
    dtype = torch.float32 if normalize else data(None)
    return torch.empty(sizes if channels_first else sizes[::-1], dtype=dtype, device="cpu"), size(
        "sample_rate", 1
    )


def save(uri, src, sample_rate, *args, **options):
    pass
