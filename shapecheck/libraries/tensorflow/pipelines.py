"""What `tf.data`, `tf.function` and the mapping functions do to whole structures of tensors."""

from __future__ import annotations

from collections.abc import Callable

from ...dims import Dim, Undecided, assume_at_most
from ...interpreter import api
from ...interpreter.api import Array, Instance, List, Unknown, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_equal, require_rank
from ..numpy.library import data_size, is_unknown
from ..shared.batches import batch_length
from ..shared.dtypes import DType, as_dtype
from . import nests
from .creation import convert_to_tensor
from .library import helpers, internal, new
from .shapes import PartialShape, as_partial_shape, fitted, is_open

helpers.function("batch_length")(batch_length)


def each_tensor(structure: Value, change: Callable[[Shape], Shape]) -> Value:
    def changed(leaf: Value) -> Value:
        if leaf is None or isinstance(leaf, Unknown):
            return leaf
        return (
            new(change(leaf.shape), leaf.dtype) if isinstance(leaf, Array) else Unknown("a part of a sample")
        )

    return nests.mapped(changed, structure)


@internal.function("tensors")
def tensors(structure: Value) -> Value:
    """A dataset's element. Tuples and dicts are its structure, but a list is one tensor."""
    if isinstance(structure, List) or not nests.is_nested(structure):
        if structure is None or isinstance(structure, Array):
            return structure and new(structure.shape, structure.dtype)
        try:
            return Unknown("a part of a sample") if is_unknown(structure) else convert_to_tensor(structure)
        except Undecided as undecided:
            return Unknown(str(undecided))
    if type(structure) is tuple:
        return tuple(map(tensors, structure))
    named = nests.entries(structure)
    if named is None:
        raise Undecided("a sample that is a named tuple")
    return api.Dict({key: tensors(entry) for key, entry in api.unwrapped(structure).entries.items()})


@internal.function("sample_count")
def sample_count(structure: Value) -> Dim:
    """The size of the first axis, which all the tensors must share."""
    shapes = [leaf.shape for leaf in nests.flatten(structure) if isinstance(leaf, Array)]
    if any(shape.rank == 0 for shape in shapes):
        raise ShapeError("axis", "a scalar cannot be cut into samples")
    count = shapes[0][0] if shapes else data_size(least=1)
    for shape in shapes[1:]:
        message = f"the numbers of samples differ: {count} in {shapes[0]} and {shape[0]} in {shape}"
        count = require_equal(count, shape[0], "concat", lambda: message)  # noqa: B023 (it is called at once)
    return count


@internal.function("sample")
def sample(structure: Value) -> Value:
    return each_tensor(structure, lambda shape: shape[1:])


@internal.function("batched")
def batched(structure: Value, count: Dim) -> Value:
    return each_tensor(structure, lambda shape: (count,) + shape)


@internal.function("padded")
def padded(structure: Value) -> Value:
    """One sample of a padded batch. Where its sizes are numbers, they are those of every sample."""
    return each_tensor(
        structure, lambda shape: Shape(n if isinstance(n, int) else data_size() for n in shape)
    )


@internal.function("padded_to")
def padded_to(x: Array, shape: PartialShape) -> Array:
    if shape.rank is None:
        return x.like(shape)
    message = f"a sample of shape {x.shape} cannot be padded to {shape}"
    require_rank(x.shape, shape.rank, "pad", lambda: message)
    return x.like(data_size() if is_open(size) or size == -1 else size for size in shape)


helpers.function("is_dtype")(lambda value: isinstance(value, DType))


def _is_spec(value: Value) -> bool:
    return type(value) is Instance and value.cls.name == "TensorSpec"


@internal.function("specified")
def specified(specs: Value) -> Value:
    """Tensors that fit some `TensorSpec`s."""

    def fitting(spec: Value) -> Value:
        if not _is_spec(spec):
            return Unknown("a tensor with no plain specification")
        shape = as_partial_shape(spec.slots["shape"])
        sizes = [data_size() if is_open(axis) else axis for axis in shape.axes]
        return new(sizes, as_dtype(spec.slots["dtype"]))

    return nests.mapped(fitting, specs)


@internal.function("require_signature")
def require_signature(args: Value, specs: Value) -> None:
    given = api.items(args)
    is_method = bool(given) and type(given[0]) is Instance
    for value, spec in zip(given[is_method:], api.items(specs)):
        if isinstance(value, Array) and _is_spec(spec):
            wanted = as_partial_shape(spec.slots["shape"])
            message = f"the input signature asks for {wanted}, but gets {value.shape}"
            fitted(value.shape, wanted, "contract", lambda: message)  # noqa: B023 (it is called at once)


@internal.function("require_yielded")
def require_yielded(element: Value, specs: Value) -> None:
    if isinstance(element, Array) and _is_spec(specs):
        wanted = as_partial_shape(specs.slots["shape"])
        message = f"the generator is declared to yield {wanted}, but yields {element.shape}"
        fitted(element.shape, wanted, "contract", lambda: message)
    elif type(element) is type(specs) is tuple:
        for pair in zip(element, specs):
            require_yielded(*pair)


@helpers.function("some_length")
def some_length() -> Dim:
    return data_size(least=1)


@helpers.function("at_least_one")
def at_least_one(length: Dim) -> Dim:
    """A dataset of unknown length is taken not to be empty."""
    if not isinstance(length, int):
        assume_at_most(1, length)
    return length


@helpers.function("any_position")
def any_position(length: Dim) -> Dim:
    return data_size(length - 1) if isinstance(length, int) and length > 0 else data_size()


@helpers.function("is_one_argument")
def is_one_argument(element: Value) -> bool:
    """An element that is not known may be a tuple, which a function gets as several arguments."""
    return not is_unknown(element)


@helpers.function("distinct")
def distinct(elements: Value) -> List:
    """One of each shape."""
    shapes = {
        tuple(leaf.shape for leaf in nests.flatten(each) if isinstance(leaf, Array)): each
        for each in api.items(elements)
    }
    return List(shapes.values())


@internal.function("placeholders")
def placeholders(shapes: Value) -> Value:
    """Tensors for one shape, or for a list of them."""
    items = api.items(shapes)
    if items and all(map(api.is_sequence, items)):
        return List(map(placeholders, items))
    return new(as_partial_shape(shapes))
