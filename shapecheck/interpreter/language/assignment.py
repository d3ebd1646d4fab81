"""Assignment, unpacking and `del`."""

from __future__ import annotations

from ... import dims
from ...dims import Poly, Undecided
from ...rules.errors import ShapeError
from ...rules.shape import Shape
from ...syntax import ir
from ...syntax.ir import Block, Node
from ..engine import reporting
from ..engine.dispatch import evaluate, executes
from ..modules import imports, scopes
from ..objects import attributes, free
from ..operations import iteration, operators, sequences, subscripts
from ..state.arrays import Array, Free
from ..state.frames import Frame
from ..state.heap import MISSING
from ..state.values import Choice, Dict, List, Unknown, Value, unwrapped
from ..state.world import throw, world


@executes(ir.Assign)
def _assign(node: ir.Assign, frame: Frame) -> None:
    value = evaluate(node.value, frame)
    if frame.module.in_project:
        value = world.contracts.assigned(frame, node, value)
        if type(value) is Poly:
            value = free.named(dims.resolve(value), _name_of(node.targets[0]), None)
    for target in node.targets:
        if world.importing:
            imports.note_registry(target, value, frame)
        frame.at = node.span
        if isinstance(target, ir.Attr):
            attributes.set_attribute(evaluate(target.value, frame), target.name, value)
        elif isinstance(target, ir.Name) and not world.on_assignment:
            scopes.store(target.id, value, frame)
        else:
            assign(target, value, frame, source=node.value)


@executes(ir.AnnAssign)
def _annotated(node: ir.AnnAssign, frame: Frame) -> None:
    scope = frame.scope
    if scope.is_class_body and isinstance(node.target, ir.Name) and frame.module.source:
        annotations = scope.slots.setdefault("__annotations__", Dict())
        annotations.put(node.target.id, frame.module.source.excerpt(node.annotation.span))
    if node.value:
        value = evaluate(node.value, frame)
        if frame.module.in_project:
            value = world.contracts.assigned(frame, node, value)
        if world.importing:
            imports.note_registry(node.target, value, frame)
        frame.at = node.span
        assign(node.target, value, frame)


@executes(ir.AugAssign)
def _augmented(node: ir.AugAssign, frame: Frame) -> None:
    target, container = node.target, None
    if isinstance(target, ir.Attr):
        target = ir.Attr(target.span, _once(target.value, frame), target.name)
    elif isinstance(target, ir.Index):
        container = evaluate(target.value, frame)
        target = ir.Index(target.span, ir.Const(target.span, container), _once(target.key, frame))
    old, operand = evaluate(target, frame), evaluate(node.value, frame)
    frame.at = node.span
    new = operators.in_place(node.op, old, operand)
    if new is not old or type(container) is not Array:
        assign(target, new, frame)


def _once(part: Node, frame: Frame) -> Node:
    return ir.Const(part.span, evaluate(part, frame))


@executes(ir.Del)
def _delete(node: ir.Del, frame: Frame) -> None:
    for target in node.targets:
        assign(target, MISSING, frame)


def assign(
    target: Node, value: Value, frame: Frame, *, source: Node | None = None, record: bool = True
) -> None:
    """Assign to any target. Assigning `MISSING` deletes."""
    if isinstance(target, ir.Name):
        scopes.store(target.id, value, frame)
        if world.on_assignment and record and frame.module.in_project and not world.importing:
            world.on_assignment(frame, target, value)
    elif isinstance(target, ir.Attr):
        attributes.set_attribute(evaluate(target.value, frame), target.name, value)
    elif isinstance(target, ir.Index):
        span = frame.at
        container, key = evaluate(target.value, frame), evaluate(target.key, frame)
        frame.at = span
        subscripts.set_item(container, key, value)
    elif isinstance(target, (ir.Tuple, ir.List)):
        for item, part in zip(target.items, _unpacked(target.items, value, frame, source)):
            assign(item.value if isinstance(item, ir.Star) else item, part, frame, record=record)


def _unpacked(targets: Block, value: Value, frame: Frame, source: Node | None) -> list[Value]:
    star = next((at for at, target in enumerate(targets) if isinstance(target, ir.Star)), None)
    if type(value) is Choice and star is None:
        value = _fitting_option(value, len(targets))
    if type(value) is tuple and len(value) == len(targets) and star is None:
        return list(value)
    try:
        if type(value) is Shape:
            return _unpack_shape(targets, value, star)
        if type(value) is Free and value.used_as != "array" and star is None:
            return [free.part(value, at, _name_of(target)) for at, target in enumerate(targets)]
        is_shape = _is_shape(source) and type(unwrapped(value)) is tuple
        return _unpack_items(targets, unwrapped(value) if is_shape else value, star, is_shape)
    except ShapeError as error:
        request = {"names": len(targets), "starred": star is not None, "of_shape": type(value) is not Array}
        unknown = reporting.fail(
            error, None, (value if type(value) is Array else _owner(source, frame),), request
        )
    except Undecided as undecided:
        unknown = Unknown(str(undecided))
    return [unknown] * len(targets)


def _fitting_option(choice: Choice, count: int) -> Value:
    """The one option that can be unpacked into so many names, since the others would raise."""

    def may_fit(option: Value) -> bool:
        if type(option) is Array and option.shape.least_rank > 0 and option.shape.rank is not None:
            return dims.equal(option.shape[0], count) is not False
        return type(option) is not tuple or len(option) == count

    fitting = list(filter(may_fit, choice.options))
    return fitting[0] if len(fitting) == 1 else choice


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
    while isinstance(source, (ir.Index, ir.Call)):
        if isinstance(source, ir.Index) and not isinstance(source.key, ir.Slice):
            return False
        source = source.callee if isinstance(source, ir.Call) else source.value
    return isinstance(source, ir.Attr) and source.name in ("shape", "size")


def _owner(source: Node | None, frame: Frame) -> Value:
    """The `x` of `x.shape` or `x.size()`, where it is a plain variable."""
    attribute = source.callee if isinstance(source, ir.Call) else source
    owner = attribute.value if isinstance(attribute, ir.Attr) else None
    return evaluate(owner, frame) if isinstance(owner, ir.Name) else None


def _name_of(target: Node) -> str:
    return name if (name := ir.last_name(target)) != "_" else ""
