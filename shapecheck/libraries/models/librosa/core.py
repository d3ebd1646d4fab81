"""Loading, resampling and spectra."""

import math
from io import _header

import numpy as np
from _shapecheck import data, known, size, surely, unknown
from numpy._shapecheck import shaped, some

from ._signals import frame_count, unchanged, with_last

db_to_amplitude = db_to_power = pcen = unchanged


def load(path, sr=22050, mono=True, offset=0.0, duration=None, dtype=np.float32, res_type=None):
    header = _header(path, "audio")
    if header and known((sr, mono, offset, duration)) and not offset and duration is None:
        rate, channels = (
            sr or header["rate"],
            () if mono or header["channels"] == 1 else (header["channels"],),
        )
        return np.empty((*channels, math.ceil(header["frames"] * (rate / header["rate"]))), dtype), rate
    rate = size("sample_rate", 1) if sr is None else sr
    if not surely(mono):
        return np.asarray(unknown("a recording that may have several channels"), dtype), rate
    return np.empty(size("samples"), dtype), rate


def get_duration(*args, **options):
    return data(float)


def to_mono(y):
    return np.empty(y.shape[-1:], y.dtype)


def resample(y, orig_sr, target_sr, *, axis=-1, **options):
    if not surely(axis == -1):
        return unknown("resampling along another axis")
    if surely(orig_sr == target_sr):
        return y
    length = y.shape[-1]
    is_known = known((length, orig_sr, target_sr))
    return with_last(y, 1, math.ceil(length * (target_sr / orig_sr)) if is_known else size("samples"))


def stft(y, n_fft=2048, hop_length=None, win_length=None, window="hann", center=True, **options):
    if hop_length is None:
        hop_length = (n_fft if win_length is None else win_length) // 4
    return with_last(y, 1, n_fft // 2 + 1, frame_count(y, n_fft, hop_length, center), dtype=_complex(y))


def _complex(y):
    return np.result_type(y.dtype, np.complex64)


def istft(stft_matrix, hop_length=None, win_length=None, *, n_fft=None, center=True, length=None, **options):
    if n_fft is None:
        n_fft = 2 * (stft_matrix.shape[-2] - 1)
    if hop_length is None:
        hop_length = (n_fft if win_length is None else win_length) // 4
    if length is None:
        length = hop_length * (stft_matrix.shape[-1] - 1) + (n_fft % 2 if center else n_fft)
    return with_last(np.abs(stft_matrix), 2, length)


def griffinlim(S, n_iter=32, hop_length=None, win_length=None, **options):
    return istft(S, hop_length, win_length, **options)


def cqt(y, sr=22050, hop_length=512, fmin=None, n_bins=84, **options):
    return with_last(y, 1, some() if n_bins is None else n_bins, size("frames", 1), dtype=_complex(y))


def magphase(D, power=1):
    return np.abs(D), np.empty_like(D, _complex(D))


def power_to_db(S, *args, **options):
    return np.empty_like(np.abs(S))


amplitude_to_db = power_to_db


def fft_frequencies(sr=22050, n_fft=2048):
    return shaped((n_fft // 2 + 1,), "float64")


def mel_frequencies(n_mels=128, **options):
    return shaped((n_mels,), "float64")
