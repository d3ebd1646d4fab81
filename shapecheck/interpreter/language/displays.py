"""Literals, and the expressions that build tuples, lists, sets and dicts."""

from __future__ import annotations

import functools
from collections.abc import Callable

from ...dims import Undecided
from ...rules.shape import Shape
from ...syntax import ir
from ...syntax.ir import Block
from ..engine.dispatch import evaluate, evaluates
from ..modules import scopes
from ..objects import convert
from ..operations import conditions, dicts, generators, iteration, sequences
from ..state.frames import Frame, Scope
from ..state.values import Args, Dict, Items, List, Repeated, Set, Unknown, Value
from ..state.world import world
from . import assignment


@evaluates(ir.Opaque, ir.Star)
def _opaque(node: ir.Opaque | ir.Star, frame: Frame) -> Value:
    return Unknown("syntax that is not modelled")


@evaluates(ir.Slice)
def _slice(node: ir.Slice, frame: Frame) -> Value:
    return slice(*[bound and evaluate(bound, frame) for bound in (node.low, node.high, node.step)])


@evaluates(ir.Tuple)
def _tuple(node: ir.Tuple, frame: Frame) -> Value:
    items = listed(node.items, frame)
    return sequences.as_tuple(items) if type(items) is Repeated else items


@evaluates(ir.List)
def _list(node: ir.List, frame: Frame) -> Value:
    items = listed(node.items, frame)
    return items if isinstance(items, Shape) else List(items)


@evaluates(ir.Set)
def _set(node: ir.Set, frame: Frame) -> Value:
    return make_set(_list(ir.List(node.span, node.items), frame))


@evaluates(ir.Dict)
def _dict(node: ir.Dict, frame: Frame) -> Value:
    result = Dict()
    for key, value in node.entries:
        if key is None:
            dicts.update(result, dicts.as_dict(evaluate(value, frame)))
        else:
            dicts.store_entry(result, evaluate(key, frame), evaluate(value, frame))
    return result


def make_set(iterable: Value) -> Set:
    result, items = Set(), iteration.collect(iterable)
    if isinstance(items, Repeated):
        result.open, items = True, items.head + items.tail
    for item in items:
        dicts.store_entry(result, item, None)
    return result


def listed(nodes: Block, frame: Frame) -> Items | Shape:
    """The values of a list of expressions: a `Shape` if one of unknown rank is starred among sizes."""
    values: list[Value] = []
    variables = frame.variables
    for node in nodes:
        if type(node) is ir.Name and node.id in variables:
            values.append(variables[node.id])
        elif type(node) is ir.Const:
            values.append(node.value)
        elif type(node) is ir.Star:
            return _with_stars(tuple(values), nodes[len(values) :], frame)
        else:
            values.append(evaluate(node, frame))
    return tuple(values)


def _with_stars(before: Args, nodes: Block, frame: Frame) -> Items | Shape:
    parts = [
        before,
        *[evaluate(n.value, frame) if isinstance(n, ir.Star) else (evaluate(n, frame),) for n in nodes],
    ]
    if len(parts) == 2 and type(parts[1]) is tuple:
        return before + parts[1]  # `f(*args)`, which every wrapper does
    if any(type(part) is Shape and part.rank is None for part in parts):
        try:
            return sum(map(convert.as_sizes, parts), Shape())
        except Undecided:
            pass
    items: Items = ()
    for part in parts:
        items = sequences.concatenate(items, iteration.collect(part))
    return items


@evaluates(ir.Comp)
def _comprehension(node: ir.Comp, frame: Frame) -> Value:
    push = functools.partial(_push, node, evaluate(node.clauses[0][1], frame), frame)
    if node.kind == "generator":
        return generators.of_push(push)
    made = List()
    made.is_private = True
    push(lambda item: sequences.append(made, item))
    made.is_private = False
    return (
        made if node.kind == "list" else make_set(made) if node.kind == "set" else dicts.dict_of_pairs(made)
    )


def _push(node: ir.Comp, first: Value, frame: Frame, receive: Callable[[Value], object]) -> None:
    inner = Frame(Scope(frame.scope, frame.module, {}), frame.caller, frame.function)
    inner.outer, inner.serial, inner.excuses, inner.watch = (
        world.frame,
        frame.serial,
        frame.excuses,
        frame.watch,
    )
    inner.at, inner.scope.is_private = node.span, True
    reader, world.frame = world.frame, inner
    try:
        _Clauses(node, inner, receive).run(0, first)
    finally:
        world.frame = reader


class _Clauses:
    """The loops and tests of a comprehension, each by its position."""

    def __init__(self, node: ir.Comp, frame: Frame, receive: Callable[[Value], object]) -> None:
        self.node, self.frame, self.receive = node, frame, receive

    def run(self, clause: int, iterable: Value) -> None:
        generators.each(iterable, lambda item: self._step(clause, item))

    def _step(self, clause: int, item: Value) -> None:
        reader, world.frame = world.frame, self.frame
        try:
            assignment.assign(self.node.clauses[clause][0], item, self.frame, record=False)
            self._from_test(clause, 0)
        finally:
            world.frame = reader

    def _from_test(self, clause: int, test: int) -> None:
        clauses = self.node.clauses
        if test < len(clauses[clause][2]):
            outcome = conditions.examine(clauses[clause][2][test], self.frame)
            conditions.branch(outcome, lambda: self._from_test(clause, test + 1), lambda: None)
        elif clause + 1 < len(clauses):
            self.run(clause + 1, evaluate(clauses[clause + 1][1], self.frame))
        else:
            self.receive(evaluate(self.node.element, self.frame))


@evaluates(ir.Walrus)
def _walrus(node: ir.Walrus, frame: Frame) -> Value:
    value = evaluate(node.value, frame)
    scopes.store(node.name, value, frame)
    scope = frame.scope
    if scope.code is None and scope.parent and not scope.is_class_body:
        scope.parent.write(node.name, value)  # it binds outside a comprehension
    return value
