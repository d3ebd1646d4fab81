"""Results with named parts, such as `(values, indices)`."""

from __future__ import annotations

import functools

from ...interpreter.api import TUPLE, Class, Descriptor, Instance, Native, Value


def named(kind: str, /, **parts: Value) -> Instance:
    record = Instance(_record_class(kind, tuple(parts)))
    record.payload = tuple(parts.values())
    return record


@functools.cache
def _record_class(kind: str, fields: tuple[str, ...]) -> Class:
    cls = Class(kind, (TUPLE,))
    cls.slots["_fields"] = fields
    for at, field in enumerate(fields):
        cls.slots[field] = Descriptor("property", Native(field, lambda record, at=at: record.payload[at]))
    return cls
