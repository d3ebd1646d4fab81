"""A functional model: the steps from its inputs to its outputs, and running them on new tensors."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from ... import dims
from ...dims import Axis, Dim, Run, Symbol, Undecided
from ...dims.poly import as_atom
from ...interpreter import api
from ...interpreter.api import Array, Foreign, Instance, List, Unknown, Value
from ...rules import Shape, ShapeError
from ...rules.require import is_one
from ..binding import NAMESPACES
from ..intrinsics import has_failed
from ..numpy.library import is_unknown
from ..tensorflow import nests
from ..tensorflow.library import new
from ..tensorflow.shapes import fitted, is_open
from .history import Node, arguments_of, each_leaf, leaves, maker
from .library import helpers, internal, is_made_up, setting, title

Step: TypeAlias = Node | Array  # the call of a layer, or the result of an operation between layers


class Graph(Foreign):
    def __init__(self, inputs: Value, outputs: Value) -> None:
        self.inputs, self.outputs = inputs, outputs
        self.sources, self.results = list(leaves(inputs)), list(leaves(outputs))
        self.steps: dict[Step, list[Step]] = {}  # each after those that it needs, which it maps to
        self.visited: dict[Step, int] = {}  # in the order of a walk back from the outputs
        self.is_whole = all(isinstance(end, Array) for end in (*self.sources, *self.results))
        if self.is_whole:
            self._walk()

    def _walk(self) -> None:
        starts = {_step_of(source): source for source in self.sources}
        waiting: list[tuple[Step, list[Step] | None]] = [(_step_of(end), None) for end in self.results[::-1]]
        while waiting:
            step, needed = waiting.pop()
            if needed is not None:
                if used := [each for each in needed if each in self.steps]:
                    self.steps[step] = used
                elif isinstance(step, Node) or not step.shape.concrete:
                    self.is_whole = False  # it is no constant, so the way to it was lost
            elif step not in self.visited:
                self.visited[step] = len(self.visited)
                if step in starts:
                    self.steps[step] = []
                    self.is_whole &= isinstance(step, Node)
                    continue
                operands = list(leaves(_operands(step)))
                self.is_whole &= not any(map(_hides_steps, operands))
                needed = [_step_of(operand) for operand in operands if isinstance(operand, Array)]
                waiting += [(step, needed), *((each, None) for each in reversed(needed))]
        api.spend(len(self.visited) >> 2)
        self.is_whole &= not any(map(_hides_steps, self.results))
        self.is_whole &= all(_step_of(end) in self.steps for end in (*self.sources, *self.results))

    @property
    def is_settled(self) -> bool:
        """Whether every input that fits gives the shapes that were found as the graph was made."""
        shapes = [declared(source) for source in self.sources]
        is_fixed = all(s.rank and is_open(s.axes[0]) and not any(map(is_open, s.axes[1:])) for s in shapes)
        return is_fixed and all(isinstance(step, Node) and step.is_settled for step in self.steps)

    def nodes(self) -> list[Node]:
        """In the order in which Keras lists layers: the farthest from the outputs come first."""
        if not self.is_whole:
            raise Undecided("a model whose layers are not all known")
        depths: dict[object, int] = {}

        def owner(step: Step) -> object:
            return step.layer if isinstance(step, Node) else step

        for step, needed in reversed(self.steps.items()):
            depth = max(depths.get(step, 0), depths.get(owner(step), 0))
            depths[step] = depths[owner(step)] = depth
            depths.update({each: max(depth + 1, depths.get(each, 0)) for each in needed})
        calls = (step for step in self.visited if isinstance(step, Node) and step in self.steps)
        return sorted(calls, key=lambda node: -depths[node.layer])

    def replayed(self, given: list[Value]) -> Value:
        made: dict[Step, list[Value]] = {}
        sizes = _Renewal(self.sources, given)
        fed = dict(zip(self.sources, given))

        def current(leaf: Value) -> Value:
            if not isinstance(leaf, Array):
                return sizes.of(leaf) if is_open(leaf) else leaf
            if leaf in fed or (step := _step_of(leaf)) not in made:
                return fed.get(leaf, leaf)
            results, at = made[step], (maker(leaf) or (step, 0))[1]
            return results[0] if has_failed(results[0]) else results[at] if at < len(results) else _LOST

        for step in (step for step, needed in self.steps.items() if needed):
            args, named = each_leaf(current, _operands(step))
            if isinstance(step, Node):
                results = list(leaves(api.call(step.layer, args, dict(named.entries))))
                is_alike = len(results) == len(list(leaves(step.outputs))) or has_failed(results[0])
                made[step] = results if is_alike else [_LOST]
            else:
                assert step.origin
                result = api.call(step.origin.operation, args, dict(named.entries))
                for at in step.origin.path:
                    result = api.get_item(result, at)
                made[step] = [result]
        return each_leaf(current, self.outputs)

    def renewed(self, given: list[Value]) -> Value:
        """The outputs as they were found, with the sizes of new inputs put in."""
        sizes = _Renewal(self.sources, given)
        has_a_fixed_batch = any(not any(map(is_open, declared(source).axes[:1])) for source in self.sources)

        def output(leaf: Value) -> Value:
            if not isinstance(leaf, Array):
                return leaf if is_unknown(leaf) else _LOST
            axes = [sizes.of(axis) for axis in leaf.shape.axes]
            if (
                axes
                and not isinstance(axes[0], Run)
                and (has_a_fixed_batch or isinstance(leaf.shape[0], int))
            ):
                axes[0] = dims.symbol()
            result = leaf.like(axes)
            result.origin = leaf.origin
            return result

        return each_leaf(output, self.outputs)


_LOST = Unknown("an output of a model that could not be followed", was_array=True)


class _Renewal:
    """Sizes for one run of a graph. Nothing that is learned of them holds for another run."""

    def __init__(self, sources: list[Value], given: list[Value]) -> None:
        self.values: dict[object, Dim] = {}
        for source, tensor in zip(sources, given):
            if isinstance(source, Array) and isinstance(tensor, Array) and source.shape.rank is not None:
                pairs = zip(source.shape, tensor.shape) if tensor.shape.rank == source.shape.rank else ()
                self.values |= {as_atom(old): new for old, new in pairs if is_open(old)}

    def of(self, axis: Axis) -> Axis:
        return Run() if isinstance(axis, Run) else dims.substitute(axis, self._value)

    def _value(self, part: Symbol) -> Dim:
        if part.name:
            return dims.poly.of_atom(part)
        return self.values.setdefault(part, dims.symbol(kind=dims.Kind.MERGED))


def _step_of(tensor: Array) -> Step:
    made = maker(tensor)
    return made[0] if made else tensor


def _operands(step: Step) -> Value:
    if isinstance(step, Node):
        return arguments_of(step)
    origin = step.origin if not step.role else None
    return (origin.args, api.Dict(dict(origin.kwargs))) if origin else ()


def _hides_steps(operand: Value) -> bool:
    """Whether it may be a tensor of the graph that we lost track of, or that has other ways to it."""
    if isinstance(operand, Array):
        return not operand.as_made and maker(operand) is not None
    return isinstance(operand, Unknown | api.Choice) and not getattr(operand, "type", None)


def declared(source: Value) -> Shape:
    if not isinstance(source, Array):
        return Shape.unknown()
    made = maker(source)
    return source.shape if made is None or made[0].declared is None else made[0].declared


def _stand_in(source: Value) -> Value:
    """Some input that fits."""
    shape = declared(source)
    sizes = (Run() if isinstance(n, Run) else dims.symbol(low=1) if is_open(n) else n for n in shape.axes)
    return new(sizes, source.dtype) if isinstance(source, Array) else source


@helpers.function("with_rank_of")
def with_rank_of(model: Value, x: Value, source: Value) -> Value:
    """A model adds or drops a last axis of size 1 to make the rank of an input fit."""
    wanted = declared(source)
    if not isinstance(x, Array) or x.shape.rank is None:
        return x if wanted.rank is None or has_failed(x) else _stand_in(source)
    if wanted.rank in (None, x.shape.rank):
        return x
    is_longer = len(x.shape) > len(wanted)
    last = x.shape[-1] if is_longer else wanted[-1]
    if abs(len(x.shape) - len(wanted)) > 1 or is_one(last) is False or (is_open(last) and not is_longer):
        raise ShapeError("layer", _misfit(model, wanted, x.shape))
    return api.call(NAMESPACES["tensorflow"]["squeeze" if is_longer else "expand_dims"], (x, -1))


def _misfit(model: Instance, wanted: Shape, given: Shape) -> str:
    return f"{title(model)} expects an input of shape {wanted}, but gets {given}"


@internal.function("require_input")
def require_input(x: Array, source: Value, model: Value) -> None:
    wanted = declared(source)
    if wanted.rank and x.shape.rank == wanted.rank:
        fitted(x.shape[1:], wanted[1:], "layer", lambda: _misfit(model, wanted, x.shape))


def _matched(model: Instance, graph: Graph, inputs: Value) -> list[Value]:
    """What each of a graph's inputs is given."""
    nothing = [Unknown("an input that is not known")] * len(graph.sources)
    if (named := nests.entries(inputs)) is not None:
        keys = nests.entries(graph.inputs) or [setting_of(source, ".name") for source in graph.sources]
        return [named.get(key, nothing[0]) for key in keys] if len(keys) == len(nothing) else nothing
    given = list(leaves(inputs))
    if len(given) == len(graph.sources):
        return given
    if isinstance(inputs, Array) and is_made_up(inputs):
        api.throw("ValueError")
    if all(isinstance(each, Array) and each.shape.rank is not None for each in (*given, *graph.sources)):
        count = len(graph.sources)
        raise ShapeError(
            "layer", f"{title(model)} takes {count} input{'s' * (count > 1)}, but gets {len(given)}"
        )
    return nothing


