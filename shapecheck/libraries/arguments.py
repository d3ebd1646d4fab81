"""How a binding's annotations read the arguments of a call.

A module of bindings needs `from __future__ import annotations`, since readers are found by the text of
the annotation. `X | None` lets None through. A reader raises `Undecided` for what it cannot read.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from ..dims import Dim, Kind, Poly, Run, Undecided, at_most, resolve, symbols
from ..interpreter import api
from ..interpreter.api import Array, Choice, Free, Instance, Library, Repeated, Unknown, Value, python_type
from ..rules.errors import ShapeError
from ..rules.require import require_equal, require_rank
from ..rules.shape import Shape

Reader: TypeAlias = Callable[[Value, Any], Any]  # from a value and the binding's library
Reading = TypeVar("Reading", bound=Reader)

Sizes: TypeAlias = Shape  # a sequence of sizes, or one size
Dims: TypeAlias = tuple[Dim, ...]  # one size or several, such as a kernel size
Axes: TypeAlias = tuple[int, ...]  # one known int or several
Arrays: TypeAlias = list[Array]  # a sequence of known length
Pile: TypeAlias = list[tuple[Array, Dim]]  # a sequence of any length: arrays, and how often each repeats

READERS: dict[str, Reader] = {"Value": lambda value, library: value}
SCALAR_DTYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}
_NAMES_A_SIZE = re.compile(
    r"(^|_)(n|num|dim|len|length|count|width|height|channels|features)(_|$)|^[dkmnDKLMNT]$"
    r"|(hidden|batch|vocab|embed|embedding|state|action|latent|buffer)_size$"
)
_SIZES = frozenset({int, Poly})
_MAX_NESTING = 32


def reads(annotation: str) -> Callable[[Reading], Reading]:
    """Register the reader for an annotation."""

    def register(reader: Reading) -> Reading:
        READERS[annotation] = reader
        return reader

    return register


@functools.cache
def reader_for(annotation: str) -> Reader:
    if annotation in READERS or not annotation.endswith(" | None"):
        return READERS[annotation]
    read = reader_for(annotation.removesuffix(" | None"))
    return lambda value, library: None if value is None else read(value, library)


@reads("int")
def as_int(value: Value, library: Library | None = None) -> int:
    """An int whose value is known, such as an axis."""
    if type(value) is int:
        return value
    size = None if isinstance(value, (Unknown, Free, Choice)) else resolve(api.as_dim(value))
    if not isinstance(size, int):
        raise Undecided("an integer argument that is not known")
    return size


@reads("Dim")
def as_dim(value: Value, library: Library | None = None) -> Dim:
    """A size. An unknown value gives a new symbol."""
    return api.as_dim(value)


@reads("float")
def as_float(value: Value, library: Library | None = None) -> int | float:
    number = api.plain(value)
    if not isinstance(number, (int, float)):
        raise Undecided("a numeric argument that is not known")
    return number


@reads("bool")
def as_bool(value: Value, library: Library | None = None) -> bool:
    answer = api.truth(value)
    if answer is None:
        raise Undecided("a flag that is not known")
    return answer


@reads("str")
def as_str(value: Value, library: Library | None = None) -> str:
    text = api.plain(value)
    if not isinstance(text, str):
        raise Undecided("a string argument that is not known")
    return text


@reads("Axes")
def as_axes(value: Value, library: Library | None = None) -> Axes:
    return tuple(map(as_int, api.items(value))) if is_sequence(value) else (as_int(value),)


@reads("Dims")
def as_dims(value: Value, library: Library | None = None) -> Dims:
    if _are_sizes(value):
        return tuple(map(resolve, value))
    if isinstance(value, Choice) or (isinstance(value, Unknown) and value.type is not int):
        raise Undecided("sizes that are not known")
    return tuple(map(as_dim, api.items(value))) if is_sequence(value) else (as_dim(value),)


@reads("Sizes")
def as_shape(value: Value, library: Library | None = None) -> Shape:
    if isinstance(value, Shape):
        return value
    if _are_sizes(value):
        return Shape(value)
    if isinstance(value, Free) and (value.used_as == "number" or _seems_a_size(value)):
        return Shape([as_dim(value)])
    if isinstance(value, (Free, Choice)) or (isinstance(value, Unknown) and value.type is not int):
        return Shape.unknown()  # one size or a whole shape
    if isinstance(value, Array) and value.shape.rank is None:
        return Shape.unknown()
    if is_sequence(value) and not isinstance(api.stream(value).length, int):
        return Shape.unknown()
    return Shape(as_dims(value))


def _seems_a_size(value: Free) -> bool:
    """Its name is only a hint, and so can lead to a warning but never to an error."""
    return _NAMES_A_SIZE.search(value.name) is not None and api.world.contracts.takes_a_hint()


def flat_sizes(value: Value) -> Value:
    """The sizes of a layer's weight. A layer that was given several numbers for one of them raises."""
    sizes = value.items if type(value) is api.List else value
    if type(sizes) is tuple and any(type(size) in (tuple, api.List) for size in sizes):
        api.throw("TypeError")
    return value


