"""What can be searched: a model class or a function that builds one, and the inputs that it takes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...interpreter import api
from ...interpreter.api import Class, Function, Kwargs, Library, Value, world
from ...libraries.adapters import Driver, drivers_for
from ...syntax import ir
from ..definitions import annotated_class, fields_of, unwrapped
from .recipes import Made, Spec, realised

_SPREAD = (ir.VARIADIC, ir.KEYWORDS)


class Parameter(NamedTuple):
    name: str
    annotation: ir.Node | None
    home: api.Module  # where its annotation is written
    is_required: bool
    default: Value = None


@dataclass(frozen=True)
class Subject:
    """How the instances of one model class are called."""

    cls: Class
    driver: Driver
    library: Library
    parameters: tuple[Parameter, ...]
    supplied: Mapping[str, Spec]  # for the other parameters, which are not searched

    @classmethod
    def of(cls, model: Class) -> Subject | None:
        driver = driver_of(model)
        method = model.find(driver.method) if driver else None
        if driver is None or not isinstance(method, Function) or model.opaque:
            return None
        if driver.needs_own_method and method.code.module.is_model:
            return None
        every = list(_parameters(unwrapped(method), skip=1))
        supplied = usual_arguments(driver, every[1:])
        parameters = tuple(parameter for parameter in every if parameter.name not in supplied)
        library = world.host.libraries([driver.arrays])[0]
        return cls(model, driver, library, parameters, supplied) if parameters else None

    def call(self, model: Value, arguments: Kwargs) -> Value:
        """The first argument goes by position."""
        (_, first), *rest = arguments.items()
        keywords = {name: realised(spec, self.library) for name, spec in self.supplied.items()} | dict(rest)
        if self.driver.start is None:
            return api.call(model, (first,), keywords)
        method, maker = self.driver.start
        args = realised(seed(maker), self.library), first
        return api.get_item(api.call(api.get_attribute(model, method), args, keywords), 0)

    @property
    def required(self) -> tuple[str, ...]:
        """The first input is always given, even where another could stand in for it."""
        first, *rest = self.parameters
        return first.name, *(parameter.name for parameter in rest if parameter.is_required)

    @property
    def optional(self) -> tuple[str, ...]:
        return tuple(p.name for p in self.parameters[1:] if not p.is_required and p.default is None)

    @property
    def takes_an_array(self) -> bool:
        first = self.parameters[0]
        return annotated_class(first.annotation, first.home) is self.library.array_class


def driver_of(model: Class) -> Driver | None:
    homes = dict.fromkeys(
        base.module.name for base in model.mro if base.module and not base.module.in_project
    )
    drivers = (driver for home in homes for driver in drivers_for(home))
    return next((driver for driver in drivers if api.imported(driver.base) in model.mro), None)


def seed(maker: str) -> Made:
    module, _, name = maker.rpartition(".")
    return Made(module, name, positional=(0,))


def usual_arguments(driver: Driver, parameters: list[Parameter]) -> dict[str, Spec]:
    """Seeds, and flags that have no default. Beside a `value`, a `key` is that of attention."""
    names = {parameter.name for parameter in parameters}
    given = {p.name: driver.usual.get(p.name) for p in parameters if p.is_required or p.default is None}
    return {
        name: seed(usual) if isinstance(usual, str) else usual
        for name, usual in given.items()
        if usual is not None and not (name == "key" and "value" in names)
    }


def parameters_of(maker: Class | Function) -> list[Parameter]:
    """Those of a constructor that takes `**kwargs` go on with those of its base."""
    if isinstance(maker, Function):
        return list(_parameters(unwrapped(maker), skip=0))
    found: dict[str, Parameter] = {}
    for base in maker.mro:
        init = base.slots.get("__init__")
        if isinstance(init, Function) and unwrapped(init).owner is base:
            own = list(_parameters(unwrapped(init), skip=1))
            found |= {parameter.name: parameter for parameter in own if parameter.name not in found}
            if any(parameter.is_required for parameter in own) or not unwrapped(init).code.keywords:
                break
        elif (
            base.module and base.node and (fields := fields_of(base)) and (init is not None or base is maker)
        ):
            declared = (_field(base, name, field) for name, field in fields.items() if name not in found)
            found |= {parameter.name: parameter for parameter in declared if init or not _has_init(maker)}
            if init is not None or not _has_init(maker):
                break
    return list(found.values())


def _has_init(cls: Class) -> bool:
    """Whether one of the classes that the user wrote has a constructor."""
    return any("__init__" in base.slots for base in cls.mro if base.module and not base.module.is_model)


def _field(cls: Class, name: str, field: ir.AnnAssign) -> Parameter:
    home = next(base.module for base in cls.mro if base.node and field in base.node.body)
    assert home
    return Parameter(name, field.annotation, home, field.value is None, cls.find(name))


def _parameters(function: Function, skip: int) -> Iterator[Parameter]:
    for parameter in function.code.parameters[skip:]:
        if parameter.kind not in _SPREAD:
            default = function.defaults.get(parameter.name)
            yield Parameter(
                parameter.name, parameter.annotation, function.code.module, not parameter.default, default
            )
