"""The table of einops, whose results belong to the library of their operands."""

from __future__ import annotations

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Array, Choice, Free, Library, Repeated, Unknown, Value
from ..arguments import as_array, as_pile
from ..binding import Table
from ..shared.piles import stack
from ..shared.undetermined import settle

# It also holds the results whose library is not known: they have a shape, and no methods.
EINOPS = Library("einops", priority=-1)
einops = Table(EINOPS, "einops", "einops.einops", "einops.array_api")


def library_of(*values: Value) -> Library:
    """The library of the first value that settles one."""
    for value in values:
        if isinstance(value, Array) and value.library.priority >= 0:
            return value.library
    free = next((value for value in values if isinstance(value, Free)), None)
    return (free and settle(free.libraries, None)) or EINOPS


def as_tensor(value: Value, library: Library | None = None) -> Array:
    """One operand. A list of arrays is stacked."""
    if isinstance(value, Array | Free | Unknown | Choice):
        return as_array(value, library or library_of(value))
    if not api.is_sequence(value):
        raise Undecided("an argument that is not an array")
    items = api.collect(value)
    examples = (items.element, *items.head, *items.tail) if isinstance(items, Repeated) else items
    pile = as_pile(value, library or library_of(*examples))
    shape = stack(pile, 0)
    alike = len({array.dtype for array, _ in pile}) == 1
    return pile[0][0].like(shape, dtype=pile[0][0].dtype if alike else None)
