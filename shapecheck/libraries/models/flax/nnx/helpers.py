"""Containers, and a functional training state."""

import functools
import inspect

import optax
from jax._shapecheck import counter

from flax import struct
from flax._shapecheck import feed

from .module import Module

List = list


def cached_partial(f, *args, **options):
    return functools.partial(f, *args)


def eval_shape(f, *args, graph=None, graph_updates=None, **kwargs):
    return f(*args, **kwargs)


def by_position(function, args, kwargs):
    bound = inspect.signature(function).bind(*args, **kwargs)
    bound.apply_defaults()
    return bound.args


class Dict(Module):
    def __init__(self, *args, **kwargs):
        vars(self).update(*args, **kwargs)

    def __getitem__(self, key):
        return vars(self)[key]

    def __setitem__(self, key, value):
        vars(self)[key] = value

    def __iter__(self):
        return iter(vars(self))

    def __len__(self):
        return len(vars(self))

    def __getattr__(self, name):
        return getattr(vars(self), name)


class Sequential(Module):
    def __init__(self, *fns):
        self.layers = list(fns)

    def __call__(self, *args, rngs=None, **kwargs):
        if len(self.layers) == 0:
            return args[0] if len(args) == 1 else args
        result = _given(self.layers[0], rngs)(*args, **kwargs)
        for layer in self.layers[1:]:
            result = feed(_given(layer, rngs), result)
        return result


def _given(layer, rngs):
    takes_rngs = (
        rngs is not None and isinstance(layer, Module) and "rngs" in inspect.signature(layer).parameters
    )
    return functools.partial(layer, rngs=rngs) if takes_rngs else layer


class TrainState(struct.PyTreeNode):
    graphdef: object
    params: object
    opt_state: object
    step: object
    tx: object = struct.field(pytree_node=False)

    def __class_getitem__(cls, item):
        return cls

    @classmethod
    def create(cls, graphdef, *, params, tx, step=0, **kwargs):
        return cls(
            graphdef=graphdef, params=params, opt_state=tx.init(params), step=counter(), tx=tx, **kwargs
        )

    def apply(self, state, *states):
        return self.graphdef.apply(state, *states)

    def apply_gradients(self, grads, **kwargs):
        params, state = optax._stepped(self.tx, grads, self.opt_state, self.params)
        return self.replace(params=params, opt_state=state, **kwargs)
