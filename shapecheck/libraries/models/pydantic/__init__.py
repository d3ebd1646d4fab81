"""Models as plain settings: defaults, aliases, conversions and validators. Constraints are not enforced."""

from __future__ import annotations

import copy
import inspect
import json
from collections.abc import Iterator, Mapping
from enum import Enum
from pathlib import Path
from types import FunctionType, SimpleNamespace
from typing import Any

from _configs import field_types, is_a, not_known
from _shapecheck import data, known

from ._validating import Validated, is_plain, validated

ConfigDict = dict
PositiveInt = NonNegativeInt = StrictInt = int
PositiveFloat = NonNegativeFloat = StrictFloat = float
StrictStr, StrictBool = str, bool
FilePath = DirectoryPath = Path
_OPTIONS = (
    "extra",
    "populate_by_name",
    "validate_by_name",
    "alias_generator",
    "use_enum_values",
    "validate_default",
    "validate_assignment",
    "str_to_lower",
    "str_to_upper",
    "str_strip_whitespace",
    "env_file",
    "secrets_dir",
    "cli_parse_args",
)


class ValidationError(ValueError):
    pass


class FieldInfo:
    def __init__(
        self, default: Any = ..., *, default_factory: Any = None, alias: Any = None, **options: Any
    ) -> None:
        self.default, self.default_factory = default, default_factory
        self.alias, self.validate_default = (
            options.get("validation_alias", alias),
            options.get("validate_default"),
        )
        self.exclude = options.get("exclude")

    def get_default(self, **options: Any) -> Any:
        if self.default_factory is not None:
            return self.default_factory()
        return not_known() if self.default is ... else copy.deepcopy(self.default)

    def __getattr__(self, name: str) -> Any:
        return not_known()


Field = PrivateAttr = FieldInfo


class _Validator:
    """A decorated method. One with no `fields` is for the whole model."""

    def __init__(self, fields: tuple, mode: str, always: bool = False) -> None:
        self.fields, self.mode, self.always = fields, mode, always

    def __call__(self, function: Any) -> _Validator:
        self.function = function if is_a(function, FunctionType) else function.__func__
        return self

    def __get__(self, instance: Any, owner: type) -> Any:
        return not_known()

    def apply(self, cls: type, value: Any, name: str | None = None, values: dict | None = None) -> Any:
        if self.mode not in ("before", "after", "values"):
            return not_known()
        names = list(inspect.signature(self.function).parameters)
        given = [cls, value] if names[0] == "cls" else [value]
        info = SimpleNamespace(data=values, field_name=name, context=None)
        more = {key: values if key == "values" else info for key in names[len(given) :] if key != "kwargs"}
        return self.function(*given, **more)


def field_validator(*fields: str, mode: str = "after", **options: Any) -> _Validator:
    return _Validator(fields, mode)


def model_validator(*, mode: str) -> _Validator:
    return _Validator((), mode)


def validator(
    *fields: str, pre: bool = False, always: bool = False, each_item: bool = False, **options: Any
) -> _Validator:
    return _Validator(fields, "each" if each_item else "before" if pre else "after", always)


def root_validator(function: Any = None, *, pre: bool = False, **options: Any) -> _Validator:
    made = _Validator((), "before" if pre else "values")
    return made if function is None else made(function)


def computed_field(function: Any = None, **options: Any) -> Any:
    if function is None:
        return computed_field
    return property(function) if is_a(function, FunctionType) else function


def _dumped(value: Any) -> Any:
    if is_a(value, BaseModel):
        return value.model_dump()
    if is_a(value, (list, tuple)):
        return type(value)(_dumped(item) for item in value)
    return {key: _dumped(item) for key, item in value.items()} if is_a(value, dict) else value


