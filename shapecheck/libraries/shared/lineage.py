"""Reading intent from origins: how an array came by its axes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from ...interpreter.api import Array, Frame, Free, Library, Value
from ...syntax import ir

MAX_HOPS = 40


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


PRODUCTS = names(
    """matmul __matmul__ __rmatmul__ dot mm mv bmm addmm einsum linear bilinear conv1d conv2d conv3d
    solve lstsq"""
)
REDUCTIONS = names(
    """sum mean max min amax amin std var norm vector_norm logsumexp median prod nansum nanmean nanmax nanmin
    nanstd average ptp"""
)
TRANSPOSES = names("T t mT H mH transpose permute swapaxes swapdims moveaxis movedim matrix_transpose")


def operation(array: Array) -> str:
    """The short name of what made an array."""
    return array.origin.operation.name.rpartition(".")[2].removeprefix("reduce_") if array.origin else ""


def inputs(array: Array) -> list[Array]:
    return arrays_among(array.origin.args, array.library) if array.origin else []


def arrays_among(values: Iterable[Value], library: Library) -> list[Array]:
    return [
        value if type(value) is Array else Array(library, value.shape)
        for value in values
        if type(value) is Array or (type(value) is Free and value.used_as == "array")
    ]


def keyword(array: Array, position: int | None, *names: str) -> Value:
    """An argument of the call that made an array."""
    assert array.origin
    args, kwargs = array.origin.args, array.origin.kwargs
    given = args[position] if position is not None and position < len(args) else None
    return next((kwargs[name] for name in names if name in kwargs), given)


def ancestry(array: Array, follows: Callable[[Array, Array], bool]) -> Iterator[Array]:
    """An array and those it was made from, nearest first, as far as `follows(array, input)` allows."""
    found = [array]
    for current in found:
        yield current
        if len(found) < MAX_HOPS:
            found += [
                source for source in inputs(current) if source not in found and follows(current, source)
            ]


def copies(array: Array) -> list[Array]:
    """An array and those that it is only a rearranged, scaled or converted form of."""
    return list(ancestry(array, _is_copy))


def is_same(left: Array, right: Array) -> bool:
    """A free argument is a new array at each use, but always has the same unknown axes."""
    if left is right:
        return True
    return not (left.origin or right.origin or left.shape.concrete) and left.shape == right.shape


def overlap(left: list[Array], right: list[Array]) -> bool:
    return any(is_same(mine, theirs) for mine in left for theirs in right)


def call_of(array: Array) -> int | None:
    """The serial of the call in which an array was made."""
    return array.origin.place.call if array.origin and array.origin.place else None


def is_written_in(array: Array, frame: Frame) -> bool:
    """Whether an array was made within the very expression that a frame is evaluating."""
    place = array.origin.place if array.origin else None
    if place is None or place.call != frame.serial or place.source is not frame.module.source:
        return False
    (start, end), (first, last) = ir.ends(place.span), ir.ends(frame.at)
    return first <= start and end <= last


def _is_copy(array: Array, source: Array) -> bool:
    return (
        len(inputs(array)) == 1
        and operation(array) not in PRODUCTS
        and array.shape.count == source.shape.count
    )
