"""The immutable shape of an array, outermost axis first."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias, cast, overload

from ..dims import (
    Axis,
    Dim,
    Run,
    Undecided,
    assume_at_most,
    bounds,
    equal,
    is_named,
    product,
    resolve,
    symbol,
)
from ..dims.runs import MAX_RANK, assume_axes, count_of, rank_of, resolve_axes
from .errors import ShapeError

LONGEST_UNNAMED = 24  # a longer formula over sizes that have no names tells a reader nothing
UNKNOWN_RANK = "an array of unknown rank"
_ONLY_INT: Final = frozenset({int})


class Shape:
    """Sizes, with at most one `Run` of unknown axes among them.

    It acts like a tuple of sizes wherever the run does not get in the way: `shape[-1]` and
    `shape[:-1] + (n,)` work on `(..., 64)`. `len`, iteration and `dims` need the rank, and raise
    `Undecided` without it.
    """

    def __init__(self, axes: ShapeLike = ()) -> None:
        self._axes: tuple[Axis, ...] = axes._axes if isinstance(axes, Shape) else tuple(axes)
        self.concrete = _ONLY_INT.issuperset(map(type, self._axes))
        if not self.concrete and list(map(type, self._axes)).count(Run) > 1:
            raise Undecided(UNKNOWN_RANK)

    @classmethod
    def unknown(cls, rank: int | None = None) -> Shape:
        """A shape of new symbols, or of any rank."""
        return cls([Run()] if rank is None else [symbol() for _ in range(rank)])

    @property
    def axes(self) -> tuple[Axis, ...]:
        """The sizes and the run, with all that has been learned put in."""
        return self._axes if self.concrete else resolve_axes(self._axes)

    @property
    def dims(self) -> tuple[Dim, ...]:
        """The sizes, where the rank is known."""
        axes = self._axes
        if not self.concrete and Run in map(type, axes := resolve_axes(axes)):
            raise Undecided(UNKNOWN_RANK)
        return axes  # type: ignore[return-value]

    @property
    def rank(self) -> int | None:
        """The number of axes, if it is known."""
        axes = self._axes
        if not self.concrete and Run in map(type, axes) and Run in map(type, axes := resolve_axes(axes)):
            return None
        return len(axes)

    @property
    def ndim(self) -> Dim:
        """The number of axes, as a symbol if need be."""
        rank = self.rank
        return resolve(rank_of(self.axes)) if rank is None else rank

    @property
    def least_rank(self) -> int:
        """The fewest axes that this shape can have."""
        rank = self.rank
        if rank is not None:
            return rank
        axes = self.axes
        run = next(axis for axis in axes if type(axis) is Run)
        return len(axes) - 1 + int(max(0, bounds(run.rank)[0]))

    @property
    def count(self) -> Dim:
        """The number of elements."""
        return product(self.dims) if self.concrete else resolve(count_of(self.axes))

    @property
    def x(self) -> Dim:
        """The innermost size; 1 if there is no such axis."""
        return self.aligned(1)[1][0]

    @property
    def y(self) -> Dim:
        """The second size from the inside; 1 if there is no such axis."""
        return self.aligned(2)[1][0]

    @property
    def z(self) -> Dim:
        """The third size from the inside; 1 if there is no such axis."""
        return self.aligned(3)[1][0]

    def locate(self, *wanted: int) -> tuple[list[Axis], list[int]]:
        """The axes as a list to edit, and the position in it of each wanted axis.

        A wanted axis inside the run is drawn out of it. Where that leaves the far end of the shape
        in doubt, the far end is forgotten.
        """
        axes = self.axes
        at = None if self.concrete else run_position(axes)
        if at is None:
            for axis in wanted:
                if not -len(axes) <= axis < len(axes):
                    raise ShapeError("axis", f"axis {axis} is out of range for shape {self}")
        else:
            front = max((axis + 1 for axis in wanted if axis >= 0), default=0)
            back = max((-axis for axis in wanted if axis < 0), default=0)
            axes = draw_out(axes, front, back)
        return list(axes), [axis % len(axes) for axis in wanted]

    def with_rank(self, rank: int) -> Shape | None:
        """This shape, learning that it has `rank` axes; None if it cannot have."""
        axes = self.axes
        at = None if self.concrete else run_position(axes)
        if at is None:
            return self if len(axes) == rank else None
        if rank < len(axes) - 1 or equal(rank_of(axes), rank) is False:
            return None
        sizes = cast(Run, axes[at]).opened(rank - len(axes) + 1, 0)[0]
        assume_axes(cast(Run, axes[at]), sizes)
        return Shape((*axes[:at], *sizes, *axes[at + 1 :]))

    def partition(self, front: int, back: int) -> tuple[tuple[Dim, ...], Shape, tuple[Dim, ...]] | None:
        """The first `front` sizes, the middle, and the last `back` sizes; None if there are too few axes."""
        axes = self.axes
        if not self.concrete and run_position(axes) is not None:
            axes = draw_out(axes, front, back, front + back)
        end = len(axes) - back
        if end < front:
            return None
        return axes[:front], Shape(axes[front:end]), axes[end:]  # type: ignore[return-value]

    def aligned(self, back: int) -> tuple[Shape, tuple[Dim, ...]]:
        """The leading axes and the last `back` sizes, with ones for missing axes, as in broadcasting."""
        if self.rank is None and self.least_rank < back:
            known = self.trailing
            return Shape.unknown(), (*(symbol() for _ in range(back - len(known))), *known)
        if parts := self.partition(0, back):
            return parts[1:]
        return Shape(), (1,) * (back - len(self)) + self.dims

    @property
    def trailing(self) -> tuple[Dim, ...]:
        """The sizes after the run; all of them where there is none."""
        axes = self.axes
        at = None if self.concrete else run_position(axes)
        return axes if at is None else axes[at + 1 :]  # type: ignore[return-value]

    def replace(self, axis: int, *sizes: Dim) -> Shape:
        """This shape with one axis replaced by any number of others."""
        axes, [at] = self.locate(axis)
        axes[at : at + 1] = sizes
        return Shape(axes)

    @overload
    def __getitem__(self, index: int) -> Dim: ...
    @overload
    def __getitem__(self, index: slice) -> Shape: ...
    def __getitem__(self, index: int | slice) -> Dim | Shape:
        if not isinstance(index, slice):
            if self.concrete and -len(self._axes) <= index < len(self._axes):
                return self._axes[index]  # type: ignore[return-value]
            axes, [at] = self.locate(index)
            return axes[at]  # type: ignore[return-value]
        whole = self.axes
        run = None if self.concrete else run_position(whole)
        if run is None:
            return Shape(whole[index])
        if index.step not in (None, 1):
            raise Undecided(UNKNOWN_RANK)
        cuts = [cut for cut in (index.start, index.stop) if cut]
        front, back = max([0, *cuts]), -min([0, *cuts])
        return Shape(draw_out(whole, front, back)[index])

    def __add__(self, other: ShapeLike) -> Shape:
        last = other._axes if isinstance(other, Shape) else tuple(other)
        return Shape(self._axes + last if self.concrete else resolve_axes(self._axes + last))

    def __radd__(self, other: ShapeLike) -> Shape:
        return Shape(other) + self

    def __len__(self) -> int:
        return len(self.dims)

    def __iter__(self) -> Iterator[Dim]:
        return iter(self.dims)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Shape, tuple)) and self.axes == as_shape(other).axes

    def __hash__(self) -> int:
        return hash(self._axes)

    def __repr__(self) -> str:
        axes = self.axes
        text = ", ".join(map(_shown, axes))
        return f"({text},)" if len(axes) == 1 and not isinstance(axes[0], Run) else f"({text})"


ShapeLike: TypeAlias = Shape | Iterable[Axis]


def _shown(axis: Axis) -> str:
    text = str(axis)
    return text if isinstance(axis, Run) or len(text) <= LONGEST_UNNAMED or is_named(axis) else "?"


def run_position(axes: Iterable[Axis]) -> int | None:
    for at, axis in enumerate(axes):
        if type(axis) is Run:
            return at
    return None


def as_shape(shape: ShapeLike) -> Shape:
    """`shape` itself if it is a `Shape`, else a new one."""
    return shape if isinstance(shape, Shape) else Shape(shape)


def draw_out(axes: tuple[Axis, ...], front: int, back: int, least: int = 0) -> tuple[Axis, ...]:
    """Axes that hold a run, with at least `front` sizes before it and `back` sizes after it.

    The rank is learned to be at least `front`, `back` and `least`. Sizes whose place that leaves in
    doubt are forgotten.
    """
    at = cast(int, run_position(axes))
    before, run, after = axes[:at], cast(Run, axes[at]), axes[at + 1 :]
    least = max(least, front, back)
    if least > MAX_RANK:
        raise Undecided(UNKNOWN_RANK)
    shown = len(axes) - 1
    if least > shown:
        assume_at_most(least - shown, run.rank)
    if front <= len(before) and back <= len(after):
        return axes
    first, rest, last = run.opened(max(front - len(before), 0), max(back - len(after), 0))
    hidden = max(least - shown, bounds(run.rank)[0])
    if len(first) + len(last) <= hidden:
        inner: tuple[Axis, ...] = (*first, rest, *last)
        assume_axes(run, inner)
        return before + inner + after
    if front + back > shown + hidden:
        raise Undecided(UNKNOWN_RANK)  # the two ends may overlap
    tail = last + after
    return (*(before + first)[:front], Run(), *tail[len(tail) - back :])
