"""`scipy.signal`: the design of filters, their responses, and the short-time Fourier transform."""

from __future__ import annotations

from ...dims import Dim, Undecided, at_most, ceildiv, maximum
from ...interpreter import api
from ...interpreter.api import Array, Value
from ...rules import Shape
from ..arguments import as_str
from ..numpy.library import at_least, is_scalar, is_unknown, last_axes, new, operand, vector_length
from .signal import signal, welch

_BANDS = frozenset({"band", "bandpass", "pass", "bp", "bs", "bandstop", "bands", "stop"})


@signal.function("butter bessel")
def butter(
    N: Dim, Wn: Value, btype: str = "low", analog: bool = False, output: str = "ba", **options: Value
) -> Value:
    if analog or output not in ("ba", "sos") or not at_most(1, N):
        raise Undecided("a filter that is not digital, or not given by its coefficients")
    order = 2 * N if btype.lower() in _BANDS else N
    return new((ceildiv(order, 2), 6)) if output == "sos" else (new((order + 1,)), new((order + 1,)))


@signal.function("cheby1 cheby2")
def chebyshev(N: Dim, ripple: Value, Wn: Value, btype: str = "low", **options: Value) -> Value:
    analog, output = options.get("analog", False), as_str(options.get("output", "ba"))
    return butter(N, Wn, btype, analog is not False, output)


@signal.function("iirnotch iirpeak")
def second_order(w0: Value, Q: Value, fs: Value = 2.0) -> tuple[Array, Array]:
    return new((3,)), new((3,))


@signal.function("lfilter_zi")
def lfilter_zi(b: Array, a: Array) -> Array:
    return new((maximum(vector_length(b, "lfilter_zi"), vector_length(a, "lfilter_zi")) - 1,), None)


@signal.function("sosfilt_zi")
def sosfilt_zi(sos: Array) -> Array:
    return new((sos.shape[0], 2), None)


@signal.function("freqz")
def freqz(b: Array, a: Array | None = None, worN: Value = 512, **options: Value) -> tuple[Array, Array]:
    if len(b.shape) > 1 or (a is not None and len(a.shape) > 1):
        raise Undecided("a stack of filters")
    return freqz_sos(b, worN)


@signal.function("freqz_sos sosfreqz")
def freqz_sos(sos: Value, worN: Value = 512, **options: Value) -> tuple[Array, Array]:
    if worN is None or is_unknown(worN) or (is_scalar(worN) and operand(worN).dtype != "int64"):
        raise Undecided("frequencies that are not known")
    shape = Shape((api.as_dim(worN),)) if is_scalar(worN) else at_least(operand(worN).shape, 1)
    return new(shape, None), new(shape, None)


@signal.function("correlation_lags")
def correlation_lags(in1_len: Dim, in2_len: Dim, mode: str = "full") -> Array:
    if mode != "full":
        raise Undecided("the lags of a part of a correlation")
    return new((in1_len + in2_len - 1,), "int64")


@signal.function("stft")
def stft(
    x: Array,
    fs: Value = 1.0,
    window: Value = "hann",
    nperseg: Dim = 256,
    noverlap: Dim | None = None,
    nfft: Dim | None = None,
) -> tuple[Array, Array, Array]:
    """Both ends are extended by half a segment, and then the last one is padded to a whole hop."""
    _, [samples] = last_axes(x, 1, "stft")
    hop = nperseg - (nperseg // 2 if noverlap is None else noverlap)
    if not (at_most(nperseg, samples) and at_most(1, hop)):
        raise Undecided("a signal that may be shorter than a segment")
    frequencies, spectrum = welch(x, fs, window, nperseg, nfft=nfft)
    times = ceildiv(samples - nperseg % 2, hop) + 1
    return frequencies, new((times,), None), spectrum.like(spectrum.shape + Shape((times,)))


@signal.function("istft")
def istft(
    Zxx: Array,
    fs: Value = 1.0,
    window: Value = "hann",
    nperseg: Dim | None = None,
    noverlap: Dim | None = None,
    nfft: Value = None,
) -> tuple[Array, Array]:
    leading, (bins, times) = last_axes(Zxx, 2, "istft")
    segment = 2 * (bins - 1) if nperseg is None else nperseg
    hop = segment - (segment // 2 if noverlap is None else noverlap)
    shape = leading + Shape(((times - 1) * hop + segment % 2,))
    return new(shape if len(shape) == 1 else Shape.unknown(), None), new(shape, None)


@signal.function("csd coherence")
def cross_spectrum(
    x: Array, y: Array, fs: Value = 1.0, window: Value = "hann", nperseg: Dim | None = None
) -> tuple[Array, Array]:
    if any(array.dtype is None or array.dtype.startswith("complex") for array in (x, y)):
        raise Undecided("a signal that may be complex")
    if x.shape.axes != y.shape.axes:
        raise Undecided("signals of different shapes, on which the versions of SciPy differ")
    return welch(x, fs, window, nperseg)
