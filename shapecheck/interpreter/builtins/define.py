"""Adding names to the builtins."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from mypy_extensions import mypyc_attr

from ..engine import natives, paths
from ..modules import scopes
from ..objects import classes, kinds
from ..state.values import Choice, Class, Descriptor, Instance, Native, Unknown, Value, unwrapped

Function = TypeVar("Function", bound=Callable[..., Value])


def builtin(*names: str) -> Callable[[Function], Function]:
    def add(function: Function) -> Function:
        scopes.BUILTINS.update({name: Native(name, function) for name in names})
        return function

    return add


def method(cls: Class, names: str) -> Callable[[Function], Function]:
    """Methods of a builtin class. They get the list, dict or string itself, even from a subclass."""

    def add(function: Function) -> Function:
        on_payload = _Method(cls, function)
        if function in natives.TAKES_SPREAD:
            natives.TAKES_SPREAD.add(on_payload)
        cls.slots.update(
            {name: Native(f"{cls.name}.{name}", on_payload, binds=True) for name in names.split()}
        )
        return function

    return add


def raw_method(cls: Class, name: str) -> Callable[[Function], Function]:
    """A method that gets the instance as it is."""

    def add(function: Function) -> Function:
        native = Native(f"{cls.name}.{name}", function, binds=name != "__new__")
        cls.slots[name] = Descriptor("staticmethod", native) if name == "__new__" else native
        return function

    return add


def constructor(cls: Class, empty: Callable[[], Value] | None = None) -> Callable[[Function], Function]:
    """How a builtin class is called. A subclass's instance holds the result, or starts `empty`."""

    def add(function: Function) -> Function:
        cls.construct = function
        scopes.BUILTINS[cls.name] = cls

        raw_method(cls, "__new__")(takes_spread(_New(cls, function, empty)))
        return function

    return add


def takes_spread(function: Function) -> Function:
    """Mark a function that copes with an unknown number of arguments."""
    natives.TAKES_SPREAD.add(function)
    return function


@mypyc_attr(weakrefs=True)
class _Method:
    def __init__(self, cls: Class, function: Callable[..., Value]) -> None:
        self.cls, self.function = cls, function

    def __call__(self, /, *args: Value, **kwargs: Value) -> Value:
        inner = unwrapped(args[0]) if args else None
        if type(inner) is Choice:
            return paths.for_each_option(inner, lambda option: self(option, *args[1:], **kwargs))
        if not kinds.is_instance(inner, self.cls) or type(inner) is Instance:
            return Unknown(f"a method of {self.cls.name} on something else")
        try:
            return self.function(inner, *args[1:], **kwargs)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise
            return Unknown(f"{self.cls.name}: arguments that are not understood")


@mypyc_attr(weakrefs=True)
class _New:
    def __init__(self, cls: Class, function: Callable[..., Value], empty: Callable[[], Value] | None) -> None:
        self.cls, self.native, self.empty = cls, Native(cls.name, function), empty

    def __call__(self, /, *args: Value, **kwargs: Value) -> Value:
        subclass = args[0] if args else None
        payload = self.empty() if self.empty else natives.call(self.native, args[1:], kwargs)
        if subclass is self.cls or type(subclass) is not Class or isinstance(payload, Unknown):
            return payload
        instance = classes.new_instance(subclass)
        instance.payload = payload
        return instance
