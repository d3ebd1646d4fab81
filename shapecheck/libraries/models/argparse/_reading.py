"""Matching the words of a command line to a parser's arguments."""

from __future__ import annotations

from typing import Any

from _command_line import NOT_KNOWN, defaults_to, free, is_number, lacks, listed, split, start_of, unseen
from _shapecheck import data, known, option, unknown

from ._actions import (
    ONE_OR_MORE,
    OPTIONAL,
    PARSER,
    REMAINDER,
    SUPPRESS,
    ZERO_OR_MORE,
    Action,
    ArgumentError,
    ArgumentTypeError,
    _StoreAction,
)


class Reading:
    def __init__(self, parser: Any, namespace: Any) -> None:
        self.parser, self.namespace = parser, namespace
        self.positionals = [action for action in parser._actions if not action.option_strings]
        self.seen = set()
        self.left = []  # the words that nothing takes; None once one of them could be anything

    def read(self, words: list) -> list | None:
        """Fill the namespace. Returns the words that are left, or None if they may have set any option."""
        if self.parser.fromfile_prefix_chars:
            words = self._with_files(words)
            if words is None:
                return None
        self._set_defaults()
        while words and self.left is not None:
            words = self._option(words) if self._is_flag(words[0]) else self._arguments(words)
        if self.left is not None:
            self._fill_absent()
        return self.left

    def _with_files(self, words: list) -> list | None:
        expanded = []
        for word in words:
            if not start_of(word).startswith(tuple(self.parser.fromfile_prefix_chars)):
                expanded.append(word)
                continue
            with open(word[1:]) as file:
                lines = listed(file.read().splitlines())
            if lines is None:
                return None
            inner = self._with_files(
                [w for line in lines for w in self.parser.convert_arg_line_to_args(line)]
            )
            if inner is None:
                return None
            expanded += inner
        return expanded

    def _set_defaults(self) -> None:
        defaults = {**self.parser._defaults}
        for action in reversed(self.parser._actions):
            if action.dest != SUPPRESS and not _is_suppressed(action.default):
                defaults[action.dest] = action.default
        for name in (*[action.dest for action in self.parser._actions], *self.parser._defaults):
            if name in defaults and not hasattr(self.namespace, name):
                setattr(self.namespace, name, option(name, defaults[name]))

    def _is_flag(self, word: Any) -> bool:
        start = start_of(word)
        name = start.partition("=")[0]
        if name in self.parser._option_string_actions:
            return True
        is_marked = len(start) > 1 and start[0] in self.parser.prefix_chars
        return is_marked and start != "--" and " " not in name and not is_number(start)

    def _run_length(self, words: list) -> int:
        """How many words come before the next option."""
        for count, word in enumerate(words):
            if start_of(word) == "--":
                return len(words)
            if self._is_flag(word):
                return count
        return len(words)

    def _option(self, words: list) -> list:
        flag, attached = split(words[0])
        if not (attached or known(words[0])):
            self.left = None
            return []
        flag, attached, rest = self._spelled_out(flag, attached, words[1:])
        action = self.parser._option_string_actions.get(flag)
        if action is None:
            self.left.append(words[0])
            return rest
        if attached:
            if not _least(action) <= 1 <= _most(action, 1):
                raise ArgumentError
            self._take(action, attached, flag)
            return rest
        available = len(rest) if action.nargs == REMAINDER else self._run_length(rest)
        if available < _least(action):
            raise ArgumentError
        count = _most(action, available)
        self._take(action, rest[:count], flag)
        return rest[count:]

    def _spelled_out(self, flag: str, attached: list, rest: list) -> tuple[str, list, list]:
        """Undo an abbreviation such as `--bat`, or the run of short options in `-vb8`."""
        actions = self.parser._option_string_actions
        if flag in actions:
            return flag, attached, rest
        if flag[1] != flag[0] and flag[:2] in actions:
            if actions[flag[:2]].nargs == 0:
                return flag[:2], [], [flag[0] + "=".join([flag[2:], *attached]), *rest]
            return flag[:2], ["=".join([flag[2:], *attached])], rest
        longer = [name for name in actions if name.startswith(flag)] if self.parser.allow_abbrev else []
        if len({actions[name] for name in longer}) > 1:
            raise ArgumentError
        return longer[0] if longer else flag, attached, rest

    def _arguments(self, words: list) -> list:
        """Share the words up to the next option among the positional arguments."""
        count = self._run_length(words)
        run, rest = [word for word in words[:count] if start_of(word) != "--"], words[count:]
        while self.positionals and (run or self.positionals[0].nargs == REMAINDER):
            action = self.positionals[0]
            if action.nargs in (PARSER, REMAINDER):
                self._take(self.positionals.pop(0), [*run, *rest])
                return []
            if len(run) < _least(action):
                break
            self.positionals.pop(0)
            spare = len(run) - sum([_least(later) for later in self.positionals])
            taken = max(_least(action), _most(action, spare))
            if taken:
                self._take(action, run[:taken])
            run = run[taken:]
        self.left = [*self.left, *run] if all(known(word) or "=" in start_of(word) for word in run) else None
        return rest

    def _take(self, action: Action, words: list, flag: str | None = None) -> None:
        self.seen.add(action)
        if action.nargs == PARSER:
            left = action.run(self.namespace, words)
            self.left = None if left is None else [*self.left, *left]
            return
        if action.nargs in (ZERO_OR_MORE, ONE_OR_MORE) and not known(words):
            values = data(None)  # a variable may hold any number of words
        elif action.nargs not in (None, OPTIONAL):
            values = [self._checked(action, word) for word in words]
        else:
            values = self._checked(action, words[0]) if words else self._from_text(action, action.const)
        action(self.parser, self.namespace, values, flag)

    def _checked(self, action: Action, word: Any) -> Any:
        if not known(word):
            return word if action.type is None else free(action.type, action.dest)
        value = self._from_text(action, word)
        if action.choices is not None and known(is_valid := value in action.choices) and not is_valid:
            raise ArgumentError
        return value

    def _from_text(self, action: Action, value: Any) -> Any:
        if action.type is None or not (known(value) and isinstance(value, str)):
            return value
        try:
            return self.parser._registries["type"].get(action.type, action.type)(value)
        except (ArgumentTypeError, TypeError, ValueError):
            raise ArgumentError from None

    def _fill_absent(self) -> None:
        """What is required and was not given is free: a user would give it, so the script goes on."""
        for action in self.parser._actions:
            if action in self.seen:
                continue
            defaults_to(action.option_strings, action.default)
            if action.nargs == PARSER:
                action.run(self.namespace, [])
            elif action.required:
                self._supply(action)
            elif not action.option_strings and action.nargs != OPTIONAL and action.default is None:
                setattr(self.namespace, action.dest, [])
            elif action.type is not None and self._holds_text_default(action):
                setattr(self.namespace, action.dest, self._from_text(action, action.default))
        for group in self.parser._one_of:
            if not any(action in self.seen for action in group._group_actions):
                for action in group._group_actions:
                    setattr(self.namespace, action.dest, unknown(NOT_KNOWN))

    def _holds_text_default(self, action: Action) -> bool:
        held = getattr(self.namespace, action.dest, None)
        return known(held) and isinstance(held, str) and known(action.default) and held == action.default

    def _supply(self, action: Action) -> None:
        if action.nargs is None:
            lacks(max(action.option_strings, key=len, default=action.dest))
            values = free(action.type or str, action.dest)
        elif isinstance(action.nargs, int):
            values = [free(action.type or str, f"{action.dest}{at}") for at in range(action.nargs)]
        else:
            values = data(None)
        if type(action) is _StoreAction:
            setattr(self.namespace, action.dest, values)
        elif type(action).__module__ == Action.__module__:
            setattr(self.namespace, action.dest, data(None))
        else:
            action(self.parser, self.namespace, values, (action.option_strings or [None])[0])


def fill_unseen(parser: Any, namespace: Any) -> None:
    """The command line is not known, so no option keeps its default for certain."""
    for name, value in parser._defaults.items():
        setattr(namespace, name, value)
    for action in parser._actions:
        if action.nargs == PARSER:
            for command in action.choices.values():
                fill_unseen(command, namespace)
                for name in command._defaults:
                    setattr(namespace, name, unknown(NOT_KNOWN))
        if action.dest not in (SUPPRESS, "help"):
            is_single = type(action) is _StoreAction and action.nargs is None and action.default is not None
            setattr(namespace, action.dest, unseen(action.type if is_single else None, action.dest))


def _is_suppressed(default: Any) -> bool:
    return known(default) and default == SUPPRESS


def _least(action: Action) -> int:
    """The fewest words that an argument takes."""
    return action.nargs if isinstance(action.nargs, int) else int(action.nargs in (None, ONE_OR_MORE, PARSER))


def _most(action: Action, available: int) -> int:
    if isinstance(action.nargs, int):
        return action.nargs
    return min(available, 1) if action.nargs in (None, OPTIONAL) else available
