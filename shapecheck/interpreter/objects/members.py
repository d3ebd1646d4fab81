"""The attributes of all that is no class or instance: arrays, functions, modules and builtin values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from ...dims import Undecided
from ...syntax import ir
from ..engine import natives, paths, protocols, unknowns
from ..modules import modules, rebinding
from ..state import types
from ..state.arrays import Array, Free
from ..state.frames import Code, Module
from ..state.heap import MISSING
from ..state.values import (
    Attributes,
    Bound,
    Choice,
    Class,
    Descriptor,
    Dict,
    Foreign,
    Function,
    Maybe,
    Native,
    Unknown,
    Value,
    unwrapped,
)
from . import attributes, convert, free, kinds


def lookup(owner: Value, name: str) -> Value:
    if type(owner) is Array:
        return _of_array(owner, name)
    getter = _GETTERS.get(type(owner))
    if getter:
        return getter(owner, name)
    if isinstance(owner, Unknown) and owner.type is not str:
        return owner.derived(None)
    if isinstance(owner, Foreign):
        return natives.guarded(lambda: owner.attribute(name), (), {})
    return _of_builtin(owner, name)


def _of_array(array: Array, name: str) -> Value:
    library = array.library
    if name == "shape" and name not in library.properties:
        return convert.shape_value(array.shape)
    if name == "ndim":
        return array.shape.ndim
    if name in library.methods:
        return Bound(library.methods[name], array)
    if f".{name}" in array.slots:
        return array.slots[f".{name}"]
    if name in library.properties:
        return natives.call(library.properties[name], (array,), {})
    if name == "__class__":
        return kinds.type_of(array)
    if name.endswith("_") or name in ("resize", "sort", "fill"):
        array.forget_contents()
    return unknowns.lose(f"{library}.Array.{name} is not modelled", (), {})


def _of_function(function: Function, name: str) -> Value:
    if name in function.slots:
        return function.slots[name]
    if name in ("__name__", "__qualname__"):
        return function.code.name
    if name == "__module__":
        return function.code.module.name
    if name == "__code__":
        return _CodeObject(function.code)
    if name == "__doc__":
        return None  # as under `python -OO`, which spares us the decorators that rewrite documentation
    if name in ("__dict__", "__call__"):
        return Attributes(function) if name == "__dict__" else function
    return Unknown(f"a function's {name}") if name.startswith("__") and name != "__wrapped__" else MISSING


def _of_bound(method: Bound, name: str) -> Value:
    own = {"__self__": method.receiver, "__func__": method.function}
    return own[name] if name in own else attributes.lookup(method.function, name)


def _of_native(native: Native, name: str) -> Value:
    if name == "__name__":
        return native.name.rpartition(".")[2]
    return Unknown(f"{native.name}.{name} is not modelled")


def _of_descriptor(descriptor: Descriptor, name: str) -> Value:
    if name in ("fget", "__func__"):
        return descriptor.function
    return descriptor.setter if name == "fset" else _of_builtin(descriptor, name)


def _of_module(module: Module, name: str) -> Value:
    if name == "__dict__":
        return Namespace(module)
    return modules.attribute(module, name)


def _of_choice(choice: Choice, name: str) -> Value:
    return paths.for_each_option(choice, lambda option: protocols.get_attribute(option, name))


def _of_builtin(value: Value, name: str) -> Value:
    if name in ("start", "stop", "step") and type(value) in (slice, range):
        return getattr(value, name)
    cls = kinds.type_of(value)
    if type(cls) is not Class:
        return Unknown("an attribute of a value of unknown type")
    if name == "__class__":
        return cls
    found = cls.find(name)
    if found is not MISSING:
        return attributes.bind(found, value, cls)
    real = next((kind for kind, known in types.OF_PYTHON_TYPE.items() if known is cls), None)
    return MISSING if real and not hasattr(real, name) else Unknown(f"{cls.name}.{name} is not modelled")


class _CodeObject(Foreign):
    def __init__(self, code: Code) -> None:
        self.code = code

    def attribute(self, name: str) -> Value:
        if name == "co_varnames":
            parameters = sorted(self.code.parameters, key=lambda p: p.kind in (ir.VARIADIC, ir.KEYWORDS))
            return tuple(dict.fromkeys((*(p.name for p in parameters), *self.code.consult().local_names)))
        return len(self.code.positional) if name == "co_argcount" else super().attribute(name)


class Namespace(Foreign):
    """`globals()`, or a module's `__dict__`."""

    def __init__(self, module: Module) -> None:
        self.module = module

    def subscript(self, key: Value) -> Value:
        if not isinstance(key, str):
            raise Undecided("a global of unknown name")
        return modules.attribute(self.module, key)

    def attribute(self, name: str) -> Value:
        if name == "get":
            return Native("dict.get", lambda key, default=None: self.subscript(key))
        if name == "update":
            return Native("dict.update", self.update)
        return super().attribute(name)

    def update(self, *sources: Value, **named: Value) -> None:
        given = unwrapped(sources[0]) if sources else Dict()
        if not isinstance(given, Dict) or given.open:
            rebinding.forget_globals(self.module)
        for name, value in ((given.entries if isinstance(given, Dict) else {}) | named).items():
            self.store(name, value)

    def store(self, name: Value, value: Value) -> None:
        if type(name) is str and type(value) is not Maybe:
            modules.assign(self.module, name, value)
        elif type(name) is str:
            modules.assign(self.module, name, Unknown("a name that may have been replaced"))
        elif not isinstance(value, (Function, Class)):
            rebinding.forget_globals(self.module)


_GETTERS: Final[dict[type, Callable[[Value, str], Value]]] = {
    Module: _of_module,
    Function: _of_function,
    Bound: _of_bound,
    Native: _of_native,
    Descriptor: _of_descriptor,
    Choice: _of_choice,
    Free: lambda owner, name: free.attribute(owner, name),
}
