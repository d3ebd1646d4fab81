"""Pytrees: nested containers that transformations look through.

A value that is not known may be a whole tree, so it is neither a leaf nor a node: it is opaque.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ...dims import Poly, Undecided
from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    Args,
    Array,
    Choice,
    Class,
    Condition,
    Dict,
    Free,
    Instance,
    List,
    Maybe,
    Ratio,
    Repeated,
    Set,
    Unknown,
    Value,
)
from ...rules import Shape, ShapeError
from ..arguments import as_array
from .library import JAX, new

REGISTRATION = "__pytree__"  # the slot of a registered class: its flatten and unflatten functions
AS_NODE = "_as_node"  # an attribute of a class that we model: it takes an instance to its `Node`
_NUMBERS = (bool, int, float, complex, Poly, Ratio, Condition)
_MAX_DEPTH = 32


@dataclass(frozen=True)
class Node:
    """One level of a tree. Two nodes match when they are equal."""

    kind: str | Class
    keys: Args
    children: Args = field(compare=False)
    rebuild: Callable[[Args], Value] = field(compare=False)
    exact: bool = field(default=True, compare=False)  # else a child may stand for many
    rigid: bool = field(default=True, compare=False)  # else its keys rest on what we know of its children

    def __str__(self) -> str:
        if self.kind == "None":
            return "None"
        if self.kind == "dict":
            return f"a dict with the keys {', '.join(map(repr, self.keys))}" if self.keys else "an empty dict"
        return f"a {self.kind} of {len(self.children)}"

    @property
    def is_certain(self) -> bool:
        return self.exact and self.rigid


def is_opaque(value: Value) -> bool:
    if isinstance(value, Unknown):
        return value.type not in _NUMBERS
    if isinstance(value, Free):
        return value.used_as is None
    if isinstance(value, Instance):
        is_node = REGISTRATION in value.cls.slots or value.cls.find(AS_NODE) is not MISSING
        return is_opaque(value.payload) if is_node else _container_in(value) is None
    if isinstance(value, Dict):
        return (
            isinstance(value, Set) or value.open or any(isinstance(v, Maybe) for v in value.entries.values())
        )
    return isinstance(value, Choice | Shape)


def is_numeric(leaf: Value) -> bool:
    return isinstance(leaf, Array | Free | Unknown) or type(leaf) in _NUMBERS


def node_of(value: Value) -> Node | None:
    """The top level of a value that is not opaque, or None for a leaf."""
    if value is None:
        return Node("None", (), (), lambda children: None)
    if type(value) is tuple:
        return Node("tuple", tuple(range(len(value))), value, tuple)
    if isinstance(value, List):
        return _list_node(value)
    if isinstance(value, Dict):
        return dict_node(value)
    return _instance_node(value) if isinstance(value, Instance) else None


def _list_node(value: List) -> Node:
    items, kind = value.items, "tuple" if value.frozen else "list"
    if not isinstance(items, Repeated):
        return Node(kind, tuple(range(len(items))), items, tuple if value.frozen else List)
    at = len(items.head)

    def rebuild(children: Args) -> List:
        return List(
            Repeated(children[:at], children[at], items.count, children[at + 1 :]), frozen=value.frozen
        )

    children = (*items.head, api.element_of(Repeated((), items.element, items.count)), *items.tail)
    return Node(kind, (at, items.count, len(items.tail)), children, rebuild, exact=False)


def dict_node(value: Dict, *, ordered: bool = False) -> Node:
    try:
        keys = tuple(value.entries if ordered else sorted(value.entries))
    except TypeError:
        raise Undecided("a pytree whose keys cannot be sorted") from None
    return Node(
        "dict", keys, tuple(value.entries[key] for key in keys), lambda new: Dict(dict(zip(keys, new)))
    )


def _container_in(value: Instance) -> Value:
    """The tuple of a named tuple, or the dict of an OrderedDict or a defaultdict."""
    if type(value.payload) is tuple and value.cls.find("_fields") is not MISSING:
        return value.payload
    is_mapping = value.cls.name in ("OrderedDict", "defaultdict") and isinstance(value.payload, Dict)
    return value.payload if is_mapping and not is_opaque(value.payload) else None


def _instance_node(value: Instance) -> Node:
    if REGISTRATION in value.cls.slots:
        flatten, unflatten = value.cls.slots[REGISTRATION]
        parts = api.items(api.call(flatten, (value,), {}))
        if len(parts) != 2:
            raise Undecided("a pytree that does not flatten into children and static data")
        children, static = api.items(parts[0]), parts[1]
        keys = tuple(range(len(children)))
        return Node(value.cls, keys, children, lambda new: api.call(unflatten, (static, new), {}))
    if (as_node := value.cls.find(AS_NODE)) is not MISSING:
        node: Node = as_node.function(value)
        return node
    container = _container_in(value)
    if isinstance(container, Dict):
        inner = dict_node(container, ordered=value.cls.name == "OrderedDict")
    else:
        inner = Node("tuple", value.cls.find("_fields"), container, tuple)

    return Node(value.cls, inner.keys, inner.children, lambda new: altered(value, {}, inner.rebuild(new)))


def altered(instance: Instance, attributes: dict[str, Value], payload: Value = None) -> Instance:
    """A copy with other attributes, made without its constructor. It still counts as the same layer."""
    made = instance.having(instance.slots | attributes)
    made.payload = instance.payload if payload is None else payload
    return made


def lost(value: Value) -> Value:
    """What stands for the result of doing something to every leaf of an opaque value."""
    if isinstance(value, Unknown):
        return value
    return (
        Free(value.name, value.libraries)
        if isinstance(value, Free)
        else Unknown("a pytree that is not known")
    )


@dataclass(frozen=True)
class Walk:
    """Mapping over a tree together with others, which have its structure or go on below its leaves.

    `what` names the first tree and the others, for the message when they differ.
    """

    visit: Callable[..., Value]
    what: tuple[str, str] = ("one tree", "another")
    is_leaf: Callable[[Value], bool] = lambda value: False
    opaque: Callable[..., Value] = lambda value, *others: lost(value)

    def over(self, tree: Value, *others: Value, depth: int = 0) -> Value:
        if depth > _MAX_DEPTH:
            raise Undecided("a pytree that is too deep")
        if self.is_leaf(tree):
            return self.visit(tree, *others)
        if is_opaque(tree):
            return self.opaque(tree, *others)
        node = node_of(tree)
        if node is None:
            return self.visit(tree, *others)
        rows = zip(node.children, *(self._children(node, other) for other in others))
        return node.rebuild(tuple(self.over(*row, depth=depth + 1) for row in rows))

    def _children(self, node: Node, other: Value) -> Args:
        if is_opaque(other) or isinstance(other, Free):
            return tuple(lost(other) for _ in node.children)
        theirs = node_of(other)
        if theirs and theirs == node and theirs.exact == node.exact:
            return theirs.children
        in_doubt = not theirs.is_certain if theirs else isinstance(other, Array) and is_guess(other)
        if in_doubt or not node.is_certain:
            raise Undecided("pytrees whose structures are not known")
        raise self.mismatch(node, theirs)

    def mismatch(self, mine: Node | None, theirs: Node | None) -> ShapeError:
        first, second = (node or "one array" for node in (mine, theirs))
        return ShapeError("unpack", f"{self.what[0]} has {first} where {self.what[1]} has {second}")


def is_guess(array: Array) -> bool:
    """Whether an array may only be our reading of a value that is not known."""
    return array.shape.rank is None


def leaves(
    tree: Value, is_leaf: Callable[[Value], bool] = lambda value: False, depth: int = 0
) -> Iterator[Value]:
    if not is_leaf(tree) and (is_opaque(tree) or depth > _MAX_DEPTH):
        raise Undecided("a pytree that is not known")
    node = None if is_leaf(tree) else node_of(tree)
    if node is None:
        yield tree
    elif not node.exact:
        raise Undecided("a pytree whose length is not known")
    for child in node.children if node else ():
        yield from leaves(child, is_leaf, depth + 1)


def reshaped(tree: Value, change: Callable[[Shape], Shape]) -> Value:
    """The tree with a new array, whose contents are not known, for each of its leaves."""

    def visit(leaf: Value) -> Value:
        if not is_numeric(leaf):
            return Unknown("a leaf that is not an array")
        array = as_array(leaf, JAX)
        return new(change(array.shape), array.dtype)

    return Walk(visit).over(tree)


def traced(tree: Value) -> Value:
    """The tree as a transformed function sees or returns it."""
    return reshaped(tree, lambda shape: shape)
