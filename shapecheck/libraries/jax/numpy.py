"""`jax.numpy` and the methods of a JAX array: NumPy's bindings, and then those that differ."""

from __future__ import annotations

from collections.abc import Callable

from ... import rules
from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import OBJECT, Array, Class, Native, Value
from ...rules import ShapeError
from ..arguments import Sizes, as_arrays, shape_of_arguments
from ..binding import NAMESPACES, Table, native
from ..numpy import creation, layout, selection, statistics
from ..numpy.library import NUMPY, along
from ..shared.dtypes import ALIASES, FLOATS, SIGNED, UNSIGNED, DTypeName
from ..shared.elementwise import broadcast
from .library import JAX, borrow, borrowed, jnp, new
from .trees import reshaped

_ONLY_IN_NUMPY = """
    asanyarray asarray_chkfinite ascontiguousarray asfortranarray byte bytes_ copyto fix fromregex
    genfromtxt half intc intp isnat loadtxt long longlong memmap poly1d putmask real_if_close require
    row_stack savetxt savez_compressed short str_ trapz ubyte uintc uintp ulong ulonglong ushort
    ndindex ndenumerate
"""
_METHODS_ONLY_IN_NUMPY = """
    data base ctypes strides resize fill put setfield setflags partition dump dumps tofile
"""
_OTHER_SCALAR_TYPES = "complex64 complex128 bool bool_ int_ uint single double"
_IN_PLACE = "add sub mul truediv floordiv mod pow matmul lshift rshift and or xor"

_absent = {*_ONLY_IN_NUMPY.split(), *NAMESPACES["jax.numpy"]}
borrow(jnp, "numpy", [name for name in NAMESPACES["numpy"] if name not in _absent])
for _module in ("linalg", "fft"):
    borrow(Table(JAX, f"jax.numpy.{_module}"), f"numpy.{_module}", NAMESPACES[f"numpy.{_module}"])

# An array never changes, so `x += y` makes a new one, which may be larger.
_absent = {*_METHODS_ONLY_IN_NUMPY.split(), *(f"__i{name}__" for name in _IN_PLACE.split())}
for _theirs, _ours in ((NUMPY.methods, JAX.methods), (NUMPY.properties, JAX.properties)):
    for _name in _theirs.keys() - _ours.keys() - _absent:
        _ours[_name] = borrowed(_theirs[_name], f"jax.Array.{_name}")


def _add_scalar_type(name: str, dtype: str) -> None:
    convert = borrowed(native(name, lambda value: creation.converted(value, dtype), JAX), f"jax.numpy.{name}")
    scalar_type = Class(
        dtype, (OBJECT,), construct=lambda *args: api.call(convert, args, {}), accepts=lambda _: None
    )
    jnp.constant(name, scalar_type)


for _name in (*SIGNED, *UNSIGNED, *FLOATS, *_OTHER_SCALAR_TYPES.split()):
    _add_scalar_type(_name, ALIASES[_name])
_add_scalar_type("float_", "float64")
_add_scalar_type("complex_", "complex128")


def _differs(names: str, *, method: bool = False) -> Callable[[Callable[..., Value]], Callable[..., Value]]:
    """Register a binding that leans on NumPy's, and so may return arrays of that library."""

    def add(binding: Callable[..., Value]) -> Callable[..., Value]:
        for name in names.split():
            jnp.constant(name, borrowed(native(name, binding, JAX), f"jax.numpy.{name}"))
            if method:
                JAX.methods[name] = borrowed(native(name, binding, JAX), f"jax.Array.{name}")
        return binding

    return add


@jnp.function("reshape")
def reshape(a: Array, shape: Sizes, order: Value = "C", **options: Value) -> Array:
    return a.like(rules.reshape(a.shape, shape))


@jnp.method("reshape")
def reshape_method(a: Array, *shape: Value, order: Value = "C", **options: Value) -> Array:
    return reshape(a, shape_of_arguments(shape))


