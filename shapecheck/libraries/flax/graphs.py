"""NNX's object graphs: the variables that an object holds, each under the path that first reaches it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    OPEN,
    Args,
    Array,
    Choice,
    Dict,
    Instance,
    List,
    Maybe,
    Native,
    Unknown,
    Value,
    unwrapped,
)
from ..jax.trees import AS_NODE, Node, altered, is_opaque, node_of
from .library import machinery

Path: TypeAlias = tuple[Value, ...]
Visit: TypeAlias = Callable[[Path, Value], Value]

MANY = "*"  # in a path, the item that stands for a list of unknown length
VALUE = "raw_value"
_MAX_DEPTH = 48


def is_object(value: Value) -> bool:
    return isinstance(value, Instance) and value.cls.find(AS_NODE) is _OBJECT_NODE


def is_variable(value: Value) -> bool:
    return isinstance(value, Instance) and value.cls.find(AS_NODE) is _VARIABLE_NODE


def _is_leaf(value: Value) -> bool:
    """What is not known may hold variables, so it has a place among them."""
    if isinstance(value, Unknown):
        return value.type is None
    may_hold_more = isinstance(unwrapped(value), Dict) and is_opaque(value)
    return isinstance(value, Array | Choice | Maybe) or is_variable(value) or may_hold_more


def _container(value: Value) -> tuple[Args, Node] | None:
    """The keys and the node of a list, a dict or the like."""
    node = None if is_opaque(value) else node_of(value)
    if node is None:
        return None
    if node.exact:
        return node.keys, node
    before = node.keys[0]
    return (*range(before), MANY, *range(before + 1 - len(node.children), 0)), node


def walk(node: Value, path: Path = (), seen: set[int] | None = None) -> Iterator[tuple[Path, Value]]:
    """Every object and leaf of a graph, once."""
    seen = set() if seen is None else seen
    if len(path) > _MAX_DEPTH:
        raise Undecided("a graph that is too deep")
    if is_object(node) or is_variable(node):
        if id(node) in seen:
            return
        seen.add(id(node))
    if is_object(node):
        yield path, node
        for name in sorted(node.slots.keys() - {OPEN}):
            yield from walk(node.slots[name], (*path, name), seen)
    elif _is_leaf(node):
        yield path, node
    elif container := _container(node):
        for key, child in zip(container[0], container[1].children):
            yield from walk(child, (*path, key), seen)
        if not container[1].exact:
            yield (*path, "more"), Unknown("a list of unknown length")


def leaves_of(node: Value) -> dict[Path, Value]:
    found = {path: leaf for path, leaf in walk(node) if not is_object(leaf)}
    api.spend(len(found) >> 2)
    return found


def rebuilt(node: Value, visit: Visit, path: Path = (), copies: dict[int, Value] | None = None) -> Value:
    """A copy of a graph, with what `visit` makes of each leaf. What was shared is still shared."""
    copies = {} if copies is None else copies
    if id(node) in copies:
        return copies[id(node)]
    if len(path) > _MAX_DEPTH:
        raise Undecided("a graph that is too deep")
    if is_object(node):
        copy = copies[id(node)] = altered(node, {})
        for name in sorted(node.slots.keys() - {OPEN}):
            copy.slots[name] = rebuilt(node.slots[name], visit, (*path, name), copies)
        return copy
    if is_variable(node):
        return copies.setdefault(id(node), visit(path, node))
    if _is_leaf(node):
        return visit(path, node)
    if not (container := _container(node)):
        return node
    keys, inner = container
    children = tuple(rebuilt(child, visit, (*path, key), copies) for key, child in zip(keys, inner.children))
    is_unchanged = all(new is old for new, old in zip(children, inner.children))
    return node if is_unchanged and not isinstance(node, List | Dict) else inner.rebuild(children)


def copied(leaf: Value) -> Value:
    return altered(leaf, {}) if is_variable(leaf) else leaf


def _object_node(value: Instance) -> Node:
    found = leaves_of(value)

    def rebuild(children: Args) -> Value:
        new = dict(zip(found, children))
        return rebuilt(value, lambda path, leaf: new.get(path, leaf))

    held = tuple(
        Unknown("an attribute that may be absent") if isinstance(v, Maybe) else v for v in found.values()
    )
    return Node(value.cls, tuple(found), held, rebuild, rigid=False)


def _variable_node(value: Instance) -> Node:
    held = value.slots.get(VALUE, MISSING)
    child = Unknown("the value of a variable") if held is MISSING else held
    return Node("variable", (VALUE,), (child,), lambda new: altered(value, {VALUE: new[0]}), rigid=False)


def _static_node(value: Instance) -> Node:
    return Node(value.cls, (), (), lambda children: value)


machinery.constant("static_node", Native("static", _static_node))
_OBJECT_NODE, _VARIABLE_NODE = Native("object", _object_node), Native("variable", _variable_node)
machinery.constant("object_node", _OBJECT_NODE)
machinery.constant("variable_node", _VARIABLE_NODE)


@machinery.function("objects_of")
def objects_of(node: Value) -> Args:
    """Paths and objects, for changing those that we can see."""
    return tuple((path, value) for path, value in walk(node) if is_object(value))


@machinery.function("clone")
def clone(node: Value, variables: Value = True, **options: Value) -> Value:
    return rebuilt(node, lambda path, leaf: copied(leaf))
