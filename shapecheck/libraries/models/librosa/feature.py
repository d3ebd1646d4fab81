"""Features of each frame, from a signal `y` or a spectrogram `S`."""

from _shapecheck import size

from ._signals import frame_count, unchanged, with_last

delta = unchanged


def _features(count, y, S, n_fft=2048, hop_length=512, win_length=None, center=True, **options):
    if S is not None:
        return with_last(S, 2, count, S.shape[-1])
    if hop_length is None:
        hop_length = (n_fft if win_length is None else win_length) // 4
    return with_last(y, 1, count, frame_count(y, n_fft, hop_length, center))


def melspectrogram(y=None, sr=22050, S=None, n_fft=2048, hop_length=512, *, n_mels=128, **options):
    return _features(n_mels, y, S, n_fft, hop_length, **options)


def mfcc(y=None, sr=22050, S=None, n_mfcc=20, *, n_mels=128, **options):
    return _features(min(n_mfcc, n_mels if S is None else S.shape[-2]), y, S, **options)


def chroma_stft(y=None, sr=22050, S=None, *, n_chroma=12, **options):
    return _features(n_chroma, y, S, **options)


def chroma_cqt(y=None, sr=22050, C=None, *, n_chroma=12, **options):
    return with_last(y, 1, n_chroma, size("frames", 1)) if C is None else _features(n_chroma, None, C)


chroma_cens = chroma_cqt


def tonnetz(y=None, sr=22050, chroma=None, **options):
    return chroma_cqt(y, sr, chroma, n_chroma=6).astype("float64")


def spectral_contrast(y=None, sr=22050, S=None, *, n_bands=6, **options):
    return _features(n_bands + 1, y, S, **options).astype("float64")


def spectral_centroid(y=None, sr=22050, S=None, n_fft=2048, hop_length=512, **options):
    return _features(1, y, S, n_fft, hop_length, **options).astype("float64")


spectral_bandwidth = spectral_rolloff = spectral_centroid


def spectral_flatness(y=None, S=None, n_fft=2048, hop_length=512, **options):
    return _features(1, y, S, n_fft, hop_length, **options)


def rms(y=None, S=None, frame_length=2048, hop_length=512, center=True, **options):
    return _features(1, y, S, frame_length, hop_length, center=center)


def zero_crossing_rate(y, frame_length=2048, hop_length=512, center=True, **options):
    return rms(y, None, frame_length, hop_length, center).astype("float64")
