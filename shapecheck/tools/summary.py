"""`summary`: a model is built and called, and its layers are listed with their shapes and parameters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from .. import dims
from ..analysis.assignments import size_of
from ..analysis.definitions import unwrapped
from ..analysis.search import signatures
from ..analysis.search.fitting import Fitter
from ..analysis.search.probes import Bench, Verdict
from ..analysis.search.recipes import Made
from ..analysis.search.recipes import Trial as Recipe
from ..analysis.search.reuse import Memory
from ..analysis.search.subjects import Subject
from ..analysis.solo import free_arguments
from ..dims import Dim, Symbol
from ..dims.poly import as_atom
from ..interpreter import api
from ..interpreter.state.arrays import Array, Free
from ..interpreter.state.values import Bound, Function, Instance, List, Unknown, Value
from ..interpreter.state.world import Raised, world
from ..libraries.jax import observing as jax
from ..libraries.keras import observing as keras
from ..libraries.shared import observing
from ..libraries.shared.dtypes import bits
from ..libraries.shared.observing import Anatomy, Call, Operation, Seen
from ..libraries.torch import observing as torch
from ..project.index.workspace import Workspace
from ..report.result import Report
from ..report.summary import Argument, Count, Layer, Node, Sizes, Summary, Totals
from .dataflow import Dataflow, sizes
from .target import Input, Target, TargetError, Trial, as_arguments, called_function

_AXIS_NAMES = {
    2: ("batch", "features"),
    3: ("batch", "m", "n"),
    4: ("batch", "channels", "h", "w"),
    5: ("batch", "channels", "d", "h", "w"),
}


def summarise(
    workspace: Workspace, target: Target, inputs: Sequence[Input], *, depth: int, train: bool = False
) -> tuple[Summary, Report]:
    """With no inputs, the model is given free arguments as in a solo run. Raises `TargetError`."""
    trial, summary = Trial(workspace, target), Summary()

    def work() -> None:
        nonlocal summary
        callee = trial.build()
        owner = callee.receiver if isinstance(callee, Bound) else callee
        anatomy = keras.ANATOMY if keras.is_layer(owner) else jax.anatomy_of(owner) or torch.ANATOMY
        model = owner if anatomy.is_layer(owner) else callee
        if torch.ANATOMY.is_layer(model):
            api.call(api.get_attribute(model, "train"), (train,), {})
        root, arguments = _traced(trial, anatomy, callee, model, inputs or _solved(trial, callee))
        summary = _summary(anatomy, root, arguments, depth)

    report = trial.run(work)
    return summary, report


def _solved(trial: Trial, model: Value) -> list[Input]:
    """The input of a model that takes one size of image or sequence. Free arguments would not show it."""
    subject = Subject.of(model.cls) if isinstance(model, Instance) else None
    if subject is None or not model.serial or trial.has_failed:
        return []
    fitter = Fitter(Bench(trial.analysis.stage, Memory()), subject, Recipe(Made("", "")), model)
    fitted = fitter.fit()
    sizes = (
        signatures.general(fitter, fitted.inputs)
        if fitted.inputs and fitted.verdict is Verdict.WORKS
        else None
    )
    if not (fitted.inputs and sizes and len(sizes) > 2 and all(isinstance(size, int) for size in sizes[1:])):
        return []
    return [Input(sizes, getattr(next(iter(fitted.inputs.values())), "dtype", None))]


def _traced(
    trial: Trial, anatomy: Anatomy, callee: Value, model: Value, inputs: Sequence[Input]
) -> tuple[Call, list[tuple[str, Seen]]]:
    """The call of the target with all the calls of layers below it, and its arguments by name."""
    function, bound = called_function(callee) or (None, 0)
    function = function and unwrapped(function)
    parameters = function.code.positional[bound:] if function else ()
    if not inputs and callee is model and (declared := keras.declared_inputs(model)):
        args, kwargs = as_arguments([Input(())] * len(declared), declared)
    elif not inputs and keras.is_layer(callee):
        raise TargetError(f"`{trial.target.expression}` is built by its first input: give one with --input")
    elif inputs or function is None:
        args, kwargs = as_arguments(inputs, trial.arrays(inputs, model))
    else:
        world.solo = True
        args, kwargs = free_arguments(function, trial.analysis.stage.libraries, bound)
    names = [*parameters, *(f"arg{at}" for at in range(len(parameters), len(args)))]
    given = [
        (name, seen)
        for name, value in (*zip(names, args), *kwargs.items())
        for seen in observing.arrays_in(value)
        if isinstance(value, Array | Free)
    ]
    root, result = Call(model, [seen for _, seen in given]), None
    try:
        with observing.watching(anatomy, root, lambda: trial.has_failed):
            if not trial.has_failed:
                is_one_list = len(args) > 1 and callee is model and keras.declared_inputs(model)
                result = trial.apply(callee, (List(args),) if is_one_list else tuple(args), kwargs)
    except Raised:
        if not trial.has_failed:
            raise
    if (anatomy.is_layer(result) or keras.is_layer(result)) and not anatomy.is_layer(model):
        raise TargetError(f"`{trial.target.expression}` builds a model: call it, by adding `()`")
    root.outputs, root.failed = observing.arrays_in(result), trial.has_failed
    if [child.callee for child in root.children] == [model]:
        root.steps = root.children[0].steps
    return root, [(name, seen) for name, seen in given if _is_array(seen)]


def _summary(anatomy: Anatomy, root: Call, arguments: list[tuple[str, Seen]], depth: int) -> Summary:
    _name_axes([seen for _, seen in arguments])
    flow = Dataflow()
    for name, seen in arguments:
        flow.add_input(name, seen)
    rows = _Rows(anatomy, root, depth, flow)
    layers = tuple(rows.of(root.callee, root, "", "", 0))
    if not root.failed:
        flow.add(Node("output", "output"), root.outputs, [])
    return Summary(
        tuple(Argument(name, sizes(seen), getattr(seen.value, "dtype", None)) for name, seen in arguments),
        layers,
        _totals(anatomy, list(rows.called), root),
        tuple(flow.nodes),
        tuple(flow.edges),
    )


class _Rows:
    """Lists layers in the order of their calls, counting each parameter in the first row that holds it."""

    def __init__(self, anatomy: Anatomy, root: Call, deepest: int, flow: Dataflow) -> None:
        self.anatomy, self.deepest, self.flow = anatomy, deepest, flow
        self.called = dict.fromkeys(call.callee for call in root.walk() if anatomy.is_layer(call.callee))
        self.names = _names_within(anatomy, root.callee)
        self.counted: set[Array] = set()
        self.listed: set[Instance] = set()

    def of(self, module: Value, call: Call | None, name: str, label: str, depth: int) -> Iterator[Layer]:
        children = call.children if call else []
        is_whole = depth == self.deepest
        idle, held = self._idle_parts(module, "")
        if is_whole:
            held = _parameters(
                self.anatomy, [module, *(each.callee for child in children for each in child.walk())]
            )
        fresh = [parameter for parameter in held if parameter not in self.counted]
        self.counted.update(fresh)
        failed = bool(call and call.failed)
        calls = [] if call is None else _calls(call) if is_whole else [call]
        layer = Layer(
            name,
            label,
            _type_name(module),
            depth,
            _shapes(call.inputs) if call else (),
            _shapes(call.outputs) if call and not failed else (),
            _count(fresh),
            _count(_parameters(self.anatomy, [module])),
            shared=len(fresh) < len(held),
            called=call is not None,
            certain=call is None or call.certain,
            failed=failed,
            multiply_adds=None if failed else _multiply_adds(calls),
            activation_bytes=None if failed else _activations(calls),
        )
        yield layer
        if call and children and not is_whole:
            yield from self._inside(call, name, depth + 1)
        elif call:
            title = f"{name} ({layer.type})" if name else layer.type
            self.flow.add(Node("layer", title, failed), call.inputs, call.outputs)
        for within, part in () if failed or is_whole else idle:
            if part not in self.listed:
                self.listed.add(part)
                yield from self.of(part, None, _dotted(name, within), within, depth + 1)

    def _inside(self, call: Call, name: str, depth: int) -> Iterator[Layer]:
        labels = _names_within(self.anatomy, call.callee)
        for step in call.steps:
            if isinstance(step, Call):
                within = labels.get(step.callee)
                full = _dotted(name, within) if within else self.names.get(step.callee, "")
                yield from self.of(step.callee, step, full, within or full, depth)
            else:
                self.flow.operate(step)

    def _idle_parts(self, module: Value, prefix: str) -> tuple[list[tuple[str, Instance]], list[Array]]:
        """The submodules that hold parameters but are never called, and the parameters of no submodule.

        A container of called layers, such as a ModuleList, has no row, so it is looked through.
        """
        idle: list[tuple[str, Instance]] = []
        held = self.anatomy.own_parameters(module)
        for name, part in self.anatomy.sublayers(module):
            if part in self.called:
                continue
            if any(member in self.called for _, member in self.anatomy.descendants(part)):
                more_idle, more_held = self._idle_parts(part, _dotted(prefix, name))
                idle, held = idle + more_idle, held + more_held
            elif _parameters(self.anatomy, [part]):
                idle.append((_dotted(prefix, name), part))
        return idle, list(dict.fromkeys(held))


def _totals(anatomy: Anatomy, modules: list[Instance], root: Call) -> Totals:
    parameters = _parameters(anatomy, modules)
    flags = [anatomy.is_trainable(parameter) for parameter in parameters]
    trainable, frozen = (
        None if None in flags else _count(each for each, flag in zip(parameters, flags) if flag is wanted)
        for wanted in (True, False)
    )
    weights = [each.shape.count * (width // 8) for each in parameters if (width := bits(each.dtype))]
    weight = _reported(dims.total(weights)) if len(weights) == len(parameters) else None
    inner = {member for module in modules for _, member in anatomy.descendants(module)[1:]}
    lost = [name for module in modules if module not in inner for name in anatomy.unfollowed(module)]
    work = (None, None) if root.failed else (_multiply_adds(_calls(root)), _activations(_calls(root)))
    return Totals(_count(parameters), trainable, frozen, weight, tuple(dict.fromkeys(lost)), *work)


def _calls(call: Call) -> list[Call]:
    """The root may share its steps with the one call below it, so calls are told apart by those."""
    return list({id(each.steps): each for each in call.walk()}.values())


def _multiply_adds(calls: Sequence[Call]) -> Count:
    """Of these calls' own operations. A result that is unknown may have taken any number."""
    costs = [step.multiply_adds for call in calls for step in call.steps if isinstance(step, Operation)]
    is_lost = any(isinstance(seen.value, Unknown) for call in calls for seen in call.outputs)
    known = [cost for cost in costs if cost is not None]
    return None if is_lost or len(known) < len(costs) else _reported(dims.total(known))


