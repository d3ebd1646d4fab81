"""`vmap` and its kin: a function is run once, on one slice of its arguments."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TypeAlias

from ... import rules
from ...dims import Dim, Undecided, resolve, symbol
from ...interpreter import api
from ...interpreter.api import Args, Array, Dict, Foreign, Free, Kwargs, List, Native, Unknown, Value
from ...rules import Shape, ShapeError
from ...rules.require import require_equal, require_last
from ...rules.reshaping import insert
from ..arguments import Axes, as_array, as_axes, as_int
from ..binding import Table, native
from .library import JAX, jax_plain, new
from .trees import Walk, is_opaque, reshaped, traced

Change: TypeAlias = Callable[[Value, int], Value]  # slicing a tree along an axis, or stacking it


class AxisRule(Foreign):
    """What a framework lets stand in place of an axis. This one leaves its part of the arguments whole."""

    def apply(self, part: Value, change: Change) -> Value:
        return part


class Batch:
    """The axis that an operation maps over, which has one size in all its arguments."""

    def __init__(self, operation: str, size: Dim | None = None, source: str = "") -> None:
        self.operation, self.known, self.source = operation, size, source

    @property
    def size(self) -> Dim:
        if self.known is None:
            self.known = symbol()
        return resolve(self.known)

    def slices(self, in_axes: Value, args: Args) -> Args:
        """What one call gets of the arguments."""
        axes = self.axes_for(in_axes, args)
        sliced: Args = _by_axes(axes, args, ("in_axes", "the call"), self.slice_of)
        return sliced

    def stacks(self, out_axes: Value, result: Value) -> Value:
        return _by_axes(out_axes, result, ("out_axes", "the result"), self.stack_of)

    def axes_for(self, in_axes: Value, args: Args) -> Args:
        if type(in_axes) is not tuple and not isinstance(in_axes, List):
            return (in_axes,) * len(args)
        axes = api.items(in_axes)
        if len(axes) != len(args):
            message = f"{self.operation} has {len(axes)} in_axes, but gets {len(args)} arguments"
            raise ShapeError("axis", message)
        return axes

    def reshaped(self, tree: Value, change: Callable[[Shape], Shape]) -> Value:
        return reshaped(tree, change)

    def slice_of(self, tree: Value, axis: int = 0) -> Value:
        return self.reshaped(tree, lambda shape: self._without(shape, axis))

    def stack_of(self, tree: Value, axis: int = 0) -> Value:
        stacked = Walk(lambda leaf: leaf, opaque=_forgotten).over(tree)
        return self.reshaped(stacked, lambda shape: insert(shape, axis, self.size))

    def _without(self, shape: Shape, axis: int) -> Shape:
        if shape.rank is not None and not -shape.rank <= axis < shape.rank:
            raise ShapeError("axis", f"{self.operation} cannot map over axis {axis} of shape {shape}")
        axes, [at] = shape.locate(axis)
        self.meet(Shape(axes)[axis], f"axis {axis} of shape {shape}")
        return Shape(axes[:at] + axes[at + 1 :])

    def meet(self, size: Dim, source: str) -> None:
        if self.known is None:
            self.known, self.source = size, source
        else:
            message = f"{self.operation} maps over {self.size} items in {self.source}, but {size} in {source}"
            self.known = require_equal(self.known, size, "axis", lambda: message)


def _forgotten(value: Value) -> Value:
    return Unknown("a pytree that is not known") if isinstance(value, Free) else value


def transformed(name: str, function: Value) -> Native:
    """What a transformation returns. Like any function, it may be used as a method."""
    return Native(f"jax.{name}", function, JAX, binds=True)


def _by_axes(axes: Value, tree: Value, what: tuple[str, str], change: Change) -> Value:
    """Apply `change` to each part of `tree` for which `axes`, a prefix of it, has an integer."""

    def visit(axis: Value, part: Value) -> Value:
        if isinstance(axis, AxisRule):
            return axis.apply(part, change)
        return part if axis is None else change(part, as_int(axis))

    def not_known(axis: Value, part: Value) -> Value:
        raise Undecided("mapped axes that are not known")

    return Walk(visit, what, lambda axis: axis is None, not_known).over(axes, tree)


def _mapped(
    name: str, fun: Value, in_axes: Value, out_axes: Value, size: Dim | None, static: Axes = ()
) -> Native:
    def run(*args: Value, **kwargs: Value) -> Value:
        batch = Batch(name, size, "axis_size")
        axes = tuple(None if at in static else axis for at, axis in enumerate(batch.axes_for(in_axes, args)))
        inner = batch.slices(axes, args)
        return batch.stacks(out_axes, api.call(fun, inner, batch.slice_of(Dict(kwargs)).entries))

    return transformed(name, run)


@jax_plain.function("vmap")
def vmap(
    fun: Value,
    in_axes: Value = 0,
    out_axes: Value = 0,
    axis_name: Value = None,
    axis_size: Dim | None = None,
    spmd_axis_name: Value = None,
) -> Native:
    return _mapped("vmap", fun, in_axes, out_axes, axis_size)


@jax_plain.function("pmap")
def pmap(
    fun: Value,
    axis_name: Value = None,
    *,
    in_axes: Value = 0,
    out_axes: Value = 0,
    static_broadcasted_argnums: Axes = (),
    **options: Value,
) -> Native:
    return _mapped("pmap", fun, in_axes, out_axes, None, static_broadcasted_argnums)


_CORE = re.compile(r"\(([\w,]*)\)")


@Table(None, "jax.numpy").function("vectorize")
def vectorize(pyfunc: Value, *, excluded: Value = (), signature: str | None = None) -> Native:
    skipped = as_axes(tuple(api.items(excluded)))

    def run(*args: Value, **kwargs: Value) -> Value:
        if kwargs or any(arg is None for at, arg in enumerate(args) if at not in skipped):
            raise Undecided("arguments that are not understood")
        arrays = {at: as_array(arg, JAX) for at, arg in enumerate(args) if at not in skipped}
        cores = (
            _CORE.findall(signature.replace(" ", "").partition("->")[0]) if signature else [""] * len(arrays)
        )
        if len(cores) != len(arrays):
            raise ShapeError("axis", f"'{signature}' has {len(cores)} operands, but {len(arrays)} are given")
        outer, inner = _split_cores(signature, cores, list(arrays.values()))
        result = api.call(pyfunc, tuple(inner.pop(0) if at in arrays else a for at, a in enumerate(args)), {})
        return Unknown("a pytree that is not known") if is_opaque(result) else reshaped(result, outer.__add__)

    return native("jax.numpy.vectorize", run, JAX)


def _split_cores(signature: str | None, cores: list[str], arrays: list[Array]) -> tuple[Shape, list[Array]]:
    """The shape that is looped over, and what one call gets of each array."""
    sizes: dict[str, Dim] = {}
    loops, inner = [], []

    def message() -> str:
        return f"the shapes {', '.join(str(array.shape) for array in arrays)} do not fit '{signature}'"

    for core, array in zip(cores, arrays):
        names = core.split(",") if core else []
        loop, last = require_last(array.shape, len(names), "axis", message)
        for name, size in zip(names, last):
            sizes[name] = require_equal(sizes.get(name, size), size, "axis", message)
        loops.append(loop)
        inner.append(new(last, array.dtype))
    return rules.broadcast(*loops), inner


def call_traced(function: Value, args: Args, kwargs: Kwargs | None = None) -> Value:
    return traced(api.call(function, args, kwargs or {}))
