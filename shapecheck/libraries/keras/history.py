"""The record that a layer's call leaves on its outputs, from which a functional model is put together."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...dims import Undecided
from ...dims.poly import as_atom
from ...interpreter import api
from ...interpreter.api import Args, Array, Dict, Instance, Kwargs, Unknown, Value
from ...rules import Shape
from ..shared.dtypes import DTypeName
from ..tensorflow import nests
from ..tensorflow.library import new
from ..tensorflow.shapes import PartialShape, is_open, open_size, with_nones
from ..tensorflow.tensor import TRACING
from .library import helpers, internal

_MADE_BY = "made by"  # a tensor's slot, for its node and its place among that node's outputs


@dataclass(eq=False)
class Node:
    """One call of a layer."""

    layer: Instance
    args: Args
    kwargs: Kwargs
    is_symbolic: bool
    is_settled: bool  # running it on real data would show nothing more
    outputs: Value = None
    declared: Shape | None = None  # that of an input


def maker(tensor: Array) -> tuple[Node, int] | None:
    found: tuple[Node, int] | None = tensor.slots.get(_MADE_BY)
    return found


def leaves(value: Value) -> Iterator[Value]:
    """Those of a structure. A part that is not known one by one gives one unknown leaf."""
    try:
        parts = nests.children(value) if nests.is_nested(value) else None
    except Undecided as undecided:
        parts = (Unknown(str(undecided), was_array=True),)
    if parts is None:
        yield value
    for part in parts or ():
        yield from leaves(part)


def each_leaf(change: Callable[[Value], Value], value: Value) -> Value:
    """`nests.mapped`, which leaves alone a structure that is not known one by one."""
    try:
        return nests.mapped(change, value)
    except Undecided:
        return value


def is_symbolic(value: Value) -> bool:
    """Whether a tensor is a part of a graph that is being put together."""
    if not isinstance(value, Array):
        return False
    made = maker(value)
    return made[0].is_symbolic if made else any(map(is_open, value.shape.axes))


def recorded(node: Node, outputs: Value) -> Value:
    """The outputs of a node, as new tensors that point to it."""
    positions = itertools.count()

    def marked(leaf: Value) -> Value:
        at = next(positions)
        if not isinstance(leaf, Array):
            return leaf
        # Keras keeps no formula for a size that follows from an open one.
        sizes = [open_size() if is_open(n) and not _is_lone(n) else n for n in leaf.shape.axes]
        tensor = leaf.like(sizes)
        tensor.origin, tensor.slots[_MADE_BY] = leaf.origin, (node, at)
        return tensor

    node.outputs = each_leaf(marked, outputs)
    if node.is_symbolic and "_output" not in node.layer.slots:
        node.layer.write("_input", node.args[0] if node.args else node.outputs)
        node.layer.write("_output", node.outputs)
    return node.outputs


def _is_lone(size: Value) -> bool:
    return hasattr(as_atom(size), "label")


def arguments_of(node: Node) -> Value:
    return node.args, Dict(dict(node.kwargs))


@internal.function("placeholder")
def placeholder(shape: PartialShape, dtype: DTypeName | None = None) -> Array:
    return new(shape, dtype or "float32")


@helpers.function("batch_shape")
def batch_shape(batch_size: Value, shape: PartialShape) -> Value:
    batch = open_size() if batch_size is None else api.as_dim(batch_size)
    return with_nones((batch,) + shape)


@helpers.function("as_input")
def as_input(layer: Value, tensor: Value) -> Value:
    if not isinstance(tensor, Array):
        return tensor
    node = Node(layer, (), {}, True, True, declared=Shape(tensor.shape.axes))
    made = recorded(node, tensor)
    made.slots[".name"] = api.get_attribute(layer, "name")
    return made


@helpers.function("input_layer")
def input_layer(value: Value) -> Value:
    """The layer behind what `Input` gave; anything else is returned as it is."""
    made = maker(value) if isinstance(value, Array) else None
    return made[0].layer if made and made[0].declared is not None else value


@helpers.function("shapes_of")
def shapes_of(tensors: Value) -> Value:
    """The same structure, with each tensor's shape as Keras shows it."""

    def shape(leaf: Value) -> Value:
        if isinstance(leaf, Array):
            return with_nones(leaf.shape)
        return None if leaf is None else Unknown("the shape of an unknown input")

    try:
        return nests.mapped(shape, tensors)
    except Undecided as undecided:
        return Unknown(str(undecided))


@helpers.function("is_keras_tensor")
def is_keras_tensor(x: Value) -> Value:
    if is_symbolic(x) and not TRACING.is_in_a_layer:
        return True
    return False if x is None else Unknown("a tensor that may be symbolic", bool)
