"""The search of one model: as it comes, then with each option that it offers."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from ...dims.runs import MAX_RANK
from ...interpreter import api
from ...interpreter.api import Class, Function, Instance, Value, world
from ...syntax.uses import Usage
from .. import unsettling
from ..definitions import Definition
from ..stage import Found, Scenario, Stage
from ..usage import usage_of
from . import guesses, signatures, witnesses
from .fitting import RANKS, Fitter
from .inventing import CannotInvent, Inventor
from .probes import Bench, Probe, Result
from .recipes import Inputs, Made, Path, Spec, Tensor, Trial, first_of, name_of, parts, realised
from .repairs import Repair, repairs
from .reuse import Memory
from .subjects import Subject

OPTION_STEPS = 15_000  # for all the options of one model
REPAIR_STEPS = 200_000  # to rule out that one failure is the guess's
SETUP_STEPS = 15_000  # to get past the guards of a constructor
HEADS_TRIED = 2
MAX_GUESSES = 12  # with more, no search of their combinations proves anything
MAX_MOVES = 3
PAIRED_INPUTS = 2


@dataclass(frozen=True, kw_only=True)
class Search(Scenario):
    """A model class, or a function that builds a model, on values that are made up for it."""

    definition: Definition
    memory: Memory
    hints: bool = False

    def play(self, stage: Stage) -> None:
        bench = Bench(stage, self.memory)

        def inquire(maker: Value) -> Result:
            if isinstance(maker, (Class, Function)) and (not isinstance(maker, Class) or Subject.of(maker)):
                inquiry = Inquiry(bench, self.definition.name, maker)
                stage.outcome.found += inquiry.findings()
                stage.outcome.is_a_model = inquiry.subject is not None
            return Result()

        bench.run(
            Probe(forgives_crashes=True),
            lambda: api.imported(f"{stage.name}.{self.definition.name}"),
            inquire,
        )


class Inquiry:
    def __init__(self, bench: Bench, name: str, maker: Class | Function) -> None:
        self.bench, self.name, self.maker = bench, name, maker
        self.subject = Subject.of(maker) if isinstance(maker, Class) else None
        self.library = self.subject.library if self.subject else world.host.libraries(["torch"])[0]
        self.inventor = Inventor(bench, maker, self.library)
        self.is_known_to_work = maker in bench.memory.working
        self.takes_one_sample = False  # as the latest trial of every rank showed
        self.guessed: set[str] = set()  # the parameters whose values are ours

    def findings(self) -> Iterator[Found]:
        try:
            required = self.inventor.required()
        except CannotInvent:
            return
        self.guessed = required.keys() - self.inventor.configs.keys() - self.inventor.supplied.keys()
        if self.is_known_to_work and any(
            isinstance(spec, Made) for name, spec in required.items() if name not in self.inventor.supplied
        ):
            return  # the model that it is part of has tried it with a real config
        trial = Trial(Made(self.bench.stage.name, self.name, required))
        result = self._fit(trial)
        if self.subject is None:
            return
        if not result.passes and result.spot not in self.bench.memory.settled:
            trial, result, found = self._pursue(trial, result, "")
            yield from found
        self.bench.stage.outcome.was_built = result.inputs is not None
        if result.passes and result.inputs:
            self._describe(trial, result.inputs)
            yield from self._at_stated_size(trial, result)
        if result.passes and result.inputs and isinstance(self.maker, Class):
            yield from self._with_options(trial, result)

    def _describe(self, trial: Trial, inputs: Inputs) -> None:
        """A class's own defaults speak for it. What a builder makes is only one of its forms."""
        stage = self.bench.stage
        invented = {name: spec for name, spec in trial.model.keywords.items() if name in self.guessed}

        def describe(fitter: Fitter) -> Result:
            stage.signatures += filter(None, [signatures.signature(fitter, inputs, invented)])
            return Result()

        if stage.shows_shapes and isinstance(self.maker, Class):
            self._built(trial, describe)

    def _at_stated_size(self, trial: Trial, working: Result) -> Iterator[Found]:
        """A parameter that is called the size of the image is a hint that such an image fits."""
        stated = {p.name: p.default for p in self.inventor.parameters} | dict(trial.model.keywords)
        (name, image), *others = (working.inputs or {}).items()
        if others or not (isinstance(image, Tensor) and len(image.shape) == 4 and image.shape[1] <= 4):
            return
        for parameter, side in stated.items():
            if (
                guesses.is_the_side_of_an_image(parameter)
                and type(side) is int
                and side not in image.shape[2:]
            ):
                inputs: Inputs = {name: replace(image, shape=(*image.shape[:2], side, side))}
                result = self._built(
                    trial, functools.partial(Fitter.run, inputs=inputs, explains=True), is_final=True
                )
                if self.subject and result.fails and result.found:
                    diagnostic, assumptions = result.found[0]
                    lead = f"with {parameter}={side}, {self.name} refuses an image of that size"
                    diagnostic = replace(
                        diagnostic, message=f"{lead}: {diagnostic.message}", severity="warning"
                    )
                    yield Found(witnesses.with_witness(diagnostic, self.subject, trial, inputs), assumptions)

    def _with_options(self, base: Trial, working: Result) -> Iterator[Found]:
        memory, configs = self.bench.memory, tuple(self.inventor.configs.values())
        limit, spots = self.bench.spent + OPTION_STEPS, set(memory.settled)
        for trial, label in self._variants(base):
            if self.bench.spent > limit:
                break
            # Models with one config are heads on one body, and pass most options on to it.
            memory.options[configs, label] += 1
            if configs and memory.options[configs, label] > HEADS_TRIED:
                continue
            result = self._built(trial, lambda fitter: self._as_before(fitter, working))
            if result.fails and result.spot not in spots:
                spots.add(result.spot)
                before, result = self.bench.spent, self._fit(trial)
                yield from self._pursue(trial, result, label, base)[2] if result.fails else ()
                limit += self.bench.spent - before

    def _variants(self, base: Trial) -> Iterator[tuple[Trial, str]]:
        assert self.subject
        if self.subject.driver.has_modes:
            yield replace(base, is_training=True), "in training, "
        for parameter in self.subject.parameters[1:]:
            name, default = parameter.name, parameter.default
            if type(default) is bool:
                yield replace(base, flags={name: not default}), f"with {name}={not default}, "
        for name in self.subject.optional:
            if name not in base.optional:
                yield replace(base, optional=(*base.optional, name)), f"given {name}, "
        for path, value in self.inventor.options():
            yield base.having({path: value}), f"with {name_of(path)}={value!r}, "
        # An optional input, such as a mask, often has code of its own on either side of a flag.
        for path, value in self.inventor.options():
            for name in self.subject.optional[:PAIRED_INPUTS] if type(value) is bool else ():
                if name not in base.optional:
                    trial = replace(base.having({path: value}), optional=(*base.optional, name))
                    yield trial, f"with {name_of(path)}={value!r} and given {name}, "

    def _as_before(self, fitter: Fitter, working: Result) -> Result:
        """Most options leave the input that fits as it is."""
        assert working.inputs
        first = first_of(working.inputs)
        return fitter.sketch(first).result if fitter.trial.optional else fitter.run(working.inputs)

    def _pursue(
        self, trial: Trial, result: Result, label: str, base: Trial | None = None
    ) -> tuple[Trial, Result, list[Found]]:
        """Try other values for a trial that does not pass. Returns the last tried, and what is proved."""
        start = self.bench.spent
        found: list[Found] = []
        is_reshaped = False
        if result.fails and result.sizes and len(self._invented(trial, base)) > MAX_GUESSES:
            return trial, result, found
        for _ in range(MAX_MOVES):
            limit = start + (REPAIR_STEPS if result.fails else SETUP_STEPS)
            is_refuted = self.is_known_to_work and base is None and result.fails
            for repair in self._repairs(trial, result, base):
                if is_refuted and not repair.equates:
                    continue
                if self.bench.spent > limit:
                    return trial, result, found
                self.guessed.update(str(path[0]) for path in repair.changes if not result.fails)
                repaired = replace(trial.having(repair.changes), optional=(*trial.optional, *repair.gives))
                # A small number may be one of axes, and so call for another rank.
                may_change_rank = not result.sizes or result.code == "layer"
                is_small = any(type(value) is int and value <= 3 for value in repair.changes.values())
                after = self._fit(repaired, None if may_change_rank and is_small else result)
                if after.passes:
                    # A part with many sizes is wired up by its model, which knows how they relate.
                    is_an_inner_part = self.is_known_to_work and len(self.guessed) > 2
                    if (
                        not is_an_inner_part
                        and _is_a_coincidence(repair, trial, result)
                        and self._fit(trial).fails_like(result)
                    ):
                        found += self._proved(trial, result, label, repair)
                    return repaired, after, found
                if _is_progress(after, result):
                    # A made-up config that had to be mended once is unlikely to be right now.
                    is_reshaped |= result.fails and any(
                        len(path) > 1 and type(path[1]) is str for path in repair.changes
                    )
                    trial, result = repaired, self._fit(repaired)
                    # Nor is a mended value that the constructor then refuses.
                    is_reshaped |= result.fails and result.inputs is None
                    break
            else:
                is_ours = is_refuted or is_reshaped or self._blames_a_guess(trial, result, base)
                return (
                    trial,
                    result,
                    self._proved(trial, result, label) if result.fails and not is_ours else [],
                )
            if result.passes:
                break
        return trial, result, found

    def _blames_a_guess(self, trial: Trial, failure: Result, base: Trial | None) -> bool:
        invented = self._invented(trial, base).values()
        has_a_wild_axis = failure.code == "axis" and any(abs(axis) > MAX_RANK for axis in failure.settings)
        return any(spec in failure.settings for spec in invented) or (
            bool(invented) and (failure.has_nothing or has_a_wild_axis)
        )

    def _invented(self, trial: Trial, base: Trial | None) -> dict[Path, Spec]:
        given = {path: spec for path, spec in parts(trial.model) if path and not isinstance(spec, Made)}
        before = dict(parts(base.model)) if base else given
        return {
            path: spec
            for path, spec in given.items()
            if path[0] in self.guessed or (type(spec) is int and before.get(path) != spec)
        }

    def _repairs(self, trial: Trial, result: Result, base: Trial | None) -> Iterator[Repair]:
        invented, given = self._invented(trial, base), trial.model.keywords
        defaults: dict[Path, int] = {
            (p.name,): p.default for p in self.inventor.parameters if type(p.default) is int
        }
        defaults = {path: size for path, size in defaults.items() if path[0] not in given}
        if self.subject and result.inputs and (invented or base or not result.fails):
            # An option may be meant for calls that give more, as a width of the context is.
            more = [name for name in self.subject.optional if name not in trial.optional]
            yield from (Repair({}, gives=(name,)) for name in more)
        if not result.fails and result.inputs is None:
            # A guard may insist on an argument that looks optional.
            unset = (p.name for p in self.inventor.parameters if p.default is None and p.name not in given)
            for name in unset:
                if type(size := guesses.usual_number(name)) is int and size > 1:
                    yield Repair({(name,): size})
        yield from repairs(invented, defaults, result)
        if result.fails and base is None:
            yield from self._as_callers_have_it(trial)

    def _as_callers_have_it(self, trial: Trial) -> Iterator[Repair]:
        """A default that the project's own calls replace may never be meant to be used."""
        for at, parameter in enumerate(self.inventor.parameters if isinstance(self.maker, Class) else ()):
            name, default = parameter.name, parameter.default
            if name not in trial.model.keywords and self._usage.replaces(self.name, name, at):
                constants = self._usage.constants
                written = [*constants.get((self.name, name), ()), *constants.get((self.name, at), ())]
                values: list[Spec] = [*dict.fromkeys(written[:4]), *_neighbours(default)]
                yield from (Repair({(name,): value}) for value in values if value != default)

    def _proved(self, trial: Trial, failure: Result, label: str, repair: Repair | None = None) -> list[Found]:
        """The finding, if the failure stands for every input, and whatever else the project may have set."""

        def prove(fitter: Fitter) -> Result:
            return fitter.plainest(failure) if failure.inputs and fitter.is_inescapable(failure) else Result()

        def once_set_up(fitter: Fitter) -> Result:
            assert isinstance(fitter.model, Instance)
            if isinstance(self.maker, Class):
                unsettling.unsettle_settings(fitter.model, self._usage, (self.library,))
            return fitter.run(failure.inputs or {}, explains=True) if failure.inputs else Result()

        if not trial.is_training:
            # A witness reads better with no `.eval()`.
            plain = replace(trial, is_training=True)
            again = self._built(plain, lambda fitter: fitter.run(failure.inputs or {}))
            if again.fails_like(failure):
                trial, failure = plain, replace(again, is_a_tie=failure.is_a_tie)
        light = trial.having(self.inventor.lighter())
        if light != trial and failure.inputs and (again := self._fit(light)).fails_like(failure):
            trial, failure = light, again
        result = self._built(trial, prove, is_final=True)
        if not (self.subject and result.fails_like(failure) and result.found):
            return []
        if not self._built(trial, once_set_up, is_final=True, is_unsettled=True).has_met_an_error:
            return []
        if self.takes_one_sample and self.name in self._usage.passed:
            return []  # the project's own calls say whether that is how it is used
        self.bench.memory.settled.add(result.spot)
        diagnostic, assumptions = result.found[0]
        what = self.subject.cls.name if isinstance(self.maker, Class) else f"{self.name}()"
        if repair and repair.equates:
            names = " and ".join(map(_spelled_path, repair.equates))
            lead = f"{what} works only if {names} are equal"
            diagnostic = replace(diagnostic, code="sizes-coincide", severity="warning")
        elif result.inputs is None:
            lead = f"{what} cannot be built"
        else:
            lead = f"no {'batch' if self.takes_one_sample else 'input'} fits {what}"
            lead = f"{what} works for only one size of batch" if result.is_a_tie else lead
        diagnostic = replace(diagnostic, message=f"{label}{lead}: {diagnostic.message}")
        return [Found(witnesses.with_witness(diagnostic, self.subject, trial, result.inputs), assumptions)]

    def _fit(self, trial: Trial, like: Result | None = None) -> Result:
        """At the rank of an earlier result, if there is one."""
        ranks = (len(first_of(like.inputs).shape),) if like and like.inputs and like.fails else RANKS

        def fit(fitter: Fitter) -> Result:
            result = fitter.fit(ranks)
            self.takes_one_sample = fitter.takes_one_sample if ranks is RANKS else self.takes_one_sample
            return result

        return self._built(trial, fit)

    def _built(
        self,
        trial: Trial,
        use: Callable[[Fitter], Result],
        *,
        is_final: bool = False,
        is_unsettled: bool = False,
    ) -> Result:
        def build() -> Value:
            if is_unsettled:
                unsettling.unsettle_globals(self.bench.stage.module, self._usage, once_imported=True)
                if isinstance(self.maker, Class):
                    unsettling.unsettle_placeholders(self.maker, self._usage, (self.library,))
            return realised(trial.model, self.library)

        def with_model(model: Value) -> Result:
            self.subject = self.subject or (Subject.of(model.cls) if isinstance(model, Instance) else None)
            if self.subject is None or not isinstance(model, Instance):
                return Result()
            if self.subject.driver.has_modes and not trial.is_training:
                api.call(api.get_attribute(model, "eval"), ())
            return use(Fitter(self.bench, self.subject, trial, model))

        is_as_written = not self.guessed and trial.model.keywords.keys() <= {
            *self.inventor.configs,
            *self.inventor.supplied,
        }
        return self.bench.run(Probe(explains=is_final, forgives_crashes=is_as_written), build, with_model)

    @functools.cached_property
    def _usage(self) -> Usage:
        return usage_of(self.bench.stage.source, self.bench.stage.name, self.name)


