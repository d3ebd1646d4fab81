"""Where a command line uses more than nested options, such as a subcommand, no default is relied on."""

from __future__ import annotations

import dataclasses
import inspect
from enum import Enum
from typing import Any

from _command_line import NOT_KNOWN, Declared, declared_in, free, is_flag, lacks, split, unseen, words
from _shapecheck import data, known, unknown

MISSING = MISSING_NONPROP = inspect.Parameter.empty


def cli(
    f: Any, *, args: Any = None, default: Any = MISSING, return_unknown_args: bool = False, **options: Any
) -> Any:
    if not known(is_callable := callable(f)) or not is_callable:
        return unknown("a type that tyro's model does not cover")
    given = _by_option(words(args))
    if given is not None and not set(given) <= set(_options(f, "")):
        given = None
    try:
        positional, named = _arguments(f, "", default, given)
    except ValueError:
        raise SystemExit from None
    result = f(*positional, **named)
    return (result, data(None)) if return_unknown_args else result


def _by_option(line: list | None) -> dict | None:
    given, values = {}, None
    for word in () if line is None else line:
        if is_flag(word):
            flag, values = split(word)
            given[flag.lstrip("-").replace("_", "-")] = values
        elif values is None or (values and not known(word)):
            return None
        else:
            values.append(word)
    return None if line is None else given


def _fields(owner: Any) -> list:
    """Each parameter, with its type and the way to its default."""
    types = declared_in(owner)
    if _is_dataclass(owner):
        return [
            (field.name, types.get(field.name, Declared()), field)
            for field in dataclasses.fields(owner)
            if field.init
        ]
    types = {**types, **declared_in(owner.__init__)} if isinstance(owner, type) else types
    parameters = inspect.signature(owner).parameters.values()
    return [(each.name, types.get(each.name, _type_of(each.default)), each) for each in parameters]


def _type_of(default: Any) -> Declared:
    return Declared((type(default), (), ())) if known(default) else Declared()


def _is_dataclass(owner: Any) -> bool:
    return isinstance(owner, type) and known(answer := dataclasses.is_dataclass(owner)) and answer


def _options(owner: Any, prefix: str) -> list:
    names = []
    for name, declared, _ in _fields(owner):
        name = name.replace("_", "-")
        if _is_dataclass(declared.origin) and not declared.is_optional:
            names += _options(declared.origin, f"{prefix}{name}.")
        else:
            names += [prefix + name, f"{prefix}no-{name}"]
    return names


def _arguments(owner: Any, prefix: str, defaults: Any, given: dict | None) -> tuple[list, dict]:
    positional, named = [], {}
    for name, declared, source in _fields(owner):
        default = source.default if defaults is MISSING else getattr(defaults, name)
        if default is dataclasses.MISSING:
            default = MISSING if source.default_factory is dataclasses.MISSING else source.default_factory()
        value = _value(declared, prefix, name, default, given)
        if isinstance(source, inspect.Parameter) and source.kind == source.POSITIONAL_ONLY:
            positional.append(value)
        else:
            named[name] = value
    return positional, named


def _value(declared: Declared, prefix: str, name: str, default: Any, given: dict | None) -> Any:
    dashed = name.replace("_", "-")
    if _is_dataclass(declared.origin) and not declared.is_optional:
        cls = declared.origin if default is MISSING else type(default)
        return cls(**_arguments(cls, f"{prefix}{dashed}.", default, given)[1])
    if given is None:
        return unseen(None if declared.is_optional else declared.origin, name)
    if f"{prefix}no-{dashed}" in given:
        return False
    if prefix + dashed in given:
        return unknown(NOT_KNOWN) if declared.extras else _read(declared, given[prefix + dashed], name)
    if default is MISSING:
        lacks(f"--{prefix}{dashed}")
        return free(declared.origin, name)
    return default


def _read(declared: Declared, values: list, name: str) -> Any:
    if declared.is_optional and known(values) and values == ["None"]:
        return None
    if declared.is_of_any_length and declared.arguments and known(values):
        items = [_read(declared.parts[0], [value], name) for value in values]
        return tuple(items) if declared.is_a(tuple) else items
    if declared.is_a(tuple) and not declared.parts_repeat and len(values) == len(declared.arguments):
        return tuple([_read(part, [value], name) for part, value in zip(declared.parts, values)])
    if not values and declared.origin is bool:
        return True
    if len(values) != 1:
        return unknown(NOT_KNOWN)
    return declared.origin[values[0]] if declared.is_a(Enum) else declared.read(values[0], name)
