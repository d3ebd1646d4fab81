"""The state of stateful layers, whose contents are not followed."""

import jax
from _shapecheck import unknown

from equinox._module import Module

NO_STATE = object()


def with_state(result, state):
    return result if state is NO_STATE else (result, state)


class StateIndex(Module):
    init: object

    def __init__(self, init):
        self.init = unknown("the state of a layer")

    def __class_getitem__(cls, item):
        return cls


@jax.tree_util.register_pytree_node_class
class State:
    def __init__(self, model):
        pass

    def get(self, item):
        return unknown("the state of a layer")

    def set(self, item, value):
        return self

    def substate(self, pytree):
        return self

    update = substate

    def tree_flatten(self):
        return (unknown("the state of a layer"),), None

    @classmethod
    def tree_unflatten(cls, static, children):
        return cls(None)


def delete_init_state(model):
    return model


def make_with_state(make_model):
    return lambda *args, **kwargs: (make_model(*args, **kwargs), State(None))
