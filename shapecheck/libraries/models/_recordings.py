"""A recording as SciPy and soundfile read it: `(samples,)`, or `(samples, channels)` if it has several."""

from io import _header

import numpy as np
from _shapecheck import size, unknown


def read(file, dtype, is_whole=True, always_2d=False):
    """Its samples and its rate."""
    header = _header(file, "audio") or {}
    rate = header.get("rate") or size("sample_rate", 1)
    frames = header["frames"] if header and is_whole else size("samples")
    if not (header or always_2d):
        return np.asarray(unknown("a recording that may have several channels"), dtype), rate
    channels = header.get("channels") or size("channels", 1)
    return np.empty((frames, channels) if always_2d or channels > 1 else (frames,), dtype), rate
