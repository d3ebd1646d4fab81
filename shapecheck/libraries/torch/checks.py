"""Small requirements that many of torch's operations share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from ... import rules
from ...dims import Dim, Run
from ...interpreter.api import Array, Free, Library, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_at_most, require_distinct, require_last, require_rank
from ..arguments import as_array, reads
from .library import TORCH, Operation
from .promotion import require_storable

Scalar: TypeAlias = Array


@reads("Scalar")
def as_scalar(value: Value, library: Library = TORCH) -> Scalar:
    """An argument that has to be a number or a 0-d tensor."""
    if isinstance(value, Free):
        return Array(TORCH, ())
    array = as_array(value, TORCH)
    if array.shape.least_rank:
        raise ShapeError("broadcast", f"expected a number or a 0-d tensor, but got shape {array.shape}")
    return array if array.shape.rank == 0 else array.like(())


def require(condition: object, code: str, message: str) -> None:
    """For a condition on arguments whose values are known."""
    if not condition:
        raise ShapeError(code, message)


def at_least(size: Dim, low: Dim, code: str, what: str) -> Dim:
    require_at_most(low, size, code, lambda: f"{what} must be at least {low}, but is {size}")
    return size


def new_shape(shape: Shape) -> Shape:
    """The shape of a tensor to be made."""
    for size in shape.axes:
        if not isinstance(size, Run) and not (type(size) is int and size >= 0):
            require_at_most(0, size, "reshape", lambda: f"a tensor cannot have the shape {shape}")
    return shape


def of_rank(shape: Shape, rank: int, code: str, what: str) -> Shape:
    return require_rank(shape, rank, code, lambda: f"{what} needs a {rank}-d tensor, but gets {shape}")


def rank_within(shape: Shape, low: int, high: int | None, code: str, what: str) -> None:
    least = shape.least_rank
    if high is not None and least > high:
        raise ShapeError(code, f"{what} needs a tensor of at most {high} axes, but gets {shape}")
    if shape.rank is not None and least < low:
        axes = "1 axis" if low == 1 else f"{low} axes"
        raise ShapeError(code, f"{what} needs a tensor of at least {axes}, but gets {shape}")


def with_an_axis(shape: Shape) -> Shape:
    """torch lets most operations treat a 0-d tensor as having one axis."""
    return Shape((1,)) if shape.rank == 0 else shape


def check_axes(shape: Shape, *axes: int) -> None:
    """The axes must exist, and be distinct."""
    if shape.rank is not None and not (shape.rank == 0 and axes in ((0,), (-1,))):
        require_distinct(shape.locate(*axes)[1], shape)


def matrices(shape: Shape, what: str, code: str = "linalg") -> tuple[Shape, Dim, Dim]:
    """The batch axes, rows and columns of a stack of matrices."""
    batch, [rows, columns] = require_last(shape, 2, code, lambda: f"{what} needs a matrix, but gets {shape}")
    return batch, rows, columns


def require_fit(value: Shape, target: Shape, code: str, what: str) -> None:
    """`value` must broadcast to exactly `target`."""
    try:
        rules.broadcast_to(value, target)
    except ShapeError as error:
        raise ShapeError(code, f"{what} of shape {value} does not fit into {target}", error.sizes) from None


def written(target: Array, *arguments: Value, **options: Value) -> Array:
    """An operation in place that asks nothing of shapes."""
    target.forget_contents()
    return target


def in_place(binding: Callable[..., Array], *, reshapes: bool = False) -> Callable[..., Array]:
    """The `name_` variant of a binding: the result has to fit its first argument, unless it `reshapes`."""
    operation = Operation(binding, TORCH)

    def variant(target: Array, /, *args: Value, **kwargs: Value) -> Array:
        target.forget_contents()
        result = None
        try:
            result = operation(target, *args, **kwargs)
        finally:
            if reshapes:
                target.write("shape", Shape.unknown() if result is None else result.shape)
        if result.shape is not target.shape and target.shape.rank is not None:
            require_fit(result.shape, target.shape, "broadcast", "an in-place result")
        require_storable(result.dtype, target)
        return target

    return variant


def underscored(names: str) -> str:
    return " ".join(f"{name}_" for name in names.split())