def _is_progress(after: Result, before: Result) -> bool:
    """Whether a change got past what stopped the run. Calling the model counts for more than building it."""
    if (after.inputs is None) != (before.inputs is None):
        return before.inputs is None and (after.fails or after.depth > before.depth)
    if before.inputs is None and not (before.depth or after.depth):
        return after.steps > before.steps  # past one of the guards with which a constructor opens
    is_elsewhere = after.spot != before.spot or after.verdict is not before.verdict
    return after.depth > before.depth and is_elsewhere and (after.fails or not before.fails)


def _is_a_coincidence(repair: Repair, trial: Trial, failure: Result) -> bool:
    """Whether an array that one parameter sizes meets a layer, or a default, that another one does."""
    if not (repair.equates and failure.fails and failure.inputs and len(failure.sizes) == 2):
        return False
    values: Mapping[Path, Spec] = dict(parts(trial.model))
    kept, changed = repair.equates
    sizes = values.get(changed), repair.changes[changed]
    is_proportional = any(
        isinstance(a, int) and isinstance(b, int) and a * failure.sizes[0] == b * failure.sizes[1]
        for a, b in itertools.permutations(sizes)
    )
    are_whole = all(isinstance(path[-1], str) for path in repair.equates)
    is_a_width = guesses.usual_number(name_of(changed)) is None
    return is_proportional and are_whole and (failure.is_in_a_layer or (is_a_width and kept not in values))


def _spelled_path(path: Path) -> str:
    return "".join(f".{key}" if isinstance(key, str) else f"[{key}]" for key in path).lstrip(".")


def _neighbours(default: Value) -> list[Spec]:
    """What a caller might well pass in place of a size, or of a list of them."""
    sizes = default.items if type(default) is api.List else default
    if type(sizes) is tuple and all(type(size) is int for size in sizes):
        return [[size + 1 for size in sizes] or [guesses.WIDTH_UNIT]]
    return [default + 1] if type(default) is int else []
