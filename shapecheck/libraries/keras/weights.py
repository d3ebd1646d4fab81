"""The weights of layers, and the layers within layers."""

from __future__ import annotations

from collections import Counter

from ...dims import Dim, Undecided, symbol, total
from ...interpreter import api
from ...interpreter.api import Array, Instance, List, Value
from ...rules import Shape, ShapeError
from ...rules.broadcasting import broadcast_pair
from ...rules.require import require_same
from ..arguments import flat_sizes
from ..binding import Table, native
from ..numpy.library import NUMPY, nonnegative
from ..shared.dtypes import DTypeName
from ..tensorflow.creation import convert_to_tensor
from ..tensorflow.library import TENSORFLOW, new
from ..tensorflow.shapes import as_extent, as_partial_shape, is_open
from ..tensorflow.tensor import TRACING
from ..tensorflow.variables import (
    TRAINABLE,
    as_variable,
    is_holder,
    parts,
    variable_class,
    variables_in,
    within,
)
from .library import float_dtype, helpers, internal, setting, title


@internal.function("weight")
def weight(layer: Value, shape: Value, dtype: DTypeName | None = None, trainable: Value = True) -> Array:
    sizes = nonnegative(
        Shape(symbol() if is_open(n) else n for n in as_partial_shape(flat_sizes(shape)).axes)
    )
    is_frozen = api.truth(setting(layer, "_given_trainable")) is False
    made = as_variable(new(sizes, dtype or float_dtype()), False if is_frozen else trainable)
    layer.write("_own_weights", api.binary("+", setting(layer, "_own_weights"), (made,)))
    return made


def _variable(
    initializer: Value,
    shape: Value = None,
    dtype: DTypeName | None = None,
    trainable: Value = True,
    **named: Value,
) -> Array:
    made = convert_to_tensor(initializer, dtype) if shape is None else new(as_extent(shape), dtype)
    return as_variable(made, trainable)


Table(None, "keras").constant(
    "Variable", variable_class("Variable", native("keras.Variable", _variable, TENSORFLOW))
)


@helpers.function("weights")
def weights(layer: Value, trainable: bool | None = None) -> List:
    is_frozen = trainable is not None and api.truth(setting(layer, "_given_trainable")) is False
    return List(([] if trainable else variables_in(layer)) if is_frozen else variables_in(layer, trainable))


@helpers.function("count_params")
def count_params(layer: Value) -> Dim:
    return total(variable.shape.count for variable in variables_in(layer))


@helpers.function("sublayers")
def sublayers(layer: Value) -> List:
    return List(
        part for part in parts(layer) if isinstance(part, Instance) and setting(part, "_is_a_layer") is True
    )


@helpers.function("set_trainable")
def set_trainable(layer: Value, flag: Value) -> None:
    layer.write("_given_trainable", flag)
    for part in within(layer):
        if isinstance(part, Instance):
            part.write("_given_trainable", flag)
        elif not part.slots.get("is state"):
            part.write(TRAINABLE, flag)


@helpers.function("as_state")
def as_state(variable: Value) -> Value:
    """A weight that is never trained, such as a moving mean."""
    if isinstance(variable, Array):
        variable.slots.update({TRAINABLE: False, "is state": True})
    return variable


@helpers.function("get_weights")
def get_weights(layer: Value) -> List:
    return List(Array(NUMPY, variable.shape, variable.dtype) for variable in variables_in(layer))


@internal.function("set_weights")
def set_weights(layer: Value, values: Value) -> None:
    held, given = variables_in(layer), api.items(values)
    if len(held) != len(given):
        return  # some of its layers may have been built where we could not see
    for variable, value in zip(held, given):
        if isinstance(value, Array):
            message = f"{title(layer)} has a weight of shape {variable.shape}, but is given {value.shape}"
            require_same(value.shape, variable.shape, "layer", lambda: message)  # noqa: B023


@helpers.function("named_layer")
def named_layer(layers: Value, name: str) -> Value:
    named = (
        each for each in api.items(layers) if isinstance(each, Instance) and setting(each, "name") == name
    )
    return next(named, api.Unknown("a layer whose name Keras makes up"))


@helpers.function("snapshot")
def snapshot(model: Value) -> Instance:
    """A model with the same layers, to which others can be added without changing this one."""
    if not is_holder(model):
        raise Undecided("a model that is not known")
    copy = api.new_instance(model.cls)
    for name, held in model.slots.items():
        copy.slots[name] = List(held.items) if type(held) is List else held
    return copy


@internal.function("require_same_weights")
def require_same_weights(model: Value, saved: Value) -> None:
    """A file pairs weights by the names of attributes, so their order is not compared."""
    if not (is_holder(model) and is_holder(saved)):
        return
    held, given = ([variable.shape for variable in variables_in(each)] for each in (model, saved))
    for mine, theirs in _unmatched(held, given):
        message = f"{title(model)} has a weight of shape {mine}, but the saved one has shape {theirs}"
        raise ShapeError("layer", message)


def _unmatched(first: list[Shape], second: list[Shape]) -> list[tuple[Shape, Shape]]:
    """The shapes that only one of two equally long lists has, in pairs, where every size is a number."""
    is_known = all(s.rank is not None and all(type(size) is int for size in s) for s in (*first, *second))
    ours, theirs = Counter(first), Counter(second)
    return list(zip(ours - theirs, theirs - ours)) if is_known and len(first) == len(second) else []


@helpers.function("require_gradients")
def require_gradients(pairs: Value) -> None:
    """Our order of a model's weights may not be that of Keras, so it is not compared."""
    rows = [api.items(pair) for pair in api.items(pairs)]
    if all(len(row) == 2 and all(isinstance(each, Array) for each in row) for row in rows):
        for gradient, variable in _unmatched([row[0].shape for row in rows], [row[1].shape for row in rows]):
            _require_update(gradient, variable)


def _require_update(gradient: Shape, variable: Shape) -> None:
    def message() -> str:
        return f"a gradient of shape {gradient} cannot update a variable of shape {variable}"

    require_same(broadcast_pair(gradient, variable, "broadcast", message), variable, "broadcast", message)


@helpers.function("require_fixed")
def require_fixed(layer: Value, size: Value) -> None:
    """Inside another layer, a size that is open may be known by the time that this one is built."""
    if size is None and not TRACING.is_in_a_layer:
        raise ShapeError("layer", f"{title(layer)} cannot make its weights for features of size None")
