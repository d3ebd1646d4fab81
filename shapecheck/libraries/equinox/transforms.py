"""Filtered transformations, which trace the arrays of a tree and leave the rest."""

from __future__ import annotations

from collections.abc import Callable

from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import MISSING, Args, Array, Dict, Free, Native, Unknown, Value
from ...rules import Shape
from ..binding import NAMESPACES, native
from ..jax.derivatives import evaluate
from ..jax.mapping import Batch, transformed
from ..jax.trees import Walk, lost
from ..shared.dtypes import has_kind
from ..stdlib.signatures import parameters
from .library import eqx
from .trees import arrays_reshaped

eqx.constant("filter_jit filter_checkpoint", NAMESPACES["jax"]["jit"])


@eqx.function("if_array")
def if_array(axis: Value) -> Value:
    """An axis only ever applies to the arrays of a tree here."""
    return axis


@eqx.function("error_if branched_error_if filter_shard")
def unchanged(x: Value, *args: Value, **options: Value) -> Value:
    return x


@eqx.function("filter_eval_shape")
def eval_shape(fun: Value, /, *args: Value, **kwargs: Value) -> Value:
    return api.call(fun, args, kwargs)


@eqx.function("tree_serialise_leaves tree_pprint tree_check clear_caches")
def only_reads(*args: Value, **options: Value) -> None:
    return None


@eqx.function("tree_deserialise_leaves")
def deserialise(path_or_file: Value, like: Value, *args: Value, **options: Value) -> Value:
    """Equinox refuses a file whose shapes are not those of `like`."""
    return arrays_reshaped(like, lambda shape: shape)


def _gradient(tree: Value) -> Value:
    def visit(leaf: Value) -> Value:
        if isinstance(leaf, Free | Unknown):
            return lost(leaf)
        return leaf.like() if isinstance(leaf, Array) and not has_kind(leaf.dtype, "biu") else None

    return Walk(visit).over(tree)


def _add_gradient(name: str) -> None:
    @eqx.function(name)
    def gradient(fun: Value = MISSING, *, has_aux: bool = False) -> Native:
        if fun is MISSING:
            return native(name, lambda fun: gradient(fun, has_aux=has_aux))

        def run(*args: Value, **kwargs: Value) -> Value:
            call = evaluate(fun, 0, has_aux, args, kwargs, lambda arg: arg)
            return call.result(_gradient(call.variables), with_value=name != "filter_grad")

        return transformed(name, run)


_add_gradient("filter_grad")
_add_gradient("filter_value_and_grad")


class _FilteredBatch(Batch):
    def reshaped(self, tree: Value, change: Callable[[Shape], Shape]) -> Value:
        return arrays_reshaped(tree, change)


def _add_mapping(name: str) -> None:
    @eqx.function(name)
    def mapped(
        fun: Value = MISSING,
        *,
        in_axes: Value = 0,
        out_axes: Value = 0,
        axis_size: Dim | None = None,
        **options: Value,
    ) -> Native:
        if fun is MISSING:
            return native(
                name, lambda fun: mapped(fun, in_axes=in_axes, out_axes=out_axes, axis_size=axis_size)
            )

        def run(*args: Value) -> Value:
            batch = _FilteredBatch(name, axis_size, "axis_size")
            axes = _by_name(fun, in_axes, len(args)) if isinstance(in_axes, Dict) else in_axes
            return batch.stacks(out_axes, api.call(fun, batch.slices(axes, args)))

        return transformed(name, run)


def _by_name(function: Value, axes: Dict, count: int) -> Args:
    names = [row[0] for row in parameters(function, None)][:count]
    if axes.open or len(names) < count:
        raise Undecided("mapped axes that are not known")
    return tuple(axes.entries.get(name, 0) for name in names)


_add_mapping("filter_vmap")
_add_mapping("filter_pmap")
