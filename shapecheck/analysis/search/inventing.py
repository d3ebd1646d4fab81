"""Arguments for a constructor: generic values for those that it needs, and the options that it offers."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from ...interpreter import api
from ...interpreter.api import Class, Free, Function, Instance, Library
from ...interpreter.state.budgets import Budget
from ..stage import Outcome
from . import guesses, kinds, probes
from .kinds import Kind, Reading
from .probes import Bench
from .recipes import Made, Path, Spec, realised
from .subjects import Parameter, Subject, driver_of, parameters_of, usual_arguments

SURVEY = Budget(5_000, 2_000)
FEW_LAYERS = 2
MAX_CHOICES = 4
WIDE, HEAVY = 2_000, 10_000  # a model that has sizes beyond both takes gigabytes


class CannotInvent(Exception):
    """A parameter takes something that no search can make up, such as another model."""


class Option(NamedTuple):
    path: Path
    value: Spec


class Inventor:
    def __init__(self, bench: Bench, maker: Class | Function, library: Library) -> None:
        self.bench, self.maker, self.library = bench, maker, library
        every, driver = parameters_of(maker), driver_of(maker) if isinstance(maker, Class) else None
        self.supplied = usual_arguments(driver, [p for p in every if p.is_required]) if driver else {}
        self.parameters = [parameter for parameter in every if parameter.name not in self.supplied]
        self.widths = guesses.widths()
        self.configs: dict[str, Class] = {}  # by the parameter that takes each

    def required(self) -> dict[str, Spec]:
        """Raises `CannotInvent`."""
        needed = [parameter for parameter in self.parameters if parameter.is_required]
        readings = {parameter.name: self._declared(parameter) for parameter in needed}
        if any(reading and reading.kind is Kind.OTHER for reading in readings.values()):
            raise CannotInvent
        invented = {
            name: self._value(name, reading or kinds.observed(self._uses[name]))
            for name, reading in readings.items()
        }
        return invented | self.supplied

    def options(self) -> Iterator[Option]:
        """Each flag, each choice and each optional size, as the one change that tries it."""
        yield from _flags(self.parameters)
        for name, cls in self.configs.items():
            yield from (Option((name, *path), value) for path, value in _flags(_own_parameters(cls)))
        for parameter in self.parameters:
            name, default, reading = parameter.name, parameter.default, kinds.declared(parameter)
            if type(default) is str or (parameter.is_required and reading and reading.kind is Kind.CHOICE):
                choices = (reading and reading.choices) or kinds.choices_of(self._uses[name])
                yield from (Option((name,), choice) for choice in choices[:MAX_CHOICES] if choice != default)
            elif default is None and not parameter.is_required:
                is_size = reading.kind is Kind.SIZE if reading else api.Use.SIZE in self._uses[name].uses
                if is_size and type(size := self._size(name)) is int:
                    yield Option((name,), size)

    def lighter(self) -> dict[Path, Spec]:
        """What spares a witness a download, and small numbers in the same order for its largest sizes."""
        fields = [
            ((name, p.name), p.default) for name, cls in self.configs.items() for p in parameters_of(cls)
        ]
        large = sorted({size for _, size in fields if type(size) is int and size > HEAVY})
        offline: dict[Path, Spec] = {
            (p.name,): False if p.default is True else None
            for p in self.parameters
            if guesses.asks_for_weights(p.name)
            and p.default is not None
            and p.default is not False
            and not p.is_required
        }
        if not any(type(size) is int and WIDE <= size <= HEAVY for _, size in fields):
            return offline
        return offline | {
            path: WIDE // 2 + 16 * large.index(size)
            for path, size in fields
            if type(size) is int and size > HEAVY
        }

    def _declared(self, parameter: Parameter) -> Reading | None:
        """A model may name the class of its config in an attribute, rather than in an annotation."""
        named = self.maker.find(f"{parameter.name}_class") if isinstance(self.maker, Class) else None
        reading = kinds.declared(parameter)
        return reading or (kinds.reading_of(named) if isinstance(named, Class) else None)

    def _value(self, name: str, reading: Reading, free: Free | None = None) -> Spec:
        match reading.kind:
            case Kind.SIZE:
                return self._size(name)
            case Kind.NUMBER:
                return float(guesses.usual_number(name) or 1)
            case Kind.FLAG:
                return False
            case Kind.CHOICE if choices := reading.choices or kinds.choices_of(free or self._uses[name]):
                return choices[0]
            case Kind.LIST | Kind.TUPLE:
                sizes: list[Spec] = [
                    self._size(name) for _ in range(reading.length or guesses.usual_length(name))
                ]
                return sizes if reading.kind is Kind.LIST else tuple(sizes)
            case Kind.CONFIG if reading.cls and reading.cls.module:
                self.configs[name] = reading.cls
                return _small_config(reading.cls)
            case Kind.NAMESPACE if free is None:
                parts = {key: part for key, part in self._uses[name].parts.items() if isinstance(key, str)}
                values = {key: self._value(key, kinds.observed(part), part) for key, part in parts.items()}
                return Made("types", "SimpleNamespace", values)
        raise CannotInvent

    def _size(self, name: str) -> int | float:
        usual = guesses.usual_number(name)
        return next(self.widths) if usual is None else usual

    @functools.cached_property
    def _uses(self) -> dict[str, Free]:
        """What becomes of free values, for all the parameters whose kind or choices are not plain."""
        frees = {
            parameter.name: Free(parameter.name, (self.library,))
            for parameter in self.parameters
            if parameter.is_required or parameter.default is None or type(parameter.default) is str
        }
        unsure = [p for p in self.parameters if p.is_required and not _is_plain(self._declared(p))]
        for wanted in (_is_required, _is_open) if unsure else (_is_open,):
            given = {p.name: frees[p.name] for p in self.parameters if wanted(p)}
            outcome = Outcome()
            with probes.unobserved(), self.bench.stage.isolated(SURVEY, solo=True, outcome=outcome):
                api.world.on_finding = lambda finding: True
                supplied = {name: realised(spec, self.library) for name, spec in self.supplied.items()}
                model = api.call(self.maker, (), given | supplied)
                if isinstance(model, Instance) and (subject := Subject.of(model.cls)):
                    subject.call(model, {name: Free(name, (self.library,)) for name in subject.required})
            self.bench.spent += outcome.steps
            if not any(_is_open(p) and not p.is_required for p in self.parameters):
                break
        return frees


def _is_required(parameter: Parameter) -> bool:
    return parameter.is_required


def _is_plain(reading: Reading | None) -> bool:
    return reading is not None and (reading.kind is not Kind.CHOICE or bool(reading.choices))


def _is_open(parameter: Parameter) -> bool:
    """Whether a survey can tell more of it than its default and its annotation do."""
    is_unsaid = parameter.default is None and parameter.annotation is None
    return parameter.is_required or is_unsaid or type(parameter.default) is str


def _flags(parameters: list[Parameter]) -> Iterator[Option]:
    return (Option((p.name,), not p.default) for p in parameters if type(p.default) is bool)


def _own_parameters(config: Class) -> list[Parameter]:
    """Those that every config of a framework has are not this model's options."""
    return [parameter for parameter in parameters_of(config) if parameter.home is config.module]


def _small_config(cls: Class) -> Made:
    """More layers of one kind cost more, and show no more."""
    assert cls.module
    parameters = parameters_of(cls)
    if any(parameter.is_required for parameter in parameters if parameter.home is cls.module):
        raise CannotInvent
    many = (
        p
        for p in parameters
        if guesses.counts_repeats(p.name) and type(p.default) is int and p.default > FEW_LAYERS
    )
    return Made(cls.module.name, cls.name, {parameter.name: FEW_LAYERS for parameter in many})
