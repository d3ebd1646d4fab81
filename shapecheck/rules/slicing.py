"""The length of a slice, and patches given by bounds."""

from collections.abc import Sequence

from ..dims import Dim, assume_at_most, at_most, bounds, ceildiv, maximum, minimum, resolve, symbol
from .errors import ShapeError
from .require import require_at_most, require_rank
from .shape import Shape, ShapeLike, as_shape

# A symbolic axis is taken to be long enough to lose this many elements from its ends.
SMALL_TRIM = 16


def slice_length(size: Dim, key: slice, *, negative_step: bool = True) -> Dim:
    """How many of `size` elements a slice keeps. torch has no `negative_step`.

    Trimming a few elements off a symbolic `n` gives `n - k`, although a shorter axis would give 0.
    """
    size = resolve(size)
    start, stop, step = (None if part is None else resolve(part) for part in (key.start, key.stop, key.step))
    if step is None:
        if start is None and stop is None:
            return size
        step = 1
    if step == 0 or (not negative_step and at_most(step, 0)):
        raise ShapeError("slice", f"a slice cannot have a step of {step}")
    if isinstance(size, int) and all(part is None or isinstance(part, int) for part in (start, stop, step)):
        kept = range(size)[start:stop:step]
        return max(0, -((kept.start - kept.stop) // kept.step))  # `len` overflows on absurd sizes
    if at_most(step, 0):  # the same slice of the reversed axis
        start, stop, step = _mirrored(start), _mirrored(stop), -step
    elif negative_step and not at_most(0, step):
        return _some_of(size)
    span = _span(size, start, stop)
    return _some_of(size) if span is None else ceildiv(span, step)


def slice_bounds(shape: ShapeLike, rows: Sequence[tuple[Dim, Dim, bool]]) -> list[tuple[Dim, Dim, bool]]:
    """Complete rows of (start, inclusive end, drop the axis) with whole axes, and check that they fit."""
    source = as_shape(shape)

    def message() -> str:
        return f"the bounds {list(rows)} do not fit shape {source}"

    if len(rows) > len(source):
        raise ShapeError("index", message())
    for size, (start, end, drop) in zip(source, rows):
        require_at_most(0, start, "index", message)
        require_at_most(start, end if drop else end + 1, "index", message)
        require_at_most(end + 1, size, "index", message)
        if drop:
            require_at_most(end, start, "index", message)
    return [*rows, *((0, size - 1, False) for size in source.dims[len(rows) :])]


def get_slice(shape: ShapeLike, rows: Sequence[tuple[Dim, Dim, bool]]) -> Shape:
    """The part within rows of (start, inclusive end, drop the axis)."""
    return Shape([end - start + 1 for start, end, drop in slice_bounds(shape, rows) if not drop])


def location_bounds(patch: ShapeLike, location: Sequence[Dim]) -> list[tuple[Dim, Dim, bool]]:
    """The rows of bounds that a patch covers when its first corner is at `location`."""
    source = as_shape(patch)
    sizes = require_rank(
        source,
        len(location),
        "slice",
        lambda: f"the location {Shape(location)} does not suit a patch {source}",
    )
    return [(start, start + size - 1, False) for start, size in zip(location, sizes)]


def add_slice(shape: ShapeLike, location: Sequence[Dim], patch: ShapeLike) -> Shape:
    """Add a patch at a location, where it must fit. A patch of lower rank gets ones in front."""
    source, piece = as_shape(shape), as_shape(patch)

    def message() -> str:
        return f"a patch {piece} at {Shape(location)} does not fit in {source}"

    whole = require_rank(source, len(location), "slice", message)
    if piece.least_rank > len(location):
        raise ShapeError("slice", message())
    for size, start, length in zip(whole, location, piece.aligned(len(location))[1]):
        require_at_most(0, start, "slice", message)
        require_at_most(start + length, size, "slice", message)
    return whole


def _mirrored(bound: Dim | None) -> Dim | None:
    return None if bound is None else -1 - bound


def _span(size: Dim, start: Dim | None, stop: Dim | None) -> Dim | None:
    """The length of `[start:stop]`, or None where the sign of a bound is not known."""
    start = 0 if start is None else start
    cut = 0 if stop is None else _cut_from_end(stop, size)
    if isinstance(start, int) and cut is not None and start >= 0 and start + cut <= SMALL_TRIM:
        rest = size - start - cut
        return 0 if at_most(rest, 0) else rest
    first = _position(start, size)
    last = size if stop is None else _position(stop, size)
    if first is None or last is None:
        return None
    if stop is None or first == 0:
        return last - first
    if at_most(0, start) and at_most(0, stop):
        length = maximum(stop - start, 0)
        return length if at_most(stop, size) else minimum(length, maximum(size - start, 0))
    if at_most(start, -1) and at_most(stop, -1):
        return minimum(maximum(stop - start, 0), last)
    return maximum(last - first, 0)


def _cut_from_end(stop: Dim, size: Dim) -> int | None:
    """The `k` of a bound written `-k` or `size - k`."""
    cut = -stop if isinstance(stop, int) else size - stop
    return cut if isinstance(cut, int) and cut >= isinstance(stop, int) else None


def _position(bound: Dim, size: Dim) -> Dim | None:
    """Where a bound falls, from 0 to `size`."""
    if bound == 0:
        return 0
    if at_most(0, bound):
        return minimum(bound, size)
    return size - minimum(-bound, size) if at_most(bound, -1) else None


def _some_of(size: Dim) -> Dim:
    length = symbol(high=max(0, bounds(size)[1]))
    assume_at_most(length, size)
    return length
