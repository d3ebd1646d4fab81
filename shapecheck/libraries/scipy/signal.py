"""`scipy.signal`: convolution, filters, resampling, windows and spectra."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, at_most, ceildiv, maximum, minimum
from ...interpreter.api import Array, Unknown, Value
from ...rules import Shape, ShapeError
from ...rules.require import is_one, require_rank
from ..arguments import Axes
from ..binding import Table
from ..numpy.library import NUMPY, along, data_size, is_unknown, new, nonnegative, ranked
from ..numpy.statistics import convolved_length

signal = Table(NUMPY, "scipy.signal")
windows = Table(NUMPY, "scipy.signal.windows")


def _filtered(x: Array, shape: Shape | None = None) -> Array:
    """The dtype depends on the filter as well, and is left unknown."""
    return x.like(x.shape if shape is None else shape, dtype=None)


def _convolved(
    in1: Array, in2: Array, mode: str, axes: Axes | None = None, *, lenient: bool = False
) -> Array:
    """A `lenient` convolution, by FFT, lets an axis of size 1 pass in `valid` mode."""

    def message() -> str:
        return f"cannot convolve {in1.shape} with {in2.shape} in mode {mode!r}"

    rank = len(in1.shape) if in2.shape.rank is None else in2.shape.rank
    first, second = (require_rank(array.shape, rank, "conv", message) for array in (in1, in2))
    if 0 in (first.count, second.count):
        raise Undecided("a convolution of nothing")
    slid = range(rank) if axes is None else first.locate(*axes)[1]
    pairs = [(first[at], second[at]) for at in slid]
    compared = [pair for pair in pairs if not lenient or all(is_one(size) is False for size in pair)]
    if mode == "valid" and all(any(at_most(*pair[::way]) is False for pair in compared) for way in (1, -1)):
        raise ShapeError("conv", f"{message()}: one must be at least as large as the other on every axis")
    if mode == "same":
        return _filtered(in1, first)
    if mode == "valid" and len(compared) < len(pairs) and any(1 in pair for pair in pairs):
        pairs = [(maximum(*pair), 1) if 1 in pair else pair for pair in pairs]
    lengths = {at: convolved_length(*pair, mode) for at, pair in zip(slid, pairs)}
    sizes = [
        lengths[at] if at in lengths else rules.broadcast(first[at : at + 1], second[at : at + 1])[0]
        for at in range(rank)
    ]
    return _filtered(in1, Shape(sizes))


@signal.function("convolve correlate")
def convolve(in1: Array, in2: Array, mode: str = "full", method: Value = "auto") -> Array:
    return _convolved(in1, in2, mode)


@signal.function("fftconvolve oaconvolve")
def fftconvolve(in1: Array, in2: Array, mode: str = "full", axes: Axes | None = None) -> Array:
    return _convolved(in1, in2, mode, axes, lenient=True)


@signal.function("convolve2d correlate2d")
def convolve2d(
    in1: Array, in2: Array, mode: str = "full", boundary: Value = "fill", fillvalue: Value = 0
) -> Array:
    first, second = (array.like(ranked(array, 2, "a 2-d convolution", "conv")) for array in (in1, in2))
    return _convolved(first, second, mode)


def _along(x: Array, axis: int, *coefficients: Value) -> Array:
    """That a signal stays real matters to the length of its spectrum."""
    is_real = all(isinstance(part, Array) and part.dtype == "float64" for part in (x, *coefficients))
    return x.like(along(x, axis)[0], dtype="float64" if is_real else None)


def _with_state(y: Array, zi: Value) -> Value:
    if is_unknown(zi):
        raise Undecided("a filter state that is not known")
    return y if zi is None else (y, new(Shape.unknown(), None))


@signal.function("lfilter")
def lfilter(b: Value, a: Value, x: Array, axis: int = -1, zi: Value = None) -> Value:
    return _with_state(_along(x, axis, b, a), zi)


@signal.function("sosfilt")
def sosfilt(sos: Value, x: Array, axis: int = -1, zi: Value = None) -> Value:
    return _with_state(_along(x, axis, sos), zi)


@signal.function("filtfilt")
def filtfilt(b: Value, a: Value, x: Array, axis: int = -1, *flags: Value, **options: Value) -> Array:
    return _along(x, axis, b, a)


@signal.function("sosfiltfilt")
def sosfiltfilt(sos: Value, x: Array, axis: int = -1, *flags: Value, **options: Value) -> Array:
    return _along(x, axis, sos)


@signal.function("savgol_filter")
def savgol_filter(
    x: Array,
    window_length: Value,
    polyorder: Value,
    deriv: Value = 0,
    delta: Value = 1,
    axis: int = -1,
    *flags: Value,
    **options: Value,
) -> Array:
    return _along(x, axis)


@signal.function("detrend")
def detrend(data: Array, axis: int = -1, *flags: Value, **options: Value) -> Array:
    return _along(data, axis)


@signal.function("medfilt medfilt2d wiener order_filter square sawtooth chirp")
def same_shape(x: Array, /, *parameters: Value, **options: Value) -> Array:
    if any(isinstance(value, Array) and value.shape.rank != 0 for value in (*parameters, *options.values())):
        raise Undecided("parameters that are arrays")
    return _filtered(x)


@signal.function("hilbert")
def hilbert(x: Array, N: Dim | None = None, axis: int = -1) -> Array:
    return _filtered(x, along(x, axis)[0]) if N is None else _filtered(x, x.shape.replace(axis, N))


@signal.function("resample")
def resample(
    x: Array, num: Dim, t: Value = None, axis: int = 0, window: Value = None, domain: Value = "time"
) -> Value:
    if is_unknown(t):
        raise Undecided("sample times that are not known")
    y = _filtered(x, x.shape.replace(axis % x.shape.rank if x.shape.rank else axis, num))
    return y if t is None else (y, new((num,), None))


@signal.function("resample_poly")
def resample_poly(x: Array, up: Dim, down: Dim, axis: int = 0, *flags: Value, **options: Value) -> Array:
    if up == down:
        return _filtered(x)
    if at_most(down, 0):
        raise Undecided("a factor that is not positive")
    return _filtered(x, x.shape.replace(axis, ceildiv(x.shape[axis] * up, down)))


@signal.function("decimate")
def decimate(
    x: Array, q: Dim, n: Value = None, ftype: Value = "iir", axis: int = -1, zero_phase: Value = True
) -> Array:
    return resample_poly(x, 1, q, axis)


@signal.function("get_window")
def get_window(window: Value, Nx: Dim, fftbins: Value = True) -> Array:
    return new(nonnegative(Shape((Nx,))), None)


@signal.function("firwin firwin2")
def firwin(numtaps: Dim, *parameters: Value, **options: Value) -> Array:
    return new((numtaps,), None)


@windows.function(
    "barthann bartlett blackman blackmanharris bohman boxcar chebwin cosine exponential flattop"
)
@windows.function("gaussian general_gaussian hamming hann kaiser lanczos nuttall parzen taylor triang tukey")
def window(M: Dim, *parameters: Value, **options: Value) -> Array:
    return new(nonnegative(Shape((M,))), None if "xp" in options else "float64")


def _segment(x: Array, axis: int, window: Value, nperseg: Dim | None, default: Dim = 256) -> Dim:
    """The length of the pieces that a spectrum is averaged over."""
    if not isinstance(window, str | tuple) or x.shape.count == 0:
        raise Undecided("a window that is not named")
    return minimum(default if nperseg is None else nperseg, x.shape[axis])


def _frequencies(x: Array, points: Dim, onesided: bool) -> Dim:
    if onesided and x.dtype is None:
        raise Undecided("a signal that may be complex")
    return points // 2 + 1 if onesided and not (x.dtype or "").startswith("complex") else points


@signal.function("welch")
def welch(
    x: Array,
    fs: Value = 1.0,
    window: Value = "hann",
    nperseg: Dim | None = None,
    noverlap: Value = None,
    nfft: Dim | None = None,
    detrend: Value = "constant",
    return_onesided: bool = True,
    scaling: Value = "density",
    axis: int = -1,
    average: Value = "mean",
) -> tuple[Array, Array]:
    segment = _segment(x, axis, window, nperseg)
    count = _frequencies(x, segment if nfft is None else nfft, return_onesided)
    return new((count,), None), _filtered(x, x.shape.replace(axis, count))


@signal.function("periodogram")
def periodogram(
    x: Array,
    fs: Value = 1.0,
    window: Value = "boxcar",
    nfft: Dim | None = None,
    detrend: Value = "constant",
    return_onesided: bool = True,
    scaling: Value = "density",
    axis: int = -1,
) -> tuple[Array, Array]:
    return welch(x, nperseg=x.shape[axis], nfft=nfft, return_onesided=return_onesided, axis=axis)


@signal.function("spectrogram")
def spectrogram(
    x: Array,
    fs: Value = 1.0,
    window: Value = "tukey",
    nperseg: Dim | None = None,
    noverlap: Dim | None = None,
    nfft: Dim | None = None,
    detrend: Value = "constant",
    return_onesided: bool = True,
    scaling: Value = "density",
    axis: int = -1,
    mode: Value = "psd",
) -> tuple[Array, Array, Array]:
    segment = _segment(x, axis, window, nperseg)
    overlap = segment // 8 if noverlap is None else noverlap
    if at_most(segment, overlap):
        raise ShapeError("conv", f"segments of {segment} samples cannot overlap by {overlap}")
    frequencies, power = welch(x, fs, window, nperseg, nfft=nfft, return_onesided=return_onesided, axis=axis)
    times = (x.shape[axis] - overlap) // (segment - overlap)
    return frequencies, new((times,), None), power.like(power.shape + Shape((times,)))


@signal.function("find_peaks")
def find_peaks(x: Array, *conditions: Value, **options: Value) -> tuple[Array, Value]:
    [samples] = ranked(x, 1, "find_peaks")
    return new((data_size(samples),), "int64"), Unknown("the properties of peaks")
