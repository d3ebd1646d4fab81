"""Call expressions, and the arguments that they pass."""

from __future__ import annotations

from ...rules.shape import Shape
from ...syntax import ir
from ...syntax.ir import Block, Node
from ..engine import natives
from ..engine.dispatch import evaluate, evaluates
from ..objects import calls
from ..operations import dicts, iteration
from ..state.frames import Frame
from ..state.values import (
    MORE_KEYWORDS,
    Args,
    Bound,
    Dict,
    Kwargs,
    Maybe,
    Native,
    Repeated,
    Spread,
    Unknown,
    Value,
)
from . import displays


@evaluates(ir.Call)
def _call(node: ir.Call, frame: Frame) -> Value:
    callee = evaluate(node.callee, frame)
    args = positional(node.args, frame, callee) if node.args else ()
    kwargs = keywords(node.keywords, frame) if node.keywords else None
    frame.at = node.span
    if type(callee) is Unknown and callee.was_array and isinstance(node.callee, ir.Attr):
        natives.count_operation(callee.reason)
    return calls.call(callee, args, kwargs)


def keywords(named: tuple[tuple[str | None, Node], ...], frame: Frame) -> Kwargs:
    kwargs = {}
    for name, node in named:
        value = evaluate(node, frame)
        if name is not None:
            kwargs[name] = value
            continue
        mapping = value if type(value) is Dict and not value.registry else dicts.as_dict(value)
        for key, entry in mapping.entries.items():
            kwargs[key if isinstance(key, str) else MORE_KEYWORDS] = (
                Unknown("a keyword that is passed on only some paths") if type(entry) is Maybe else entry
            )
        if mapping.open:
            kwargs[MORE_KEYWORDS] = Unknown("unknown keyword arguments")
    return kwargs


def positional(nodes: Block, frame: Frame, callee: Value) -> Args:
    items = displays.listed(nodes, frame)
    if type(items) is tuple:
        return items
    if isinstance(items, Shape):
        # An array method takes `view(*shape[:-1], n)` and `view(shape)` alike.
        function = callee.function if type(callee) is Bound else callee
        if type(function) is Native and function.library:
            return (items,)
        items = iteration.collect(items)
    assert isinstance(items, Repeated)
    return (*items.head, Spread(Repeated((), items.element, items.count, items.tail)))
