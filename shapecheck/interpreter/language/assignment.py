"""Assignment, unpacking and `del`."""

from __future__ import annotations

from ... import dims
from ...dims import Poly, Undecided
from ...rules.errors import ShapeError
from ...rules.shape import Shape
from ...syntax.ir import Block, Node
from ..engine import reporting
from ..engine.dispatch import evaluate, executes
from ..modules import imports, scopes
from ..objects import attributes, free
from ..operations import iteration, operators, sequences, subscripts
from ..state.arrays import Array, Free
from ..state.frames import Frame
from ..state.heap import MISSING
from ..state.values import Dict, List, Unknown, Value
from ..state.world import throw, world


@executes("assign")
def _assign(node: Node, frame: Frame) -> None:
    _, span, targets, source = node
    value = evaluate(source, frame)
    if frame.module.in_project:
        value = world.contracts.assigned(frame, node, value)
        if type(value) is Poly:
            value = free.named(dims.resolve(value), _name_of(targets[0]), None)
    for target in targets:
        if world.importing:
            imports.note_registry(target, value, frame)
        frame.at = span
        if target[0] == "attr":
            attributes.set_attribute(evaluate(target[2], frame), target[3], value)
        elif target[0] == "name" and not world.on_assignment:
            scopes.store(target[2], value, frame)
        else:
            assign(target, value, frame, source=source)


@executes("annassign")
def _annotated(node: Node, frame: Frame) -> None:
    _, span, target, annotation, source = node
    scope = frame.scope
    if scope.is_class_body and target[0] == "name" and frame.module.source:
        annotations = scope.slots.setdefault("__annotations__", Dict())
        annotations.put(target[2], frame.module.source.excerpt(annotation[1]))
    if source:
        value = evaluate(source, frame)
        if frame.module.in_project:
            value = world.contracts.assigned(frame, node, value)
        if world.importing:
            imports.note_registry(target, value, frame)
        frame.at = span
        assign(target, value, frame)


@executes("augassign")
def _augmented(node: Node, frame: Frame) -> None:
    _, span, target, operator, source = node
    kind = target[0]
    if kind != "name":
        # The container and the key are evaluated once.
        parts = [
            ("const", target[1], evaluate(part, frame)) for part in target[2 : 4 if kind == "index" else 3]
        ]
        target = (kind, target[1], *parts, *target[2 + len(parts) :])
    old, operand = evaluate(target, frame), evaluate(source, frame)
    frame.at = span
    new = operators.in_place(operator, old, operand)
    if kind != "index" or new is not old or type(target[2][2]) is not Array:
        assign(target, new, frame)


@executes("del")
def _delete(node: Node, frame: Frame) -> None:
    for target in node[2]:
        assign(target, MISSING, frame)


def assign(
    target: Node, value: Value, frame: Frame, *, source: Node | None = None, record: bool = True
) -> None:
    """Assign to any target. Assigning `MISSING` deletes."""
    kind = target[0]
    if kind == "name":
        scopes.store(target[2], value, frame)
        if world.on_assignment and record and frame.module.in_project and not world.importing:
            world.on_assignment(frame, target, value)
    elif kind == "attr":
        attributes.set_attribute(evaluate(target[2], frame), target[3], value)
    elif kind == "index":
        span = frame.at
        container, key = evaluate(target[2], frame), evaluate(target[3], frame)
        frame.at = span
        subscripts.set_item(container, key, value)
    elif kind in ("tuple", "list"):
        for item, part in zip(target[2], _unpacked(target[2], value, frame, source)):
            assign(item[2] if item[0] == "star" else item, part, frame, record=record)


def _unpacked(targets: Block, value: Value, frame: Frame, source: Node | None) -> list[Value]:
    star = next((at for at, target in enumerate(targets) if target[0] == "star"), None)
    if type(value) is tuple and len(value) == len(targets) and star is None:
        return list(value)
    try:
        if type(value) is Shape:
            return _unpack_shape(targets, value, star)
        if type(value) is Free and value.used_as != "array" and star is None:
            return [free.part(value, at, _name_of(target)) for at, target in enumerate(targets)]
        return _unpack_items(targets, value, star, _is_shape(source) and type(value) is tuple)
    except ShapeError as error:
        request = {"names": len(targets), "starred": star is not None, "of_shape": type(value) is not Array}
        unknown = reporting.fail(
            error, None, (value if type(value) is Array else _owner(source, frame),), request
        )
    except Undecided as undecided:
        unknown = Unknown(str(undecided))
    return [unknown] * len(targets)


def _unpack_shape(targets: Block, shape: Shape, star: int | None) -> list[Value]:
    """Unpacking a shape of unknown rank teaches the rank, and names the sizes."""
    if star is None:
        ranked = shape.with_rank(len(targets))
        if ranked is None:
            raise ShapeError("unpack", f"cannot unpack the shape {shape} into {len(targets)} names")
        parts: list[Value] = list(ranked)
    else:
        after = len(targets) - star - 1
        front = [shape[at] for at in range(star)]
        back = [shape[at] for at in range(-after, 0)]
        try:
            parts = [*front, shape[star : -after or None], *back]
        except Undecided:
            parts = [*front, Shape.unknown(), *back]
    family = object()
    return [free.named(part, _name_of(target), family) for target, part in zip(targets, parts)]


def _unpack_items(targets: Block, value: Value, star: int | None, is_shape: bool) -> list[Value]:
    if isinstance(value, Unknown):
        return [value.derived(None)] * len(targets)
    source = iteration.stream(value)
    wanted = len(targets) - (star is not None)
    if (dims.equal(source.length, wanted) if star is None else dims.at_most(wanted, source.length)) is False:
        if is_shape:
            raise ShapeError("unpack", f"cannot unpack the shape {Shape(value)} into {len(targets)} names")
        if type(value) is Array:
            message = f"cannot unpack an array of shape {value.shape} into {len(targets)} names"
            raise ShapeError("unpack", message, (value.shape[0],))
        if type(value) is tuple and value and all(type(item) is Array for item in value):
            raise ShapeError("unpack", f"cannot unpack {len(value)} arrays into {len(targets)} names")
        throw("ValueError", "a wrong number of values to unpack")
    if star is None:
        dims.assume_equal(source.length, wanted)
        return [source.at(at) for at in range(wanted)]
    items = iteration.collect(source)
    after = len(targets) - star - 1
    return [
        *(sequences.item_at(items, at) for at in range(star)),
        List(sequences.sliced(items, star, -after or None, None)),
        *(sequences.item_at(items, at) for at in range(-after, 0)),
    ]


def _is_shape(source: Node | None) -> bool:
    """Whether an expression is `x.shape` or `x.size()`, or a slice of one."""
    while source and source[0] in ("index", "call"):
        if source[0] == "index" and source[3][0] != "slice":
            return False
        source = source[2]
    return source is not None and source[0] == "attr" and source[3] in ("shape", "size")


def _owner(source: Node | None, frame: Frame) -> Value:
    """The `x` of `x.shape` or `x.size()`, where it is a plain variable."""
    attribute = source[2] if source and source[0] == "call" else source
    is_plain = attribute and attribute[0] == "attr" and attribute[2][0] == "name"
    return evaluate(attribute[2], frame) if attribute and is_plain else None


def _name_of(target: Node) -> str:
    return str(target[-1]) if target[0] in ("name", "attr") and target[-1] != "_" else ""
