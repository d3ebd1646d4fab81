from __future__ import annotations

from typing import Any

from _command_line import listed, words
from _shapecheck import data, unknown

from ._parameters import ABSENT, UNSEEN, Argument, Option, Parameter, match
from .types import Abort, ClickException, UsageError

__all__ = ["Argument", "Command", "Context", "Group", "Option", "Parameter"]

_running = None  # the innermost context


class Context:
    def __init__(self, command: Command, parent: Context | None = None, **settings: Any) -> None:
        self.command, self.parent = command, parent
        self.obj = settings.get("obj", parent.obj if parent else None)
        inherited = (parent.default_map or {}).get(command.name) if parent else None
        self.default_map = settings.get("default_map", inherited)
        self.allow_extra_args = settings.get("allow_extra_args", False)
        self.ignore_unknown_options = settings.get("ignore_unknown_options", False)
        self.params, self.args, self.meta = {}, [], {}
        self.invoked_subcommand = None
        self.resilient_parsing = False

    def ensure_object(self, object_type: type) -> Any:
        if not isinstance(self.obj, object_type):
            self.obj = object_type()
        return self.obj

    def invoke(self, callback: Any, /, *args: Any, **kwargs: Any) -> Any:
        global _running
        ctx = self
        if isinstance(callback, Command):
            ctx = Context(callback, self)
            absent = [param for param in callback.params if param.name not in kwargs and param.expose_value]
            kwargs = ctx.params = {**{param.name: param.value(ctx, ABSENT) for param in absent}, **kwargs}
            callback = callback.callback
        outer, _running = _running, ctx
        result = callback(*args, **kwargs)
        _running = outer
        return result

    def forward(self, cmd: Command, /, *args: Any, **kwargs: Any) -> Any:
        return self.invoke(cmd, *args, **{**self.params, **kwargs})

    def exit(self, code: int = 0) -> None:
        raise SystemExit

    def fail(self, message: str = "") -> None:
        raise UsageError

    abort = fail

    def __getattr__(self, name: str) -> Any:
        return unknown("a part of click that is not modelled")


def get_current_context(silent: bool = False) -> Context:
    return unknown("the context of a command") if _running is None else _running


class Command:
    _has_commands = False

    def __init__(
        self, name: str | None = None, *, callback: Any = None, params: Any = None, **options: Any
    ) -> None:
        self.name, self.callback, self.params = name, callback, params or []
        self.context_settings = options.get("context_settings") or {}

    def main(self, args: Any = None, *names: Any, standalone_mode: bool = True, **settings: Any) -> Any:
        if not standalone_mode:
            return self.invoke(self.make_context(self.name, words(args), **settings))
        try:
            self.invoke(self.make_context(self.name, words(args), **settings))
        except (ClickException, Abort):
            raise SystemExit from None
        raise SystemExit

    __call__ = main

    def make_context(self, info_name: Any, args: list | None, parent: Any = None, **settings: Any) -> Context:
        ctx = Context(self, parent, **{**self.context_settings, **settings})
        self.parse_args(ctx, args)
        return ctx

    def parse_args(self, ctx: Context, args: list | None) -> list | None:
        is_lenient = ctx.ignore_unknown_options
        matched = (
            None
            if args is None
            else match(self.params, args, stops=self._has_commands, is_lenient=is_lenient)
        )
        given, ctx.args = (None, data(None)) if matched is None else matched
        if listed(ctx.args) and not (self._has_commands or ctx.allow_extra_args):
            raise UsageError
        for param in sorted(self.params, key=lambda param: not param.is_eager):
            value = param.value(ctx, UNSEEN if given is None else given.get(param, ABSENT))
            # Several flags may set one name.
            is_first = param.name not in ctx.params or ctx.params[param.name] is None
            if param.expose_value and (is_first or given is None or param in given):
                ctx.params[param.name] = value
        return ctx.args

    def invoke(self, ctx: Context) -> Any:
        return None if self.callback is None else ctx.invoke(self.callback, **ctx.params)


class Group(Command):
    _has_commands = True

    def __init__(self, name: str | None = None, commands: Any = None, **options: Any) -> None:
        super().__init__(name, **options)
        self.commands = (
            commands if isinstance(commands, dict) else {each.name: each for each in commands or ()}
        )
        self.invoke_without_command = options.get("invoke_without_command", False)
        self.chain = options.get("chain", False)

    def add_command(self, cmd: Command, name: str | None = None) -> None:
        self.commands[name or cmd.name] = cmd

    def get_command(self, ctx: Context, cmd_name: str) -> Command | None:
        return self.commands.get(cmd_name)

    def command(self, name: Any = None, cls: Any = None, **options: Any) -> Any:
        def add(function: Any) -> Command:
            made = command(None if name is function else name, cls, **options)(function)
            self.add_command(made)
            return made

        return add(name) if callable(name) else add

    def group(self, name: Any = None, cls: Any = None, **options: Any) -> Any:
        return self.command(name, cls or Group, **options)

    def invoke(self, ctx: Context) -> Any:
        left = None if self.chain else listed(ctx.args)
        if left == [] and self.invoke_without_command:
            return super().invoke(ctx)
        ctx.invoked_subcommand = left[0] if left else data(str)
        super().invoke(ctx)
        if left:
            chosen = self.get_command(ctx, left[0]) or ctx.fail()
            return chosen.invoke(chosen.make_context(left[0], left[1:], ctx))
        for name, each in self.commands.items():  # a user would name one of them
            if data(bool):
                return each.invoke(each.make_context(name, left, ctx))
        return None


def command(name: Any = None, cls: Any = None, **options: Any) -> Any:
    def make(function: Any) -> Command:
        params = [*options.pop("params", ()), *reversed(vars(function).get("__click_params__", []))]
        title = name if name and name is not function else _title(function.__name__)
        return (cls or Command)(name=title, callback=function, params=params, **options)

    return make(name) if callable(name) else make


def _title(name: str) -> str:
    title = name.lower().replace("_", "-")
    stem, _, suffix = title.rpartition("-")
    return stem if stem and suffix in ("command", "cmd", "group", "grp") else title
