"""`numpy.fft`, whose functions `scipy.fft` shares."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...dims import Dim, Undecided, at_most, maximum, resolve
from ...interpreter.api import Array, Value
from ...rules import ShapeError
from ...rules.require import require_at_most
from ..arguments import Axes
from ..binding import Table
from .library import NUMPY, Counts, into, new
from .promotion import Rule, spectral, spread


class Transform(NamedTuple):
    """What a transform does to the last of its axes."""

    default_points: Callable[[Dim], Dim]  # from the size of the input
    outputs: Callable[[Dim], Dim]  # from the number of points
    dtype: Rule
    strict: bool = True  # it refuses to work on no points


def _same(size: Dim) -> Dim:
    return size


COMPLEX = Transform(_same, _same, spectral)
FROM_REAL = Transform(_same, lambda points: points // 2 + 1, spectral)
TO_REAL = Transform(lambda size: 2 * (size - 1), _same, spread)


def transformed(a: Array, sizes: tuple[Dim | None, ...] | None, axes: Axes | None, how: Transform) -> Array:
    if axes is None:
        axes = tuple(range(-len(a.shape if sizes is None else sizes), 0))
    if sizes is not None and len(sizes) != len(axes):
        raise ShapeError("axis", f"a transform over {len(axes)} axes cannot take {len(sizes)} sizes")
    shape = a.shape
    if shape.rank is not None and len(set(shape.locate(*axes)[1])) < len(axes):
        raise Undecided("a transform over the same axis twice")
    for at, axis in enumerate(axes):
        step, size = how if at == len(axes) - 1 else COMPLEX, shape[axis]
        given = None if sizes is None else sizes[at]
        points = step.default_points(size) if given is None else size if given == -1 else given
        if not step.strict and at_most(points, 0):
            raise Undecided("a transform of no points")
        require_at_most(1, points, "axis", lambda: f"a transform of {a.shape} needs at least one point")
        shape = shape.replace(axis, resolve(step.outputs(points)))
    return a.like(shape, dtype=how.dtype(a) if axes and a.dtype != "float16" else None)


def over_one_axis(how: Transform) -> Callable[..., Array]:
    def binding(a: Array, n: Dim | None = None, axis: int = -1, *flags: Value, **options: Value) -> Array:
        if n is not None and how.strict:
            require_at_most(1, n, "axis", lambda: f"a transform cannot have {n} points")
        return into(options.get("out"), transformed(a, (n,), (axis,), how))

    return binding


def over_axes(how: Transform, default: Axes | None) -> Callable[..., Array]:
    def binding(
        a: Array, s: Counts | None = None, axes: Axes | None = default, *flags: Value, **options: Value
    ) -> Array:
        return into(options.get("out"), transformed(a, s, axes, how))

    return binding


def shift(x: Array, axes: Axes | None = None) -> Array:
    for axis in axes or ():
        x.shape.locate(axis)
    return x.like()


def fftfreq(n: Dim, d: Value = 1.0, **placement: Value) -> Array:
    require_at_most(1, n, "axis", lambda: f"a transform cannot have {n} points")
    return new((n,))


def rfftfreq(n: Dim, d: Value = 1.0, **placement: Value) -> Array:
    return new((maximum(FROM_REAL.outputs(n), 0),))


def bind_transforms(table: Table, to_real: Transform = TO_REAL) -> None:
    for names, how in {"fft ifft": COMPLEX, "rfft": FROM_REAL, "irfft": to_real}.items():
        for name in names.split():
            table.function(name)(over_one_axis(how))
            table.function(f"{name}2")(over_axes(how, (-2, -1)))
            table.function(f"{name}n")(over_axes(how, None))
    table.function("hfft")(over_one_axis(to_real))
    table.function("ihfft")(over_one_axis(FROM_REAL))
    table.function("fftshift ifftshift")(shift)
    table.function("fftfreq")(fftfreq)
    table.function("rfftfreq")(rfftfreq)


bind_transforms(Table(NUMPY, "numpy.fft"))
