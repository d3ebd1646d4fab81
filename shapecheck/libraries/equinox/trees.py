"""Filters and surgery. Unlike JAX's own transformations, these leave what is not an array as it is."""

from __future__ import annotations

from collections.abc import Callable

from ...dims import Undecided
from ...interpreter import api
from ...interpreter.api import (
    MISSING,
    Args,
    Array,
    Choice,
    Foreign,
    Free,
    Instance,
    Unknown,
    Value,
    python_type,
)
from ...rules import Shape, ShapeError
from ..arguments import as_bool
from ..jax.library import new
from ..jax.trees import Walk, altered, is_opaque, lost, node_of
from ..optax import updated
from ..shared.dtypes import has_kind
from .library import eqx, machinery

_NUMBERS = (bool, int, float, complex)


def _add_test(name: str, kinds: str | None, numbers: tuple[type, ...]) -> None:
    @eqx.function(name)
    def test(element: Value) -> Value:
        if isinstance(element, Array):
            answer = kinds is None or (element.dtype and has_kind(element.dtype, kinds))
        elif isinstance(element, Free | Choice) or python_type(element) is None:
            answer = None
        else:
            answer = python_type(element) in numbers
        return Unknown("the type of a leaf", bool) if answer is None else answer


_add_test("is_array", None, ())
_add_test("is_array_like", None, _NUMBERS)
_add_test("is_inexact_array", "fc", ())
_add_test("is_inexact_array_like", "fc", (float, complex))


def _is_callable_leaf(value: Value) -> bool:
    return api.is_instance(value, api.imported("functools.partial")) is True


def arrays_reshaped(tree: Value, change: Callable[[Shape], Shape]) -> Value:
    def visit(leaf: Value) -> Value:
        if isinstance(leaf, Free):
            return lost(leaf)
        if not isinstance(leaf, Array):
            return leaf
        made = new(change(leaf.shape), leaf.dtype)
        made.role = leaf.role
        return made

    return Walk(visit, opaque=lambda value: value if _is_callable_leaf(value) else lost(value)).over(tree)


def _leaf_test(is_leaf: Value) -> Callable[[Value], bool]:
    return lambda value: is_leaf is not None and as_bool(api.call(is_leaf, (value,)))


def _side(tree: Value, spec: Value, wanted: bool, replace: Value, is_leaf: Value) -> Value:
    """The leaves of which `spec` says `wanted`. One that it cannot tell is on both sides."""

    def choose(test: Value, part: Value) -> Value:
        def visit(leaf: Value) -> Value:
            answer = api.truth(test if isinstance(test, bool | Unknown) else api.call(test, (leaf,)))
            return replace if answer is (not wanted) else leaf

        return Walk(visit, is_leaf=_leaf_test(is_leaf), opaque=lambda value: value).over(part)

    def unsure(test: Value, part: Value) -> Value:
        return choose(test, part) if _is_callable_leaf(test) else part

    return Walk(choose, ("the filter", "the tree"), opaque=unsure).over(spec, tree)


@eqx.function("filter")
def filter_(
    pytree: Value, filter_spec: Value, inverse: bool = False, replace: Value = None, is_leaf: Value = None
) -> Value:
    return _side(pytree, filter_spec, not inverse, replace, is_leaf)


@eqx.function("partition")
def partition(pytree: Value, filter_spec: Value, replace: Value = None, is_leaf: Value = None) -> Args:
    return tuple(_side(pytree, filter_spec, wanted, replace, is_leaf) for wanted in (True, False))


@eqx.function("combine")
def combine(*pytrees: Value, is_leaf: Value = None) -> Value:
    def first(*leaves: Value) -> Value:
        return next((leaf for leaf in leaves if leaf is not None), None)

    def best(value: Value, *others: Value) -> Value:
        """A half that is not known, such as trained arrays, still has the structure of the other."""
        known = [other for other in others if not is_opaque(other) and other is not None]
        return (
            combine(known[0], value)
            if isinstance(value, Unknown) and known and node_of(known[0])
            else first(value, *others)
        )

    test = _leaf_test(is_leaf)
    return Walk(first, is_leaf=lambda value: value is None or test(value), opaque=best).over(*pytrees)


@eqx.function("apply_updates")
def apply_updates(model: Value, updates: Value) -> Value:
    return updated(model, updates, "the model", "the tree of updates")


class _Place(Foreign):
    """A leaf with an identity of its own."""

    def __init__(self, leaf: Value) -> None:
        self.leaf = leaf


@eqx.function("tree_at")
def tree_at(
    where: Value, pytree: Value, replace: Value = MISSING, replace_fn: Value = MISSING, is_leaf: Value = None
) -> Value:
    test = _leaf_test(is_leaf)
    marked = Walk(_Place, is_leaf=lambda value: value is None or test(value), opaque=_Place).over(pytree)
    chosen = api.call(where, (marked,))
    is_one = not api.is_sequence(chosen) or _holds(marked, chosen)
    nodes = (chosen,) if is_one else api.items(chosen)
    if not all(_holds(marked, node) for node in nodes):
        raise Undecided("a part of a tree that is not known")
    if replace_fn is not MISSING:
        values = tuple(api.call(replace_fn, (_replaced(node, {}),)) for node in nodes)
    elif len(values := (replace,) if is_one else api.items(replace)) != len(nodes):
        raise ShapeError("unpack", f"tree_at selects {len(nodes)} nodes, but gets {len(values)} to put there")
    return _replaced(marked, dict(zip(map(id, nodes), values)))


def _holds(tree: Value, part: Value) -> bool:
    node = None if tree is part else node_of(tree)
    return tree is part or (
        node is not None and node.exact and any(_holds(each, part) for each in node.children)
    )


def _replaced(tree: Value, values: dict[int, Value]) -> Value:
    if id(tree) in values:
        return values[id(tree)]
    node = node_of(tree)
    return node.rebuild(tuple(_replaced(child, values) for child in node.children)) if node else tree.leaf


@machinery.function("inference_mode")
@eqx.function("tree_inference")
def inference_mode(pytree: Value, value: Value = True) -> Value:
    node = None if is_opaque(pytree) else node_of(pytree)
    if node is None:
        return pytree
    changed = node.rebuild(tuple(inference_mode(child, value) for child in node.children))
    has_flag = isinstance(changed, Instance) and "inference" in node.keys
    return altered(changed, {"inference": value}) if has_flag else changed
