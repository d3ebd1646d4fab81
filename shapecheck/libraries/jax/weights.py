"""`jax._shapecheck`: what the layers of Flax and Equinox have in common."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided, symbol
from ...interpreter import api
from ...interpreter.api import Array, Choice, Free, Unknown, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_divisible, require_equal, require_same
from ..arguments import Dims, Sizes, as_array, as_dim, as_shape, flat_sizes
from ..binding import Table
from ..shared.dtypes import UNKNOWN, DTypeName, has_kind
from .library import JAX, canonical, new

operations = Table(JAX, "jax._shapecheck")
helpers = Table(None, "jax._shapecheck")


@operations.function("weight")
def weight(shape: Value, dtype: DTypeName | None = None, trains: bool = True) -> Array:
    made = new(rules.create(as_shape(flat_sizes(shape))), dtype or "float64")
    made.role = "parameter" if trains else "buffer"
    return made


@helpers.function("counter")
def counter() -> Array:
    """A count of steps, which is the same value at each turn of a training loop."""
    return new((), "int32")


@helpers.function("untrusted")
def untrusted(value: Value) -> Value:
    """The first value of a variable, which training goes on to change. Its shape stays."""
    if isinstance(value, Array) and (value.constant or value.number is not None):
        copy = value.like()
        copy.origin, copy.role = value.origin, value.role
        return copy
    return Unknown("the value of a variable", type(value)) if type(value) in (int, float, bool) else value


@operations.function("dropout")
def dropout(x: Array) -> Array:
    return x.like(dtype=x.dtype if has_kind(x.dtype, "fc") else None)


@helpers.function("is_array")
def is_array(value: Value) -> bool:
    """Whether a value is surely an array."""
    return isinstance(value, Array)


@helpers.function("held")
def held(value: Value, built: Sizes) -> Array:
    """A layer's weight. One that is not known, as from a checkpoint, has the shape that it was built with."""
    array = as_array(value, JAX)
    return new(built, None) if array.shape.rank is None else array


@helpers.function("sizes")
def sizes(value: Value) -> Value:
    """A tuple of sizes, from one or several."""
    if is_vague(value):
        return Shape.unknown()
    return api.items(value) if api.is_sequence(value) else (value,)


@helpers.function("is_surely")
def is_surely(value: Value, cls: Value) -> bool:
    """`isinstance`, which never splits the path."""
    return api.is_instance(value, cls) is True


@helpers.function("divided")
def divided(size: Dim, parts: Dim, message: str) -> Dim:
    return require_divisible(size, parts, "layer", lambda: message.format(size, parts))


@operations.function("same_shape")
def same_shape(left: Array, right: Array, code: str, message: str) -> Array:
    shape = require_same(left.shape, right.shape, code, lambda: message.format(left.shape, right.shape))
    return left.like(shape)


@operations.function("of_rank")
def of_rank(x: Array, rank: int, code: str, message: str) -> Array:
    shape = x.shape.with_rank(rank)
    if shape is None:
        raise ShapeError(code, message.format(x.shape))
    return x if shape is x.shape else x.like(shape)


@operations.function("of_kind")
def of_kind(x: Array, refused: str, message: str) -> Array:
    if has_kind(x.dtype, refused):
        raise ShapeError("dtype", message.format(canonical(x.dtype)))
    return x


def is_vague(value: Value) -> bool:
    """Whether a setting may be one size or several."""
    if isinstance(value, Free):
        return value.used_as != "number"
    return isinstance(value, Choice) or (isinstance(value, Unknown) and value.type is not int)


def per_axis(value: Value, count: int) -> Dims:
    """Strides or dilations, from one for all axes or one for each. None stands for 1."""
    if is_vague(value):
        return tuple(symbol(low=1) for _ in range(count))
    if api.is_sequence(value):
        return tuple(map(as_dim, api.items(value)))
    return (1 if value is None else as_dim(value),) * count


def widths(padding: Value, count: int) -> list[Dim] | None:
    """How much padding adds to each axis, from a number, or a number or pair for each. None if not known."""
    if is_vague(padding):
        return None
    totals = []
    for sides in api.items(padding) if api.is_sequence(padding) else (padding,) * count:
        pair = per_axis(sides, 2)
        if len(pair) != 2:
            raise Undecided("padding that is not made of pairs")
        totals.append(pair[0] + pair[1])
    return totals


def require_input(x: Array, actual: Dim, expected: Dim, unit: str, code: str, hint: str = "") -> None:
    def message() -> str:
        return f"this layer expects {expected} {unit}, but gets {actual} in {x.shape}{hint}"

    require_equal(actual, expected, code, message)


def output(shape: Shape, x: Array, parameter: Array, dtype: DTypeName | None = None) -> Array:
    """A layer's result, in the dtype that it is told, or else the one that holds its input and its weight."""
    if dtype is None:
        is_absorbed = x.dtype == parameter.dtype or has_kind(x.dtype, "biu")
        is_widened = (
            parameter.dtype == "float32"
            and has_kind(canonical(x.dtype), "f")
            and canonical(x.dtype) != "float64"
        )
        dtype = parameter.dtype if is_absorbed or is_widened else UNKNOWN
    return new(shape, dtype)
