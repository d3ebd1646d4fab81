"""Compiled code refuses a value that belies its annotation. `Unchecked[T]` is a `T` that it lets through."""

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

T = TypeVar("T")
MYPYC = False  # true while the core is compiled

if MYPYC:
    from mypy_extensions import FlexibleAlias

    Unchecked: TypeAlias = FlexibleAlias[T, Any]
elif TYPE_CHECKING:
    Unchecked: TypeAlias = Annotated[T, Any]
else:

    class Unchecked:
        def __class_getitem__(cls, inner: object) -> object:
            return inner  # so that a union stays one that `isinstance` takes