@_differs("take", method=True)
def take(a: Array, indices: Value, axis: int | None = None, *options: Value, **named: Value) -> Array:
    along(a, axis)
    return selection.take(a, indices, axis, mode="clip")


@_differs("take_along_axis")
def take_along_axis(
    arr: Array, indices: Array, axis: int | None = -1, *options: Value, **named: Value
) -> Array:
    return selection.take_along_axis(arr, indices, axis)


@_differs("sort", method=True)
def sort(a: Array, axis: int | None = -1, **options: Value) -> Array:
    return selection.sort(a, axis)


@_differs("repeat", method=True)
def repeat(
    a: Array, repeats: Value, axis: int | None = None, *, total_repeat_length: Dim | None = None
) -> Array:
    if total_repeat_length is None:
        return layout.repeat(a, repeats, axis)
    shape, axis = along(a, axis)
    if isinstance(repeats, Array):
        rules.broadcast_to(repeats.shape, (shape[axis],))
    return a.like(shape.replace(axis, total_repeat_length))


@_differs("bincount")
def bincount(
    x: Value, weights: Array | None = None, minlength: Dim = 0, *, length: Dim | None = None
) -> Array:
    counts = statistics.bincount(x, weights, minlength)
    return counts if length is None else counts.like((length,))


def _add_sized(name: str, *, method: bool = False) -> None:
    """Where the contents decide a length, JAX can be told the length, which it needs under `jit`."""
    operation = NAMESPACES["jax.numpy"][name]

    @_differs(name, method=method)
    def sized(*args: Value, size: Dim | None = None, fill_value: Value = None, **kwargs: Value) -> Value:
        result = operation.function(*args, **kwargs)
        return result if size is None else reshaped(result, lambda shape: shape.replace(0, size))


_add_sized("nonzero", method=True)
for _name in "flatnonzero argwhere where extract union1d setdiff1d setxor1d intersect1d".split():
    _add_sized(_name)
_add_sized("unique_values")
_add_sized("unique_counts")


@_differs("unique")
def unique(
    ar: Array,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
    *,
    size: Dim | None = None,
    **options: Value,
) -> Value:
    found = selection.unique(ar, return_index, return_inverse, return_counts, axis)
    if size is None:
        return found
    values, *extras = found if type(found) is tuple else (found,)
    inverse_at = int(return_index) if return_inverse else None
    values = values.like(values.shape.replace(axis or 0, size))
    extras = [extra if at == inverse_at else extra.like((size,)) for at, extra in enumerate(extras)]
    return (values, *extras) if extras else values


@jnp.function("piecewise")
def piecewise(x: Array, condlist: Value, funclist: Value, *args: Value, **kwargs: Value) -> Array:
    if isinstance(condlist, Array):
        raise Undecided("an array that may be one condition or several")
    return x.like(broadcast(x, *as_arrays(condlist, JAX)))


@_differs("vsplit")
def vsplit(ary: Array, indices_or_sections: Value) -> Value:
    return NAMESPACES["jax.numpy"]["split"].function(ary, indices_or_sections, 0)


def _add_transform(name: str) -> None:
    """JAX gives an empty result where NumPy refuses a transform of no points."""
    operation = NAMESPACES["jax.numpy.fft"][name]

    def transform(*args: Value, **kwargs: Value) -> Value:
        try:
            return operation.function(*args, **kwargs)
        except ShapeError as error:
            if 0 in error.sizes or -2 in error.sizes:
                raise Undecided("a transform of no points") from None
            raise

    NAMESPACES["jax.numpy.fft"][name] = Native(operation.name, transform, JAX)


for _name in list(NAMESPACES["jax.numpy.fft"]):
    _add_transform(_name)


@jnp.function("put place put_along_axis fill_diagonal")
def updated(a: Array, *args: Value, inplace: bool = True, **options: Value) -> Array:
    if inplace:
        raise Undecided("an update in place, which JAX refuses")
    return a.like()


@jnp.function("astype")
@jnp.method("astype")
def astype(x: Array, dtype: DTypeName | None, **options: Value) -> Array:
    return new(x.shape, dtype or "float64")
