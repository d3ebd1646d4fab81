"""Which scenarios a file gets, and which of their findings stand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..interpreter.engine.reporting import Assumption
from ..interpreter.state.world import world
from ..syntax import ir
from . import launches, scenarios
from .definitions import Definition
from .solo import Solo
from .stage import Found, Scenario, Stage
from .usage import usage_of

MAX_REPEATS = 2  # builders of one family in a row that reach nothing new


def findings(stage: Stage, definitions: Iterable[Definition]) -> Iterator[Found]:
    """The file is run from the top, and then each of these definitions by itself."""
    world.called.clear()
    for scenario in launches.from_the_top(stage, scenarios.bare(stage)):
        yield from _in_each_reading(stage, scenario)
    # A solo run of a function without parameters would only repeat its call.
    ran = {code.span for code in world.called if code.module.source is stage.source and not code.parameters}
    repeats: Counter[str | None] = Counter()
    for definition in definitions:
        family = _family(definition.node)
        if definition.node.span in ran or (family and repeats[family] >= MAX_REPEATS):
            continue
        reached = sum(map(len, world.operations.values()))
        yield from _alone(stage, definition)
        repeats[family] = repeats[family] + 1 if sum(map(len, world.operations.values())) == reached else 0


def _alone(stage: Stage, definition: Definition) -> list[Found]:
    """The rest of the project is read only once there is a finding that it might take away."""
    suspected = {found.spot for found in _in_each_reading(stage, Solo(definition))}
    if not suspected:
        return []
    cautious = Solo(definition, usage_of(stage.source, stage.name, definition.name))
    return [found for found in _in_each_reading(stage, cautious) if found.spot in suspected]


def _in_each_reading(stage: Stage, scenario: Scenario) -> Iterator[Found]:
    """Declared shapes may have a narrow reading too, and what hints show the bare code may show for sure."""
    outcome = stage.run(scenario)
    hinted = [found for found in outcome.found if Assumption.HINT in found.assumptions]
    if outcome.used_hints and (hinted or (world.on_assignment and not scenario.narrow)):
        certain = stage.run(replace(scenario, hints=False)).found
        spots = {found.spot for found in certain}
        yield from (*certain, *(found for found in outcome.found if found.spot not in spots))
    else:
        yield from outcome.found
    if outcome.can_narrow and not scenario.narrow:
        yield from _in_each_reading(stage, replace(scenario, narrow=True))


def _family(definition: ir.Node) -> str | None:
    """What a builder calls in the end. A builder needs no arguments, and passes its keywords on."""
    if not isinstance(definition, ir.Def):
        return None
    *named, rest = definition.function.parameters or (None,)
    if not (
        rest and rest.kind == ir.KEYWORDS and all(parameter and parameter.default for parameter in named)
    ):
        return None
    match definition.function.body:
        case (*_, ir.Return(value=ir.Call(callee=callee))):
            return ir.last_name(callee)
        case (*_, ir.Assign(value=ir.Call(callee=callee)), ir.Return(value=ir.Name())):
            return ir.last_name(callee)
    return None
