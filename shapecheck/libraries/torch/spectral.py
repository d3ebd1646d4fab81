"""`torch.fft`, and the short-time transforms."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, equal
from ...interpreter.api import Array, Value
from ...rules import Shape
from ...rules.require import require_at_most, require_equal
from ..arguments import Axes, Dims
from ..shared.dtypes import DTypeName, has_kind, real_part
from .checks import at_least, matrices, rank_within, require
from .creation import made
from .devices import DeviceName
from .library import Operations, torch
from .promotion import complex_of, default_dtype, floating, promote, typed

fft = Operations("torch.fft")
FULL, TO_HALF, FROM_HALF = range(3)  # a real signal has a symmetric spectrum, of which half is kept


def _transformed(input: Array, sizes: Dims | None, axes: Axes | None, form: int) -> Array:
    shape = input.shape
    if axes is None:
        axes = tuple(range(-(len(shape) if sizes is None else len(sizes)), 0))
    sizes = (-1,) * len(axes) if sizes is None else sizes
    require(len(sizes) == len(axes), "axis", f"a transform over axes {axes} gets {len(sizes)} lengths")
    require(axes or form == FULL, "axis", "a real transform needs at least one axis")
    rules.flip(shape, axes)
    for axis, size in zip(axes, sizes):
        is_last = axis == axes[-1]
        if size == -1:
            size = 2 * (shape[axis] - 1) if is_last and form == FROM_HALF else shape[axis]
        at_least(size, 1, "axis", "the length of a transform")
        shape = shape.replace(axis, size // 2 + 1 if is_last and form == TO_HALF else size)
    dtype = floating(real_part(input.dtype)) if form == FROM_HALF else complex_of(input.dtype)
    return input.like(shape, dtype=dtype)


def _add_transforms(names: str, form: int) -> None:
    def one(input: Array, n: Dim | None = None, dim: int = -1, norm: Value = None) -> Array:
        sizes = None if n is None else (at_least(n, 1, "axis", "the length of a transform"),)
        return _transformed(input, sizes, (dim,), form)

    def two(input: Array, s: Dims | None = None, dim: Axes = (-2, -1), norm: Value = None) -> Array:
        return _transformed(input, s, dim, form)

    def many(input: Array, s: Dims | None = None, dim: Axes | None = None, norm: Value = None) -> Array:
        return _transformed(input, s, dim, form)

    for name in names.split():
        fft.function(name)(one)
        fft.function(f"{name}2")(two)
        fft.function(f"{name}n")(many)


_add_transforms("fft ifft", FULL)
_add_transforms("rfft ihfft", TO_HALF)
_add_transforms("irfft hfft", FROM_HALF)


@fft.function("fftshift ifftshift")
def fftshift(input: Array, dim: Axes | None = None) -> Array:
    if input.shape.rank is not None:
        input.shape.locate(*dim or ())
    return input.like()


@fft.function("fftfreq")
def fftfreq(
    n: Dim,
    d: Value = 1.0,
    *,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return made(Shape((n,)), typed(dtype, default_dtype()), device)


@fft.function("rfftfreq")
def rfftfreq(
    n: Dim,
    d: Value = 1.0,
    *,
    dtype: DTypeName | None = None,
    device: DeviceName | None = None,
    **options: Value,
) -> Array:
    return fftfreq(n // 2 + 1, dtype=dtype, device=device)


def _hop(n_fft: Dim, hop_length: Dim | None, win_length: Dim | None, window: Array | None) -> Dim:
    """Check the framing, and give the step between frames."""
    width = n_fft if win_length is None else win_length
    require_at_most(width, n_fft, "conv", lambda: f"a window of {width} is longer than n_fft = {n_fft}")
    if window is not None and window.shape.rank is not None:
        rules.same_shape(window.shape, (width,), code="conv", action="pair windows")
    return at_least(n_fft // 4 if hop_length is None else hop_length, 1, "conv", "hop_length")


@torch.both("stft")
def stft(
    input: Array,
    n_fft: Dim,
    hop_length: Dim | None = None,
    win_length: Dim | None = None,
    window: Array | None = None,
    center: bool = True,
    pad_mode: Value = "reflect",
    normalized: Value = False,
    onesided: bool | None = None,
    return_complex: bool | None = None,
    align_to_window: bool | None = None,
) -> Array:
    if align_to_window:
        raise Undecided("frames aligned to the window")
    rank_within(input.shape, 1, 2, "conv", "stft")
    hop, length = _hop(n_fft, hop_length, win_length, window), input.shape[-1]

    def message() -> str:
        return f"a signal {input.shape} is too short for n_fft = {n_fft}"

    if center and pad_mode == "reflect":
        require_at_most(n_fft // 2 + 1, length, "conv", message)
    padded = length + 2 * (n_fft // 2) if center else length
    require_at_most(n_fft, padded, "conv", message)
    is_complex = has_kind(input.dtype, "c") or (window is not None and has_kind(window.dtype, "c"))
    bins = n_fft // 2 + 1 if (not is_complex if onesided is None else onesided) else n_fft
    shape = input.shape.replace(-1, bins, 1 + (padded - n_fft) // hop)
    dtype = promote(input, window or input)
    if return_complex or (return_complex is None and is_complex):
        return input.like(shape, dtype=complex_of(dtype))
    return input.like(shape + Shape((2,)), dtype=real_part(dtype))


@torch.both("istft")
def istft(
    input: Array,
    n_fft: Dim,
    hop_length: Dim | None = None,
    win_length: Dim | None = None,
    window: Array | None = None,
    center: bool = True,
    normalized: Value = False,
    onesided: bool | None = None,
    length: Dim | None = None,
    return_complex: bool = False,
) -> Array:
    if not has_kind(input.dtype, "c") and input.shape.axes[-1:] == (2,):
        raise Undecided("a spectrum as pairs of real numbers")
    rank_within(input.shape, 2, 3, "conv", "istft")
    batch, bins, frames = matrices(input.shape, "istft", "conv")
    hop = _hop(n_fft, hop_length, win_length, window)
    if onesided is None and (is_full := equal(bins, n_fft)) is not None:
        onesided = not is_full
    if onesided is not None:
        wanted = n_fft // 2 + 1 if onesided else n_fft
        require_equal(
            bins, wanted, "conv", lambda: f"n_fft = {n_fft} makes {wanted} bins, but istft gets {input.shape}"
        )
    if length is None:
        length = n_fft + hop * (frames - 1) - (2 * (n_fft // 2) if center else 0)
    at_least(length, 1, "conv", "the length of the signal")
    dtype = promote(input, window or input)
    return input.like(batch + Shape((length,)), dtype=dtype if return_complex else real_part(dtype))
