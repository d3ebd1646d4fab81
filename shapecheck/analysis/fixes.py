"""Edits of one size or one axis that might remove a finding. Only a second check can tell which do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from .. import dims
from ..dims import Dim
from ..interpreter.engine.reporting import Finding
from ..interpreter.state.arrays import Array, Free, Origin
from ..interpreter.state.frames import Place
from ..interpreter.state.values import Function, Instance, List, Value
from ..libraries.shared.lineage import REDUCTIONS, names
from ..report.diagnostic import Fix
from ..syntax import ir
from . import origins
from .rewriting import Resize, call_at, replaced, resized, whole_number

MAX_EDITS = 24
_MAX_ANCESTORS = 12
_AXIS_KEYWORDS = ("axis", "dim")
_AXIS_COMES_SECOND = REDUCTIONS - {"norm", "vector_norm"} | names(
    "argmax argmin cat concat concatenate stack squeeze unsqueeze expand_dims flatten"
)
_JOINS = names("cat concat concatenate")
_RESHAPES = names("reshape view")


def for_layer(layer: Instance, setting: str, expected: Dim, actual: Dim, input: Array) -> Fix | None:
    """A layer's input size follows from what it is given, so of the two sizes it is the one to change."""
    if not dims.is_named(actual):
        return None
    made, advice = layer.made_at, f"set {setting} to {actual}"
    argument = _argument(layer, setting)
    if made and argument and not _is_misarranged(input, expected):
        first = origins.first_with(actual, (), [input])
        is_joined = bool(first and first.origin and _name(first.origin) in _JOINS | {"recurrent"})
        change = Resize(expected, actual, origins.flattened_from(first, actual), is_joined)
        edits = list(resized(made.source, argument, change))
        if len(edits) == 1:
            return replace(edits[0], message=advice)
    return Fix(advice, origins.location(made) if made else None)


def candidates(
    finding: Finding, place: Place, operands: Sequence[Array], advice: Fix | None
) -> tuple[Fix, ...]:
    failing = Origin(finding.operation, finding.args, finding.kwargs, place) if finding.operation else None
    calls = [failing, *(array.origin for array in _ancestors(operands))]
    edits = [advice] if advice else [*_for_sizes(finding.sizes, operands), *_for_flattening(failing)]
    edits += [edit for call in calls if call for edit in _for_axes(call)]
    distinct = {(edit.location, edit.replacement): edit for edit in edits if edit.replacement is not None}
    return tuple(distinct.values())[:MAX_EDITS]


def _argument(layer: Instance, setting: str) -> ir.Node | None:
    call, init = call_at(layer.made_at), layer.cls.find("__init__")
    if not (call and isinstance(init, Function)):
        return None
    parameters = [parameter.name for parameter in init.code.parameters[1:]]
    is_direct = ir.last_name(call.callee) == layer.cls.name and not _has_star(call.args)
    arguments = [*zip(parameters, call.args if is_direct else ()), *call.keywords]
    return next((node for name, node in arguments if name == setting), None)


def _is_misarranged(array: Array, wanted: Dim) -> bool:
    """It has the wanted size elsewhere, so what is missing is likelier a transpose or a flatten."""
    return origins.has(array, wanted) or bool(origins.factors(wanted, array.shape))


def _for_sizes(sizes: Sequence[Dim], operands: Sequence[Array]) -> list[Fix]:
    """Either size may be the wrong one, so if one is written out and cannot be edited, neither is."""
    if len(sizes) != 2 or 1 in sizes:  # an axis of 1 is seldom a size, and fits too much
        return []
    pairs = [(sizes[0], sizes[1]), (sizes[1], sizes[0])]
    if any(
        origins.has(array, old) and _is_misarranged(array, new) for array in operands for old, new in pairs
    ):
        return []
    options = [edits for old, new in pairs for edits in _where_given(old, new, operands)]
    return [edit for edits in options for edit in edits] if all(options) else []