def shape_of_arguments(sizes: tuple[Value, ...]) -> Shape:
    """The shape in `zeros(2, 3)` or in `zeros((2, 3))`."""
    return as_shape(sizes[0] if len(sizes) == 1 else sizes)


def _are_sizes(value: Value) -> bool:
    return type(value) is tuple and _SIZES.issuperset(map(type, value))


def is_sequence(value: Value) -> bool:
    """Whether a value is a tuple, list, range, shape or array with axes, as against a single number."""
    return value.shape.rank != 0 if isinstance(value, Array) else api.is_sequence(value)


def samples(items: tuple[Value, ...] | Repeated) -> tuple[Value, ...]:
    """Some items that stand for all."""
    return items if isinstance(items, tuple) else (*items.head, items.element, *items.tail)


@reads("Array")
def as_array(value: Value, library: Library, depth: int = 0) -> Array:
    """An array of `library`, from an array, a scalar, nested sequences, or a value that is not known."""
    if isinstance(value, Array):
        return value if value.library is library else Array(library, value.shape, value.dtype)
    if isinstance(value, Free):
        if value.used_as != "number":
            return api.free_as_array(value, library)
        return _scalar(library, None, value.dim)
    kind = python_type(value)
    if kind in SCALAR_DTYPES:
        return _scalar(library, SCALAR_DTYPES[kind], value if type(value) in (int, Poly) else None)
    if isinstance(value, Choice) and len(options := list(filter(_may_be_array, value.options))) == 1:
        return as_array(options[0], library, depth)
    if isinstance(value, Choice) or (isinstance(value, Unknown) and kind is not str):
        return Array(library, Shape.unknown())
    if isinstance(value, str) or kind is str:
        return Array(library, (), "str")
    if isinstance(value, Instance) and api.has_attribute(value, "__array__"):
        return as_array(api.call(api.get_attribute(value, "__array__"), ()), library, depth + 1)
    if api.is_sequence(value) and depth < _MAX_NESTING:
        return _nested(as_pile(value, library, depth + 1), library)
    raise Undecided("an argument that is not an array")


def _may_be_array(value: Value) -> bool:
    """An array beside a dict makes no array."""
    return type(value) is not tuple or not {Array, api.Dict} <= set(map(type, value))


@reads("Arrays")
def as_arrays(value: Value, library: Library) -> Arrays:
    return [as_array(item, library) for item in api.items(value)]


@reads("Pile")
def as_pile(value: Value, library: Library, depth: int = 0) -> Pile:
    if isinstance(value, (Unknown, Free, Choice)):
        raise Undecided("a sequence of arrays that is not known")
    items = api.collect(value)
    api.spend(1 + (len(items) >> 3 if isinstance(items, tuple) else 0))
    if not isinstance(items, Repeated):
        return [(as_array(item, library, depth), 1) for item in items]
    head, tail = ([(as_array(item, library, depth), 1) for item in part] for part in (items.head, items.tail))
    return [*head, (as_array(api.element_of(items), library, depth), items.count), *tail]


def common_shape(pile: Pile, code: str, what: str) -> Shape:
    """The one shape that all the arrays of a pile must have."""
    present = [(array, count) for array, count in pile if at_most(1, count)]
    if any(_is_merged(array.shape) for array, _ in present):
        pile = present  # what is there on one path says nothing of the sizes on another
    shape = next((array.shape for array, _ in pile if array.shape.rank is not None), pile[0][0].shape)
    for array, _ in pile:
        if array.shape is not shape and shape.rank is not None:

            def message(first: Shape = shape, other: Shape = array.shape) -> str:
                return f"{what} needs equal shapes, but gets {first} and {other}"

            other = require_rank(array.shape, shape.rank, code, message)
            shape = Shape(require_equal(a, b, code, message) for a, b in zip(shape, other))
    return shape


def _is_merged(shape: Shape) -> bool:
    parts = (part for axis in shape.axes for part in ((axis,) if isinstance(axis, Run) else symbols(axis)))
    return any(part.kind is Kind.MERGED for part in parts)


def _scalar(library: Library, dtype: str | None, number: Dim | None) -> Array:
    array = Array(library, (), dtype)
    array.weak, array.number = True, number
    return array


def _nested(pile: Pile, library: Library) -> Array:
    if not pile:
        return Array(library, (0,))
    dtypes = {array.dtype for array, _ in pile}
    if all(array.weak for array, _ in pile) and None not in dtypes:
        dtypes = {max(dtypes, key=list(SCALAR_DTYPES.values()).index)}  # type: ignore[arg-type]
    try:
        inner = common_shape(pile, "concat", "an array made of rows")
    except ShapeError:
        if "str" in dtypes or "object" in dtypes:
            raise Undecided("an array of objects") from None
        raise
    array = Array(
        library, (sum(count for _, count in pile),) + inner, dtypes.pop() if len(dtypes) == 1 else None
    )
    array.weak = all(item.weak for item, _ in pile)
    return array
