"""Differentiation: a derivative has the structure and the shapes of what it is taken with respect to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Args, Array, Kwargs, Native, Value
from ...rules import ShapeError
from ...rules.require import require_rank
from ..arguments import as_array, as_axes, is_sequence
from ..binding import native
from .control import pair, same_tree
from .library import JAX, jax, jax_plain
from .mapping import call_traced, transformed
from .trees import Walk, is_opaque, node_of, reshaped, traced


@dataclass(frozen=True)
class Evaluation:
    """One call of a function that is being differentiated."""

    variables: Value  # the arguments that `argnums` picks
    output: Value
    aux: Args  # the auxiliary output, if there is one

    def result(self, gradient: Value, *, with_value: bool) -> Value:
        """What `grad` or `value_and_grad` returns."""
        value = _scalar(self.output)
        if with_value:
            return (value, *self.aux) if self.aux else value, gradient
        return (gradient, *self.aux) if self.aux else gradient


def _as_variable(value: Value) -> Value:
    return value if is_opaque(value) else traced(value)


def evaluate(
    fun: Value,
    argnums: Value,
    has_aux: bool,
    args: Args,
    kwargs: Kwargs,
    as_variable: Callable[[Value], Value] = _as_variable,
) -> Evaluation:
    chosen = as_axes(argnums)
    for number in chosen:
        if not -len(args) <= number < len(args):
            raise ShapeError(
                "axis", f"argnums has {number}, but the call has {len(args)} positional arguments"
            )
    positions = [number % len(args) for number in chosen]
    inputs = tuple(as_variable(a) if at in positions else a for at, a in enumerate(args))
    output, *aux = _with_aux(api.call(fun, inputs, kwargs), has_aux)
    variables = tuple(args[at] for at in positions)
    return Evaluation(variables if is_sequence(argnums) else variables[0], output, tuple(aux))


def _with_aux(result: Value, has_aux: bool) -> Args:
    return pair(result, "with has_aux a function must return a pair") if has_aux else (result,)


def _scalar(output: Value) -> Value:
    need = "grad needs a function that returns a scalar"
    if not is_opaque(output) and (node := node_of(output)):
        raise ShapeError("axis", f"{need}, but gets {node}")
    array = as_array(output, JAX)
    return traced(array.like(require_rank(array.shape, 0, "axis", lambda: f"{need}, but gets {array.shape}")))


def _add_gradient(name: str) -> None:
    @jax_plain.function(name)
    def gradient(fun: Value, argnums: Value = 0, has_aux: bool = False, **options: Value) -> Native:
        def run(*args: Value, **kwargs: Value) -> Value:
            call = evaluate(fun, argnums, has_aux, args, kwargs)
            return call.result(traced(call.variables), with_value=name != "grad")

        return transformed(name, run)


_add_gradient("grad")
_add_gradient("value_and_grad")


def _jacobian_of(output: Value, variables: Value) -> Value:
    def block(leaf: Array) -> Value:
        return reshaped(variables, lambda shape: leaf.shape + shape)

    def not_known(value: Value) -> Value:
        raise Undecided("the Jacobian of a function whose result is not known")

    return Walk(lambda leaf: block(as_array(leaf, JAX)), opaque=not_known).over(output)


def _higher(name: str, order: int) -> Callable[..., Native]:
    def derivative(fun: Value, argnums: Value = 0, has_aux: bool = False, **options: Value) -> Native:
        def run(*args: Value, **kwargs: Value) -> Value:
            call = evaluate(fun, argnums, has_aux, args, kwargs)
            result = call.output
            for _ in range(order):
                result = _jacobian_of(result, call.variables)
            return (result, *call.aux) if has_aux else result

        return transformed(name, run)

    return derivative


for _name in ("jacfwd", "jacrev", "jacobian"):
    jax_plain.function(_name)(_higher(_name, 1))
jax_plain.function("hessian")(_higher("hessian", 2))


@jax.function("jvp")
def jvp(fun: Value, primals: Value, tangents: Value, has_aux: bool = False) -> Args:
    inputs = same_tree(api.items(primals), api.items(tangents), ("the primal", "its tangent"))
    output, *aux = _with_aux(api.call(fun, inputs, {}), has_aux)
    return traced(output), traced(output), *aux


@jax.function("vjp")
def vjp(fun: Value, *primals: Value, has_aux: bool = False) -> Args:
    output, *aux = _with_aux(api.call(fun, traced(primals), {}), has_aux)

    def pull_back(cotangent: Value) -> Value:
        same_tree(output, cotangent, ("the output", "its cotangent"))
        return traced(primals)

    return traced(output), native("jax.vjp", pull_back, JAX), *aux


@jax.function("linearize")
def linearize(fun: Value, *primals: Value) -> Args:
    output = call_traced(fun, traced(primals))

    def push_forward(*tangents: Value) -> Value:
        same_tree(primals, tangents, ("the primal", "its tangent"))
        return traced(output)

    return output, native("jax.linearize", push_forward, JAX)


@jax.function("eval_shape")
def eval_shape(fun: Value, /, *args: Value, **kwargs: Value) -> Value:
    return call_traced(fun, args, kwargs)
