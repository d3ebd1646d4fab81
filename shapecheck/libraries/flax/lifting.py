"""Linen's lifted `vmap` and `scan`: a method is run once, and its variables may gain the mapped axis."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import Args, Value
from ..arguments import Dims
from ..jax.control import carried, pair
from ..jax.mapping import AxisRule, Batch
from ..jax.trees import traced
from .library import kernels, linen
from .modules import is_module
from .scopes import Lift, scope_of

linen.constant("broadcast", AxisRule())


@contextlib.contextmanager
def _lifted(module: Value, variable_axes: Value, *batches: Batch) -> Iterator[None]:
    if not is_module(module):
        raise Undecided("a module that is not known")
    lifts = scope_of(module).run.lifts
    outer = len(lifts)
    lifts += (Lift(batch, variable_axes) for batch in batches)
    try:
        yield
    finally:
        del lifts[outer:]


@kernels.function("lifted_vmap")
def vmap(
    method: Value,
    module: Value,
    args: Value,
    variable_axes: Value,
    in_axes: Value,
    out_axes: Value,
    size: Dim | None,
) -> Value:
    batch = Batch("vmap", size, "axis_size")
    inner = batch.slices(in_axes, api.items(args))
    with _lifted(module, variable_axes, batch):
        return batch.stacks(out_axes, api.call(method, (module, *inner)))


@kernels.function("lifted_scan")
def scan(
    method: Value,
    module: Value,
    carry: Value,
    xs: Value,
    variable_axes: Value,
    in_axes: Value,
    out_axes: Value,
    length: Dim | None,
) -> Args:
    steps = Batch("scan", length, "its length")
    inner = steps.slices(in_axes, api.items(xs))
    with _lifted(module, variable_axes, steps):
        result = api.call(method, (module, traced(carry), *inner))
    after, output = pair(result, "the body of scan must return a carry and an output")
    return carried("scan", carry, after), steps.stacks(out_axes, output)


@kernels.function("lifted_repeat")
def repeat(method: Value, module: Value, carry: Value, variable_axes: Value, lengths: Dims) -> Value:
    with _lifted(module, variable_axes, *(Batch("remat_scan", length, "lengths") for length in lengths)):
        return carried("remat_scan", carry, api.call(method, (module, traced(carry))))
