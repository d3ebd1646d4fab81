"""Kaldi's features, which are frames by bins."""

from _shapecheck import known, require, size


def _features(
    waveform, bins, sample_frequency=16000.0, frame_length=25.0, frame_shift=10.0, snip_edges=True, **_
):
    require(waveform.ndim == 2, "layer", "Kaldi's features need (channels, samples), but get {}", waveform)
    frames = size("frames")
    if known((sample_frequency, frame_length, frame_shift, snip_edges)):
        window, shift = (int(sample_frequency * span * 0.001) for span in (frame_length, frame_shift))
        samples = waveform.shape[-1]
        frames = 1 + (samples - window) // shift if snip_edges else (samples + shift // 2) // shift
    return waveform.new_empty((frames, bins))


def fbank(waveform, *, num_mel_bins=23, use_energy=False, **options):
    return _features(waveform, num_mel_bins + 1 if use_energy else num_mel_bins, **options)


def mfcc(waveform, *, num_ceps=13, **options):
    return _features(waveform, num_ceps, **options)
