"""`shapecheck run`: recording what a target does, and computing that on the NumPy runtime."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ..analysis import origins
from ..interpreter import api
from ..interpreter.state.arrays import Array
from ..interpreter.state.values import Instance, Unknown, Value
from ..interpreter.state.world import world
from ..libraries.replay.operands import NotReplayable, arrays_in
from ..libraries.replay.playback import Playback, TooLarge
from ..libraries.replay.table import Refusal
from ..libraries.replay.tape import Inferred, Step, Tape
from ..project.index.workspace import Workspace
from ..report.diagnostic import Location
from ..report.result import Report
from ..rules.shape import Shape
from .target import Input, Target, TargetError, Trial


@dataclass(frozen=True)
class Row:
    """One array that an operation gave."""

    location: Location | None
    operation: str
    inferred: str
    computed: tuple[int, ...]
    agrees: bool
    is_forked: bool  # it is in a branch or a loop whose course the checker cannot tell


@dataclass(frozen=True)
class Stop:
    """Why a run ended early: a kernel `refused` the operands, or the operation is `unsupported`."""

    kind: Literal["refused", "unsupported"]
    location: Location | None
    reason: str


@dataclass
class Execution:
    rows: list[Row] = field(default_factory=list)
    outputs: list[Any] = field(default_factory=list)  # NumPy arrays
    stop: Stop | None = None


def execute(
    workspace: Workspace,
    target: Target,
    inputs: Sequence[Input],
    *,
    seed: int,
    memory: int,
    train: bool = False,
) -> tuple[Execution, Report]:
    """Raises `TargetError` for a bad target or input, and for a run that needs more than `memory` bytes."""
    if name := next((size for each in inputs for size in each.sizes if isinstance(size, str)), None):
        raise TargetError(f"a run needs a number for every size, but gets `{name}`")
    trial, tape, execution = Trial(workspace, target), Tape(), Execution()

    def work() -> None:
        world.on_operation = tape.record
        model = trial.build()
        if isinstance(model, Instance) and model.serial:
            api.call(api.get_attribute(model, "train"), (train,))
        arrays = trial.arrays(inputs, model)
        for array in arrays:
            array.device = "cpu" if array.library.name == "torch" else None
        given = [Inferred.of(array) for array in arrays]
        tape.is_set_up = False
        try:
            result = trial.call(model, inputs, arrays)
        finally:
            world.on_operation = None
        outputs = [tape.resolved(array) for array in _outputs(result)]
        playback = Playback(tape.steps, arrays, outputs, seed=seed, limit=memory)
        try:
            playback.require_room(playback.peak())
            _play(playback, given, outputs, execution)
        except TooLarge as excess:
            raise TargetError(f"{excess}; use smaller inputs, or raise --max-memory") from None
        if isinstance(result, Unknown) and not (result.from_data or execution.stop):
            execution.stop = Stop("unsupported", None, f"the result is not known ({result.reason})")

    report = trial.run(work)
    return execution, report


def _outputs(result: Value) -> list[Array]:
    is_object = type(result) is Instance and result.payload is None
    return arrays_in(*result.slots.values()) if is_object else arrays_in(result)


def _play(playback: Playback, inputs: list[Inferred], outputs: list[Array], execution: Execution) -> None:
    step = None
    try:
        for each in inputs:
            playback.provide(each)
        for step in playback.calls():
            for inferred, shape in zip(step.results, playback.play(step)):
                agrees = playback.shape(inferred.axes) in (None, shape)
                execution.rows.append(
                    Row(_location(step), step.name, str(Shape(inferred.axes)), shape, agrees, step.is_forked)
                )
        step = None
        execution.outputs = [playback.provide(Inferred.of(array)) for array in outputs]
    except Refusal as refusal:
        assert step
        reason = f"{step.name} raises {refusal}"
        if step.is_forked:
            execution.stop = Stop(
                "unsupported", _location(step), f"in a branch that may not be taken, {reason}"
            )
        else:
            execution.stop = Stop("refused", _location(step), reason)
    except NotReplayable as reason:
        execution.stop = Stop("unsupported", _location(step), str(reason))


def _location(step: Step | None) -> Location | None:
    return origins.location(step.place) if step and step.place else None
