"""Compiled code refuses a value that belies its annotation. `Unchecked[T]` is a `T` that it lets through."""

from typing import Annotated, Any, TypeAlias, TypeVar

T = TypeVar("T")
MYPYC = False  # true while the core is compiled

if MYPYC:
    from mypy_extensions import FlexibleAlias

    Unchecked: TypeAlias = FlexibleAlias[T, Any]
else:
    Unchecked: TypeAlias = Annotated[T, Any]