class BaseModel(Validated):
    model_config, model_fields, _validators, _private, _types = {}, {}, {}, {}, {}

    def __init_subclass__(cls, **options: Any) -> None:
        own, config, fields, private, validators = dict(vars(cls)), {}, {}, {}, {}
        for base in reversed(cls.__mro__[1:]):
            config |= vars(base).get("model_config", {})
            fields |= vars(base).get("model_fields", {})
            private |= vars(base).get("_private", {})
            validators |= vars(base).get("_validators", {})
        older = (
            {name: value for name, value in vars(own["Config"]).items() if name in _OPTIONS}
            if "Config" in own
            else {}
        )
        cls.model_config = {**config, **older, **own.get("model_config", {}), **options}
        for name, annotation in cls.__annotations__.items():
            if name != "model_config" and "ClassVar" not in annotation:
                default = own.get(name, ...)
                (private if name[0] == "_" else fields)[name] = (
                    default if is_a(default, FieldInfo) else FieldInfo(default)
                )
                if name in own:
                    delattr(cls, name)
        cls._validators = validators | {name: value for name, value in own.items() if is_a(value, _Validator)}
        cls.model_fields = cls.__fields__ = fields
        cls._private = private

    def __init__(self, /, **given: Any) -> None:
        self._fill(given)

    def _fill(self, given: Any) -> None:
        cls, values = type(self), {}
        cls._types = field_types(cls)  # by now the names in its annotations are defined
        of_model = [each for each in cls._validators.values() if not each.fields]
        for each in reversed(of_model):
            given = given if each.mode in ("after", "values") else each.apply(cls, given)
        given = dict(given)
        for name, field in cls.model_fields.items():
            values[name] = cls._field(name, field, given, values)
        if cls.model_config.get("extra") == "allow":
            values = {**given, **values}
        for each in of_model:
            values = each.apply(cls, values) if each.mode == "values" else values
        self.__dict__.update({name: field.get_default() for name, field in cls._private.items()}, **values)
        self.model_post_init(None)
        for each in of_model:
            if each.mode == "after":
                each.apply(cls, self)

    @classmethod
    def _field(cls, name: str, field: FieldInfo, given: dict, values: dict) -> Any:
        config, generate = cls.model_config, cls.model_config.get("alias_generator")
        key = field.alias or (generate(name) if generate else name)
        if not (known(key) and is_plain(cls._types[name])):
            return not_known()
        if key not in given and (config.get("populate_by_name") or config.get("validate_by_name")):
            key = name
        if key in given:
            return cls._checked(name, given[key], values)
        is_checked = (
            field.validate_default
            or config.get("validate_default")
            or any(each.always for each in cls._validators_of(name))
        )
        return cls._checked(name, field.get_default(), values) if is_checked else field.get_default()

    @classmethod
    def _validators_of(cls, name: str) -> list:
        return [each for each in cls._validators.values() if name in each.fields or "*" in each.fields]

    @classmethod
    def _checked(cls, name: str, value: Any, values: dict) -> Any:
        validators, config = cls._validators_of(name), cls.model_config
        for each in reversed(validators):
            value = value if each.mode == "after" else each.apply(cls, value, name, values)
        value = validated(value, cls._types[name])
        if config.get("use_enum_values") and is_a(value, Enum):
            value = value.value
        if is_a(value, str) and any(option.startswith("str_") for option in config):
            value = data(str)
        for each in validators:
            value = each.apply(cls, value, name, values) if each.mode == "after" else value
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        is_checked = self.model_config.get("validate_assignment") and name in self.model_fields
        object.__setattr__(self, name, self._checked(name, value, dict(self)) if is_checked else value)

    def model_post_init(self, context: Any) -> None:
        pass

    @classmethod
    def model_validate(cls, obj: Any, **options: Any) -> Any:
        if not is_a(obj, Mapping):
            return obj if is_a(obj, cls) else not_known()
        return cls(**obj)

    @classmethod
    def model_validate_json(cls, json_data: Any, **options: Any) -> Any:
        return cls.model_validate(json.loads(json_data))

    @classmethod
    def parse_file(cls, path: Any, **options: Any) -> Any:
        return cls.model_validate_json(Path(path).read_text())

    parse_obj, parse_raw = model_validate, model_validate_json

    def __iter__(self) -> Iterator:
        return iter([(name, value) for name, value in vars(self).items() if name not in self._private])

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and vars(self) == vars(other)

    def model_copy(self, *, update: dict | None = None, deep: bool = False) -> Any:
        twin = copy.deepcopy(self) if deep else copy.copy(self)
        twin.__dict__.update(update or {})
        return twin

    def model_dump(
        self, *, include: Any = None, exclude: Any = None, exclude_none: bool = False, **options: Any
    ) -> Any:
        if options or is_a(include, Mapping) or is_a(exclude, Mapping):
            return not_known()
        hidden = [*(exclude or ()), *(name for name, field in self.model_fields.items() if field.exclude)]
        return {
            name: _dumped(value)
            for name, value in self
            if (include is None or name in include)
            and name not in hidden
            and not (exclude_none and value is None)
        }

    def model_dump_json(self, **options: Any) -> str:
        return data(str)

    @classmethod
    def model_rebuild(cls, **options: Any) -> None:
        pass

    copy, dict, json = model_copy, model_dump, model_dump_json
