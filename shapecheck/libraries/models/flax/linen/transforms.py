"""Lifted transformations, of a class of module or of a function whose first argument is a module."""

import functools

import jax
from _shapecheck import unknown
from jax._shapecheck import is_surely

from flax._shapecheck import is_module_class, lifted_repeat, lifted_scan, lifted_vmap

from .module import _entered


def _lift(prefix, target, methods, around):
    """`around(method, module, *args, **kwargs)` takes the place of each method."""

    def lifted(function):
        method = _entered(function)
        return functools.wraps(method)(lambda *args, **kwargs: around(method, *args, **kwargs))

    if is_surely(target, functools.partial) and is_module_class(target.func):
        return functools.partial(_lift(prefix, target.func, methods, around), *target.args, **target.keywords)
    if not is_module_class(target):
        return lifted(target)
    if is_surely(methods, dict):
        return unknown("a transformation with options for each method")
    members = {name: lifted(getattr(target, name)) for name in methods or ["__call__"]}
    return type(prefix + target.__name__, (target,), members)


def _as_it_is(method, /, *args, **kwargs):
    return method(*args, **kwargs)


def jit(target, *args, methods=None, **options):
    return _lift("Jit", target, methods, _as_it_is)


def checkpoint(target, *args, methods=None, **options):
    return _lift("Checkpoint", target, methods, _as_it_is)


remat = checkpoint


def named_call(class_fn, force=True):
    return class_fn


def fold_rngs(target, *args, methods=None, **options):
    return _lift("FoldRngs", target, methods, _as_it_is)


def vmap(
    target,
    variable_axes=None,
    split_rngs=None,
    in_axes=0,
    out_axes=0,
    axis_size=None,
    axis_name=None,
    spmd_axis_name=None,
    metadata_params=None,
    methods=None,
):
    # Flax drops the keyword arguments of a call, here and in `scan`.
    def around(method, module, /, *args, **dropped):
        return lifted_vmap(method, module, args, variable_axes or {}, in_axes, out_axes, axis_size)

    return _lift("Vmap", target, methods, around)


def scan(
    target,
    variable_axes=None,
    variable_broadcast=False,
    variable_carry=False,
    split_rngs=None,
    in_axes=0,
    out_axes=0,
    length=None,
    reverse=False,
    unroll=1,
    data_transform=None,
    metadata_params=None,
    methods=None,
    **options,
):
    def around(method, module, carry, /, *xs, **dropped):
        return lifted_scan(method, module, carry, xs, variable_axes or {}, in_axes, out_axes, length)

    return _lift("Scan", target, methods, around)


def remat_scan(
    target,
    lengths=(),
    policy=None,
    variable_broadcast=False,
    variable_carry=False,
    variable_axes=None,
    split_rngs=None,
):
    def around(method, module, carry, /):
        return lifted_repeat(
            method, module, carry, {True: 0} if variable_axes is None else variable_axes, lengths
        )

    return _lift("Remat_scan", target, None, around)


def _on(module, function):
    return functools.partial(_entered(function), module)


def cond(pred, true_fun, false_fun, mdl, *operands, variables=True, rngs=True):
    return jax.lax.cond(pred, _on(mdl, true_fun), _on(mdl, false_fun), *operands)


def switch(index, branches, mdl, *operands, variables=True, rngs=True):
    return jax.lax.switch(index, [_on(mdl, branch) for branch in branches], *operands)


def while_loop(cond_fn, body_fn, mdl, init, *args, **options):
    return jax.lax.while_loop(_on(mdl, cond_fn), _on(mdl, body_fn), init)
