"""What the models of the config packages share. The rest of it is native, in `libraries/configs`."""

from __future__ import annotations

from typing import Any

from _configs import is_a
from _shapecheck import unknown

ANY = ("Any", ())
_TRUE, _FALSE = ("1", "on", "t", "true", "y", "yes"), ("0", "off", "f", "false", "n", "no")


def not_known() -> Any:
    return unknown("a setting that is not known")


def blur(mapping: dict) -> None:
    """Settings that we cannot see were merged in. Sections stay, since the program may hold them."""
    for key, value in list(dict.items(mapping)):
        if is_a(value, type(mapping)):
            blur(value)
        else:
            dict.__setitem__(mapping, key, not_known())
    dict.update(mapping, not_known())


def without_none(kind: tuple) -> tuple:
    """The type that an optional one has where it is given."""
    head, members = kind
    others = [member for member in members if member[0] is not None] if head == "Union" else ()
    return others[0] if len(others) == 1 else kind


def as_bool(value: Any) -> bool:
    word = str(value).lower()
    return True if word in _TRUE else False if word in _FALSE else not_known()
