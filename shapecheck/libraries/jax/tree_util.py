"""`jax.tree` and `jax.tree_util`."""

from __future__ import annotations

from collections.abc import Callable

from ...dims import Undecided, total
from ...interpreter import api
from ...interpreter.api import MISSING, Args, Array, Class, Foreign, List, Native, Unknown, Value
from ...rules import ShapeError
from ...rules.require import require_same
from ..arguments import as_array, as_bool, as_str
from ..binding import Table, native
from ..stdlib import data_classes
from .library import JAX, new
from .trees import REGISTRATION, Walk, leaves, traced

util = Table(None, "jax.tree_util")
tree_module = Table(None, "jax.tree")


def _in_both(name: str) -> Callable[[Callable[..., Value]], Callable[..., Value]]:
    return lambda binding: tree_module.function(name)(util.function(f"tree_{name}")(binding))


def _test(is_leaf: Value) -> Callable[[Value], bool]:
    return lambda value: is_leaf is not None and as_bool(api.call(is_leaf, (value,), {}))


class _Hole(Foreign):
    """Where a leaf was."""


class TreeDef(Foreign):
    def __init__(self, tree: Value, is_leaf: Value) -> None:
        self.count = len(list(leaves(tree, _test(is_leaf))))
        self.skeleton = Walk(lambda leaf: _Hole(), is_leaf=_test(is_leaf)).over(tree)

    def attribute(self, name: str) -> Value:
        if name == "unflatten":
            return native("jax.tree.unflatten", lambda items: unflatten(self, items))
        return self.count if name == "num_leaves" else super().attribute(name)

    def __eq__(self, other: object) -> bool:
        raise Undecided("a comparison of tree structures")

    __hash__ = Foreign.__hash__


@_in_both("map")
def tree_map(f: Value, tree: Value, *rest: Value, is_leaf: Value = None) -> Value:
    what = ("the first tree", "a later one")
    return Walk(lambda *row: api.call(f, row, {}), what, _test(is_leaf)).over(tree, *rest)


@_in_both("map_with_path")
def tree_map_with_path(f: Value, tree: Value, *rest: Value, is_leaf: Value = None) -> Value:
    path = Unknown("the path of a leaf")
    return tree_map(native("f", lambda *row: api.call(f, (path, *row), {})), tree, *rest, is_leaf=is_leaf)


@_in_both("leaves")
def tree_leaves(tree: Value, is_leaf: Value = None) -> List:
    return List(leaves(tree, _test(is_leaf)))


@_in_both("structure")
def structure(tree: Value, is_leaf: Value = None) -> TreeDef:
    return TreeDef(tree, is_leaf)


@_in_both("flatten")
def flatten(tree: Value, is_leaf: Value = None) -> Args:
    return tree_leaves(tree, is_leaf), TreeDef(tree, is_leaf)


@_in_both("unflatten")
def unflatten(treedef: Value, leaves: Value) -> Value:
    if not isinstance(treedef, TreeDef):
        raise Undecided("a tree structure that is not known")
    items = list(api.items(leaves))
    if len(items) != treedef.count:
        raise ShapeError("unpack", f"the tree has {treedef.count} leaves, but {len(items)} are given")
    return Walk(lambda hole: items.pop(0)).over(treedef.skeleton)


@_in_both("reduce")
def reduce(function: Value, tree: Value, initializer: Value = MISSING, is_leaf: Value = None) -> Value:
    start = () if initializer is MISSING else (initializer,)
    return api.call(api.imported("functools.reduce"), (function, tree_leaves(tree, is_leaf), *start), {})


@util.function("Partial")
def partial(func: Value, /, *args: Value, **kwargs: Value) -> Value:
    return api.call(api.imported("functools.partial"), (func, *args), kwargs)


@util.function("register_pytree_node")
def register_node(
    nodetype: Value, flatten_func: Value, unflatten_func: Value, with_keys: Value = None
) -> None:
    if isinstance(nodetype, Class):
        nodetype.write(REGISTRATION, (flatten_func, unflatten_func))


@util.function("register_pytree_node_class")
def register_class(cls: Value) -> Value:
    register_node(cls, api.get_attribute(cls, "tree_flatten"), api.get_attribute(cls, "tree_unflatten"))
    return cls


@util.function("register_static register_pytree_with_keys_class")
def register_opaque(cls: Value) -> Value:
    return cls


@util.function("register_dataclass")
def register_dataclass(
    nodetype: Value = None, data_fields: Value = None, meta_fields: Value = None, drop_fields: Value = ()
) -> Value:
    if nodetype is None:
        return native("register_dataclass", lambda cls: register_dataclass(cls, data_fields, meta_fields))
    try:
        data, static = _field_names(nodetype, data_fields, meta_fields)
    except Undecided:
        return nodetype

    def take_apart(value: Value) -> Args:
        return tuple(tuple(api.get_attribute(value, name) for name in names) for names in (data, static))

    def put_together(kept: Args, children: Args) -> Value:
        return api.call(nodetype, (), dict(zip(data + static, children + kept)))

    register_node(nodetype, Native("flatten", take_apart), Native("unflatten", put_together))
    return nodetype


def _field_names(cls: Value, data_fields: Value, meta_fields: Value) -> tuple[list[str], list[str]]:
    if data_fields is not None:
        return list(map(as_str, api.items(data_fields))), list(map(as_str, api.items(meta_fields)))
    names: tuple[list[str], list[str]] = [], []
    for field in data_classes.fields(cls):
        static = api.call(api.get_attribute(field.slots["metadata"], "get"), ("static", False), {})
        names[as_bool(static)].append(field.slots["name"])
    return names


@Table(JAX, "jax.flatten_util").function("ravel_pytree")
def ravel_pytree(pytree: Value) -> Args:
    arrays = [as_array(leaf, JAX) for leaf in leaves(pytree)]
    flat, template = new((total(array.shape.count for array in arrays),), None), traced(pytree)

    def unravel(vector: Array) -> Value:
        message = f"the tree holds {flat.shape[0]} numbers, but is made from shape {vector.shape}"
        require_same(vector.shape, flat.shape, "reshape", lambda: message)
        return traced(template)

    return flat, native("jax.flatten_util.unravel", unravel, JAX)
