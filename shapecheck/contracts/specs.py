"""What an author declares about a value, whichever notation it was written in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ..interpreter.state.frames import Place


class Variable(NamedTuple):
    """A size that a Python variable holds: the `{self.width}` of jaxtyping."""

    path: str


class Formula(NamedTuple):
    operator: str
    left: Expression
    right: Expression


Expression: TypeAlias = int | str | Variable | Formula


class AxisSpec(NamedTuple):
    """One axis or, if `variadic`, any number of them. With no `size` it may be anything."""

    size: Expression | None = None
    variadic: bool = False
    broadcasts: bool = False  # it may also be 1


Axes: TypeAlias = tuple[AxisSpec, ...]
ANY_AXIS, ANY_AXES = AxisSpec(), AxisSpec(variadic=True)


@dataclass(frozen=True)
class ArraySpec:
    axes: Axes
    text: str  # the shape, for messages
    place: Place
    packages: tuple[str, ...] = ()  # whose array it is
    dtype: str | None = None  # what to take its dtype for
    dtype_class: str | None = None  # what its dtype is held to: a key of `grammar.DTYPE_CLASSES`
    type_variables: tuple[str, ...] = ()  # the names that a generic alias takes as arguments


@dataclass(frozen=True)
class TupleSpec:
    items: tuple[Spec | None, ...]


@dataclass(frozen=True)
class ListSpec:
    """Any number of items that are all alike."""

    item: Spec


@dataclass(frozen=True)
class UnionSpec:
    """One of the `options`, or None, or, where it is `open`, something that no contract describes."""

    options: tuple[Spec, ...]
    open: bool = False


Spec: TypeAlias = ArraySpec | TupleSpec | ListSpec | UnionSpec


def arrays_in(spec: Spec | None) -> Iterator[ArraySpec]:
    if isinstance(spec, ArraySpec):
        yield spec
    elif isinstance(spec, ListSpec):
        yield from arrays_in(spec.item)
    elif spec:
        for part in spec.items if isinstance(spec, TupleSpec) else spec.options:
            yield from arrays_in(part)


def leaves(size: Expression | None) -> Iterator[str | Variable]:
    """The names and variables that a size is made of."""
    if isinstance(size, Formula):
        yield from leaves(size.left)
        yield from leaves(size.right)
    elif isinstance(size, (str, Variable)):
        yield size


def mentioned_in(*specs: Spec | None) -> list[str | Variable]:
    arrays = (array for spec in specs for array in arrays_in(spec))
    return list(dict.fromkeys(leaf for array in arrays for axis in array.axes for leaf in leaves(axis.size)))
