"""Tables that bind a library's names to Python functions.

A binding has the signature of the call that it models, and its annotations say how each argument is
read (see `arguments`). A call that does not fit the signature, or an argument that cannot be read,
gives unknown.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from mypy_extensions import mypyc_attr

from ..dims import Undecided
from ..interpreter.api import Args, Kwargs, Library, Native, Value
from .arguments import Reader, reader_for

Binding = TypeVar("Binding", bound=Callable[..., Value])
NAMESPACES: dict[str, dict[str, Value]] = {}  # by dotted module name

_VARIADIC, _KEYWORDS = 0x04, 0x08  # flags of a code object


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """Adds names to modules, and methods to the arrays of a library. Names are separated by spaces.

    With no library its functions are not array operations: they are neither counted nor origins.
    """

    def __init__(self, library: Library | None, *modules: str) -> None:
        self.library, self.modules = library, modules
        for module in modules:
            NAMESPACES.setdefault(module, {})

    def constant(self, names: str, value: Value) -> None:
        for module in self.modules:
            NAMESPACES[module].update(dict.fromkeys(names.split(), value))

    def function(self, names: str) -> Callable[[Binding], Binding]:
        return self._adder(names, self.modules[0], [NAMESPACES[module] for module in self.modules])

    def method(self, names: str) -> Callable[[Binding], Binding]:
        """Methods and operators. The array is the first argument."""
        assert self.library
        return self._adder(names, f"{self.library}.Array", [self.library.methods])

    def both(self, names: str) -> Callable[[Binding], Binding]:
        """A function that is also a method of its first argument."""
        return lambda binding: self.method(names)(self.function(names)(binding))

    def property(self, names: str) -> Callable[[Binding], Binding]:
        assert self.library
        return self._adder(names, f"{self.library}.Array", [self.library.properties])

    def setter(self, names: str) -> Callable[[Binding], Binding]:
        """`array.name = value`."""
        assert self.library
        return self._adder(names, f"{self.library}.Array", [self.library.setters])

    def adapted(self, binding: Callable[..., Value]) -> Adapted:
        return Adapted(binding, self.library)

    def _adder(self, names: str, prefix: str, tables: list[dict[str, Value]]) -> Callable[[Binding], Binding]:
        def add(binding: Binding) -> Binding:
            adapted = self.adapted(binding)
            for name in names.split():
                native = Native(f"{prefix}.{name}", adapted, self.library, binds=prefix.endswith(".Array"))
                for table in tables:
                    table[name] = native
            return binding

        return add


def native(name: str, binding: Callable[..., Value], library: Library | None = None) -> Native:
    """A callable value outside any table, such as the function that `vmap` returns."""
    return Native(name, Adapted(binding, library), library)


@mypyc_attr(allow_interpreted_subclasses=True, weakrefs=True)
class Adapted:
    """A binding that reads its arguments as its annotations say. The plan is made at the first call."""

    def __init__(self, binding: Callable[..., Value], library: Library | None) -> None:
        self.binding, self.library = binding, library
        self.positional: list[tuple[int, Reader]] | None = None  # for the arguments that need reading

    def __call__(self, /, *args: Value, **kwargs: Value) -> Value:
        return self.apply(args, kwargs)

    def apply(self, args: Args, kwargs: Kwargs) -> Value:
        if self.positional is None:
            self.positional = self._plan()
        library, values = self.library, list(args)
        for at, read in self.positional:
            if at >= len(args):
                break
            values[at] = read(args[at], library)
        if len(args) > self.count:
            values[self.count :] = [self.variadic(arg, library) for arg in args[self.count :]]
        for name in kwargs:
            kwargs[name] = self.by_name.get(name, self.keywords)(kwargs[name], library)
        try:
            return self.binding(*values, **kwargs)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next is None:
                raise Undecided("arguments that are not understood") from None
            raise

    def _plan(self) -> list[tuple[int, Reader]]:
        code: Any = self.binding.__code__
        annotations = self.binding.__annotations__
        named = code.co_argcount + code.co_kwonlyargcount
        readers = map(reader_for, [annotations.get(name, "Value") for name in code.co_varnames])
        self.by_name = {name: next(readers) for name in code.co_varnames[:named]}
        self.variadic = next(readers) if code.co_flags & _VARIADIC else reader_for("Value")
        self.keywords = next(readers) if code.co_flags & _KEYWORDS else reader_for("Value")
        self.count: int = code.co_argcount
        positional = enumerate(list(self.by_name.values())[: self.count])
        return [(at, read) for at, read in positional if read is not reader_for("Value")]
