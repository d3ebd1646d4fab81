"""Literals, and the expressions that build tuples, lists, sets and dicts."""

from __future__ import annotations

from collections.abc import Callable

from ...dims import Undecided
from ...rules.shape import Shape
from ...syntax.ir import Block, Node
from ..engine.dispatch import evaluate, evaluates
from ..modules import scopes
from ..objects import convert
from ..operations import conditions, dicts, generators, iteration, sequences
from ..state.frames import Frame, Scope
from ..state.values import Args, Dict, Items, List, Repeated, Set, Unknown, Value
from ..state.world import world
from . import assignment


@evaluates("opaque", "star")
def _opaque(node: Node, frame: Frame) -> Value:
    return Unknown("syntax that is not modelled")


@evaluates("slice")
def _slice(node: Node, frame: Frame) -> Value:
    return slice(*[bound and evaluate(bound, frame) for bound in node[2:]])


@evaluates("tuple")
def _tuple(node: Node, frame: Frame) -> Value:
    items = listed(node[2], frame)
    return sequences.as_tuple(items) if type(items) is Repeated else items


@evaluates("list")
def _list(node: Node, frame: Frame) -> Value:
    items = listed(node[2], frame)
    return items if isinstance(items, Shape) else List(items)


@evaluates("set")
def _set(node: Node, frame: Frame) -> Value:
    return make_set(_list(node, frame))


@evaluates("dict")
def _dict(node: Node, frame: Frame) -> Value:
    result = Dict()
    for key, value in node[2]:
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
        if node[0] == "name" and node[2] in variables:
            values.append(variables[node[2]])
        elif node[0] == "const":
            values.append(node[2])
        elif node[0] == "star":
            return _with_stars(tuple(values), nodes[len(values) :], frame)
        else:
            values.append(evaluate(node, frame))
    return tuple(values)


def _with_stars(before: Args, nodes: Block, frame: Frame) -> Items | Shape:
    parts = [before, *[evaluate(n[2], frame) if n[0] == "star" else (evaluate(n, frame),) for n in nodes]]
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


@evaluates("comp")
def _comprehension(node: Node, frame: Frame) -> Value:
    _, _, kind, element, clauses = node
    first = evaluate(clauses[0][1], frame)

    def push(receive: Callable[[Value], object]) -> None:
        inner = Frame(Scope(frame.scope, frame.module, {}), frame.caller, frame.function)
        inner.outer, inner.serial, inner.excuses, inner.watch = (
            world.frame,
            frame.serial,
            frame.excuses,
            frame.watch,
        )
        inner.at, inner.scope.is_private = node[1], True
        reader, world.frame = world.frame, inner
        try:
            _run_clauses(clauses, first, inner, lambda: receive(evaluate(element, inner)))
        finally:
            world.frame = reader

    if kind == "generator":
        return generators.of_push(push)
    made = List()
    made.is_private = True
    push(lambda item: sequences.append(made, item))
    made.is_private = False
    return made if kind == "list" else make_set(made) if kind == "set" else dicts.dict_of_pairs(made)


def _run_clauses(
    clauses: tuple[Node, ...], iterable: Value, frame: Frame, produce: Callable[[], object]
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


@evaluates("walrus")
def _walrus(node: Node, frame: Frame) -> Value:
    value = evaluate(node[3], frame)
    scopes.store(node[2], value, frame)
    scope = frame.scope
    if scope.code is None and scope.parent and not scope.is_class_body:
        scope.parent.write(node[2], value)  # it binds outside a comprehension
    return value
