"""Random positions keep their bounds, so that `data[i : i + 8]` is known to have 8 items."""

from __future__ import annotations

from ...dims import Dim, Kind, at_most, maximum, symbol
from ...interpreter.api import Array, Value
from .indexing import extremes

_DRAWS = ("torch.randint", "numpy.random.randint", "numpy.random.Generator.integers")
_SHUFFLES = ("torch.randperm", "numpy.random.permutation", "numpy.random.Generator.permutation")


def drawn_number(array: Array) -> Dim | None:
    """A stand-in for one element of an untouched array of random integers, or of a part of one."""
    while array.constant and array.origin and array.origin.operation.name.endswith(".__getitem__"):
        array = array.origin.args[0]
        if not isinstance(array, Array):
            return None  # it was `np.r_[...]` or the like
    drawn = drawn_range(array) if array.constant else None
    return symbol(kind=Kind.DATA, low=drawn[0], high=drawn[-1]) if drawn else None


def drawn_range(array: Array) -> range | None:
    """The integers from which an array was drawn at random."""
    if not array.origin:
        return None
    name, options = array.origin.operation.name, array.origin.kwargs
    if name not in _DRAWS + _SHUFFLES or options.keys() - {"size", "dtype", "device", "generator"}:
        return None
    ends = array.origin.args if "size" in options or name in _SHUFFLES else array.origin.args[:-1]
    if len(ends) not in (1, 2) or any(type(end) is not int for end in ends):
        return None
    return range(*ends)


def picked(array: Array, part: Array) -> Array:
    """`part`, which was indexed out of `array`, with its bounds if it is one random integer."""
    if array.constant and part.shape.rank == 0:
        part.number = drawn_number(array)
    return part


def bin_count(values: Value, least: Dim) -> Dim:
    """The length of a `bincount`: one more than the greatest value, or `least` if that is more."""
    if known := extremes(values):
        return maximum(known[1] + 1, least)
    drawn = drawn_number(values) if isinstance(values, Array) else None
    return least if drawn is not None and at_most(drawn + 1, least) else least + symbol(kind=Kind.DATA)
