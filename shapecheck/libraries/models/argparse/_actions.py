"""What each kind of argument does with its values."""

from __future__ import annotations

from typing import Any

from _command_line import listed
from _shapecheck import data, join, known

SUPPRESS = "==SUPPRESS=="
OPTIONAL, ZERO_OR_MORE, ONE_OR_MORE, REMAINDER, PARSER = "?", "*", "+", "...", "A..."


class ArgumentError(Exception): ...


class ArgumentTypeError(Exception): ...


class Namespace:
    def __init__(self, /, **attributes: Any) -> None:
        for name, value in attributes.items():
            setattr(self, name, value)

    def __contains__(self, name: str) -> bool:
        return name in vars(self)

    def _get_kwargs(self) -> list:
        return list(vars(self).items())


class Action:
    def __init__(
        self,
        option_strings: list,
        dest: str,
        nargs: Any = None,
        const: Any = None,
        default: Any = None,
        type: Any = None,
        choices: Any = None,
        required: bool = False,
        help: str | None = None,
        metavar: Any = None,
        deprecated: bool = False,
    ) -> None:
        self.option_strings = option_strings
        self.dest = dest
        self.nargs = nargs
        self.const = const
        self.default = default
        self.type = type
        self.choices = choices
        self.required = required
        self.help = help
        self.metavar = metavar


class _StoreAction(Action):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        setattr(namespace, self.dest, values)


class _StoreConstAction(Action):
    def __init__(self, option_strings: list, dest: str, const: Any = None, **options: Any) -> None:
        super().__init__(option_strings, dest, 0, const, **options)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        setattr(namespace, self.dest, self.const)


class _StoreTrueAction(_StoreConstAction):
    def __init__(self, option_strings: list, dest: str, default: Any = False, **options: Any) -> None:
        super().__init__(option_strings, dest, True, default=default, **options)


class _StoreFalseAction(_StoreConstAction):
    def __init__(self, option_strings: list, dest: str, default: Any = True, **options: Any) -> None:
        super().__init__(option_strings, dest, False, default=default, **options)


class _ExtendAction(Action):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        setattr(namespace, self.dest, [*(getattr(namespace, self.dest, None) or ()), *self._added(values)])

    def _added(self, values: Any) -> list:
        return values


class _AppendAction(_ExtendAction):
    def _added(self, values: Any) -> list:
        return [values]


class _AppendConstAction(_ExtendAction, _StoreConstAction):
    def _added(self, values: Any) -> list:
        return [self.const]


class _CountAction(_StoreConstAction):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        setattr(namespace, self.dest, (getattr(namespace, self.dest, None) or 0) + 1)


class _HelpAction(Action):
    def __init__(self, option_strings: list, dest: str, **options: Any) -> None:
        super().__init__(option_strings, dest, 0, default=SUPPRESS)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        parser.exit()


class BooleanOptionalAction(Action):
    def __init__(self, option_strings: list, dest: str, **options: Any) -> None:
        negated = [f"--no-{name[2:]}" for name in option_strings if name.startswith("--")]
        super().__init__([*option_strings, *negated], dest, 0, **options)

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        setattr(namespace, self.dest, not option_string.startswith("--no-"))


class _SubParsersAction(Action):
    def __init__(self, dest: str, parser_class: type) -> None:
        super().__init__([], dest, PARSER, choices={})
        self._parser_class = parser_class

    def add_parser(self, name: str, *, aliases: Any = (), help: str | None = None, **options: Any) -> Any:
        parser = self._parser_class(**options)
        for alias in (name, *aliases):
            self.choices[alias] = parser
        return parser

    def run(self, namespace: Any, words: list) -> list | None:
        """Read a command and its words, and return those left over. With none, it is any of the commands."""
        if words and not known(words[0]):
            return None
        if words and words[0] not in self.choices:
            raise ArgumentError
        if self.dest != SUPPRESS:
            setattr(namespace, self.dest, words[0] if words else data(str))
        values, left = {}, []
        for parser in [self.choices[words[0]]] if words else self.choices.values():
            inner, left = parser.parse_known_args(words[1:])
            for name, value in vars(inner).items():
                values[name] = join(values[name], value) if name in values else value
        for name, value in values.items():
            setattr(namespace, name, value)
        return listed(left)


KINDS = {
    None: _StoreAction,
    "store": _StoreAction,
    "store_const": _StoreConstAction,
    "store_true": _StoreTrueAction,
    "store_false": _StoreFalseAction,
    "append": _AppendAction,
    "append_const": _AppendConstAction,
    "extend": _ExtendAction,
    "count": _CountAction,
    "help": _HelpAction,
    "version": _HelpAction,
    "parsers": _SubParsersAction,
}
