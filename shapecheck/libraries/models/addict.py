from __future__ import annotations

import copy
from typing import Any

from _configs import is_a
from munch import unmunchify


class Dict(dict):
    _home = None  # for a section that was read before it was written, the dict that it joins and its key

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        for source in (*args, kwargs):
            if source is not None:
                dict.update(self, {key: self._hook(value) for key, value in dict(source).items()})

    @classmethod
    def _hook(cls, value: Any) -> Any:
        if is_a(value, (list, tuple)):
            return type(value)(cls._hook(item) for item in value)
        return cls(value) if is_a(value, dict) else value

    def __missing__(self, name: str) -> Dict:
        section = type(self)()
        object.__setattr__(section, "_home", (self, name))
        return section

    def __getattr__(self, name: str) -> Any:
        return self[name]

    def __setitem__(self, name: str, value: Any) -> None:
        dict.__setitem__(self, name, value)
        if self._home is not None:
            parent, key = self._home
            object.__setattr__(self, "_home", None)
            parent[key] = self

    __setattr__ = __setitem__

    def __delattr__(self, name: str) -> None:
        del self[name]

    def update(self, *args: Any, **kwargs: Any) -> None:
        for key, value in dict(*args, **kwargs).items():
            if is_a(value, dict) and is_a(self.get(key), dict):
                self[key].update(value)
            else:
                self[key] = value

    def to_dict(self) -> dict:
        return unmunchify(self)

    def copy(self) -> Dict:
        return copy.copy(self)

    def deepcopy(self) -> Dict:
        return copy.deepcopy(self)

    def freeze(self, shouldFreeze: bool = True) -> None:
        pass

    unfreeze = freeze
