from __future__ import annotations

import dataclasses
from typing import Any

from _configs import field_types, has_fields, is_a, not_known, without_none


def from_dict(data_class: type, data: Any, config: Any = None) -> Any:
    if config is not None or not (has_fields(data_class) and is_a(data, dict)):
        return not_known()
    types = field_types(data_class)
    names = [field.name for field in dataclasses.fields(data_class) if field.name in data]
    return data_class(**{name: _built(data[name], types[name]) for name in names})


def _built(value: Any, kind: tuple) -> Any:
    head, parts = without_none(kind)
    if is_a(value, list) and head is list and parts:
        return [_built(item, parts[0]) for item in value]
    if not is_a(value, dict) or head == "Any":
        return value
    if head is dict:
        return {key: _built(item, parts[1]) if parts else item for key, item in value.items()}
    return from_dict(head, value)
