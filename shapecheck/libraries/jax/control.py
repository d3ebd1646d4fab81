"""Structured control flow. A loop's body is run once, and must give back the shapes that it was given."""

from __future__ import annotations

from ... import rules
from ...dims import Dim, Undecided
from ...interpreter import api
from ...interpreter.api import MISSING, Args, Array, Unknown, Value
from ...rules import ShapeError
from ...rules.require import require_rank, require_same
from ..arguments import as_array
from .carries import Clash, cannot_become, differ
from .library import JAX, canonical, lax, new
from .mapping import Batch, call_traced
from .trees import Walk, is_guess, is_numeric, is_opaque, lost, node_of, reshaped, traced


def same_tree(first: Value, second: Value, what: tuple[str, str], clash: Clash = lambda *_: False) -> Value:
    """Two trees must agree in structure and in shapes. What is known of either is returned."""

    def visit(mine: Value, theirs: Value) -> Value:
        if is_opaque(theirs) or not is_numeric(mine):
            return traced(mine)
        left = as_array(mine, JAX)
        if node := node_of(theirs):
            if is_guess(left) or not node.is_certain:
                return traced(theirs)
            raise walk.mismatch(None, node)
        right = as_array(theirs, JAX)
        message = f"{what[0]} has shape {left.shape} where {what[1]} has {right.shape}"
        shape = require_same(left.shape, right.shape, "broadcast", lambda: message)
        if clash(left, right):
            raise ShapeError(
                "dtype", f"{what[0]} is {canonical(left.dtype)} where {what[1]} is {canonical(right.dtype)}"
            )
        return new(shape, right.dtype)

    walk = Walk(visit, what, opaque=lambda mine, theirs: lost(mine) if is_opaque(theirs) else traced(theirs))
    return walk.over(first, second)


def carried(loop: str, before: Value, after: Value) -> Value:
    what = (f"the carry that goes into the body of {loop}", "the one that comes out")
    return same_tree(before, after, what, cannot_become)


def pair(value: Value, message: str) -> Args:
    """The two parts of a result that must be a pair."""
    if is_opaque(value) or (isinstance(value, Array) and is_guess(value)):
        return (value if isinstance(value, Unknown) else Unknown("a pytree that is not known"),) * 2
    node = node_of(value)
    if node is not None and not node.exact:
        raise Undecided("a pytree whose length is not known")
    if node is None or len(node.children) != 2:
        raise ShapeError("unpack", f"{message}, but returns {node or 'one array'}")
    return node.children


def _require_scalar(value: Value, what: str) -> None:
    if isinstance(value, Array):
        require_rank(value.shape, 0, "axis", lambda: f"{what} must be a scalar, but has shape {value.shape}")


@lax.function("scan")
def scan(
    f: Value,
    init: Value,
    xs: Value = None,
    length: Dim | None = None,
    reverse: Value = False,
    unroll: Value = 1,
) -> Args:
    steps = Batch("scan", length, "its length")
    result = api.call(f, (traced(init), steps.slice_of(xs)), {})
    if isinstance(result, Array):
        raise Undecided("an array that is taken apart into a carry and an output")
    carry, output = pair(result, "the body of scan must return a carry and an output")
    return carried("scan", init, carry), steps.stack_of(output)


@lax.function("map")
def map_(f: Value, xs: Value, *, batch_size: Value = None) -> Value:
    steps = Batch("map")
    return steps.stack_of(api.call(f, (steps.slice_of(xs),), {}))


@lax.function("fori_loop")
def fori_loop(lower: Value, upper: Value, body_fun: Value, init_val: Value, *, unroll: Value = None) -> Value:
    return carried("fori_loop", init_val, api.call(body_fun, (new((), "int64"), traced(init_val)), {}))


@lax.function("while_loop")
def while_loop(cond_fun: Value, body_fun: Value, init_val: Value) -> Value:
    _require_scalar(api.call(cond_fun, (traced(init_val),), {}), "the condition of while_loop")
    return carried("while_loop", init_val, api.call(body_fun, (traced(init_val),), {}))


@lax.function("cond")
def cond(pred: Value, true_fun: Value, false_fun: Value, *operands: Value, operand: Value = MISSING) -> Value:
    if isinstance(true_fun, Array | tuple) or true_fun is None:
        raise Undecided("the old form of cond, which has an operand for each branch")
    _require_scalar(pred, "the predicate of cond")
    given = operands if operand is MISSING else (operand,)
    results = [call_traced(branch, traced(given)) for branch in (true_fun, false_fun)]
    return same_tree(results[0], results[1], ("the true branch of cond", "the false branch"), differ)


@lax.function("switch")
def switch(index: Value, branches: Value, *operands: Value, operand: Value = MISSING) -> Value:
    _require_scalar(index, "the index of switch")
    given = operands if operand is MISSING else (operand,)
    results = [call_traced(branch, traced(given)) for branch in api.items(branches)]
    if not results:
        raise Undecided("a switch with no branches")
    for at, result in enumerate(results[1:], 1):
        results[0] = same_tree(results[0], result, ("branch 0 of switch", f"branch {at}"), differ)
    return results[0]


@lax.function("associative_scan")
def associative_scan(fn: Value, elems: Value, reverse: Value = False, axis: int = 0) -> Value:
    Batch("associative_scan").slice_of(elems, axis)
    return reshaped(elems, lambda shape: rules.flip(shape, axis))


@lax.function("stop_gradient optimization_barrier")
def stop_gradient(x: Value) -> Value:
    return x if is_opaque(x) else traced(x)


@lax.function("psum pmean pmax pmin ppermute with_sharding_constraint")
def collective(x: Value, axis_name: Value = None, *options: Value, **named: Value) -> Value:
    return Unknown("the size of a mapped axis", int) if type(x) is int else stop_gradient(x)


@lax.function("axis_index")
def axis_index(axis_name: Value) -> Array:
    return new((), "int32")
