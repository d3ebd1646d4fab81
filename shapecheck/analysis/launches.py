"""A script, with each of the command lines that start it."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..inputs.launch import choice, lines
from ..inputs.launch.lines import Launch
from ..inputs.launch.words import HOLE, Word, Words
from ..interpreter import api
from ..interpreter.state.budgets import Budget
from ..interpreter.state.command_line import CommandLine, PartlyKnown
from ..interpreter.state.finder import ASKED_FOR, CONTENTS
from ..interpreter.state.values import Value, from_data
from ..interpreter.state.world import world
from ..report.diagnostic import Diagnostic, Note
from .scenarios import Script
from .stage import Outcome, Scenario, Stage

MOST_LINES = 48
MOST_PARTNERS = 24
MOST_STEPS = 1_200_000  # for all the lines that are found for one script
STEPS_IN_FULL = 300_000  # once these are spent, a line is followed only through its set-up and first batch
SHORT_RUN = Budget.of(40_000)
VISIT = Budget.of(80_000)  # for a script that is run for another file's sake
LINES_OF_A_VISIT = 4
PATIENCE = 8  # lines in a row that reach no new operation
LEFT_OUT = "a launch line was left out, as one of too many"


@dataclass(frozen=True)
class Launched(Script):
    launch: Launch

    def play(self, stage: Stage) -> None:
        bare = world.command_line
        if bare.was_used_by_an_import:
            stage.forget_imports()
        world.command_line = CommandLine(self.launch.script, tuple(map(_as_value, self.launch.arguments)))
        world.inputs.words = self.launch.arguments
        super().play(stage)
        world.inputs.words = ()
        if world.command_line.was_used_by_an_import:
            stage.forget_imports()
        world.command_line, bare.was_used_by_an_import = bare, False
        stage.outcome.found[:] = (
            found._replace(diagnostic=self.traced(found.diagnostic)) for found in stage.outcome.found
        )

    def prepare(self) -> None:
        if self.launch.directory:
            api.set_attribute(api.imported("os"), "_directory", self.launch.directory)
        for name in sorted(self.launch.environment):
            api.set_item(api.imported("os.environ"), name, from_data(str))

    def traced(self, diagnostic: Diagnostic) -> Diagnostic:
        place = self.launch.place
        return replace(diagnostic, trace=(place, *diagnostic.trace)) if place else diagnostic


@dataclass(frozen=True)
class WithConfig(Launched):
    """The config is our guess. If the program looks in it for what it lacks, it was a wrong one."""

    misses: int  # the keys and attributes that are looked for in vain with any config

    def play(self, stage: Stage) -> None:
        before = world.missing_names
        super().play(stage)
        if world.missing_names - before > self.misses:
            stage.outcome.found.clear()

    def traced(self, diagnostic: Diagnostic) -> Diagnostic:
        note = Note("the config is {place}, whose keys fit", self.launch.arguments[-1].place)
        return replace(diagnostic, notes=(*diagnostic.notes, note))


@dataclass(frozen=True)
class WithOption(Launched):
    """The last word selects an option that no line does. It may be meant for a partner in another group."""

    partners: tuple[Words, ...]  # the line with each of those

    def play(self, stage: Stage) -> None:
        super().play(stage)
        own = stage.outcome
        if len(self.partners) > MOST_PARTNERS:
            own.found.clear()
        for words in itertools.takewhile(lambda _: own.found, self.partners):
            stage.outcome = Outcome()
            Launched(self.launch._replace(arguments=words), budget=self.budget).play(stage)
            spots = {found.spot for found in stage.outcome.found}
            own.found[:] = (found for found in own.found if found.spot in spots)
            own.steps += stage.outcome.steps
        stage.outcome = own

    def traced(self, diagnostic: Diagnostic) -> Diagnostic:
        words, place = " ".join(word.text for word in self.launch.arguments), self.launch.arguments[-1].place
        note = Note(f"it fails with {words}" + (", which selects {place}" if place else ""), place)
        return replace(diagnostic, notes=(*diagnostic.notes, note))


def from_the_top(stage: Stage, bare: Scenario) -> Iterator[Scenario]:
    """The ways in which the whole file is run. Which comes next depends on what the last one showed."""
    path = stage.source.path
    if typed := lines.typed_for(world.finder, path):
        yield Launched(typed)
        return
    yield replace(bare, budget=VISIT) if stage.concern and isinstance(bare, Script) else bare
    fails_anyway = any(found.diagnostic.severity == "error" for found in stage.outcome.found)
    yield from map(Launched, lines.configured_for(world.finder, path))
    if not world.command_line.was_used:
        return
    misses, found = world.missing_names, lines.found_for(world.finder, path)
    if stage.concern:
        yield from _for_the_sake_of(stage.concern, _in_order(found))
        return
    yield from _while_they_add(stage, [Launched(launch) for launch in _in_order(found)])
    if world.command_line.groups and not fails_anyway:
        yield from _while_they_add(stage, list(_with_each_option(path, found)), patience=MOST_LINES)
    guessed = [WithConfig(launch, misses) for launch in _with_each_config(stage, found)]
    yield from _while_they_add(stage, [*guessed], patience=MOST_LINES)


def _for_the_sake_of(path: str, found: list[Launch]) -> Iterator[Scenario]:
    """Lines that name the file are the likeliest to reach it."""
    name = os.path.basename(os.path.splitext(path)[0]).lower()
    likeliest = sorted(found, key=lambda launch: all(word.text.lower() != name for word in launch.arguments))
    return (Launched(launch, budget=SHORT_RUN) for launch in likeliest[:LINES_OF_A_VISIT])


def _with_each_config(stage: Stage, found: list[Launch]) -> Iterator[Launch]:
    path, lacking, defaults = stage.source.path, world.command_line.lacking, world.command_line.default_files
    if not (lacking or defaults or found):
        return
    from ..inputs.launch import configs

    yield from configs.with_each_like_config(world.finder, path, defaults, found)
    if lacking:
        loaded = (module.source for module in world.modules.values() if module and module.in_project)
        sources = [stage.source, *filter(None, loaded)]
        for source in sources:
            world.finder.ask(CONTENTS, source.path)  # even an edit to a comment may change what fits
        texts = [source.text for source in sources]
        yield from configs.with_each_fitting_config(world.finder, path, lacking, texts, found)


def _with_each_option(script: str, found: list[Launch]) -> Iterator[Launched]:
    from ..inputs.launch.groups import words_for

    groups = world.command_line.groups
    offered = words_for(world.finder, groups.values())
    required = {name: words[0] for name, words in offered.items() if words and groups[name].chosen == "???"}
    launched = {word.text.lstrip("+") for launch in found for word in launch.arguments}

    def line(*choices: tuple[str, Word]) -> Words:
        chosen = dict(choices)
        return (*(word for name, word in required.items() if name not in chosen), *chosen.values())

    choices = [(name, word) for name, words in offered.items() for word in words]
    for name, word in choices:
        if word.text not in launched:
            others = (other for other in choices if other[0] != name and other not in required.items())
            partners = tuple(line(other, (name, word)) for other in others)
            yield WithOption(Launch(script, line((name, word))), partners)


def _in_order(found: list[Launch]) -> list[Launch]:
    """Where they may not all be run, those in the files that the user asks about come first."""
    launches = [launch for launch in found if launch.arguments]
    files = tuple(dict.fromkeys(launch.file for launch in launches))
    asked = world.finder.ask(ASKED_FOR, files) if len(launches) > PATIENCE else ()
    return choice.in_order_of_promise(launches, asked)


def _while_they_add(stage: Stage, scenarios: list[Launched], patience: int = PATIENCE) -> Iterator[Scenario]:
    steps = idle = 0
    waiting = iter(scenarios)
    for scenario in itertools.islice(waiting, MOST_LINES):
        reached = _operations_reached()
        yield scenario if steps < STEPS_IN_FULL else replace(scenario, budget=SHORT_RUN)
        steps += stage.outcome.steps
        idle = 0 if _operations_reached() != reached else idle + 1
        if steps > MOST_STEPS or idle >= patience:
            break
    world.lost[LEFT_OUT] += sum(1 for _ in waiting)


def _operations_reached() -> int:
    return sum(map(len, world.operations.values()))


def _as_value(word: Word) -> Value:
    return word.text if word.is_known else PartlyKnown(word.text.partition(HOLE)[0])
