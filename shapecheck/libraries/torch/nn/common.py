"""The tables of `torch.nn`, and the checks that its operations share."""

from __future__ import annotations

from typing import TypeAlias

from .... import rules
from ....dims import Dim, symbol
from ....interpreter import api
from ....interpreter.api import Array, Choice, Free, Library, Unknown, Value
from ....rules import Shape, ShapeError, ShapeLike
from ....rules.require import require_same
from ...arguments import as_array, as_dim, is_sequence, reads
from ...binding import Table
from ..devices import same_device
from ..library import TORCH, Operations
from ..promotion import same_dtype

functional = Operations("torch.nn.functional")
aliased = Operations("torch.nn.functional", "torch")  # what `torch` has too, with the same signature
# For the model files only: operations that have no public name, and helpers that are no operations.
internal = Operations("torch._shapecheck")
helpers = Table(None, "torch._shapecheck")

Window: TypeAlias = Dim | tuple[Dim, ...]  # one size for all axes, or one for each
Extra: TypeAlias = Array | None  # an optional tensor, such as a bias or a mask


def is_vague(value: Value) -> bool:
    return isinstance(value, Unknown | Free | Choice)


@reads("Extra")
def as_extra(value: Value, library: Library) -> Extra:
    """A value that is not known may really be None, so nothing is asked of it or learned about it."""
    return None if value is None or is_vague(value) else as_array(value, library)


def window(value: Value, dims: int) -> Window:
    """A kernel size, stride or padding. One that is not known may differ between the axes."""
    if type(value) is int:
        return value
    if isinstance(value, Shape):
        return (value.with_rank(dims) or value).dims
    if isinstance(value, Choice) or (isinstance(value, Unknown) and value.type is not int):
        return tuple(symbol() for _ in range(dims))
    return tuple(map(as_dim, api.items(value))) if is_sequence(value) else as_dim(value)


def per_axis(value: Value, dims: int) -> tuple[Dim, ...]:
    return rules.per_axis(window(value, dims), dims)


def shape_of(array: Extra) -> Shape | None:
    return None if array is None else array.shape


def computed(what: str, shape: ShapeLike, input: Array, *others: Extra) -> Array:
    """The result of an operation whose operands must have one dtype and one device."""
    dtype = same_dtype(what, input, *others)
    return Array(TORCH, shape, dtype, same_device(what, input, *others))


def require_shape(array: Extra, wanted: ShapeLike, code: str, what: str) -> None:
    if array is not None:
        shape, goal = array.shape, Shape(wanted)
        require_same(shape, goal, code, lambda: f"{what} must have shape {goal}, but has {shape}")


def ranked(shape: Shape, ranks: tuple[int, ...], code: str, what: str) -> Shape:
    """`shape` must have one of these ranks. An unknown rank is taken to be the last, the batched one."""
    result = shape if shape.rank in ranks else shape.with_rank(ranks[-1])
    if result is None:
        allowed = " or ".join(map(str, ranks))
        raise ShapeError(code, f"{what} expects {allowed} axes, but gets {shape}")
    return result
