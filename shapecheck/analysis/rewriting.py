"""Edits to the source of one size, so that it has another value and still reads as its author wrote it."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .. import dims
from ..dims import Dim
from ..interpreter.state.frames import Place, consulted
from ..report.diagnostic import Fix
from ..syntax import ir
from ..syntax.source import Source
from .origins import location

_AXES_TRIED = 4
_LARGEST_SLIP = 2  # an added term that is further out than this is not what is wrong


class Resize(NamedTuple):
    old: Dim
    new: Dim
    factors: Sequence[Dim] = ()  # of the new size, where it comes of flattening
    is_joined: bool = False  # it comes of setting arrays side by side, so a whole ratio is no accident


def call_at(place: Place | None) -> ir.Call | None:
    return _calls(place.source).get(place.span) if place else None


def whole_number(node: ir.Node) -> int | None:
    match node:
        case ir.Const(value=int() as value) if type(value) is int:
            return value
        case ir.Unary(op="-", operand=ir.Const(value=int() as value)):
            return -value
    return None


def replaced(source: Source, node: ir.Node, text: object) -> Fix:
    message = f"change {source.excerpt(node.span)} to {text} at {{place}}"
    return Fix(message, location(Place(source, node.span)), str(text))


def resized(source: Source, node: ir.Node, change: Resize) -> Iterator[Fix]:
    """A name is never replaced by a number, which would hold for one caller alone."""
    old, new, factors, is_joined = change
    if type(old) is int and type(new) is int:
        edits = list(_renumbered(source, node, old, new, factors))
        if is_joined and not edits and isinstance(node, ir.Name | ir.Attr) and (times := _ratio(new, old)):
            edits = [replaced(source, node, f"{source.excerpt(node.span)} * {times}")]
        yield from edits
    elif isinstance(node, ir.Name | ir.Attr):
        name = source.excerpt(node.span)
        if type(step := new - old) is int and abs(step) <= _LARGEST_SLIP:
            yield replaced(source, node, f"{name} {'+' if step > 0 else '-'} {abs(step)}")
        elif times := _ratio(new, old):
            yield replaced(source, node, f"{name} * {times}")
    else:
        yield from _with_another_constant(source, node, old, new)
    yield from _from_another_axis(source, _definition(source, node) or node)


def _renumbered(source: Source, node: ir.Node, old: int, new: int, factors: Sequence[Dim]) -> Iterator[Fix]:
    definition = _definition(source, node)
    # A name that others read is their size too, unless it spells out a flattened shape for them.
    if definition and (len(_numbers_multiplied(definition)) > 1 or _reads(source, node) == 1):
        node = definition
    if new < 1:
        return
    if numbers := _numbers_multiplied(node):
        if dims.product(numbers) == old:
            yield replaced(
                source, node, " * ".join(map(str, factors)) if len(numbers) > 1 and factors else new
            )
    else:
        yield from _with_another_constant(source, node, old, new)


def _with_another_constant(source: Source, node: ir.Node, old: Dim, new: Dim) -> Iterator[Fix]:
    """For `width * 6` or `n + 2`."""
    if not isinstance(node, ir.Binary):
        return
    numbers = [(side, number) for side in (node.left, node.right) if (number := whole_number(side))]
    if len(numbers) != 1:
        return
    [(side, number)] = numbers
    if node.op == "*" and (times := _ratio(new * number, old)):
        other = node.left if side is node.right else node.right
        is_bare = times == 1 and isinstance(other, ir.Name | ir.Attr)
        yield replaced(source, node, source.excerpt(other.span)) if is_bare else replaced(source, side, times)
    elif (
        node.op == "+" and type(step := new - old) is int and abs(step) <= _LARGEST_SLIP and number + step > 0
    ):
        yield replaced(source, side, number + step)


def _from_another_axis(source: Source, node: ir.Node) -> Iterator[Fix]:
    """For `x.shape[1]` or `x.size(1)`."""
    match node:
        case (
            ir.Index(value=ir.Attr(name="shape"), key=axis)
            | ir.Call(callee=ir.Attr(name="size"), args=(axis,))
        ):
            if (written := whole_number(axis)) is not None:
                yield from (replaced(source, axis, other) for other in range(_AXES_TRIED) if other != written)


def _ratio(multiple: Dim, size: Dim) -> int | None:
    if type(multiple) is int and type(size) is int:
        return multiple // size if size and multiple % size == 0 else None
    return next((times for times in range(1, 17) if size * times == multiple), None)


def _numbers_multiplied(node: ir.Node) -> list[int]:
    """The numbers of `16 * 5 * 5`; none if it holds anything else."""
    if isinstance(node, ir.Binary) and node.op == "*":
        left, right = _numbers_multiplied(node.left), _numbers_multiplied(node.right)
        return left + right if left and right else []
    return [] if (number := whole_number(node)) is None else [number]


def _definition(source: Source, name: ir.Node) -> ir.Node | None:
    """What a variable or an attribute is set to, if the file sets it only once."""
    if not isinstance(name, ir.Name | ir.Attr):
        return None
    nodes = _nodes(source)
    values = [node.value for node in nodes if isinstance(node, ir.Assign) and ir.same(node.targets[0], name)]
    return values[0] if len(values) == 1 else None


def _reads(source: Source, name: ir.Node) -> int:
    return sum(ir.same(node, name) for node in _nodes(source)) - 1


def _nodes(source: Source) -> list[ir.Node]:
    consulted.sources.add(source)
    return _walked(source)


@functools.lru_cache(maxsize=8)
def _walked(source: Source) -> list[ir.Node]:
    return list(ir.walk(source.body))


@functools.lru_cache(maxsize=8)
def _calls(source: Source) -> dict[ir.Span, ir.Call]:
    return {node.span: node for node in _walked(source) if isinstance(node, ir.Call)}