def _where_given(old: Dim, new: Dim, operands: Sequence[Array]) -> Iterator[list[Fix]]:
    """The edits to each argument that first gave a size."""
    first, other = (origins.first_with(size, (old, new), operands) for size in (old, new))
    # The array that the other size was derived from is the data, to which the rest must fit.
    if first and first.origin and first.origin.place and first not in _ancestors([other] if other else []):
        change = Resize(old, new, origins.flattened_from(other, new))
        for node, value in _arguments(first.origin):
            if _size_of(value) == old:
                yield list(resized(first.origin.place.source, node, change))


def _for_flattening(failing: Origin | None) -> Iterator[Fix]:
    """`x.view(-1, 400)` is meant to keep the batch axis."""
    if not (failing and failing.place and _name(failing) in _RESHAPES and type(failing.args[0]) is Array):
        return
    shape, sizes = failing.args[0].shape, [pair for pair in _arguments(failing) if type(pair[1]) is int]
    if len(sizes) == 2 and sizes[0][1] == -1 and (shape.rank or 0) > 2:
        node, old = sizes[1]
        yield from resized(failing.place.source, node, Resize(old, shape[1:].count, shape[1:].dims))


def _for_axes(origin: Origin) -> Iterator[Fix]:
    """Another axis for a call that names one or, for a reduction, keeping the axis."""
    call, given = _written(origin), list(origins.arrays_in(origin.args))
    if not (call and origin.place and given and given[0].shape.rank):
        return
    source, name, named = origin.place.source, _name(origin), dict(call.keywords)
    node = next((named[keyword] for keyword in _AXIS_KEYWORDS if keyword in named), None)
    if node is None and name in _AXIS_COMES_SECOND and len(origin.args) == 2 and call.args:
        node = call.args[-1]
    if node is None or (axis := whole_number(node)) is None:
        return
    if name in _JOINS and axis >= given[0].shape.rank:
        return  # a stack is meant, or an axis is missing
    rank = given[0].shape.rank + (name in ("stack", "unsqueeze", "expand_dims"))
    yield from (replaced(source, node, other) for other in range(rank) if other != axis % rank)
    if name in REDUCTIONS and not named.keys() & {"keepdim", "keepdims"}:
        keyword = "keepdim" if given[0].library.name == "torch" else "keepdims"
        edit = replaced(source, node, f"{axis}, {keyword}=True")
        yield replace(edit, message=f"pass {keyword}=True at {{place}}")


def _ancestors(operands: Sequence[Array]) -> list[Array]:
    """The operands and what they were made from, nearest first."""
    found = list(operands)
    for array in found:
        if len(found) < _MAX_ANCESTORS:
            found += [source for source in origins.inputs(array) if source not in found]
    return found


def _name(origin: Origin) -> str:
    return origin.operation.name.rpartition(".")[2]


def _written(origin: Origin) -> ir.Call | None:
    """The call as it stands in the source, if the program made it itself."""
    call = call_at(origin.place)
    return call if call and ir.last_name(call.callee) == _name(origin) and not _has_star(call.args) else None


def _has_star(nodes: Iterable[ir.Node]) -> bool:
    return any(isinstance(node, ir.Star) for node in nodes)


def _arguments(origin: Origin) -> Iterator[tuple[ir.Node, Value]]:
    """Each argument's source with its value, looking into tuples and lists."""
    if call := _written(origin):
        positional = zip(call.args, origin.args[len(origin.args) - len(call.args) :])  # less any receiver
        named = [(node, origin.kwargs.get(name)) for name, node in call.keywords if name]
        for node, value in (*positional, *named):
            items = value.items if type(value) is List else value
            if isinstance(node, ir.Tuple | ir.List) and type(items) is tuple and not _has_star(node.items):
                yield from zip(node.items, items)
            else:
                yield node, value


def _size_of(value: Value) -> Dim | None:
    size = value.dim if isinstance(value, Free) else value
    return dims.resolve(size) if isinstance(size, int | dims.Poly) else None
