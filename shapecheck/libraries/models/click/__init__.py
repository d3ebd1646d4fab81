from __future__ import annotations

import functools
from typing import Any

from .core import Argument, Command, Context, Group, Option, Parameter, command, get_current_context
from .types import *  # noqa: F403

__all__ = ["Context", "Parameter"]


def group(name: Any = None, cls: Any = Group, **options: Any) -> Any:
    return command(name, cls, **options)


def option(*param_decls: str, cls: Any = Option, **options: Any) -> Any:
    def add(target: Any) -> Any:
        param = cls(param_decls, **options)
        if isinstance(target, Command):
            target.params.append(param)
        else:
            target.__click_params__ = [*vars(target).get("__click_params__", ()), param]
        return target

    return add


def argument(*param_decls: str, cls: Any = Argument, **options: Any) -> Any:
    return option(*param_decls, cls=cls, **options)


def version_option(*args: Any, **options: Any) -> Any:
    return lambda target: target


help_option = confirmation_option = version_option


def _passing(part: Any) -> Any:
    def decorate(function: Any) -> Any:
        @functools.wraps(function)
        def with_part(*args: Any, **kwargs: Any) -> Any:
            return function(part(get_current_context()), *args, **kwargs)

        return with_part

    return decorate


pass_context = _passing(lambda ctx: ctx)
pass_obj = _passing(lambda ctx: ctx.obj)


def make_pass_decorator(object_type: type, ensure: bool = False) -> Any:
    return _passing(lambda ctx: ctx.ensure_object(object_type))
