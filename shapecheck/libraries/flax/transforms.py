"""NNX's transformations, which take objects as well as pytrees."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import MISSING, Args, Array, Dict, Foreign, Native, Value, unwrapped
from ..arguments import as_int
from ..binding import NAMESPACES, native
from ..jax.control import carried
from ..jax.derivatives import evaluate
from ..jax.mapping import AxisRule, Batch, Change, transformed
from ..jax.trees import is_opaque, traced
from .graphs import Path, is_object, is_variable, rebuilt
from .library import nnx
from .states import matches, shared_out

CARRY = AxisRule()
nnx.constant("Carry", CARRY)

for _module, _names in (("jax", "jit remat"), ("jax.lax", "cond switch while_loop fori_loop")):
    for _name in _names.split():
        nnx.constant(_name, NAMESPACES[_module][_name])


def _decorator(name: str) -> Callable[[Callable[..., Value]], None]:
    """A transformation that may be given its options first, and its function later."""

    def add(binding: Callable[..., Value]) -> None:
        transform = native(f"flax.nnx.{name}", binding)

        @nnx.function(name)
        def either(f: Value = MISSING, **options: Value) -> Value:
            if f is MISSING:
                return native(transform.name, lambda f: either(f, **options))
            return api.call(transform, (f,), options)

    return add


@dataclass(frozen=True, eq=False)
class StateAxes(AxisRule):
    """An axis for each kind of variable."""

    axes: Value

    def apply(self, part: Value, change: Change) -> Value:
        axes = unwrapped(self.axes)
        if not isinstance(axes, Dict) or axes.open or is_opaque(part):
            raise Undecided("mapped axes that are not known")

        def visit(path: Path, leaf: Value) -> Value:
            if not (is_variable(leaf) or isinstance(leaf, Array)):
                return traced(leaf) if is_opaque(leaf) else leaf
            chosen = (axis for chooser, axis in axes.entries.items() if matches(chooser, path, leaf))
            axis = next(chosen, None)
            return leaf if axis is None or axis is CARRY else change(leaf, as_int(axis))

        return rebuilt(part, visit)


@dataclass(frozen=True, eq=False)
class DiffState(Foreign):
    """An argument to differentiate by, and which of its variables."""

    argnum: Value
    chooser: Value


nnx.function("StateAxes")(lambda filter_axes: StateAxes(filter_axes))
nnx.function("DiffState")(lambda argnum, filter: DiffState(argnum, filter))


def _add_gradient(name: str) -> None:
    @_decorator(name)
    def gradient(f: Value, argnums: Value = 0, has_aux: bool = False, **options: Value) -> Native:
        several = api.is_sequence(argnums)
        default = api.imported("flax.nnx.Param")
        given = api.items(argnums) if several else (argnums,)
        wanted = [each if isinstance(each, DiffState) else DiffState(each, default) for each in given]

        def run(*args: Value, **kwargs: Value) -> Value:
            call = evaluate(f, tuple(each.argnum for each in wanted), has_aux, args, kwargs, lambda arg: arg)
            gradients = tuple(
                traced(shared_out(arg, (each.chooser,))[0] if is_object(arg) else arg)
                for each, arg in zip(wanted, call.variables)
            )
            return call.result(gradients if several else gradients[0], with_value=name != "grad")

        return transformed(name, run)


_add_gradient("grad")
_add_gradient("value_and_grad")


def _add_mapping(name: str) -> None:
    @_decorator(name)
    def mapped(
        f: Value, in_axes: Value = 0, out_axes: Value = 0, axis_size: Dim | None = None, **options: Value
    ) -> Native:
        if "static_broadcasted_argnums" in options:
            raise Undecided("arguments that are not understood")

        def run(*args: Value, **kwargs: Value) -> Value:
            batch = Batch(name, axis_size, "axis_size")
            return batch.stacks(out_axes, api.call(f, batch.slices(in_axes, _by_position(f, args, kwargs))))

        return transformed(name, run)


_add_mapping("vmap")
_add_mapping("pmap")


def _by_position(function: Value, args: Args, kwargs: dict[str, Value]) -> Args:
    """NNX puts keyword arguments in their places before it looks at `in_axes`."""
    if not kwargs:
        return args
    return api.items(api.call(api.imported("flax.nnx.helpers.by_position"), (function, args, Dict(kwargs))))


@_decorator("scan")
def scan(
    f: Value,
    length: Dim | None = None,
    in_axes: Value = (CARRY, 0),
    out_axes: Value = (CARRY, 0),
    **options: Value,
) -> Native:
    def run(*args: Value, **kwargs: Value) -> Value:
        steps, args = Batch("scan", length, "its length"), _by_position(f, args, kwargs)
        carry = next((arg for arg, axis in zip(args, steps.axes_for(in_axes, args)) if axis is CARRY), None)
        inner = tuple(traced(arg) if arg is carry else arg for arg in steps.slices(in_axes, args))
        return steps.stacks(_with_carry(out_axes, carry), api.call(f, inner))

    return transformed("scan", run)


@dataclass(frozen=True, eq=False)
class _Returned(AxisRule):
    """The carry's place in what the body of a scan returns."""

    before: Value

    def apply(self, part: Value, change: Change) -> Value:
        return carried("scan", self.before, part)


def _with_carry(out_axes: Value, carry: Value) -> Value:
    if api.is_sequence(out_axes):
        return tuple(_with_carry(axis, carry) for axis in api.items(out_axes))
    return _Returned(carry) if out_axes is CARRY else out_axes
