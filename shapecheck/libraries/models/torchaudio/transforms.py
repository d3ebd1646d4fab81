"""Transforms as layers."""

import torch
from _shapecheck import require, size
from torch.nn import Module

from . import functional as F


class _Unchanged(Module):
    def __init__(self, *args, **options):
        super().__init__()

    def forward(self, x, *args, **options):
        return x.clone()


AddNoise = AmplitudeToDB = ComputeDeltas = Deemphasis = Fade = FrequencyMasking = PitchShift = _Unchanged
Preemphasis = SlidingWindowCmn = SpecAugment = TimeMasking = Vol = _Unchanged


class MuLawEncoding(_Unchanged):
    def forward(self, x):
        return F.mu_law_encoding(x, None)


class MuLawDecoding(_Unchanged):
    def forward(self, x_mu):
        return F.mu_law_decoding(x_mu, None)


class TimeStretch(_Unchanged):
    def forward(self, x, *args, **options):
        return F._with_last(x, 1, size("frames"))


Vad = TimeStretch


class Resample(Module):
    def __init__(self, orig_freq=16000, new_freq=16000, *args, **options):
        super().__init__()
        self.orig_freq, self.new_freq = orig_freq, new_freq

    def forward(self, waveform):
        return F.resample(waveform, self.orig_freq, self.new_freq)


class _Windowed(Module):
    def __init__(self, n_fft, win_length, hop_length):
        super().__init__()
        self.n_fft = n_fft
        self.win_length = n_fft if win_length is None else win_length
        self.hop_length = self.win_length // 2 if hop_length is None else hop_length


class Spectrogram(_Windowed):
    def __init__(
        self,
        n_fft=400,
        win_length=None,
        hop_length=None,
        pad=0,
        window_fn=None,
        power=2.0,
        normalized=False,
        wkwargs=None,
        center=True,
        pad_mode="reflect",
        onesided=True,
        return_complex=None,
    ):
        super().__init__(n_fft, win_length, hop_length)
        self.pad, self.power, self.center, self.onesided = pad, power, center, onesided
        self.register_buffer("window", torch.empty(self.win_length))

    def forward(self, waveform):
        sizes = self.n_fft, self.hop_length, self.win_length
        return F.spectrogram(
            waveform, self.pad, None, *sizes, self.power, False, self.center, None, self.onesided
        )


def _require_bins(layer, spectrogram, bins):
    given, message = spectrogram.shape[-2], "{} expects {} bins, but gets {}"
    require(given == bins, "layer", message, type(layer).__name__, bins, given)


class GriffinLim(_Windowed):
    def __init__(self, n_fft=400, n_iter=32, win_length=None, hop_length=None, *args, length=None, **options):
        super().__init__(n_fft, win_length, hop_length)
        self.length = length

    def forward(self, specgram):
        _require_bins(self, specgram, self.n_fft // 2 + 1)
        length = self.hop_length * (specgram.shape[-1] - 1) + self.n_fft % 2
        return F._with_last(specgram, 2, length if self.length is None else self.length)


class MelScale(Module):
    def __init__(self, n_mels=128, sample_rate=16000, f_min=0.0, f_max=None, n_stft=201, *args, **options):
        super().__init__()
        self.n_mels, self.sample_rate = n_mels, sample_rate
        self.register_buffer("fb", torch.empty(n_stft, n_mels))

    def forward(self, specgram):
        _require_bins(self, specgram, self.fb.shape[0])
        return F._with_last(specgram, 2, self.n_mels, specgram.shape[-1])


class InverseMelScale(Module):
    def __init__(self, n_stft, n_mels=128, *args, **options):
        super().__init__()
        self.n_mels = n_mels
        self.register_buffer("fb", torch.empty(n_stft, n_mels))

    def forward(self, melspec):
        _require_bins(self, melspec, self.n_mels)
        return F._with_last(melspec, 2, self.fb.shape[0], melspec.shape[-1])


class MelSpectrogram(_Windowed):
    def __init__(
        self,
        sample_rate=16000,
        n_fft=400,
        win_length=None,
        hop_length=None,
        f_min=0.0,
        f_max=None,
        pad=0,
        n_mels=128,
        *args,
        center=True,
        **options,
    ):
        super().__init__(n_fft, win_length, hop_length)
        self.sample_rate, self.n_mels, self.f_min, self.f_max = sample_rate, n_mels, f_min, f_max
        self.spectrogram = Spectrogram(n_fft, win_length, hop_length, pad, center=center)
        self.mel_scale = MelScale(n_mels, n_stft=n_fft // 2 + 1)

    def forward(self, waveform):
        return self.mel_scale(self.spectrogram(waveform))


class MFCC(Module):
    def __init__(
        self, sample_rate=16000, n_mfcc=40, dct_type=2, norm="ortho", log_mels=False, melkwargs=None
    ):
        super().__init__()
        self.sample_rate, self.n_mfcc = sample_rate, n_mfcc
        self.MelSpectrogram = MelSpectrogram(sample_rate, **(melkwargs or {}))
        n_mels = self.MelSpectrogram.n_mels
        require(
            n_mfcc <= n_mels, "layer", "MFCC cannot take {} coefficients from {} mel bins", n_mfcc, n_mels
        )

    def forward(self, waveform):
        mels = self.MelSpectrogram(waveform)
        return F._with_last(mels, 2, self.n_mfcc, mels.shape[-1])
