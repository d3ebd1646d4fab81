from __future__ import annotations

from typing import Any

from _configs import is_a


def _rebuilt(value: Any, factory: Any) -> Any:
    if is_a(value, dict):
        return factory({key: _rebuilt(part, factory) for key, part in value.items()})
    return type(value)(_rebuilt(item, factory) for item in value) if is_a(value, (list, tuple)) else value


class Munch(dict):
    def __getattr__(self, name: str) -> Any:
        return self[name] if name in self else object.__getattribute__(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    def __delattr__(self, name: str) -> None:
        del self[name]

    @classmethod
    def fromDict(cls, d: Any) -> Any:
        return _rebuilt(d, cls)

    def toDict(self) -> dict:
        return _rebuilt(self, dict)

    def copy(self) -> Munch:
        return self.fromDict(self)


def munchify(x: Any, factory: Any = Munch) -> Any:
    return _rebuilt(x, factory)


def unmunchify(x: Any) -> Any:
    return _rebuilt(x, dict)
