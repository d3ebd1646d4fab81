from __future__ import annotations

import copy
from importlib import _module_at
from typing import Any

import yaml
from _command_line import words
from _configs import blur, is_a, literal_or_text, not_known
from _shapecheck import data, known


class CfgNode(dict):
    def __init__(
        self, init_dict: dict | None = None, key_list: Any = None, new_allowed: bool = False
    ) -> None:
        content = {} if init_dict is None else copy.deepcopy(init_dict)
        super().__init__(
            {key: type(self)(part) if is_a(part, dict) else part for key, part in content.items()}
        )

    def __getattr__(self, name: str) -> Any:
        return self[name] if name in self else object.__getattribute__(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    def clone(self) -> CfgNode:
        return copy.deepcopy(self)

    def freeze(self, *args: Any, **options: Any) -> None:
        pass

    defrost = set_new_allowed = freeze

    def is_frozen(self) -> bool:
        return data(bool)

    is_new_allowed = is_frozen

    def dump(self, **options: Any) -> str:
        return data(str)

    @classmethod
    def load_cfg(cls, cfg_file_obj_or_str: Any) -> Any:
        name = getattr(cfg_file_obj_or_str, "name", "")
        is_python = known(name) and name.endswith(".py")
        content = _module_at(name).cfg if is_python else yaml.safe_load(cfg_file_obj_or_str)
        return cls(content) if is_a(content, (dict, type(None))) else not_known()

    def merge_from_file(self, cfg_filename: Any) -> None:
        with open(cfg_filename) as file:
            self.merge_from_other_cfg(self.load_cfg(file))

    def merge_from_other_cfg(self, cfg_other: Any) -> None:
        if not is_a(cfg_other, dict):
            return blur(self)
        for key, value in cfg_other.items():
            if is_a(self.get(key), CfgNode):
                self[key].merge_from_other_cfg(value)
            else:
                self._replace(key, copy.deepcopy(value))

    def merge_from_list(self, cfg_list: list) -> None:
        items = words(cfg_list)
        if items is None or not known(items[::2]):
            return blur(self)
        for dotted, value in zip(items[::2], items[1::2]):
            *sections, key = dotted.split(".")
            section = self
            for name in sections:
                section = section[name]
            section._replace(key, value)

    def _replace(self, key: str, value: Any) -> None:
        """Text is read as a Python constant where it is one, and a sequence takes the old one's type."""
        value, old = literal_or_text(value) if is_a(value, str) else value, self.get(key)
        if is_a(value, (list, tuple)) and is_a(old, (list, tuple)):
            value = type(old)(value)
        self[key] = type(self)(value) if is_a(value, dict) else value


load_cfg = CfgNode.load_cfg
