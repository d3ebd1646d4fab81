"""Literals, and the expressions that build tuples, lists, sets and dicts."""

from __future__ import annotations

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
    first = evaluate(node.clauses[0][1], frame)

    def push(receive: Callable[[Value], object]) -> None:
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
            _run_clauses(node.clauses, first, inner, lambda: receive(evaluate(node.element, inner)))
        finally:
            world.frame = reader

    if node.kind == "generator":
        return generators.of_push(push)
    made = List()
    made.is_private = True
    push(lambda item: sequences.append(made, item))
    made.is_private = False
    return (
        made if node.kind == "list" else make_set(made) if node.kind == "set" else dicts.dict_of_pairs(made)
    )


def _run_clauses(
    clauses: tuple[ir.Clause, ...], iterable: Value, frame: Frame, produce: Callable[[], object]
) -> None:
    (target, _, tests), *rest = clauses

    def body() -> None:
        if rest:
            _run_clauses(tuple(rest), evaluate(rest[0][1], frame), frame, produce)
        else:
            produce()

    def step(item: Value) -> None:
        reader, world.frame = world.frame, frame
        try:
            assignment.assign(target, item, frame, record=False)
            _filtered(tests, frame, body)
        finally:
            world.frame = reader

    generators.each(iterable, step)


def _filtered(tests: Block, frame: Frame, body: Callable[[], None]) -> None:
    if not tests:
        body()
    else:
        conditions.branch(
            conditions.examine(tests[0], frame), lambda: _filtered(tests[1:], frame, body), lambda: None
        )


@evaluates(ir.Walrus)
def _walrus(node: ir.Walrus, frame: Frame) -> Value:
    value = evaluate(node.value, frame)
    scopes.store(node.name, value, frame)
    scope = frame.scope
    if scope.code is None and scope.parent and not scope.is_class_body:
        scope.parent.write(node.name, value)  # it binds outside a comprehension
    return value
