from __future__ import annotations

import argparse
import dataclasses
import json
from dataclasses import MISSING
from enum import Enum
from typing import Any

from _command_line import Declared, declared_in, listed, truth, words
from _shapecheck import unknown

string_to_bool = truth


def HfArg(*, aliases: Any = None, help: Any = None, metadata: dict | None = None, **options: Any) -> Any:
    return dataclasses.field(metadata={**(metadata or {}), "aliases": aliases or []}, **options)


def _fields(cls: Any) -> list | None:
    fields = listed(dataclasses.fields(cls))
    return None if fields is None else [field for field in fields if field.init]


class HfArgumentParser(argparse.ArgumentParser):
    def __init__(self, dataclass_types: Any = None, **options: Any) -> None:
        super().__init__(**options)
        self.dataclass_types = listed(dataclass_types or ()) or ([dataclass_types] if dataclass_types else [])
        for cls in self.dataclass_types:
            types = declared_in(cls)
            for field in _fields(cls) or ():
                self._add_field(field, types.get(field.name, Declared()))

    def _add_field(self, field: Any, declared: Declared) -> None:
        name, aliases = field.name, field.metadata.get("aliases", [])
        flags = {f"--{name}": 0, f"--{name.replace('_', '-')}": 0}
        default = field.default if field.default_factory is MISSING else field.default_factory()
        options = {key: field.metadata[key] for key in ("nargs", "const", "action") if key in field.metadata}
        if declared.origin is bool:
            default = False if default is MISSING else default
            options.update(nargs="?", const=True)
        elif declared.is_a(list) and declared.arguments:
            declared, options["nargs"] = declared.parts[0], "+"
        if declared.origin in (int, float, str):
            options["type"] = declared.origin
        elif not declared.is_a(Enum):
            options["type"] = lambda word: word if word is default else declared.read(word, name)
        options.update({"required": True} if default is MISSING else {"default": default})
        self.add_argument(*flags, *([aliases] if isinstance(aliases, str) else aliases), **options)
        if default is True:
            negated = {f"--no_{name}": 0, f"--no-{name.replace('_', '-')}": 0}
            self.add_argument(*negated, action="store_false", dest=name)

    def parse_args_into_dataclasses(
        self, args: Any = None, return_remaining_strings: bool = False, *files: Any, **options: Any
    ) -> tuple:
        """A flag that is not understood is passed over: it may be one of another version's."""
        from_files = files[1:] or options.get("args_filename") or options.get("args_file_flag")
        line = None if from_files else words(args)
        namespace, left = self.parse_known_args(unknown("arguments from a file") if line is None else line)
        values = dict(vars(namespace))
        outputs = self.parse_dict(values)
        for field in [field for cls in self.dataclass_types for field in _fields(cls) or ()]:
            values.pop(field.name, None)
        extra = (argparse.Namespace(**values),) if values else ()
        return (*outputs, *extra, left) if return_remaining_strings else (*outputs, *extra)

    def parse_dict(self, args: dict, allow_extra_keys: bool = False) -> tuple:
        return tuple([_made(cls, args) for cls in self.dataclass_types])

    def parse_json_file(self, json_file: Any, allow_extra_keys: bool = False) -> tuple:
        with open(json_file, encoding="utf-8") as file:
            return self.parse_dict(json.load(file))

    def parse_yaml_file(self, yaml_file: Any, allow_extra_keys: bool = False) -> tuple:
        import yaml

        with open(yaml_file, encoding="utf-8") as file:
            return self.parse_dict(yaml.safe_load(file))


def _made(cls: Any, values: dict) -> Any:
    fields = _fields(cls)
    if fields is None or listed(list(values)) is None:
        return unknown("arguments whose fields are not known")
    return cls(**{field.name: values[field.name] for field in fields if field.name in values})
