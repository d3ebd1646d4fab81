"""NumPy as a library, and the few checks that most of its bindings share."""

from __future__ import annotations

from typing import TypeAlias

from ...dims import Dim, Kind, Poly, Undecided, assume_at_most, bounds, symbol
from ...interpreter.api import Array, Choice, Free, Library, Ratio, Unknown, Value
from ...rules import Shape, ShapeError, ShapeLike
from ...rules.require import require_at_most, require_last, require_rank
from ..arguments import as_array, as_dims, as_shape, reads
from ..binding import Table
from ..shared.indexing import require_fit

NUMPY = Library("numpy")
np = Table(NUMPY, "numpy")
np_plain = Table(None, "numpy")  # what is not an operation on arrays

NewShape: TypeAlias = Shape  # the sizes of an array that is to be made
Counts: TypeAlias = tuple[Dim, ...]  # one size or several, where it matters how many


@reads("NewShape")
def as_new_shape(value: Value, library: Library | None = None) -> Shape:
    return nonnegative(as_shape(value))


@reads("Counts")
def as_counts(value: Value, library: Library | None = None) -> Counts:
    if is_unknown(value) and not is_scalar(value):
        raise Undecided("sizes that are not known")
    return as_dims(value)


def nonnegative(shape: Shape) -> Shape:
    for size in shape.axes:
        if isinstance(size, int | Poly):
            require_at_most(0, size, "reshape", lambda: f"the shape {shape} has a negative size")
    return shape


def new(shape: ShapeLike, dtype: str | None = "float64") -> Array:
    return Array(NUMPY, shape, dtype)


def operand(value: Value, like: Array | None = None) -> Array:
    """An argument that was left unread, as an array."""
    return as_array(value, like.library if like else NUMPY)


def is_unknown(value: Value) -> bool:
    """Whether an argument could be anything, None included."""
    return isinstance(value, Unknown | Free | Choice)


def is_scalar(value: Value) -> bool:
    if isinstance(value, Array):
        return value.shape.rank == 0
    if isinstance(value, Free):
        return value.used_as == "number"
    kind = value.type if isinstance(value, Unknown) else type(value)
    return kind in (bool, int, float, complex, Poly, Ratio)


def data_size(most: Dim | None = None, least: int = 0) -> Dim:
    """A size that the contents decide."""
    if most is None:
        return symbol(kind=Kind.DATA, low=least)
    if isinstance(most, int) and most <= least:
        return most
    size = symbol(kind=Kind.DATA, low=least, high=max(least, bounds(most)[1]))
    assume_at_most(size, most)
    return size


def ranked(array: Array, rank: int, what: str, code: str = "axis") -> Shape:
    """The shape of an array that must have exactly `rank` axes."""
    return require_rank(
        array.shape, rank, code, lambda: f"{what} needs {_axes(rank)}, but gets {array.shape}"
    )


def last_axes(array: Array, count: int, what: str, code: str = "axis") -> tuple[Shape, tuple[Dim, ...]]:
    """The leading axes and the last sizes of an array that must have `count` axes or more."""
    shape = array.shape
    return require_last(shape, count, code, lambda: f"{what} needs at least {_axes(count)}, but gets {shape}")


def limit_rank(array: Array, most: int, what: str, code: str = "axis") -> None:
    if array.shape.least_rank > most:
        raise ShapeError(code, f"{what} takes at most {_axes(most)}, but gets {array.shape}")


def vector_length(array: Array, what: str, code: str = "axis") -> Dim:
    """The length of a vector, for which a scalar may stand."""
    limit_rank(array, 1, what, code)
    return array.shape.count


def at_least(shape: Shape, rank: int) -> Shape:
    """`shape` with ones in front, until it has `rank` axes."""
    if shape.least_rank >= rank:
        return shape
    leading, last = shape.aligned(rank)
    return leading + last


def along(array: Array, axis: int | None) -> tuple[Shape, int]:
    """The shape and the axis that an operation works on, where no axis means the flattened array."""
    if axis is None:
        return Shape((array.shape.count,)), 0
    axes, _ = array.shape.locate(axis)
    return Shape(axes), axis


def into(out: Value, result: Array) -> Array:
    """The result of a call that has `out=`."""
    if not isinstance(out, Array):
        return result
    out.forget_contents()
    require_fit(result.shape, out.shape)
    return out


def _axes(count: int) -> str:
    return "1 axis" if count == 1 else f"{count} axes"
