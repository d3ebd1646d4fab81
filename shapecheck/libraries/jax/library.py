"""JAX as a library, and the borrowing of another library's bindings."""

from __future__ import annotations

from collections.abc import Iterable

from ...dims import Poly
from ...interpreter import api
from ...interpreter.api import (
    OBJECT,
    SHARED,
    Args,
    Array,
    Class,
    Foreign,
    Free,
    Kwargs,
    Library,
    List,
    Native,
    Record,
    Unknown,
    Value,
)
from ...rules import ShapeLike
from ..binding import NAMESPACES, Adapted, Table

JAX = Library("jax", priority=1, absorbs_unknown=True)
jax = Table(JAX, "jax")
jax_plain = Table(None, "jax")  # what is not an operation on arrays
jnp = Table(JAX, "jax.numpy")
lax = Table(JAX, "jax.lax")

_NARROWED = {"float64": "float32", "int64": "int32", "uint64": "uint32", "complex128": "complex64"}


class Settings(Record):
    born = SHARED - 1  # every file uses it, so each write must be journalled
    wide = False  # `jax_enable_x64`

    def __init__(self) -> None:
        pass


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


def borrow(table: Table, module: str, names: Iterable[str]) -> None:
    """Give `table` the bindings that `module` has for these names."""
    for name in names:
        table.constant(name, borrowed(NAMESPACES[module][name], f"{table.modules[0]}.{name}"))


def borrowed(value: Value, name: str) -> Value:
    """Another library's function or object, made to read and to give JAX arrays."""
    if isinstance(value, Foreign):
        return _Borrowed(value, name)
    if not isinstance(value, Native):
        return value
    run = Adapted(value.function.binding, JAX) if isinstance(value.function, Adapted) else value.function

    def function(*args: Value, **kwargs: Value) -> Value:
        kwargs = {key: arg for key, arg in kwargs.items() if key not in _IGNORED}
        return _adopted(run(*args, **kwargs))

    return Native(name, function, JAX if value.library else None, binds=value.binds)


# Keywords that JAX adds, which do not affect a shape.
_IGNORED = ("precision", "out_sharding", "device", "promote_integers", "preferred_element_type", "descending")


class _Borrowed(Foreign):
    def __init__(self, original: Foreign, name: str) -> None:
        self.original, self.name = original, name

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        return api.call(self.attribute("__call__"), args, kwargs)

    def attribute(self, name: str) -> Value:
        return borrowed(
            self.original.attribute(name), self.name if name == "__call__" else f"{self.name}.{name}"
        )

    def subscript(self, key: Value) -> Value:
        return _adopted(self.original.subscript(key))

    def is_instance(self, cls: Class) -> bool | None:
        return None


def _adopted(result: Value) -> Value:
    if isinstance(result, Array):
        if result.library is JAX and result.dtype == canonical(result.dtype):
            return result
        adopted = new(result.shape, result.dtype)
        adopted.number = result.number
        return adopted
    if type(result) is tuple:
        return tuple(map(_adopted, result))
    if isinstance(result, List):
        result.write("items", _adopted(result.items))
    elif type(getattr(result, "payload", None)) is tuple:
        for name, item in result.slots.items():
            result.slots[name] = _adopted(item)
        result.payload = _adopted(result.payload)
    return result
