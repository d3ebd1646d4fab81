"""What a linen module may ask of its scope: parameters, other variables and random keys."""

from __future__ import annotations

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import MISSING, Array, Dict, Native, Unknown, Value, unwrapped
from ...rules import Shape
from ...rules.require import require_same
from ..arguments import as_shape, flat_sizes
from ..binding import native
from ..jax import weights
from ..jax.library import JAX, new
from ..jax.trees import Walk, is_guess, is_opaque
from ..shared.dtypes import DTypeName
from .library import kernels, machinery
from .scopes import NOT_KNOWN, scope_of, selects


def _fitted(needed: Value, stored: Array, label: str, x: Value) -> Array:
    """`x` is what the parameter is sized after. It is only there for the notes of a finding."""
    shape = needed.shape if isinstance(needed, Array) else needed

    def message() -> str:
        cause = f"an input of shape {x.shape}" if isinstance(x, Array) else "this call"
        return f"the parameter {label} was initialised with shape {stored.shape}, but {cause} needs {shape}"

    fitted = require_same(stored.shape, shape, "layer", message)
    return stored if fitted == stored.shape and stored.origin else stored.like(fitted)


_FITTED = native("flax.linen.Module.param", _fitted, JAX)


@kernels.function("parameter")
def parameter(x: Value, module: Value, name: str, sizes: Value, dtype: DTypeName | None = None) -> Value:
    """A weight of one of Flax's own layers, whose initialiser need not be run."""
    scope, shape = scope_of(module), as_shape(flat_sizes(sizes))
    stored = scope.get("params", name)
    if isinstance(stored, Array):
        return api.call(_FITTED, (shape, stored, scope.label(name), x))
    made = weights.weight(shape, dtype or "float32")
    scope.put("params", name, made)
    # Weights that are not known may have been cast since they were made.
    return made if stored is MISSING else made.like(dtype=None)


@machinery.function("param")
def param(module: Value, name: Value, made: Value) -> Value:
    """`made` is what the initialiser gives."""
    scope = scope_of(module)
    stored = scope.get("params", name)
    if stored is MISSING or is_opaque(stored):
        scope.put("params", name, made := weights.untrusted(made))
        return made

    def visit(mine: Value, theirs: Value) -> Value:
        if isinstance(mine, Array) and isinstance(theirs, Array) and not is_guess(theirs):
            return api.call(_FITTED, (theirs, mine, scope.label(name), None))
        return mine

    return Walk(visit, ("the stored parameter", "its initialiser")).over(stored, made)


@machinery.function("declare_variable")
def declare_variable(module: Value, collection: Value, name: Value, make: Value) -> None:
    scope = scope_of(module)
    stored = scope.get(collection, name)
    if stored is MISSING or isinstance(stored, Unknown):
        scope.put(collection, name, api.call(make, ()) if stored is MISSING else stored)


@machinery.function("get_variable")
def get_variable(module: Value, collection: Value, name: Value, default: Value = None) -> Value:
    stored = scope_of(module).get(collection, name)
    return default if stored is MISSING else stored


@machinery.function("put_variable")
def put_variable(module: Value, collection: Value, name: Value, value: Value) -> None:
    scope_of(module).put(collection, name, value)


@machinery.function("has_variable")
def has_variable(module: Value, collection: Value, name: Value) -> Value:
    stored = scope_of(module).get(collection, name)
    return _answer(None if isinstance(stored, Unknown) else stored is not MISSING)


@machinery.function("variables_of")
def variables_of(module: Value) -> Value:
    scope = scope_of(module)
    if not isinstance(scope.run.variables, Dict):
        raise Undecided(NOT_KNOWN)
    found = {name: scope.get(name) for name in scope.run.variables.entries}
    return Dict({name: held for name, held in found.items() if held is not MISSING}, open=True)


@machinery.function("is_mutable")
def is_mutable(module: Value, collection: Value) -> Value:
    return _answer(selects(scope_of(module).run.mutable, collection))


@machinery.function("is_initializing")
def is_initializing(module: Value) -> Value:
    return _answer(scope_of(module).run.is_initializing)


@machinery.function("has_rng")
def has_rng(module: Value, name: Value) -> Value:
    rngs = unwrapped(scope_of(module).run.rngs)
    if isinstance(rngs, Dict) and not rngs.open and isinstance(name, str):
        return name in rngs.entries
    if isinstance(rngs, Array) and isinstance(name, str):
        return name == "params"
    return _answer(False if rngs is None else None)


def _answer(answer: bool | None) -> Value:
    return Unknown(NOT_KNOWN, bool) if answer is None else answer


def _key() -> Array:
    """A key of either kind: a typed one has no axes, and a legacy one has one."""
    return new(Shape.unknown(), None)


machinery.constant("any_key", Native("flax.linen.Module.make_rng", _key))
