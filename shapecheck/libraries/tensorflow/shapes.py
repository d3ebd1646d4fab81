"""Shapes as values: `TensorShape`, whose sizes may be None, and the vector that `tf.shape` gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

from ...dims import Axis, Dim, Poly, Undecided, product, resolve, symbols
from ...dims.poly import labelled
from ...interpreter import api
from ...interpreter.api import TUPLE, Args, Array, Class, Descriptor, Instance, Library, List, Native, Value
from ...rules import Shape
from ...rules.require import require_equal, require_rank
from ..arguments import as_dim, as_int, as_shape, is_sequence, reads
from ..numpy.library import is_unknown, nonnegative
from .library import new, tensor, tf, tf_plain

Extent: TypeAlias = Shape  # sizes, which may be those of `tf.shape`
NewExtent: TypeAlias = Shape  # the same, for a tensor that is to be made
PartialShape: TypeAlias = Shape  # None stands for an open size, or for any shape

_OPEN = "None"


def open_size() -> Poly:
    """A size that a model leaves open, and that its program sees as None."""
    return labelled(_OPEN)


def is_open(size: Axis) -> bool:
    return isinstance(size, Poly) and any(part.label == _OPEN for part in symbols(size))


def with_nones(shape: Shape) -> Value:
    """A shape as Keras hands it to a program."""
    if shape.rank is None:
        return shape
    return tensor_shape(None if is_open(size) else size for size in shape.dims)


@reads("PartialShape")
def as_partial_shape(value: Value, library: Library | None = None) -> Shape:
    if isinstance(value, Shape):
        return value
    if value is None or not is_sequence(value) or not isinstance(api.length(value), int):
        return Shape.unknown()
    return Shape(open_size() if size is None else as_dim(size) for size in api.items(value))


@reads("Extent")
def as_extent(value: Value, library: Library | None = None) -> Shape:
    return _sizes_of(value) if is_size_vector(value) else as_shape(value)


@reads("NewExtent")
def as_new_extent(value: Value, library: Library | None = None) -> Shape:
    return nonnegative(as_extent(value))


def fitted(shape: Shape, wanted: Shape, code: str, message: Callable[[], str]) -> Shape:
    """`shape` must have the rank of `wanted`, and each of its sizes that is not open."""
    if wanted.rank is None:
        return shape
    pairs = zip(require_rank(shape, wanted.rank, code, message), wanted)
    return Shape(size if is_open(goal) else require_equal(size, goal, code, message) for size, goal in pairs)


def _method(cls: Class, names: str) -> Callable[[Callable[..., Value]], Callable[..., Value]]:
    def add(function: Callable[..., Value]) -> Callable[..., Value]:
        for name in names.split():
            cls.slots[name] = Native(f"{cls.name}.{name}", function, binds=True)
        return function

    return add


def _construct(dims: Value) -> Value:
    if dims is None or is_unknown(dims):
        return Shape.unknown()
    return tensor_shape(api.items(dims) if is_sequence(dims) else (dims,))


TENSOR_SHAPE = Class("TensorShape", (TUPLE,), construct=_construct)
tf_plain.constant("TensorShape", TENSOR_SHAPE)
TENSOR_SHAPE.slots["rank"] = TENSOR_SHAPE.slots["ndims"] = Descriptor("property", Native("rank", api.length))


def tensor_shape(sizes: Iterable[Value]) -> Instance:
    shape = Instance(TENSOR_SHAPE)
    shape.payload = tuple(sizes)
    return shape


@_method(TENSOR_SHAPE, "__getitem__")
def _size_at(shape: Instance, key: Value) -> Value:
    sizes = shape.payload
    if type(key) is int and not -len(sizes) <= key < len(sizes):
        as_partial_shape(sizes).locate(key)
    part = api.get_item(sizes, key)
    return tensor_shape(part) if type(part) is tuple else part


@_method(TENSOR_SHAPE, "as_list")
def _as_list(shape: Instance) -> List:
    return List(shape.payload)


@_method(TENSOR_SHAPE, "__add__ concatenate")
def _concatenate(shape: Instance, other: Value) -> Value:
    if isinstance(other, Array) or not is_sequence(other):
        raise Undecided("a shape that is not known")
    return tensor_shape((*shape.payload, *api.items(other)))


@_method(TENSOR_SHAPE, "num_elements")
def _count(shape: Instance) -> Dim | None:
    return None if None in shape.payload else product(map(as_dim, shape.payload))


@_method(TENSOR_SHAPE, "__eq__")
def _equals(shape: Instance, other: Value) -> Value:
    """A list does as well as a tuple. Any size may have been None when the code was traced."""
    if isinstance(other, Array | Shape) or not is_sequence(other):
        return other is not None and api.Unknown("a comparison of shapes", bool)
    theirs = api.items(other)
    if any(size is None and mine is not None for mine, size in zip(shape.payload, theirs)):
        return api.Unknown("a size that may be None", bool)
    return api.compare("==", shape.payload, theirs)


@_method(TENSOR_SHAPE, "__ne__")
def _differs(shape: Instance, other: Value) -> Value:
    test = api.decide(_equals(shape, other))
    return not test if isinstance(test, bool) else test.negated()


# A tensor of integers whose values are known. It is a tuple too, so that it can be given as a shape.
SIZE_VECTOR = Class("Tensor", (TUPLE,))
UNRANKED_VECTOR = Class("Tensor", (api.OBJECT,))


def size_vector(shape: Shape) -> Instance:
    vector = Instance(UNRANKED_VECTOR if shape.rank is None else SIZE_VECTOR)
    vector.slots["sizes"] = shape
    if shape.rank is not None:
        vector.payload = shape.dims
    return vector


def is_size_vector(value: Value) -> bool:
    return type(value) is Instance and value.cls in (SIZE_VECTOR, UNRANKED_VECTOR)


def _sizes_of(vector: Instance) -> Shape:
    sizes: Shape = vector.slots["sizes"]
    return sizes


def whole_numbers(values: Args) -> tuple[Dim, ...] | None:
    numbers = [api.plain(v) if isinstance(v, Array) and v.shape.rank == 0 else v for v in values]
    return tuple(numbers) if all(type(number) in (int, Poly) for number in numbers) else None


@_method(UNRANKED_VECTOR, "__array__")
def _as_tensor(vector: Instance) -> Array:
    return new((_sizes_of(vector).ndim,), "int32")


@_method(SIZE_VECTOR, "__getitem__")
@_method(UNRANKED_VECTOR, "__getitem__")
def _part(vector: Instance, key: Value) -> Value:
    if type(key) is slice:
        bounds = (None if bound is None else as_int(bound) for bound in (key.start, key.stop, key.step))
        return size_vector(_sizes_of(vector)[slice(*bounds)])
    if type(key) is int:
        return resolve(_sizes_of(vector)[key])
    return api.get_item(_as_tensor(vector), key)


def _arithmetic(sign: str, order: int) -> Callable[..., Value]:
    def operator(vector: Instance, other: Value) -> Value:
        if vector.payload is not None and sign in ("+", "-", "*", "//", "%"):
            count, is_vector = len(vector.payload), api.is_sequence(other)
            theirs = whole_numbers(api.items(other) if is_vector else (other,) * count)
            if theirs is not None and len(theirs) == count:
                pairs = zip(*(vector.payload, theirs)[::order])
                if sizes := whole_numbers(tuple(api.binary(sign, *pair) for pair in pairs)):
                    return size_vector(Shape(sizes))
        operands = (_as_tensor(vector), tensor(other))[::order]
        return api.compare(sign, *operands) if sign in _COMPARISONS else api.binary(sign, *operands)

    return operator


_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_ARITHMETIC = {"+": "add", "-": "sub", "*": "mul", "//": "floordiv", "%": "mod", "/": "truediv", "**": "pow"}
for _cls in (SIZE_VECTOR, UNRANKED_VECTOR):
    for _sign, _name in (_ARITHMETIC | _COMPARISONS).items():
        _method(_cls, f"__{_name}__")(_arithmetic(_sign, 1))
    for _sign, _name in _ARITHMETIC.items():
        _method(_cls, f"__r{_name}__")(_arithmetic(_sign, -1))


@tf.function("shape")
def shape_of(input: Array, out_type: Value = None) -> Instance:
    return size_vector(input.shape)


def scalar(number: Dim) -> Array:
    result = new((), "int32")
    result.number = number
    return result


@tf.function("rank")
def rank(input: Array) -> Array:
    return scalar(input.shape.ndim)


@tf.function("size")
def size(input: Array, out_type: Value = None) -> Array:
    return scalar(input.shape.count)


@tf.function("ensure_shape")
def ensure_shape(x: Array, shape: PartialShape) -> Array:
    return x.like(fitted(x.shape, shape, "assert", lambda: f"a tensor of shape {x.shape} is not {shape}"))


@tf.method("set_shape")
def set_shape(x: Array, shape: PartialShape) -> None:
    ensure_shape(x, shape)
