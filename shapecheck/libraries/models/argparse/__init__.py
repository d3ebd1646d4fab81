from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from _command_line import listed, words
from _shapecheck import data, unknown

from ._actions import (
    KINDS,
    ONE_OR_MORE,
    OPTIONAL,
    PARSER,
    REMAINDER,
    SUPPRESS,
    ZERO_OR_MORE,
    Action,
    ArgumentError,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
    _AppendAction,
    _CountAction,
    _HelpAction,
    _StoreAction,
    _StoreConstAction,
    _StoreFalseAction,
    _StoreTrueAction,
    _SubParsersAction,
)
from ._reading import Reading, fill_unseen

__all__ = [
    "ONE_OR_MORE",
    "OPTIONAL",
    "PARSER",
    "REMAINDER",
    "SUPPRESS",
    "ZERO_OR_MORE",
    "Action",
    "ArgumentError",
    "ArgumentTypeError",
    "BooleanOptionalAction",
    "Namespace",
    "_AppendAction",
    "_CountAction",
    "_HelpAction",
    "_StoreAction",
    "_StoreConstAction",
    "_StoreFalseAction",
    "_StoreTrueAction",
    "_SubParsersAction",
]


class HelpFormatter: ...


class ArgumentDefaultsHelpFormatter(HelpFormatter): ...


class RawDescriptionHelpFormatter(HelpFormatter): ...


class RawTextHelpFormatter(RawDescriptionHelpFormatter): ...


class MetavarTypeHelpFormatter(HelpFormatter): ...


class FileType:
    def __init__(self, mode: str = "r", *args: Any, **options: Any) -> None:
        self._mode = mode

    def __call__(self, name: str) -> Any:
        return open(name, self._mode)


class _ArgumentGroup:
    def __init__(self, parser: ArgumentParser, title: str | None = None) -> None:
        self._parser = parser
        self._group_actions = []
        self.title = title

    def add_argument(self, *names: str, **options: Any) -> Action:
        action = ArgumentParser.add_argument(self._parser, *names, **options)
        self._group_actions.append(action)
        return action

    def __getattr__(self, name: str) -> Any:
        return getattr(self._parser, name)


class ArgumentParser:
    def __init__(self, prog: str | None = None, *args: Any, parents: Iterable = (), **options: Any) -> None:
        self.prog = self.usage = self.description = self.epilog = data(str)
        self.prefix_chars = options.get("prefix_chars", "-")
        self.fromfile_prefix_chars = options.get("fromfile_prefix_chars")
        self.argument_default = options.get("argument_default")
        self.allow_abbrev = options.get("allow_abbrev", True)
        self.exit_on_error = options.get("exit_on_error", True)
        self._actions, self._defaults, self._option_string_actions = [], {}, {}
        self._registries = {"action": dict(KINDS), "type": {}}
        self._positionals = _ArgumentGroup(self, "positional arguments")
        self._optionals = _ArgumentGroup(self, "options")
        self._action_groups = [self._positionals, self._optionals]
        self._one_of = []  # the exclusive groups from which an option is required
        if options.get("add_help", True):
            self._add_action(_HelpAction(["-h", "--help"], "help"))
        for parent in parents:
            for action in parent._actions:
                self._add_action(action)
            self._defaults.update(parent._defaults)
            self._one_of += parent._one_of

    def register(self, registry_name: str, value: Any, object: Any) -> None:
        self._registries[registry_name][value] = object

    def add_argument(self, *names: str, action: Any = None, **options: Any) -> Action:
        if names and names[0][0] in self.prefix_chars:
            if options.get("dest") is None:
                name = ([name for name in names if name[1:2] == name[0]] or names)[0]
                options["dest"] = name.lstrip(self.prefix_chars).replace("-", "_")
        else:
            options["dest"] = names[0] if names else options["dest"]
            options["required"] = options.get("nargs") not in (OPTIONAL, ZERO_OR_MORE, REMAINDER)
            names = ()
        if "default" not in options and options["dest"] in self._defaults:
            options["default"] = self._defaults[options["dest"]]
        elif "default" not in options and self.argument_default is not None:
            options["default"] = self.argument_default
        kind = self._registries["action"].get(action, action)
        return self._add_action(kind(option_strings=list(names), **options))

    def _add_action(self, action: Action) -> Action:
        for name in action.option_strings:
            if name in self._option_string_actions:
                self._give_up(name)
            self._option_string_actions[name] = action
        self._actions.append(action)
        return action

    def _give_up(self, name: str) -> None:
        """A later option takes the name, as under `conflict_handler="resolve"`."""
        earlier = self._option_string_actions[name]
        earlier.option_strings = [other for other in earlier.option_strings if other != name]
        if not earlier.option_strings:
            self._remove_action(earlier)

    def _remove_action(self, action: Action) -> None:
        self._actions = [other for other in self._actions if other is not action]

    def add_argument_group(self, title: str | None = None, *args: Any, **options: Any) -> _ArgumentGroup:
        group = _ArgumentGroup(self, title)
        self._action_groups.append(group)
        return group

    def add_mutually_exclusive_group(self, *, required: bool = False) -> _ArgumentGroup:
        group = _ArgumentGroup(self)
        if required:
            self._one_of.append(group)
        return group

    def add_subparsers(self, *, dest: str = SUPPRESS, parser_class: Any = None, **options: Any) -> Action:
        return self._add_action(_SubParsersAction(dest, parser_class or type(self)))

    def set_defaults(self, **defaults: Any) -> None:
        self._defaults.update(defaults)
        for action in self._actions:
            if action.dest in defaults:
                action.default = defaults[action.dest]

    def get_default(self, dest: str) -> Any:
        for action in self._actions:
            if action.dest == dest and action.default is not None:
                return action.default
        return self._defaults.get(dest)

    def parse_args(self, args: list | None = None, namespace: Any = None) -> Namespace:
        namespace, left = self.parse_known_args(args, namespace)
        if listed(left):
            self.error("unrecognized arguments")
        return namespace

    def parse_known_args(self, args: list | None = None, namespace: Any = None) -> tuple[Namespace, list]:
        namespace = Namespace() if namespace is None else namespace
        if listed(self._actions) is None:
            return unknown("the options of a parser that unknown code has added to"), data(None)
        given = words(args)
        try:
            left = None if given is None else Reading(self, namespace).read(given)
        except ArgumentError:
            if not self.exit_on_error:
                raise
            self.error("an argument is not valid")
        if left is None:
            fill_unseen(self, namespace)
        return namespace, data(None) if left is None else left

    parse_intermixed_args = parse_args
    parse_known_intermixed_args = parse_known_args

    def convert_arg_line_to_args(self, arg_line: str) -> list:
        return [arg_line]

    def print_help(self, file: Any = None) -> None:
        pass

    def format_help(self) -> str:
        return data(str)

    def exit(self, *args: Any, **kwargs: Any) -> None:
        raise SystemExit

    print_usage, format_usage, error = print_help, format_help, exit