def _activations(calls: Sequence[Call]) -> Count:
    """The bytes that the innermost of these calls return, less what they only hand on."""
    sizes = []
    for call in (call for call in calls if not call.children):
        for seen in call.outputs:
            if not any(seen.value is given.value for given in call.inputs):
                width = bits(getattr(seen.value, "dtype", None))
                if not (width and call.certain) or seen.shape.rank is None:
                    return None
                sizes.append(seen.shape.count * max(width // 8, 1))
    return _reported(dims.total(sizes))


def _parameters(anatomy: Anatomy, modules: Iterable[Value]) -> list[Array]:
    """All that the modules hold, at any depth. A tied one comes once."""
    return list(dict.fromkeys(each for module in modules for each in anatomy.parameters(module)))


def _count(parameters: Iterable[Array]) -> Count:
    return _reported(dims.total(parameter.shape.count for parameter in parameters))


def _reported(count: Dim) -> Count:
    return size_of(dims.resolve(count))


def _names_within(anatomy: Anatomy, module: Value) -> dict[Value, str]:
    return {member: name for name, member in anatomy.descendants(module)}


def _dotted(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name


def _type_name(callee: Value) -> str:
    if isinstance(callee, Bound):
        return _type_name(callee.function)
    if isinstance(callee, Instance):
        return callee.cls.name
    return callee.code.name if isinstance(callee, Function) else str(getattr(callee, "name", "function"))


def _is_array(seen: Seen) -> bool:
    return not isinstance(seen.value, Free) or seen.value.used_as == "array"


def _shapes(values: Iterable[Seen]) -> tuple[Sizes, ...]:
    return tuple(sizes(seen) for seen in values if _is_array(seen))


def _name_axes(inputs: Sequence[Seen]) -> None:
    """Give the free axes of the inputs the usual names, so that the sizes derived from them can be shown."""
    shapes = [seen.value.shape.axes for seen in inputs if isinstance(seen.value, Array | Free)]
    symbols = [[as_atom(a) if isinstance(a, dims.Poly) else None for a in axes] for axes in shapes]
    taken = {atom.name for atoms in symbols for atom in atoms if isinstance(atom, Symbol)}
    for axes, atoms in zip(shapes, symbols):
        usual = () if any(isinstance(axis, dims.Run) for axis in axes) else _AXIS_NAMES.get(len(axes), ())
        for at, atom in enumerate(atoms):
            if isinstance(atom, Symbol) and not atom.name:
                stem = usual[at] if usual else "n"
                candidates = (stem, *(f"{stem}{number}" for number in range(2, len(taken) + 3)))
                atom.name = next(name for name in candidates if name not in taken)
                taken.add(atom.name)
