"""`scipy.fft`: NumPy's transforms, and the cosine and sine ones."""

from __future__ import annotations

from ...dims import Dim
from ...interpreter.api import Array, Value
from ..arguments import Axes
from ..binding import NAMESPACES, Table
from ..numpy.fft import COMPLEX, TO_REAL, bind_transforms, over_axes, over_one_axis
from ..numpy.library import NUMPY, Counts
from ..numpy.promotion import quotient

fft = Table(NUMPY, "scipy.fft")
bind_transforms(fft, TO_REAL._replace(strict=False))
legacy = Table(NUMPY, "scipy.fftpack")  # its real transforms are laid out differently
for _name in "fft ifft fftfreq fftshift ifftshift".split():
    legacy.constant(_name, NAMESPACES["numpy.fft"][_name])
REAL = COMPLEX._replace(dtype=quotient)


@fft.function("dct idct dst idst")
@legacy.function("dct idct dst idst")
def dct(
    x: Array, type: Value = 2, n: Dim | None = None, axis: int = -1, *flags: Value, **options: Value
) -> Array:
    return over_one_axis(REAL)(x, n, axis)


@fft.function("dctn idctn dstn idstn")
def dctn(
    x: Array,
    type: Value = 2,
    s: Counts | None = None,
    axes: Axes | None = None,
    *flags: Value,
    **options: Value,
) -> Array:
    return over_axes(REAL, None)(x, s, axes)
