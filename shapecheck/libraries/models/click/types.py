from __future__ import annotations

import pathlib
from enum import Enum
from typing import Any

from _command_line import truth
from _shapecheck import known


class ClickException(Exception): ...


class UsageError(ClickException): ...


class BadParameter(UsageError):
    def __init__(self, *args: Any, **options: Any) -> None:
        pass


class Abort(RuntimeError): ...


class ParamType:
    _kind = None  # the Python type of its values, where that is a plain one

    def __call__(self, value: Any, param: Any = None, ctx: Any = None) -> Any:
        return None if value is None else self.convert(value, param, ctx)

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        return value

    def fail(self, *args: Any, **options: Any) -> None:
        raise BadParameter


class FuncParamType(ParamType):
    def __init__(self, func: Any) -> None:
        self.func = self._kind = func

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        try:
            return truth(value) if self.func is bool and isinstance(value, str) else self.func(value)
        except ValueError:
            self.fail()


class IntRange(ParamType):
    _kind = int

    def __init__(
        self, min: Any = None, max: Any = None, *open: bool, clamp: bool = False, **options: Any
    ) -> None:
        self.min, self.max, self.clamp = min, max, clamp

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        value = FuncParamType(self._kind)(value)
        for bound, nearer in ((self.min, max), (self.max, min)):
            if bound is not None and known(value) and nearer(value, bound) != value:
                return bound if self.clamp else self.fail()
        return value


class FloatRange(IntRange):
    _kind = float


class Choice(ParamType):
    _kind = str

    def __init__(self, choices: Any, case_sensitive: bool = True) -> None:
        self.choices, self.case_sensitive = tuple(choices), case_sensitive

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        for choice in self.choices:
            if self._spelling(choice) == self._spelling(value):
                return choice
        self.fail()

    def _spelling(self, choice: Any) -> str:
        text = choice.name if isinstance(choice, Enum) else str(choice)
        return text if self.case_sensitive else text.lower()


class Path(ParamType):
    def __init__(self, *args: Any, path_type: Any = None, **options: Any) -> None:
        self._kind = str if path_type is None else None
        self.type = path_type

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        return pathlib.Path(value) if self.type is pathlib.Path else value


class File(ParamType):
    def __init__(self, mode: str = "r", *args: Any, **options: Any) -> None:
        self.mode = mode

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        return open(value, self.mode)


class Tuple(ParamType):
    def __init__(self, types: Any) -> None:
        self.types = [convert_type(kind) for kind in types]


STRING, INT, FLOAT, BOOL = (FuncParamType(kind) for kind in (str, int, float, bool))
UNPROCESSED = ParamType()


def convert_type(kind: Any, default: Any = None) -> ParamType:
    """With no type, it is that of the default."""
    if kind is None:
        while isinstance(default, (tuple, list)) and default:
            default = default[0]
        kind = type(default) if known(default) and isinstance(default, (int, float)) else str
    if isinstance(kind, tuple):
        return Tuple(kind)
    return kind if known(is_type := isinstance(kind, ParamType)) and is_type else FuncParamType(kind)
