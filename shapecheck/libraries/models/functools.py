from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import _call_partial, _holds, _is_known_to_be
from typing import Any

WRAPPER_ASSIGNMENTS = ("__module__", "__name__", "__qualname__", "__doc__", "__annotations__")
WRAPPER_UPDATES = ("__dict__",)
Placeholder = object()


def _filled(stored: tuple, given: tuple) -> tuple:
    """The stored arguments with each placeholder taken by a given one, and then the rest of those."""
    if not _holds(stored, Placeholder):
        return (*stored, *given)
    merged, rest = [], list(given)
    for value in stored:
        merged.append(rest.pop(0) if _holds((value,), Placeholder) and rest else value)
    return (*merged, *rest)


class partial:
    def __init__(self, func: Callable, /, *args: Any, **keywords: Any) -> None:
        if _is_known_to_be(func, partial):
            func, args, keywords = func.func, _filled(func.args, args), {**func.keywords, **keywords}
        self.func = func
        self.args = args
        self.keywords = keywords

    __call__ = _call_partial

    def _call_with_placeholders(self, /, *args: Any, **keywords: Any) -> Any:
        return self.func(*_filled(self.args, args), **{**self.keywords, **keywords})


class partialmethod:
    def __init__(self, func: Callable, /, *args: Any, **keywords: Any) -> None:
        self.func = func
        self.args = args
        self.keywords = keywords

    def __get__(self, instance: Any, owner: type | None = None) -> Callable:
        if instance is None:
            return lambda instance, /, *args, **keywords: self.__get__(instance)(*args, **keywords)
        return partial(self.func, instance, *self.args, **self.keywords)


class cached_property:
    def __init__(self, func: Callable) -> None:
        self.func = func
        self.attrname = func.__name__

    def __set_name__(self, owner: type, name: str) -> None:
        self.attrname = name

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        value = instance.__dict__[self.attrname] = self.func(instance)
        return value


def reduce(function: Callable, iterable: Iterable, *initial: Any) -> Any:
    items = iter(iterable)
    value = initial[0] if initial else next(items)
    for item in items:
        value = function(value, item)
    return value
