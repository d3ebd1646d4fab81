"""Variables, the objects that hold them, and gradients."""

from __future__ import annotations

from collections.abc import Iterator

from ... import rules
from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    OBJECT,
    OPEN,
    Array,
    Choice,
    Class,
    Dict,
    Instance,
    List,
    Maybe,
    Repeated,
    Unknown,
    Value,
)
from ...rules.require import require_same
from ..binding import native
from ..numpy.library import is_unknown
from ..shared.dtypes import DTypeName
from . import nests
from .creation import convert_to_tensor
from .library import TENSORFLOW, helpers, internal, tensor, tf, tf_plain

VARIABLE = "variable"
TRAINABLE = ".trainable"  # the slot of a variable's attribute
MAX_NESTING = 6


def as_variable(array: Array, trainable: Value) -> Array:
    array.role, array.number = VARIABLE, None
    array.slots[TRAINABLE] = trainable
    return array


def is_variable(value: Value) -> bool | None:
    return value.role == VARIABLE if isinstance(value, Array) else None if is_unknown(value) else False


def variable_class(name: str, operation: Value) -> Class:
    return Class(
        name,
        (OBJECT,),
        construct=lambda *args, **kwargs: api.call(operation, args, kwargs),
        accepts=is_variable,
    )


def _variable(
    initial_value: Value, trainable: Value = None, *, dtype: DTypeName | None = None, **options: Value
) -> Array:
    if "shape" in options or "validate_shape" in options:
        raise Undecided("a variable whose shape may change")
    return as_variable(convert_to_tensor(initial_value, dtype), True if trainable is None else trainable)


tf_plain.constant(
    "Variable", variable_class("Variable", native("tensorflow.Variable", _variable, TENSORFLOW))
)


def _cannot_assign(value: Array, variable: Array) -> str:
    return f"cannot assign a value of shape {value.shape} to a variable of shape {variable.shape}"


@tf.method("assign")
def assign(variable: Array, value: Array, **options: Value) -> Array:
    variable.forget_contents()
    # A part of a variable takes a value that broadcasts to it.
    if variable.role == VARIABLE:
        require_same(value.shape, variable.shape, "slice", lambda: _cannot_assign(value, variable))
    return variable


@tf.method("assign_add assign_sub")
def update(variable: Array, delta: Array, **options: Value) -> Array:
    variable.forget_contents()
    if variable.role == VARIABLE:
        rules.broadcast_to(delta.shape, variable.shape)
    return variable


@tf.method("read_value")
def read_value(variable: Array) -> Array:
    return variable.like()


def is_holder(value: Value) -> bool:
    """Whether a value is a `tf.Module` or a layer."""
    return type(value) is Instance and value.cls.find("_holds_variables") is not MISSING


def parts(holder: Instance) -> list[Array | Instance]:
    """The variables and the holders among an object's attributes."""
    if holder.cls.opaque or type(holder.slots.get(OPEN)) is Unknown:
        raise Undecided("an object whose attributes are not all known")
    hidden = holder.cls.find("_holds_nothing_in")
    held = (value for name, value in holder.slots.items() if name not in hidden)
    return list(dict.fromkeys(part for value in held for part in _parts_in(value, 0)))


def _parts_in(value: Value, depth: int) -> Iterator[Array | Instance]:
    if is_holder(value) or (isinstance(value, Array) and value.role == VARIABLE):
        yield value
    elif isinstance(value, Unknown) and not (value.type or value.from_data or value.was_array):
        raise Undecided("an attribute that may hold variables")
    elif depth < MAX_NESTING:
        inside = value.items if isinstance(value, List) else value
        if isinstance(inside, Repeated | Choice | Maybe):
            if any(True for each in _candidates(inside) for _ in _parts_in(each, depth + 1)):
                raise Undecided("variables that differ between paths")
        elif isinstance(inside, tuple | Dict):
            for item in inside if isinstance(inside, tuple) else inside.entries.values():
                yield from _parts_in(item, depth + 1)


def _candidates(value: Repeated | Choice | Maybe) -> tuple[Value, ...]:
    if isinstance(value, Repeated):
        return (*value.head, value.element, *value.tail)
    return value.options if isinstance(value, Choice) else (value.value,)


def within(holder: Instance) -> list[Array | Instance]:
    """All that a holder holds, at any depth: its own variables first."""
    found: dict[Array | Instance, None] = {}

    def visit(owner: Instance) -> None:
        api.spend()
        for part in sorted(parts(owner), key=is_holder):
            if part not in found and part is not holder:
                found[part] = None
                if isinstance(part, Instance):
                    visit(part)

    visit(holder)
    return list(found)


def variables_in(holder: Instance, trainable: bool | None = None) -> list[Array]:
    found = [part for part in within(holder) if isinstance(part, Array)]
    if trainable is None:
        return found
    flags = [
        api.truth(variable.slots.get(TRAINABLE, Unknown("a variable of either kind"))) for variable in found
    ]
    if None in flags:
        raise Undecided("a variable that may be trainable")
    return [variable for variable, flag in zip(found, flags) if flag is trainable]


@helpers.function("variables")
def variables(holder: Value, trainable: bool | None = None) -> List:
    return List(variables_in(holder, trainable))


@helpers.function("gradients")
def gradients(sources: Value) -> Value:
    def gradient(source: Value) -> Value:
        return source.like() if isinstance(source, Array) else Unknown("a gradient of an unknown source")

    return nests.mapped(gradient, sources)


@internal.function("jacobian")
def jacobian(target: Array, sources: Value, batch_axes: int) -> Value:
    return nests.mapped(lambda source: target.like(target.shape + tensor(source).shape[batch_axes:]), sources)
