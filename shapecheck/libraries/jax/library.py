"""JAX as a library."""

from __future__ import annotations

from ...dims import Poly
from ...interpreter.api import (
    OBJECT,
    SHARED,
    Args,
    Array,
    Class,
    Free,
    Library,
    Record,
    Unknown,
    Value,
)
from ...rules import ShapeLike
from ..binding import Table
from ..shared.borrowing import Borrower

JAX = Library("jax", priority=1, absorbs_unknown=True)
jax = Table(JAX, "jax")
jax_plain = Table(None, "jax")  # what is not an operation on arrays
jnp = Table(JAX, "jax.numpy")
lax = Table(JAX, "jax.lax")

_NARROWED = {"float64": "float32", "int64": "int32", "uint64": "uint32", "complex128": "complex64"}


class Settings(Record):
    wide = False  # `jax_enable_x64`

    def __init__(self) -> None:
        self.born = SHARED - 1  # every file uses it, so each write must be journalled


SETTINGS = Settings()


def _is_array(value: Value) -> bool | None:
    if isinstance(value, Array):
        return value.library is JAX if value.library.priority >= 0 else None
    # Under a transformation a Python number is an array, and `jit` is followed without making it one.
    return None if isinstance(value, Unknown | Free | Poly | int | float) else False


JAX.array_class = ARRAY = Class("Array", (OBJECT,), accepts=_is_array)
jax.constant("Array", ARRAY)
jnp.constant("ndarray", ARRAY)


def canonical(dtype: str | None) -> str | None:
    return dtype if SETTINGS.wide else _NARROWED.get(dtype or "", dtype)


def new(shape: ShapeLike, dtype: str | None = "float64") -> Array:
    return Array(JAX, shape, canonical(dtype))


def _narrowed(dtype: str | None, arguments: Args) -> str | None:
    return canonical(dtype)


# Keywords that JAX adds, which do not affect a shape.
_IGNORED = ("precision", "out_sharding", "device", "promote_integers", "preferred_element_type", "descending")
_BORROWER = Borrower(JAX, _narrowed, _IGNORED)
borrow, borrowed = _BORROWER.borrow, _BORROWER.borrowed
