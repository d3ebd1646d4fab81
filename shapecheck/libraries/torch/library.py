"""torch as a library: its tables, its `Tensor` class, and the defaults that a program may change."""

from __future__ import annotations

from collections.abc import Callable

from ...interpreter import api
from ...interpreter.api import OBJECT, SHARED, Array, Class, Free, Instance, Library, Native, Record, Value
from ...rules import Shape
from ..binding import Adapted, Binding, Table

TORCH = Library("torch", priority=2, absorbs_unknown=True)
_NUMPY_SPELLINGS = {"axis": "dim", "keepdims": "keepdim"}


class Operation(Adapted):
    """A binding with the conventions of torch's argument parser: NumPy's spellings, and `out=`."""

    def __call__(self, /, *args: Value, **kwargs: Value) -> Value:
        if not kwargs:
            return self.apply(args, kwargs)
        out = kwargs.pop("out", None)
        named = {_NUMPY_SPELLINGS.get(name, name): value for name, value in kwargs.items()}
        if out is None:
            return self.apply(args, named)
        result = None
        try:
            result = self.apply(args, named)
        finally:
            _store(result, out)
        return out if isinstance(out, Array) else result


def _store(result: Value, out: Value) -> None:
    """An `out=` tensor is resized to hold the result."""
    for target in api.items(out) if api.is_sequence(out) else [out]:
        if isinstance(target, Array):
            target.forget_contents()
            target.write("shape", result.shape if isinstance(result, Array) else Shape.unknown())


class Operations(Table):
    """A table of torch's operations."""

    def __init__(self, *modules: str) -> None:
        super().__init__(TORCH, *modules)

    def _adder(self, names: str, prefix: str, tables: list[dict[str, Value]]) -> Callable[[Binding], Binding]:
        def add(binding: Binding) -> Binding:
            operation = Operation(binding, TORCH)
            for name in names.split():
                native = Native(f"{prefix}.{name}", operation, TORCH, binds=prefix.endswith(".Array"))
                for table in tables:
                    table[name] = native
            return binding

        return add


torch = Operations("torch")
helpers = Table(None, "torch")  # names of `torch` that are not array operations


def is_tensor(value: Value) -> bool | None:
    if isinstance(value, Free):
        return False if value.used_as == "number" else None
    if isinstance(value, Instance):
        return TENSOR in value.cls.mro or (None if value.cls.opaque else False)
    return isinstance(value, Array) and value.library is TORCH


TENSOR = Class("Tensor", (OBJECT,), accepts=is_tensor)  # `dtypes` says how it is called
TORCH.array_class = TENSOR
torch.constant("Tensor", TENSOR)


class Defaults(Record):
    """What new tensors get. None is unknown."""

    dtype: str | None = "float32"
    device: str | None = "cpu"

    def __init__(self) -> None:
        self.born = SHARED - 1  # every file uses it, so each write must be journalled


DEFAULTS = Defaults()
