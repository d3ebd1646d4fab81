"""Which scenarios a file gets, and which of their findings stand."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..interpreter.engine.reporting import Assumption
from ..interpreter.state.world import world
from ..report.diagnostic import Location
from ..syntax import ir
from ..syntax.source import Source
from ..syntax.uses import Usage
from . import launches, scenarios
from .definitions import Definition
from .examples import Example
from .search.inquiry import Search
from .search.reuse import Memory
from .solo import Solo
from .stage import Found, Outcome, Scenario, Stage
from .tests import Test, is_a_test
from .usage import usage_of

MAX_IDLE = 3  # builders of one family in a row that reach nothing new
MAX_BUILDERS = 3  # of a file that is run for the sake of another


def findings(stage: Stage, definitions: Sequence[Definition]) -> list[Found]:
    """The file is run as it is used. Then its models are searched, and each definition is run by itself."""
    world.called.clear()
    used = _as_used(stage, definitions)
    called = {code.span for code in world.called if code.module.source is stage.source}
    has_failed = any(found.diagnostic.severity == "error" for found in used)
    rest = sorted((each for each in definitions if not is_a_test(stage.source, each)), key=_outermost_first)
    proved: dict[Location, Found] = {}
    unproved: list[Definition] = []
    memory = Memory()
    for definition in _worth_running(rest, called, stage.source.path):
        outcome = Outcome()
        # A model that its own script sees fail needs no witness.
        if _may_be_a_model(definition.node) and not (
            world.names_sizes or (has_failed and _spans(definition.node) & called)
        ):
            outcome = stage.run(Search(definition=definition, memory=memory))
            example = Example.of(stage.source, definition) if outcome.is_a_model else None
            shown = [*outcome.found, *(stage.run(example).found if example else ())]
            proved = {found.diagnostic.location: found for found in reversed(shown)} | proved
        if isinstance(definition.node, ir.ClassDef) or not outcome.was_built:
            unproved.append(definition)
    alone = [found for definition in unproved for found in _alone(stage, definition)]
    for diagnostic, _ in alone:  # its sizes have names, so its edits hold for more than the witness
        if diagnostic.edits and (twin := proved.get(diagnostic.location)):
            mendable = replace(twin.diagnostic, edits=diagnostic.edits, fix=diagnostic.fix)
            proved[diagnostic.location] = twin._replace(diagnostic=mendable)
    for found in used:
        proved.pop(found.diagnostic.location, None)
    return [*used, *proved.values(), *(found for found in alone if found.diagnostic.location not in proved)]


def _as_used(stage: Stage, definitions: Iterable[Definition]) -> list[Found]:
    from_the_top = launches.from_the_top(stage, scenarios.bare(stage))
    tests = (Test(each) for each in definitions if is_a_test(stage.source, each))
    return [found for each in itertools.chain(from_the_top, tests) for found in _in_each_reading(stage, each)]


def on_the_way_to(stage: Stage, definitions: Sequence[Definition], path: str) -> list[Found]:
    """What this file's script, tests and builders find, of what concerns another file."""
    stage.concern = path
    world.checked.add(path)
    found = _as_used(stage, definitions)
    functions = [each for each in definitions if isinstance(each.node, ir.Def) and _may_be_a_model(each.node)]
    builders = [each for each in functions if _family(each.node)] or functions
    memory = Memory()
    for definition in builders[:MAX_BUILDERS]:
        before, outcome = _reached(path), stage.run(Search(definition=definition, memory=memory))
        found += outcome.found
        if outcome.found or (outcome.was_built and _reached(path) == before):
            break
    return found


def _outermost_first(definition: Definition) -> tuple[bool, int]:
    """What a whole model shows of its parts spares guesses. Parts come first in a file, and builders last."""
    is_class = isinstance(definition.node, ir.ClassDef)
    return is_class, -definition.statement if is_class else definition.statement


def _worth_running(
    definitions: Iterable[Definition], called: set[ir.Span], path: str
) -> Iterator[Definition]:
    """Each is to be run before the next is asked for, since builders are given up once they reach no more."""
    idle: Counter[str | None] = Counter()
    sampled: set[tuple[str | None, str]] = set()
    for definition in definitions:
        node, family = definition.node, _family(definition.node)
        has_run = isinstance(node, ir.Def) and node.function.span in called and not node.function.parameters
        # Builders whose names begin alike mostly differ in their sizes alone.
        line = family, "".join(itertools.takewhile(str.isalpha, definition.name))
        if has_run or (family and (idle[family] >= MAX_IDLE or (idle[family] and line in sampled))):
            continue
        before = _reached(path)
        yield definition
        sampled.add(line)
        idle[family] = idle[family] + 1 if _reached(path) == before else 0


def _reached(path: str) -> int:
    return len(world.operations.get(path, ()))


def _spans(definition: ir.Node) -> set[ir.Span]:
    return {node.function.span for node in ir.walk([definition]) if isinstance(node, ir.Def)}


def _may_be_a_model(node: ir.Def | ir.ClassDef) -> bool:
    if isinstance(node, ir.ClassDef):
        return bool(node.bases)
    needs_nothing = all(p.default or p.kind in (ir.VARIADIC, ir.KEYWORDS) for p in node.function.parameters)
    return needs_nothing and any(isinstance(last, ir.Return) for last in node.function.body[-1:])


def _alone(stage: Stage, definition: Definition) -> list[Found]:
    """The rest of the project is read only once there is a finding that it might take away."""
    suspected = {found.spot for found in _in_each_reading(stage, Solo(definition))}
    if not suspected:
        return []
    cautious = Solo(definition, usage_of(stage.source, stage.name, definition.name))
    standing = (found for found in _in_each_reading(stage, cautious) if found.spot in suspected)
    return [
        found for found in standing if not _is_spoken_for(found, definition, cautious.usage, stage.source)
    ]


def _is_spoken_for(found: Found, definition: Definition, usage: Usage, source: Source) -> bool:
    """Whether callers or an example say more than the guess or the hint behind a finding."""
    is_hinted = Assumption.HINT in found.assumptions and found.diagnostic.code != "shape-comment"
    if not (is_hinted or {Assumption.RANK, Assumption.UNDECLARED} <= found.assumptions):
        return False
    line = (*found.diagnostic.trace, found.diagnostic.location)[0].line
    functions = (node for node in ir.walk([definition.node]) if isinstance(node, ir.Def))
    entered = [node.function for node in functions if source.extent(node.span)[0] <= line][-1:]
    names = (definition.name, *(code.name for code in entered))
    if not is_hinted:
        return not usage.passed.keys().isdisjoint(names)
    texts = [code.docstring for code in entered]
    texts += [node.span for node in getattr(definition.node, "body", ())[:1] if isinstance(node, ir.Text)]
    has_an_example = any(span and ">>>" in source.excerpt(span) for span in texts)
    is_a_called_method = isinstance(definition.node, ir.ClassDef) and any(
        code.name in usage.passed for code in entered
    )
    return has_an_example or usage.is_imported or is_a_called_method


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
