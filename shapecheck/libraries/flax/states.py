"""NNX's `State`: the variables of a graph, as nested mappings, and the filters that share them out."""

from __future__ import annotations

import dataclasses

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import (
    Args,
    Array,
    Class,
    Dict,
    Instance,
    List,
    Maybe,
    Native,
    Unknown,
    Value,
    unwrapped,
)
from ..jax.trees import Node, altered, dict_node, is_opaque
from .graphs import VALUE, Path, copied, is_variable, leaves_of, rebuilt
from .library import machinery, nnx

_NOT_KNOWN = "a state that is not known"


def matches(chooser: Value, path: Value, leaf: Value) -> bool:
    """Whether a filter takes a variable or an array."""
    if chooser is ... or isinstance(chooser, bool) or chooser is None:
        return bool(chooser)
    if isinstance(chooser, tuple | List):
        return any(matches(part, path, leaf) for part in api.items(chooser))
    if isinstance(chooser, str):
        return isinstance(leaf, Instance) and leaf.slots.get("tag") == chooser
    if isinstance(chooser, Class):
        answer = api.is_instance(leaf, chooser)
    else:
        answer = api.truth(api.call(chooser, (path, leaf)))
    if answer is None:
        raise Undecided("a filter that is not known")
    return answer


machinery.function("matches")(matches)


def _mapping_node(value: Instance) -> Node:
    """A `State` or a `FrozenDict`. Versions of Flax differ in which of those, or a dict, they give."""
    entries = value.payload if isinstance(value.payload, Dict) else Dict()
    inner = dict_node(entries, ordered=len(set(map(type, entries.entries))) > 1)
    return dataclasses.replace(inner, rebuild=lambda new: altered(value, {}, inner.rebuild(new)), rigid=False)


machinery.constant("mapping_node", Native("mapping", _mapping_node))


def _nested(leaves: dict[Path, Value]) -> Value:
    if () in leaves:
        return leaves[()]
    groups: dict[Value, dict[Path, Value]] = {}
    for path, leaf in leaves.items():
        groups.setdefault(path[0], {})[path[1:]] = leaf
    state = Instance(api.imported("flax.nnx.statelib.State"))
    state.payload = Dict({key: _nested(group) for key, group in groups.items()})
    return state


def shared_out(node: Value, filters: Args) -> list[Value]:
    """A state for each filter, with the variables that no earlier one took. What is not known is in all."""
    if is_opaque(node):
        raise Undecided("a graph that is not known")
    states: list[dict[Path, Value]] = [{} for _ in filters]
    for path, leaf in leaves_of(node).items():
        if not (is_variable(leaf) or isinstance(leaf, Array)):
            for state in states:
                state[path] = Unknown(_NOT_KNOWN) if isinstance(leaf, Maybe) else leaf
        elif takers := [state for state, chooser in zip(states, filters) if matches(chooser, path, leaf)]:
            takers[0][path] = copied(leaf)
    return list(map(_nested, states))


@nnx.function("state variables filter_state split_state")
def state(node: Value, *filters: Value, graph: Value = None) -> Value:
    states = shared_out(node, filters or (...,))
    return states[0] if len(states) == 1 else tuple(states)


@nnx.function("graphdef")
def graphdef(node: Value, graph: Value = None) -> Value:
    if is_opaque(node):
        raise Undecided("a graph that is not known")
    return api.call(
        api.imported("flax.nnx.statelib.GraphDef"), (rebuilt(node, lambda _, leaf: copied(leaf)),)
    )


@nnx.function("split")
def split(node: Value, *filters: Value, graph: Value = None) -> Args:
    return graphdef(node), *shared_out(node, filters or (...,))


def _lookup(states: Args, path: Path) -> Value:
    """The leaf at a path, in the last state that has one. It is unknown if a state may have it."""
    found = None
    for held in states:
        for key in path:
            mapping = unwrapped(held)
            if not isinstance(mapping, Dict) or is_opaque(mapping):
                held = Unknown(_NOT_KNOWN)
            elif (held := mapping.entries.get(key)) is None:
                break
        if held is not None and (found is None or not isinstance(held, Unknown)):
            found = held
    return found


def _value_of(leaf: Value) -> Value:
    return leaf.slots.get(VALUE) if is_variable(leaf) else leaf


@machinery.function("merged")
def merged(template: Value, states: Value) -> Value:
    given = api.items(states)

    def visit(path: Path, leaf: Value) -> Value:
        found = _lookup(given, path)
        if found is None or not (is_variable(leaf) or isinstance(leaf, Array)):
            return copied(leaf)
        return altered(leaf, {VALUE: _value_of(found)}) if is_variable(leaf) else found

    return rebuilt(template, visit)


@nnx.function("update replace_by_pure_dict")
def update(node: Value, *states: Value) -> None:
    """Values that are not known, as from a checkpoint, are taken to have the shapes of those they replace."""
    for path, leaf in leaves_of(node).items():
        value = _value_of(_lookup(states, path))
        if is_variable(leaf) and isinstance(value, Array):
            leaf.write(VALUE, value)


@nnx.function("merge_state")
def merge_state(*states: Value) -> Value:
    if any(map(is_opaque, states)):
        raise Undecided(_NOT_KNOWN)
    return _nested({path: leaf for each in states for path, leaf in leaves_of(each).items()})


@nnx.function("to_pure_dict")
def to_pure_dict(state: Value) -> Value:
    mapping = unwrapped(state)
    if not isinstance(mapping, Dict):
        return _value_of(state)
    return Dict({key: to_pure_dict(entry) for key, entry in mapping.entries.items()}, open=mapping.open)


@nnx.function("pure as_pure")
def pure(tree: Value) -> Value:
    return rebuilt(tree, lambda _, leaf: _value_of(leaf))
