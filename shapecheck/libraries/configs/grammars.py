"""The small languages inside configs, whose readers are in `inputs`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...dims import Undecided
from ...inputs import defaults_lists, interpolation, literals
from ...interpreter import api
from ...interpreter.api import Value
from ..binding import Table
from ..stdlib.documents import as_value

configs = Table(None, "_configs")


def _read(reader: Callable[[str], Any], text: str) -> Value:
    try:
        return as_value(reader(text))
    except (ValueError, OverflowError, RecursionError):
        raise Undecided("a value in a config that is not understood") from None


@configs.function("parse_template")
def parse_template(text: str) -> Value:
    return _read(interpolation.parse_template, text)


@configs.function("parse_override_value")
def parse_override_value(text: str) -> Value:
    return _read(interpolation.parse_override_value, text)


@configs.function("literal_or_text")
def literal_or_text(text: str) -> Value:
    try:
        return as_value(literals.literal(text))
    except ValueError:
        return text
    except OverflowError:
        raise Undecided("a value too large to keep") from None


@configs.function("package_header")
def package_header(text: str) -> str | None:
    return defaults_lists.package_header(text)


@configs.function("composition")
def composition(head_of: Value, primary: str, chosen: Value) -> Value:
    """The parts of a Hydra config and each group's option, given a function from a path to its `Head`."""

    def load(path: str) -> defaults_lists.Head | None:
        head = api.real(api.call(head_of, (path,)))
        return None if head is None else defaults_lists.Head(*head)

    try:
        composed = defaults_lists.Composition(load, primary, api.real(chosen))
    except defaults_lists.Unresolved as reason:
        raise Undecided(str(reason)) from None
    return as_value((composed.parts, composed.choices))


@configs.function("offer_group")
def offer_group(name: str, chosen: Value, options: Value) -> None:
    api.world.command_line.groups[name] = api.Group(name, api.real(chosen), api.real(options))
