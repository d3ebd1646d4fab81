"""Compilation, devices and settings, none of which changes a shape."""

from __future__ import annotations

from ...dims import Dim, Kind, symbol
from ...interpreter import api
from ...interpreter.api import Array, Function, Native, Unknown, Value, from_data
from ..arguments import Sizes
from ..binding import Table, native
from ..shared.dtypes import DTypeName
from .library import SETTINGS, jax, jax_plain, new
from .mapping import Batch
from .trees import Walk, is_opaque

_STAGES = ("lower", "trace", "eval_shape", "clear_cache")
_RULE_SETTER = Native("jax.custom_derivative", lambda rule=None, *others, **options: rule)


@jax_plain.function("jit checkpoint remat named_call")
def jit(fun: Value = None, /, *args: Value, **options: Value) -> Value:
    """The function itself, so that it is still a method, and is still checked on its own."""
    if fun is None:
        return native("jax.jit", jit)
    if isinstance(fun, Function):
        for name in _STAGES:
            fun.write(name, Unknown("a stage of compilation"))
        if fun.code.declares:
            api.release(fun)  # it runs only when it is traced, so what it counts is not known
    return fun


@jax_plain.function("named_scope ensure_compile_time_eval default_device default_matmul_precision set_mesh")
def scope(setting: Value = None) -> Value:
    """A context, which is also a decorator."""
    return api.call(api.imported("jax._scopes.Scope"), ())


@jax_plain.function("custom_jvp custom_vjp")
def custom_derivative(fun: Value, nondiff_argnums: Value = (), nondiff_argnames: Value = ()) -> Value:
    if not isinstance(fun, Function):
        return Unknown("a custom derivative of a function that is not read from source")
    for name in ("defjvp", "defjvps", "defvjp"):
        fun.write(name, _RULE_SETTER)
    return fun


@jax.function("device_put")
def device_put(x: Value, device: Value = None, **options: Value) -> Value:
    def moved(leaf: Value) -> Value:
        return api.call(api.imported("jax.numpy.asarray"), (leaf,), {})

    return x if is_opaque(x) else Walk(moved).over(x)


@jax.function("device_put_replicated")
def replicated(x: Value, devices: Value = None) -> Value:
    return Batch("replicate", device_count()).stack_of(x)


@jax_plain.function("device_get")
def device_get(x: Value) -> Value:
    def fetched(leaf: Value) -> Value:
        return api.call(api.imported("numpy.asarray"), (leaf,), {}) if isinstance(leaf, Array) else leaf

    return Walk(fetched).over(x)


@jax_plain.function("block_until_ready")
@jax.method("block_until_ready to_device")
def ready(x: Value, *placement: Value) -> Value:
    return x


@jax.function("ShapeDtypeStruct")
def placeholder(shape: Sizes, dtype: DTypeName, **options: Value) -> Array:
    return new(shape, dtype)


@jax_plain.function("device_count local_device_count process_count")
def device_count(backend: Value = None) -> Dim:
    return symbol("devices", kind=Kind.DATA, low=1)


@jax_plain.function("devices local_devices default_backend process_index")
@jax.method("devices")
@jax.property("device sharding")
def environment(*args: Value, **kwargs: Value) -> Value:
    return from_data()


@Table(None, "jax.debug").function("print breakpoint callback")
@jax_plain.function("clear_caches effects_barrier")
def without_effect(*args: Value, **kwargs: Value) -> None:
    return None


@Table(None, "jax.config").function("update")
def update(name: str, val: Value) -> None:
    if name == "jax_enable_x64":
        SETTINGS.write("wide", api.truth(val) is not False)
