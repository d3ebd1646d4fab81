"""One library's use of another's bindings, as `jax.numpy` and `keras.ops` use NumPy's."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ...interpreter import api
from ...interpreter.api import Args, Array, Class, Foreign, Kwargs, Library, List, Native, Value
from ..binding import NAMESPACES, Adapted, Table


@dataclass(frozen=True)
class Borrower:
    library: Library
    retyped: Callable[[str | None, Args], str | None]  # its dtype, from the lender's and the arguments
    ignored: tuple[str, ...] = ()  # keywords that the lender lacks, and that do not affect a shape

    def borrow(self, table: Table, module: str, names: Iterable[str]) -> None:
        """Give `table` the bindings that `module` has for these names."""
        for name in names:
            table.constant(name, self.borrowed(NAMESPACES[module][name], f"{table.modules[0]}.{name}"))

    def borrowed(self, value: Value, name: str) -> Value:
        """Another library's function or object, made to read and to give this one's arrays."""
        if isinstance(value, Foreign):
            return _Borrowed(self, value, name)
        if not isinstance(value, Native):
            return value
        run = value.function
        if isinstance(run, Adapted):
            run = Adapted(run.binding, self.library)

        def function(*args: Value, **kwargs: Value) -> Value:
            kwargs = {key: arg for key, arg in kwargs.items() if key not in self.ignored}
            return self.adopted(run(*args, **kwargs), (*args, *kwargs.values()))

        return Native(name, function, self.library if value.library else None, binds=value.binds)

    def adopted(self, result: Value, arguments: Args) -> Value:
        if isinstance(result, Array):
            dtype = self.retyped(result.dtype, arguments)
            if result.library is self.library and result.dtype == dtype:
                return result
            adopted = Array(self.library, result.shape, dtype)
            adopted.number = result.number
            return adopted
        if type(result) is tuple:
            return tuple(self.adopted(item, arguments) for item in result)
        if isinstance(result, List):
            result.write("items", self.adopted(result.items, arguments))
        elif type(getattr(result, "payload", None)) is tuple:
            for name, item in result.slots.items():
                result.slots[name] = self.adopted(item, arguments)
            result.payload = self.adopted(result.payload, arguments)
        return result


class _Borrowed(Foreign):
    def __init__(self, borrower: Borrower, original: Foreign, name: str) -> None:
        self.borrower, self.original, self.name = borrower, original, name

    def call(self, args: Args, kwargs: Kwargs) -> Value:
        return api.call(self.attribute("__call__"), args, kwargs)

    def attribute(self, name: str) -> Value:
        full_name = self.name if name == "__call__" else f"{self.name}.{name}"
        return self.borrower.borrowed(self.original.attribute(name), full_name)

    def subscript(self, key: Value) -> Value:
        return self.borrower.adopted(self.original.subscript(key), (key,))

    def is_instance(self, cls: Class) -> bool | None:
        return None