def setting_of(tensor: Value, name: str) -> Value:
    return tensor.slots.get(name) if isinstance(tensor, Array) else None


def _as_graph(value: Value) -> Graph:
    if not isinstance(value, Graph):
        raise Undecided("a model that differs between paths")
    return value


helpers.function("graph")(lambda inputs, outputs: Graph(inputs, outputs))


@helpers.function("run_graph")
def run_graph(model: Value, inputs: Value) -> Value:
    graph = _as_graph(setting(model, "_graph"))
    if failure := next(filter(has_failed, graph.results), None):
        return failure
    given = [with_rank_of(model, *pair) for pair in zip(_matched(model, graph, inputs), graph.sources)]
    for x, source in zip(given, graph.sources):
        if has_failed(
            failure := api.call(NAMESPACES["keras._shapecheck"]["require_input"], (x, source, model))
        ):
            return failure
    is_worth_running = not graph.is_settled or api.world.on_operation is not None  # a summary is watching
    outputs = graph.replayed(given) if graph.is_whole and is_worth_running else graph.renewed(given)
    return _alone(outputs)


@helpers.function("alone")
def _alone(outputs: Value) -> Value:
    items = api.collect(outputs) if type(outputs) in (tuple, List) else ()
    return items[0] if isinstance(items, tuple) and len(items) == 1 else outputs


@helpers.function("is_settled")
def is_settled(graph: Value) -> bool:
    return _as_graph(graph).is_settled


@helpers.function("graph_layers")
def graph_layers(graph: Value) -> List:
    return List(dict.fromkeys(node.layer for node in _as_graph(graph).nodes()))


@helpers.function("output_names")
def output_names(outputs: Value) -> List:
    def names() -> Iterator[Value]:
        for leaf in leaves(outputs):
            made = maker(leaf) if isinstance(leaf, Array) else None
            yield setting(made[0].layer, "name") if made else Unknown("a name that Keras makes up", str)

    return List(names())


@helpers.function("source_inputs")
def source_inputs(tensor: Value) -> Value:
    found: dict[Step, None] = {}
    waiting = [_step_of(tensor)] if isinstance(tensor, Array) else []
    while waiting:
        if (step := waiting.pop()) not in found:
            found[step] = None
            waiting += (_step_of(each) for each in leaves(_operands(step)) if isinstance(each, Array))
    inputs = [step.outputs for step in found if isinstance(step, Node) and step.declared is not None]
    if len(inputs) != 1:
        raise Undecided("the inputs behind a tensor")
    return List(inputs)
