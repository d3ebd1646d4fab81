"""Nested dicts as flat ones, keyed by paths."""

from _shapecheck import unknown
from jax._shapecheck import is_surely


def flatten_dict(xs, keep_empty_nodes=False, is_leaf=None, sep=None):
    if keep_empty_nodes:
        return unknown("a flat dict with its empty nodes")
    flat = {}

    def visit(path, value):
        if is_surely(value, dict) and not (is_leaf and is_leaf(path, value)):
            for key, inner in value.items():
                visit((*path, key), inner)
        elif isinstance(value, dict) and not is_surely(value, dict):
            flat[unknown("the path of a leaf")] = unknown("a leaf of a dict that is not known")
        else:
            flat[path if sep is None else sep.join(path)] = value

    visit((), xs)
    return flat


def unflatten_dict(xs, sep=None):
    nested = {}
    for key, value in xs.items():
        *outer, name = key if sep is None else key.split(sep)
        holder = nested
        for part in outer:
            holder = holder.setdefault(part, {})
        holder[name] = value
    return nested


def path_aware_map(f, nested_dict):
    return unflatten_dict({path: f(path, value) for path, value in flatten_dict(nested_dict).items()})
