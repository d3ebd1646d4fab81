"""Waveforms are `(..., time)`, and spectrograms `(..., bins, frames)`."""

import torch
from _shapecheck import known, size, surely, unknown


def _unchanged(waveform, *args, **options):
    return waveform.clone()


amplitude_to_DB = DB_to_amplitude = compute_deltas = mask_along_axis = mask_along_axis_iid = _unchanged
add_noise = contrast = dcshift = deemphasis = dither = gain = overdrive = pitch_shift = preemphasis = (
    _unchanged
)
bandpass_biquad = biquad = equalizer_biquad = highpass_biquad = lowpass_biquad = _unchanged
sliding_window_cmn = _unchanged


def _with_last(tensor, count, *sizes, dtype=None):
    """Its last `count` axes replaced."""
    if not surely(isinstance(tensor, torch.Tensor)):
        return unknown("a signal that is not known")
    return tensor.new_empty(tensor.shape[:-count] + sizes, dtype=dtype)


def spectrogram(
    waveform,
    pad,
    window,
    n_fft,
    hop_length,
    win_length,
    power,
    normalized,
    center=True,
    pad_mode=None,
    onesided=True,
):
    length = waveform.shape[-1] + 2 * pad + (2 * (n_fft // 2) if center else 0)
    bins, frames = n_fft // 2 + 1 if onesided else n_fft, 1 + (length - n_fft) // hop_length
    return _with_last(waveform, 1, bins, frames, dtype=torch.complex64 if power is None else None)


def resample(waveform, orig_freq, new_freq, *args, **options):
    length = waveform.shape[-1]
    if not surely(orig_freq == new_freq):
        is_known = known((orig_freq, new_freq))
        length = (
            (length * int(new_freq) + int(orig_freq) - 1) // int(orig_freq) if is_known else size("samples")
        )
    return _with_last(waveform, 1, length)


def melscale_fbanks(n_freqs, f_min, f_max, n_mels, *args, **options):
    return torch.empty(n_freqs, n_mels)


def create_dct(n_mfcc, n_mels, norm):
    return torch.empty(n_mels, n_mfcc)


def mu_law_encoding(x, quantization_channels):
    return torch.empty_like(x, dtype=torch.int64)


def mu_law_decoding(x_mu, quantization_channels):
    return torch.empty_like(x_mu, dtype=torch.float32)
