"""`ConfigDict`, and references that are computed when they are read. Locks and types are not enforced."""

from __future__ import annotations

import copy
import operator
from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any

from _configs import is_a, not_known
from _shapecheck import data, known


def _value(held: Any) -> Any:
    return held.get() if is_a(held, FieldReference) else held


def _lazily(operation: Any) -> Any:
    return lambda self, *operands: FieldReference(self, op=lambda own: operation(own, *map(_value, operands)))


class FieldReference:
    def __init__(self, default: Any, field_type: Any = None, op: Any = None, required: bool = False) -> None:
        self._held, self._operation, self._type = default, op, field_type

    def get(self) -> Any:
        value = _value(self._held)
        return value if self._operation is None or value is None else self._operation(value)

    def set(self, value: Any, type_safe: bool = True) -> None:
        self._held, self._operation = (
            float(value) if self._type is float and is_a(value, int) else value,
            None,
        )

    def empty(self) -> bool:
        return self.get() is None

    def __getattr__(self, name: str) -> Any:
        return not_known()

    __add__, __sub__, __mul__ = _lazily(operator.add), _lazily(operator.sub), _lazily(operator.mul)
    __truediv__, __floordiv__ = _lazily(operator.truediv), _lazily(operator.floordiv)
    __mod__, __pow__, __getitem__ = _lazily(operator.mod), _lazily(operator.pow), _lazily(operator.getitem)
    __radd__, __rmul__ = _lazily(lambda own, left: left + own), _lazily(lambda own, left: left * own)
    __rsub__, __rtruediv__ = _lazily(lambda own, left: left - own), _lazily(lambda own, left: left / own)
    __rfloordiv__ = _lazily(lambda own, left: left // own)
    identity, to_int, to_float, to_str = _lazily(lambda own: own), _lazily(int), _lazily(float), _lazily(str)


def placeholder(field_type: type, required: bool = False) -> FieldReference:
    return FieldReference(data() if required else None, field_type)


def required_placeholder(field_type: type) -> FieldReference:
    return placeholder(field_type, required=True)


def create(**kwargs: Any) -> ConfigDict:
    return ConfigDict(kwargs)


class ConfigDict:
    def __init__(
        self,
        initial_dictionary: Any = None,
        type_safe: bool = True,
        convert_dict: bool = True,
        **options: Any,
    ) -> None:
        self.__dict__.update(_fields={}, _converts=convert_dict)
        source = initial_dictionary._fields if is_a(initial_dictionary, ConfigDict) else initial_dictionary
        if source is not None:
            self.__dict__["_fields"] = {key: self._stored(value) for key, value in source.items()}

    def _stored(self, value: Any) -> Any:
        return type(self)(value) if self._converts and is_a(value, dict) else value

    def __getitem__(self, key: str) -> Any:
        if is_a(key, str) and "." in key:
            first, _, rest = key.partition(".")
            return self[first][rest]
        return _value(self._fields[key])

    def __getattr__(self, name: str) -> Any:
        return _value(self._fields[name]) if name in self._fields else object.__getattribute__(self, name)

    def __setitem__(self, key: str, value: Any) -> None:
        old = self._fields.get(key) if known(key) else None
        if is_a(old, FieldReference) and old is not value:
            old.set(value)
        else:
            self._fields[key] = float(value) if is_a(old, float) and is_a(value, int) else self._stored(value)

    def __delitem__(self, key: str) -> None:
        del self._fields[key]

    __setattr__, __delattr__ = __setitem__, __delitem__

    def __contains__(self, key: str) -> bool:
        return key in self._fields

    def __len__(self) -> int:
        return len(self._fields)

    def __iter__(self) -> Iterator:
        return iter(self.keys())

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, ConfigDict) and self.to_dict() == other.to_dict()

    def keys(self) -> Any:
        names = list(self._fields)
        return sorted(names) if known(names) else names

    def values(self) -> list:
        return [self[key] for key in self.keys()]

    def items(self) -> list:
        return [(key, self[key]) for key in self.keys()]

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self._fields else default

    def get_ref(self, key: str) -> FieldReference:
        if not is_a(self._fields[key], FieldReference):
            self._fields[key] = FieldReference(self._fields[key])
        return self._fields[key]

    def get_oneway_ref(self, key: str) -> FieldReference:
        return self.get_ref(key).identity()

    def update(self, *others: Any, **kwargs: Any) -> None:
        for other in (*others, kwargs):
            for key, value in (other._fields if is_a(other, ConfigDict) else other).items():
                if known(key) and is_a(self._fields.get(key), ConfigDict):
                    self[key].update(value)
                else:
                    self[key] = value

    def update_from_flattened_dict(self, flattened_dict: dict, strip_prefix: str = "") -> None:
        if not known(list(flattened_dict)):
            return self.update(not_known())
        for key, value in flattened_dict.items():
            if key.startswith(strip_prefix):
                section, _, name = key.removeprefix(strip_prefix).rpartition(".")
                (self[section] if section else self).update({name: value})

    def to_dict(self, *args: Any, **options: Any) -> dict:
        return {key: value.to_dict() if is_a(value, ConfigDict) else value for key, value in self.items()}

    def copy_and_resolve_references(self) -> ConfigDict:
        return type(self)(copy.deepcopy(self.to_dict()))

    def lock(self) -> ConfigDict:
        return self

    unlock = lock

    def unlocked(self) -> Any:
        return nullcontext(self)

    ignore_type = unlocked
    is_locked = property(lambda self: data(bool))

    def to_yaml(self, *args: Any, **options: Any) -> str:
        return data(str)

    to_json = to_json_best_effort = to_yaml


class FrozenConfigDict(ConfigDict):
    def _stored(self, value: Any) -> Any:
        value = _value(value)
        if is_a(value, (list, tuple)):
            return tuple(self._stored(item) for item in value)
        return FrozenConfigDict(value) if is_a(value, (dict, ConfigDict)) else value

    def as_configdict(self) -> ConfigDict:
        return ConfigDict(self.to_dict())
