from __future__ import annotations

import inspect
import shlex
from typing import Any

from _command_line import (
    NOT_KNOWN,
    Declared,
    declared_in,
    free,
    is_flag,
    lacks,
    literal,
    split,
    start_of,
    words,
)
from _shapecheck import data, known, unknown


def Fire(component: Any = None, command: Any = None, name: str | None = None, serialize: Any = None) -> Any:
    left = words(shlex.split(command) if isinstance(command, str) else command)
    if component is None or left is None or not known(inspect.isclass(component)):
        return unknown(NOT_KNOWN)
    while True:
        if inspect.isclass(component) or inspect.isfunction(component) or inspect.ismethod(component):
            component, left = _called(component, left)
            left = left[1:] if left and start_of(left[0]) == "-" else left
        elif left and known(left[0]):
            member = (
                left[0] if isinstance(component, dict) and left[0] in component else left[0].replace("-", "_")
            )
            component = component[member] if isinstance(component, dict) else getattr(component, member)
            left = left[1:]
            if not known(inspect.isclass(component)):
                return unknown(NOT_KNOWN)
            continue
        else:
            return unknown(NOT_KNOWN) if left else component
        if not left or not known(inspect.isclass(component)):
            return component


def _called(function: Any, line: list) -> tuple[Any, list]:
    """The result, and the words that are left for it. A class takes only flags."""
    parameters = inspect.signature(function).parameters
    end = ([at for at, word in enumerate(line) if start_of(word) in ("-", "--")] or [len(line)])[0]
    named, loose, others = _sorted(line[:end], parameters)
    is_open = not known(loose)  # a variable may hold more flags
    types, args = declared_in(function), []
    takes_words = not inspect.isclass(function)
    for name, each in parameters.items():
        if each.kind == each.VAR_POSITIONAL and takes_words:
            args, loose = [*args, *map(_value, loose)], []
        elif each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            continue
        elif name not in named and loose and takes_words and each.kind != each.KEYWORD_ONLY:
            named[name], loose = _value(loose[0]), loose[1:]
        elif is_open:
            named[name] = unknown(NOT_KNOWN)
        elif name not in named and each.default is each.empty:
            lacks(f"--{name}")
            named[name] = free(types.get(name, Declared()).origin, name)
        if each.kind < each.VAR_POSITIONAL:
            args.append(named.pop(name, each.default))
    return function(*args, **named), [*loose, *others, *line[end:]]


def _sorted(line: list, parameters: dict) -> tuple[dict, list, list]:
    """The values of the flags that are parameters, the words that follow no flag, and the other flags."""
    takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters.values())
    named, loose, others = {}, [], []
    while line:
        word, line = line[0], line[1:]
        if not is_flag(word):
            loose.append(word)
            continue
        flag, values = split(word)
        used = [word]
        if not values and line and not is_flag(line[0]):
            values, used, line = line[:1], [word, line[0]], line[1:]
        key = flag.lstrip("-").replace("-", "_")
        key = ([name for name in parameters if name[0] == key] or [key])[0]
        if (
            key not in parameters
            and not values
            and key.startswith("no")
            and (key[2:] in parameters or takes_any)
        ):
            named[key[2:]] = False
        elif key in parameters or takes_any:
            named[key] = _value(values[0]) if values else True
        else:
            others += used
    return named, loose, others


def _value(word: Any) -> Any:
    return literal(word) if known(word) else data(None)
