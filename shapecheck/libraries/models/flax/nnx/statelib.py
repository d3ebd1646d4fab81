"""A graph, taken apart into its variables and the rest."""

from _shapecheck import unknown
from jax._shapecheck import is_surely

from flax import nnx
from flax._shapecheck import mapping_node, merged, static_node


class State(dict):
    _as_node = mapping_node

    def __class_getitem__(cls, item):
        return cls

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self.get(name, unknown("an attribute of a state"))

    def to_pure_dict(self):
        return nnx.to_pure_dict(self)

    def filter(self, *filters):
        return nnx.state(self, *filters)

    split = filter


class GraphDef:
    _as_node = static_node
    _survives_escape = True
    apply = unknown("GraphDef.apply is not modelled")

    def __init__(self, template):
        self._template = template

    def __class_getitem__(cls, item):
        return cls


def merge(graphdef, /, *states, **options):
    if is_surely(graphdef, tuple):
        graphdef, *states = *graphdef, *states
    return merged(graphdef._template, states)
