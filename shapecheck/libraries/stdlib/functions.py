"""Decorators that leave a function as it is, or nearly."""

from __future__ import annotations

from ...interpreter import api
from ...interpreter.api import (
    Bound,
    Class,
    Descriptor,
    Dict,
    Function,
    Instance,
    Maybe,
    Native,
    Value,
    from_data,
)
from ..binding import Table, native

functools = Table(None, "functools")
abc = Table(None, "abc")
typing = Table(None, "typing", "typing_extensions")

_CACHE_METHOD = Native("functools.cache", lambda *args: from_data())


@abc.function("abstractmethod")
@functools.function("total_ordering")
@typing.function("final overload override no_type_check")
@Table(None, "enum").function("unique")
@Table(None, "atexit").function("register")
def unchanged(function: Value, /, *args: Value) -> Value:
    return function


@typing.function("deprecated dataclass_transform")
@Table(None, "warnings").function("deprecated")
def marking(*args: Value, **kwargs: Value) -> Value:
    return native("a decorator", unchanged)


def _add_abstract(kind: str) -> None:
    abc.function(f"abstract{kind}")(lambda function: Descriptor(kind, function))


for _kind in ("property", "classmethod", "staticmethod"):
    _add_abstract(_kind)


@functools.function("cache")
def cache(function: Value) -> Value:
    if isinstance(function, Function):
        for name in ("cache_clear", "cache_info", "cache_parameters"):
            function.write(name, _CACHE_METHOD)
        if "__wrapped__" not in function.slots:
            function.write("__wrapped__", function)
    return function


@functools.function("lru_cache")
def lru_cache(maxsize: Value = 128, typed: Value = False) -> Value:
    used_bare = isinstance(maxsize, Function | Bound | Class | Native | Descriptor)
    return cache(maxsize) if used_bare else native("functools.lru_cache", cache)


@functools.function("_is_known_to_be")
def is_known_to_be(value: Value, cls: Value) -> bool:
    """`type(value) is cls`, which never splits the path."""
    return isinstance(value, Instance) and value.cls is cls


@api.takes_spread
def _call_partial(self: Instance, /, *args: Value, **kwargs: Value) -> Value:
    """Layers are mostly built through one, so a plain one is called without running its model."""
    api.spend()
    stored, named = self.slots.get("args"), self.slots.get("keywords")
    if (
        type(stored) is tuple
        and type(named) is Dict
        and "func" in self.slots
        and not (named.open or Maybe in map(type, named.entries.values()))
        and not (stored and any(type(arg) is Instance and arg.cls is api.OBJECT for arg in stored))
    ):
        return api.call(self.slots["func"], stored + args, named.entries | kwargs)
    return api.call(api.get_attribute(self, "_call_with_placeholders"), args, kwargs)


functools.constant("_call_partial", Native("functools.partial.__call__", _call_partial, binds=True))


@functools.function("_holds")
def holds(values: Value, marker: Value) -> bool:
    """Whether `marker` itself is among the values, which never splits the path."""
    return type(values) is tuple and any(value is marker for value in values)


@functools.function("update_wrapper")
def update_wrapper(wrapper: Value, wrapped: Value, assigned: Value = None, updated: Value = None) -> Value:
    if not isinstance(wrapper, Function | Instance):
        return wrapper
    if isinstance(wrapped, Function) and updated is None:
        for name, value in wrapped.slots.items():
            wrapper.write(name, value)
    for name in ("__module__", "__name__", "__qualname__", "__doc__"):
        if api.has_attribute(wrapped, name) is not False:
            wrapper.write(name, api.get_attribute(wrapped, name))
    wrapper.write("__wrapped__", wrapped)
    return wrapper


@functools.function("wraps")
def wraps(wrapped: Value, assigned: Value = None, updated: Value = None) -> Value:
    return native("functools.wraps", lambda wrapper: update_wrapper(wrapper, wrapped, assigned, updated))


@Table(None, "types").function("MethodType")
def method(function: Value, instance: Value) -> Value:
    return Bound(function, instance)
