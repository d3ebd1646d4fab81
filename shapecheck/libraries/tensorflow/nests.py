"""Nested tuples, lists and dicts of tensors: `tf.nest`, and what Keras does with inputs and outputs."""

from __future__ import annotations

from collections.abc import Callable

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import Args, Dict, Instance, List, Maybe, Set, Value
from ..binding import Table
from ..numpy.library import is_unknown

nest = Table(None, "tensorflow.nest", "keras.tree")


def is_nested(value: Value) -> bool:
    if type(value) is Instance:
        return type(value.payload) is Dict or "_fields" in value.cls.slots
    return type(value) in (tuple, List) or (isinstance(value, Dict) and not isinstance(value, Set))


def entries(mapping: Value) -> dict[Value, Value] | None:
    """Those of a dict, in the order of their keys; None for anything else."""
    inner = api.unwrapped(mapping)
    if not isinstance(inner, Dict):
        return None
    if inner.open or any(type(entry) is Maybe for entry in inner.entries.values()):
        raise Undecided("a dict that is not fully known")
    return {key: inner.entries[key] for key in sorted(inner.entries, key=str)}


def children(value: Value) -> Args:
    named = entries(value)
    return api.items(value) if named is None else tuple(named.values())


def flatten(value: Value) -> list[Value]:
    """The leaves. One that is not known may stand for several."""
    return [leaf for child in children(value) for leaf in flatten(child)] if is_nested(value) else [value]


def mapped(change: Callable[[Value], Value], value: Value) -> Value:
    """The same structure with each leaf changed, in the order of `flatten`."""
    if not is_nested(value):
        return change(value)
    if type(value) is Instance:
        made = Instance(value.cls)
        made.slots, made.payload = dict(value.slots), mapped(change, value.payload)
        return made
    if (named := entries(value)) is not None:
        changed = {key: mapped(change, entry) for key, entry in named.items()}
        return Dict({key: changed[key] for key in value.entries})
    items = tuple(mapped(change, item) for item in api.items(value))
    return items if type(value) is tuple else List(items, frozen=value.frozen)


def known_leaves(structure: Value) -> list[Value]:
    leaves = flatten(structure)
    if any(map(is_unknown, leaves)):
        raise Undecided("a structure that is not known")
    return leaves


@nest.function("flatten")
def flatten_structure(structure: Value) -> List:
    return List(known_leaves(structure))


@nest.function("pack_sequence_as")
def pack_sequence_as(structure: Value, flat_sequence: Value) -> Value:
    leaves = api.items(flat_sequence)
    if len(leaves) != len(known_leaves(structure)):
        raise Undecided("structures that differ")
    remaining = iter(leaves)
    return mapped(lambda _: next(remaining), structure)


@nest.function("map_structure")
def map_structure(func: Value, *structure: Value) -> Value:
    columns = [known_leaves(each) for each in structure]
    if len(set(map(len, columns))) != 1:
        raise Undecided("structures that differ")
    return pack_sequence_as(structure[0], tuple(api.call(func, row) for row in zip(*columns)))
