"""`numpy._shapecheck`: for the model files of packages that take and give NumPy's arrays."""

from __future__ import annotations

from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import Array, Bound, Choice, Class, Dict, Function, Instance, List, Unknown, Value
from ...rules import Shape
from ..arguments import Sizes, as_array, samples
from ..binding import Table
from .library import NUMPY, data_size, new

helpers = Table(None, "numpy._shapecheck")


@Table(NUMPY, "numpy._shapecheck").function("shaped")
def shaped(shape: Sizes, dtype: Value = None) -> Array:
    """An array whose contents are not known."""
    return new(shape, dtype if isinstance(dtype, str) else None)


@helpers.function("shape_of")
def shape_of(value: Value) -> Value:
    """The sizes of what NumPy would make of a value, or None if their number is not known."""
    shape = _as_array(value).shape
    return None if shape.rank is None else shape.dims


@helpers.function("dtype_of")
def dtype_of(value: Value) -> str | None:
    return _as_array(value).dtype


def _as_array(value: Value) -> Array:
    try:
        return as_array(value, NUMPY)
    except Undecided:
        return new(Shape.unknown(), None)


@helpers.function("some")
def some(most: Dim | None = None, least: int = 0) -> Dim:
    """A size that the data decides."""
    return data_size(most, least)


@helpers.function("refuses")
def refuses(condition: Value, message: str, *sizes: Value) -> bool:
    """`require`, for the code `data`. After a finding the caller should give up, so that there is but one."""
    fails = api.truth(condition) is False
    api.call(api.imported("_shapecheck.require"), (condition, "data", message, *sizes))
    return fails


@helpers.function("lend")
def lend(*values: Value) -> None:
    """Hand the program's own functions and objects among these to code that may call them at any time."""
    for value in values:
        if type(value) in (tuple, List):
            lend(*samples(api.collect(value)))
        elif isinstance(value, Dict):
            lend(*map(api.certain, value.entries.values()))
        elif _runs_the_program(value):
            api.call(Unknown("a callback"), (value,))


def _runs_the_program(value: Value) -> bool:
    if type(value) is Instance:
        is_callable = type(value.cls.find("__call__")) is Function
        return is_callable or not (value.cls.module and value.cls.module.is_model)
    return type(value) in (Function, Bound, Choice) or (type(value) is Class and not value.builtin)


@helpers.function("overwrite")
def overwrite(*values: Value) -> None:
    """Drop what is known of the contents of the arrays among these."""
    for value in values:
        if isinstance(value, Array):
            value.forget_contents()
