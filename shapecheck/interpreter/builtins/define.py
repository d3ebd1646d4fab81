"""Adding names to the builtins."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ..engine import natives
from ..modules import scopes
from ..objects import classes, kinds
from ..state.values import Class, Descriptor, Instance, Native, Unknown, Value, unwrapped

Function = TypeVar("Function", bound=Callable[..., Value])


def builtin(*names: str) -> Callable[[Function], Function]:
    def add(function: Function) -> Function:
        scopes.BUILTINS.update({name: Native(name, function) for name in names})
        return function

    return add


def method(cls: Class, names: str) -> Callable[[Function], Function]:
    """Methods of a builtin class. They get the list, dict or string itself, even from a subclass."""

    def add(function: Function) -> Function:
        def on_payload(receiver: Value, /, *args: Value, **kwargs: Value) -> Value:
            inner = unwrapped(receiver)
            if not kinds.is_instance(inner, cls) or type(inner) is Instance:
                return Unknown(f"a method of {cls.name} on something else")
            try:
                return function(inner, *args, **kwargs)
            except TypeError as error:
                if error.__traceback__ and error.__traceback__.tb_next:
                    raise
                return Unknown(f"{cls.name}: arguments that are not understood")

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

        @takes_spread
        def new(subclass: Value, /, *args: Value, **kwargs: Value) -> Value:
            payload = empty() if empty else natives.call(Native(cls.name, function), args, kwargs)
            if subclass is cls or type(subclass) is not Class or isinstance(payload, Unknown):
                return payload
            instance = classes.new_instance(subclass)
            instance.payload = payload
            return instance

        raw_method(cls, "__new__")(new)
        return function

    return add


def takes_spread(function: Function) -> Function:
    """Mark a function that copes with an unknown number of arguments."""
    natives.TAKES_SPREAD.add(function)
    return function
