from __future__ import annotations

import dataclasses
from typing import Any

from _configs import field_types, is_a, not_known

from . import FieldInfo, _Validator
from ._validating import validated


def dataclass(cls: type | None = None, /, *, config: Any = None, **options: Any) -> Any:
    if cls is None:
        return lambda cls: dataclass(cls, **options)
    then = getattr(cls, "__post_init__", lambda self: None)
    has_validators = any(
        is_a(value, _Validator) for base in cls.__mro__[:-1] for value in vars(base).values()
    )

    def convert(self: Any) -> None:
        types = field_types(type(self))
        for field in dataclasses.fields(self):
            value = getattr(self, field.name)
            value = value.get_default() if is_a(value, FieldInfo) else validated(value, types[field.name])
            object.__setattr__(self, field.name, not_known() if has_validators else value)
        then(self)

    cls.__post_init__ = convert
    return dataclasses.dataclass(cls, **options)
