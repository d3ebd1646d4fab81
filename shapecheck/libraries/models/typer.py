"""A function's signature, turned into a command of click's."""

from __future__ import annotations

import functools
import inspect
from enum import Enum
from typing import Any

import click
from _command_line import Declared, declared_in
from _shapecheck import known
from click import Abort, BadParameter, Context

__all__ = ["Abort", "BadParameter", "Context"]


class Exit(SystemExit):
    def __init__(self, code: int = 0) -> None:
        pass


class Option:
    def __init__(self, default: Any = ..., *param_decls: str, **options: Any) -> None:
        self.default, self.param_decls, self.options = default, param_decls, options


class Argument(Option): ...


class _Read(click.ParamType):
    def __init__(self, declared: Declared, parser: Any) -> None:
        self.declared, self.parser = declared, parser
        self._kind = declared.origin if parser is None else None

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        if self.parser is not None:
            return self.parser(value)
        if self.declared.is_a(Enum):
            return self.declared.origin(value)
        try:
            return self.declared.read(value, param.name) if known(value) and isinstance(value, str) else value
        except ValueError:
            self.fail()


def _parameter(name: str, default: Any, declared: Declared | None) -> click.Parameter:
    inside = [extra for extra in (declared.extras if declared else ()) if isinstance(extra, Option)]
    info = inside[0] if inside else default if isinstance(default, Option) else None
    info = info or (Argument() if default is inspect.Parameter.empty else Option())
    flags = info.param_decls
    if inside and info.default is not ...:  # within `Annotated` the first argument is a flag too
        flags = (info.default, *flags)
    default = info.default if info is default else default
    if default is ... or default is inspect.Parameter.empty:
        default = info.options.get("default_factory", ...)
    options = {"required": default is ..., "default": None if default is ... else default}
    options["callback"] = _finishing(declared, info.options.get("callback"))
    if declared is None:
        declared = Declared((type(default) if isinstance(default, (int, float)) else str, (), ()))
    is_list, parser = declared.is_a(list), info.options.get("parser")
    parts = [_Read(part, parser) for part in (declared.parts if is_list or declared.is_a(tuple) else ())]
    options["type"] = _Read(declared, parser) if not parts else parts[0] if is_list else tuple(parts)
    if isinstance(info, Argument):
        return click.Argument([name], nargs=-1 if is_list else None, **options)
    dashed = name.lower().replace("_", "-")
    is_flag = declared.origin is bool
    flags = flags or [f"--{dashed}/--no-{dashed}" if is_flag else f"--{dashed}"]
    count = info.options.get("count", False)
    return click.Option([name, *flags], is_flag=is_flag, multiple=is_list, count=count, **options)


def _finishing(declared: Declared | None, callback: Any) -> Any:
    def finish(ctx: Context, param: click.Parameter, value: Any) -> Any:
        if declared and declared.is_a(list):
            value = list(value) or (None if param.default is None else [])
        if callback is None:
            return value
        names, types = list(inspect.signature(callback).parameters), declared_in(callback)
        contexts = {name: ctx for name in names if name in types and types[name].origin is Context}
        others = [name for name in names if name not in contexts]
        return callback(**dict(zip(reversed(others), (value, param, ctx))), **contexts)

    return finish


def _command(kind: type, name: str | None, function: Any, options: dict) -> click.Command:
    types, params, contexts = declared_in(function), [], []
    for each in inspect.signature(function).parameters.values():
        if each.name in types and types[each.name].origin is Context:
            contexts.append(each.name)
        else:
            params.append(_parameter(each.name, each.default, types.get(each.name)))

    def callback(**values: Any) -> Any:
        return function(**values, **dict.fromkeys(contexts, click.get_current_context()))

    return kind(name, callback=callback, params=params, **options)


class Typer:
    def __init__(self, *, name: str | None = None, callback: Any = None, **options: Any) -> None:
        self._name, self._callback, self._options = name, callback, options
        self._commands, self._groups = [], []

    def command(self, name: str | None = None, **options: Any) -> Any:
        def register(function: Any) -> Any:
            title = name or function.__name__.lower().replace("_", "-")
            self._commands.append(functools.partial(_command, click.Command, title, function, options))
            return function

        return register

    def callback(self, **options: Any) -> Any:
        def register(function: Any) -> Any:
            self._callback, self._options = function, {**self._options, **options}
            return function

        return register

    def add_typer(self, typer_instance: Typer, *, name: str | None = None, **options: Any) -> None:
        self._groups.append((name or typer_instance._name, typer_instance))

    def _group(self, name: str | None) -> click.Group:
        group = _command(click.Group, name, self._callback or (lambda: None), self._options)
        for make in self._commands:
            group.add_command(make())
        for title, app in self._groups:
            for each in [app._group(title)] if title else app._group(None).commands.values():
                group.add_command(each)
        return group

    def __call__(self, *args: Any, **options: Any) -> Any:
        is_single = len(self._commands) == 1 and not self._groups and self._callback is None
        return (self._commands[0]() if is_single else self._group(None)).main(*args, **options)


def run(function: Any) -> None:
    _command(click.Command, None, function, {}).main()
