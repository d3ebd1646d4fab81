"""Filter banks, which are bands by frequency bins."""

import numpy as np


def mel(sr, n_fft, n_mels=128, *args, dtype=np.float32, **options):
    return np.empty((n_mels, n_fft // 2 + 1), dtype)


def chroma(sr, n_fft, n_chroma=12, *args, dtype=np.float32, **options):
    return np.empty((n_chroma, n_fft // 2 + 1), dtype)
