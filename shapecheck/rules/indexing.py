"""`x[key]`: basic, advanced and boolean indexing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import EllipsisType
from typing import Any, TypeAlias, cast

from ..dims import Axis, Dim, Kind, Poly, Undecided, assume_at_most, at_most, bounds, symbol
from .broadcasting import broadcast_pair, listed
from .errors import OutOfRange, ShapeError
from .require import require_equal
from .shape import UNKNOWN_RANK, Shape, ShapeLike, as_shape, draw_out
from .slicing import slice_length


@dataclass(frozen=True)
class IndexArray:
    """An array of integers in a key. `extremes` holds its least and greatest entry, where they are known."""

    shape: ShapeLike
    extremes: tuple[Dim, Dim] | None = None


@dataclass(frozen=True)
class Mask:
    """An array of booleans in a key. `count` is how many are true, where that is known."""

    shape: ShapeLike
    count: Dim | None = None


KeyItem: TypeAlias = Dim | slice | IndexArray | Mask | EllipsisType | None
EVERYTHING = slice(None)
_BASIC = frozenset({int, Poly, slice})


def index(
    shape: ShapeLike,
    key: KeyItem | Sequence[KeyItem],
    *,
    integers_first: bool = False,
    check_bounds: bool = True,
    negative_step: bool = True,
) -> Shape:
    """The shape of `x[key]`. The defaults are NumPy's.

    torch applies `integers_first`, before it places the axes of index arrays, and has no `negative_step`.
    JAX clamps indices: it does not `check_bounds`.
    """
    source = as_shape(shape)
    given = key if isinstance(key, Sequence) else [key]
    if _BASIC.issuperset(map(type, given)) and len(given) <= (source.rank or -1):
        return _basic(source, given, check_bounds, negative_step)
    items = [Mask((), int(item)) if isinstance(item, bool) else item for item in given]
    if isinstance(mask := items[0] if items else None, Mask) and as_shape(mask.shape).rank is None:
        return _mask_of_unknown_rank(source, mask, items[1:])
    advanced = any(isinstance(item, (IndexArray, Mask)) for item in items)
    axes: list[Axis] = []
    arrays: list[Shape] = []
    places: dict[int, int] = {}  # where each group of adjacent index arrays stands in the result
    entries: list[tuple[Dim, Dim]] = []  # of index arrays, each with the size of its axis
    gaps = 0  # an ellipsis of no axes still parts index arrays, except in torch
    for item, taken in _pair_with_axes(source, items):
        if item is ...:
            axes += taken
            gaps += not integers_first
        elif item is None:
            axes.append(1)
        elif isinstance(item, slice):
            axes.append(slice_length(cast(Dim, taken[0]), item, negative_step=negative_step))
        else:
            sizes = cast("tuple[Dim, ...]", taken)
            picked = _picked(item, sizes, source, check_bounds)
            if isinstance(item, IndexArray) and check_bounds:
                entries += [(entry, sizes[0]) for entry in item.extremes or ()]
            if advanced and not (integers_first and picked.rank == 0):
                arrays.append(picked)
                places[len(axes) + gaps] = len(axes)
    together = _together(arrays, source)
    at = min(places.values()) if len(places) == 1 else 0
    axes[at:at] = together.axes
    # Entries that are never read go unchecked; torch reads none for an empty result.
    if entries and 0 not in (axes if integers_first else together.axes):
        for entry, size in entries:
            _check_position(entry, size, source)
    return Shape(axes)


def _basic(shape: Shape, key: Sequence[Any], check_bounds: bool, negative_step: bool) -> Shape:
    """The commonest key: one position or slice for each of the first axes."""
    sizes, kept = shape.dims, []
    for item, size in zip(key, sizes):
        if type(item) is slice:
            kept.append(slice_length(size, item, negative_step=negative_step))
        elif check_bounds:
            _check_position(item, size, shape)
    return Shape((*kept, *sizes[len(key) :]))


def _width(item: KeyItem) -> int:
    """How many axes an item uses up."""
    if isinstance(item, Mask):
        return len(as_shape(item.shape))
    return 0 if item is None or item is ... else 1


def _pair_with_axes(shape: Shape, items: list[KeyItem]) -> Iterator[tuple[KeyItem, tuple[Axis, ...]]]:
    """Each item with the axes that it uses up; an ellipsis, added if need be, takes the rest."""
    dots = [at for at, item in enumerate(items) if item is ...]
    if len(dots) > 1:
        raise ShapeError("index", "an index can have only one ellipsis")
    front, back = (items[: dots[0]], items[dots[0] + 1 :]) if dots else (items, [])
    used = sum(map(_width, items))
    axes = shape.axes
    if shape.rank is None:
        # Whole axes next to the ellipsis need not be told apart from it.
        while front and front[-1] == EVERYTHING:
            front = front[:-1]
        while back and back[0] == EVERYTHING:
            back = back[1:]
        axes = draw_out(axes, sum(map(_width, front)), sum(map(_width, back)), used)
    elif used > len(axes):
        raise ShapeError("index", f"too many indices: {used} for shape {shape}")
    rest = len(axes) - sum(map(_width, (*front, *back)))
    at = 0
    for item in (*front, ..., *back):
        width = rest if item is ... else _width(item)
        yield item, axes[at : at + width]
        at += width


def _picked(item: Dim | IndexArray | Mask, sizes: tuple[Dim, ...], shape: Shape, check_bounds: bool) -> Shape:
    """The shape of the positions that an integer, an index array or a mask picks."""
    if isinstance(item, Mask):
        mask = as_shape(item.shape)
        for mine, theirs in zip(mask, sizes):
            if mine != 0:  # NumPy lets an empty mask through
                require_equal(theirs, mine, "index", lambda: f"a mask of shape {mask} does not fit {shape}")
        return Shape((_true_count(item),))
    if isinstance(item, IndexArray):
        return as_shape(item.shape)
    if check_bounds:
        _check_position(item, sizes[0], shape)
    return Shape()


def _check_position(position: Dim, size: Dim, shape: Shape) -> None:
    """An index must fall within an axis, counting from either end."""
    if isinstance(position, int) and isinstance(size, int) and -size <= position < size:
        return

    if at_most(size, position) or at_most(size + 1, -position):
        message = f"index {position} is out of range for an axis of size {size} in {shape}"
        raise OutOfRange("index", message, (position, size))
    if isinstance(position, int):  # a symbol may be a loop's counter, and the loop may never run
        assume_at_most(position + 1 if position >= 0 else -position, size)


def _true_count(mask: Mask) -> Dim:
    if mask.count is not None:
        return mask.count
    most = as_shape(mask.shape).count
    return 0 if most == 0 else symbol(kind=Kind.DATA, high=max(0, bounds(most)[1]))


def _mask_of_unknown_rank(shape: Shape, mask: Mask, rest: list[KeyItem]) -> Shape:
    """Such a mask can be placed only where it shares its axes with the array."""
    covered = as_shape(mask.shape).axes
    if shape.axes[: len(covered)] != covered or any(item is not ... and item != EVERYTHING for item in rest):
        raise Undecided(UNKNOWN_RANK)
    return Shape((_true_count(mask), *shape.axes[len(covered) :]))


def _together(arrays: list[Shape], shape: Shape) -> Shape:
    result = Shape()
    for array in arrays:
        result = broadcast_pair(
            result,
            array,
            "index",
            lambda: f"cannot broadcast the indices {listed(arrays)} into {shape} together",
        )
    return result
