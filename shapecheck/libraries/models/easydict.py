from __future__ import annotations

from typing import Any

from _configs import is_a


class EasyDict(dict):
    def __init__(self, d: Any = None, **kwargs: Any) -> None:
        self.__dict__ = self
        self.update(d, **kwargs)

    def _stored(self, value: Any) -> Any:
        if is_a(value, (list, tuple)):
            return type(value)(EasyDict(item) if is_a(item, dict) else item for item in value)
        return EasyDict(value) if is_a(value, dict) and not is_a(value, EasyDict) else value

    def __setitem__(self, name: str, value: Any) -> None:
        dict.__setitem__(self, name, self._stored(value))

    __setattr__ = __setitem__

    def update(self, e: Any = None, **f: Any) -> None:
        given = dict({} if e is None else e, **f)
        dict.update(self, {name: self._stored(value) for name, value in given.items()})
