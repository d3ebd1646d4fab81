"""A recording as SciPy and soundfile read it: `(samples,)`, or `(samples, channels)` if it has several."""

from io import _header, _is_mono

import numpy as np
from _shapecheck import size, unknown


def read(file, dtype, is_whole=True, always_2d=False):
    """Its samples and its rate."""
    header = _header(file, "audio") or {}
    rate = header.get("rate") or size("sample_rate", 1)
    frames = header["frames"] if header and is_whole else size("samples")
    if always_2d:
        return np.empty((frames, header.get("channels") or size("channels", 1)), dtype), rate
    is_mono = header["channels"] == 1 if header else _is_mono()
    if is_mono is None:
        return np.asarray(unknown("a recording that may have several channels"), dtype), rate
    return np.empty(
        frames if is_mono else (frames, header.get("channels") or size("channels", 2)), dtype
    ), rate
