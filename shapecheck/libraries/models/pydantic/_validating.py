"""Converting a value to a field's type, as pydantic's lax mode does. What it would refuse is unknown."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Any

from _configs import ANY, as_bool, field_types, has_fields, is_a, is_subclass, not_known, without_none
from _shapecheck import known

_RENAMES = ("alias", "validation_alias", "default", "default_factory")


class Validated:
    """The base of all models."""


def validated(value: Any, kind: tuple) -> Any:
    if not is_a(kind, tuple):
        return not_known()
    head, parts = without_none(kind)
    if head in ("Any", "Literal") or is_a(value, type(None)):
        return value
    if head == "Annotated":
        return validated(value, parts[0]) if is_plain((head, parts)) else not_known()
    if head == "Union":
        return _of_union(value, parts)
    if is_subclass(head, Validated):
        return head.model_validate(value)
    if has_fields(head) and is_a(value, dict):
        types = field_types(head)
        names = [field.name for field in dataclasses.fields(head) if field.name in value]
        return head(**{name: validated(value[name], types[name]) for name in names})
    if (head is dict or head is Mapping) and is_a(value, Mapping):
        key_type, item_type = parts or (ANY, ANY)
        return {validated(key, key_type): validated(item, item_type) for key, item in value.items()}
    if (head is list or head is tuple or head is Sequence) and is_a(value, Sequence) and not is_a(value, str):
        is_fixed = head is tuple and parts and parts[-1][0] != "..."
        items = [
            validated(item, parts[at if is_fixed else 0] if parts else ANY) for at, item in enumerate(value)
        ]
        return tuple(items) if head is tuple or (head is Sequence and is_a(value, tuple)) else items
    if head is bool:
        return value if is_a(value, bool) else as_bool(value)
    if head is int or head is float or head is Path or is_subclass(head, Enum):
        return head(value) if is_a(value, (str, int, float)) else value
    return not_known() if head == "Unknown" else value


def is_plain(kind: tuple) -> bool:
    """Whether nothing in an `Annotated` may convert the value, rename the field or give it a default."""
    head, parts = kind
    return head != "Annotated" or all(
        name == "Field" and not any(word in _RENAMES for word in keywords) for name, keywords in parts[1:]
    )


def _of_union(value: Any, members: tuple) -> Any:
    """A value that is exactly of one of the types stays so. Any other takes the only type that can fit."""
    if known(value) and not is_a(value, (dict, list, tuple)):
        return value if any(head is type(value) or head == "Literal" for head, _ in members) else not_known()
    if is_a(value, (list, tuple)):
        fitting = [
            member for member in members if member[0] in (list, tuple, Sequence, "Unknown", "Annotated")
        ]
        return validated(value, fitting[0]) if len(fitting) == 1 else not_known()
    return value if is_a(value, Validated) else not_known()
